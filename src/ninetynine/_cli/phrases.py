"""The terminal game's own prompts. A language not listed here gets English ones."""

PHRASES = {
    "en": {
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
        "help_word": "help",
        "rules_word": "rules",
        "quit_word": "quit",
        "total": "Total: {total} (limit {limit})",
        "direction": "Direction: {direction}, {order}",
        "clockwise": "clockwise",
        "counterclockwise": "counterclockwise",
        "tokens": "Tokens: {tokens}",
        "hand": "Your hand: {cards}",
        "choice": "  Type {typed}  to make {total}  ({card})",
        "prompt": "{name}, your move: ",
        "hand_over": (
            "Pass the keyboard to {name}. Everyone else, look away! Press Enter. "
        ),
        "saved": "The game is saved. To go on: {command}",
        "not_saved": "Goodbye! To keep a game for later, start it with --save FILE.",
        "endless": "Stopped after {moves} moves by bots: these rules may never end.",
    },
    "fa": {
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
        "help_word": "راهنما",
        "rules_word": "قوانین",
        "quit_word": "خروج",
        "total": "مجموع: {total} (حد مجاز {limit})",
        "direction": "جهت: {direction}، {order}",
        "clockwise": "ساعتگرد",
        "counterclockwise": "پادساعتگرد",
        "tokens": "توکن‌ها: {tokens}",
        "hand": "دست شما: {cards}",
        "choice": "  بنویسید {typed}  تا مجموع {total} شود  ({card})",
        "prompt": "{name}، حرکت شما: ",
        "hand_over": (
            "صفحه‌کلید را به {name} بدهید. بقیه نگاه نکنند! کلید ورود را بزنید. "
        ),
        "saved": "بازی ذخیره شد. برای ادامه: {command}",
        "not_saved": (
            "خدانگهدار! برای نگه داشتن بازی، آن را با گزینهٔ ذخیره شروع کنید: --save"
        ),
        "endless": (
            "پس از {moves} حرکت ربات‌ها بازی متوقف شد؛ شاید این قوانین پایانی ندارد."
        ),
    },
}
_ALSO_TYPED = {
    "help_word": {"", "?", "؟"},
    "rules_word": {"قوانين"},  # As an Arabic keyboard spells it.
    "quit_word": {"exit"},
}


def every_spelling(key: str) -> set[str]:
    return {phrases[key] for phrases in PHRASES.values()} | _ALSO_TYPED.get(key, set())
