"""What people type, and the terminal game."""

from ninetynine._phrases.kind import Phrases

_WORDS = (
    "reverse skip target swap steal twice deflect draw from below "
    "forfeit to of help hint rules quit"
)

WORD = Phrases(
    "The words of typed moves and commands. The built-in ones always work too."
)
WORD.en = {word: word for word in _WORDS.split()}
WORD.fa = {
    "reverse": "معکوس",
    "skip": "پرش",
    "target": "انتخاب",
    "swap": "تعویض",
    "steal": "دزدی",
    "twice": "دوتایی",
    "deflect": "دفع",
    "draw": "کشیدن",
    "from": "از",
    "below": "زیر",
    "forfeit": "انصراف",
    "to": "به",
    "of": "ی",
    "help": "راهنما",
    "hint": "پیشنهاد",
    "rules": "قوانین",
    "quit": "خروج",
}

TYPED = Phrases('More ways to type a rank, a suit or a word, such as queen = ["dama"].')
TYPED.en = {
    "forfeit": ["resign", "give up"],
    "help": ["?"],
    "quit": ["exit"],
    "to": ["→"],
}
TYPED.fa = {
    "forfeit": ["تسلیم"],
    "draw": ["بکش", "کشیدن کارت"],
    "help": ["؟"],
    "hint": ["راهنمایی"],
    "to": ["←"],
}

TERMINAL = Phrases("The terminal game.")
TERMINAL.en = {
    "person": "Player",
    "bot": "Bot",
    "welcome": (
        "Take turns to play a card. Do not let the total pass {limit}!\n"
        "Type help at any time."
    ),
    "help": (
        "Type one of the moves shown, then press Enter.\n"
        "To say the total too, add it after an equals sign: 7 = 47\n"
        "rules    shows what each card does\n"
        "forfeit  gives up the game\n"
        "quit     stops playing"
    ),
    "choice": "  Type {typed}  to make {total}  ({card})",
    "unaided_choice": "  Type {typed}  ({card})",
    "range_choice": "  Type {typed}  to choose a number, {numbers}  ({card})",
    "which_number": "Which number ({numbers})? ",
    "call": "Say the new total after an equals sign, as in: 7 = 47",
    "prompt": "{name}, your move: ",
    "draw_prompt": "{name}, type draw to draw, or press Enter to go on: ",
    "hand_over": "Pass the keyboard to {name}. Everyone else, look away! Press Enter. ",
    "saved": "The game is saved. To go on: {command}",
    "not_saved": "Goodbye! To keep a game for later, start it with --save FILE.",
    "endless": "Stopped after {moves} moves by bots: these rules may never end.",
    "warning": "warning: {text}",
    "help_hint": "hint     suggests a move",
    "no_hint": "There are no hints in this game, because mistakes cost tokens.",
    "reviewing": "Looking through {name}'s plays...",
    "reviewed": {
        "one": "{count} play was clearly worse than another.",
        "other": "{count} plays were clearly worse than another.",
    },
    "faultless": "No play was clearly worse than another.",
    "unrefereed": "This takes no account of the referee's rules, so it may be wrong.",
    "choice_prompt": "{name}, your choice: ",
    "off_turn_prompt": "{name}, type a choice, or press Enter to go on: ",
    "step_in": "To step in out of turn, type your name. Otherwise press Enter. ",
    "no_choice": "{name} has nothing to choose now.",
    "house_rules": 'House rules to add in a rule file, as in referee = ["knock"]:',
    "welcome_to_points": (
        "Take turns to play a card, for points. Type rules to see how they are "
        "scored.\n"
        "Type help at any time."
    ),
    "welcome_with_no_limit": (
        "Take turns to play a card. Type rules to see how to win.\n"
        "Type help at any time."
    ),
}
TERMINAL.fa = {
    "person": "بازیکن",
    "bot": "ربات",
    "welcome": (
        "به نوبت یک کارت بازی کنید. نگذارید مجموع از {limit} بیشتر شود!\n"
        "هر وقت خواستید بنویسید: راهنما"
    ),
    "help": (
        "یکی از حرکت‌های فهرست را بنویسید و کلید ورود را بزنید.\n"
        "برای اعلام مجموع، آن را بعد از علامت مساوی بنویسید: ۷ = ۴۷\n"
        "قوانین: کار هر کارت را نشان می‌دهد\n"
        "انصراف: بازی را واگذار می‌کند\n"
        "خروج: برنامه را می‌بندد"
    ),
    "choice": "  بنویسید {typed}  تا مجموع {total} شود  ({card})",
    "unaided_choice": "  بنویسید {typed}  ({card})",
    "range_choice": "  بنویسید {typed}  تا عددی از {numbers} برگزینید  ({card})",
    "which_number": "کدام عدد ({numbers})؟ ",
    "call": "مجموع تازه را بعد از علامت مساوی بنویسید، مثل: ۷ = ۴۷",
    "prompt": "{name}، حرکت شما: ",
    "draw_prompt": "{name}، بنویسید کشیدن، یا برای ادامه کلید ورود را بزنید: ",
    "hand_over": "صفحه‌کلید را به {name} بدهید. بقیه نگاه نکنند! کلید ورود را بزنید. ",
    "saved": "بازی ذخیره شد. برای ادامه: {command}",
    "not_saved": (
        "خدانگهدار! برای نگه داشتن بازی، آن را با گزینهٔ ذخیره شروع کنید: --save"
    ),
    "endless": "پس از {moves} حرکت ربات‌ها بازی متوقف شد؛ شاید این قوانین پایانی ندارد.",
    "warning": "هشدار: {text}",
    "help_hint": "پیشنهاد: یک حرکت پیشنهاد می‌کند",
    "no_hint": "در این بازی پیشنهادی داده نمی‌شود، چون اشتباه جریمه دارد.",
    "reviewing": "در حال بررسی حرکت‌های {name}...",
    "reviewed": "{count} حرکت آشکارا بدتر از حرکتی دیگر بود.",
    "faultless": "هیچ حرکتی آشکارا بدتر از حرکتی دیگر نبود.",
    "unrefereed": "قوانین داور در این برآورد حساب نشده است، پس شاید درست نباشد.",
    "choice_prompt": "{name}، انتخاب شما: ",
    "off_turn_prompt": "{name}، انتخابی بنویسید، یا برای ادامه کلید ورود را بزنید: ",
    "step_in": "برای اقدام خارج از نوبت، نامتان را بنویسید. وگرنه کلید ورود را بزنید. ",
    "no_choice": "{name} اکنون انتخابی ندارد.",
    "house_rules": (
        'قوانین خانگی برای افزودن در فایل قوانین، مثل \u2066referee = ["knock"]\u2069:'
    ),
    "welcome_to_points": (
        "به نوبت کارت بازی کنید و امتیاز بگیرید. برای دیدن امتیازها بنویسید: قوانین\n"
        "هر وقت خواستید بنویسید: راهنما"
    ),
    "welcome_with_no_limit": (
        "به نوبت کارت بازی کنید. برای دیدن راه بردن بنویسید: قوانین\n"
        "هر وقت خواستید بنویسید: راهنما"
    ),
}
