"""Persian. No native speaker has checked it."""

from typing import Any

from ninetynine._rules.ranks import PERSIAN_RANKS, PERSIAN_SUITS, Rank

TABLES: dict[str, dict[str, Any]] = {
    "language": {
        "code": "fa",
        "name": "فارسی",
        "digits": "۰۱۲۳۴۵۶۷۸۹",
        "right_to_left": True,
    },
    "rank": {rank.name.lower(): words[0] for rank, words in PERSIAN_RANKS.items()},
    "article": {rank.name.lower(): "{rank}" for rank in Rank}
    | {"number": "{rank}", "named": "{rank}"},
    "suit": {suit.name.lower(): words[0] for suit, words in PERSIAN_SUITS.items()},
    "named": {
        "pass": "پاس",
        "reverse": "معکوس",
        "skip": "پرش",
        "ninety_nine": "نود و نه",
        "hold": "ایست",
        "double_play": "دو کارت",
        "ono_99": "اونو ۹۹",
        "x2": "دو بار",
        "turn": "برگشت",
        "shot": "شلیک",
        "double": "دوبل",
    },
    "common": {
        "title": "نود و نه",
        "player": "بازیکن {number}",
        "card": "{rank} {suit}",
        "comma": "، ",
        "either": "، یا ",
        "and": "{first} و {last}",
        "or": "{first} یا {last}",
        "span": "{low} تا {high}",
        # A noun stays singular after a number.
        "tokens": "{count} توکن",
        "cards": "{count} کارت",
        "decks": "{count} دسته کارت ۵۲تایی",
        "jokers": "{count} جوکر",
        "extra_cards": "{count} کارت اضافه",
    },
    "effect": {
        "add": "{amount} تا به مجموع اضافه می‌کند",
        "subtract": "{amount} تا از مجموع کم می‌کند",
        "keep": "مجموع را تغییر نمی‌دهد (پاس)",
        "set": "مجموع را {amount} می‌کند",
        "double": "مجموع را دو برابر می‌کند",
        "double_or_halve": (
            "مجموع را دو برابر می‌کند (ولی مجموع زوجِ بیشتر از نصف حد مجاز را نصف می‌کند)"
        ),
        "add_range": "عددی دلخواه از {low} تا {high} به مجموع اضافه می‌کند",
        "set_range": "مجموع را عددی دلخواه از {low} تا {high} می‌کند",
        "unplayable": "قابل بازی نیست",
        "reverse": "جهت بازی را معکوس می‌کند",
        "skip": "نوبت بازیکن بعدی را می‌سوزاند",
        "target": "انتخاب بازیکن بعدی را به شما می‌دهد",
        "swap": "دست شما را با دست بازیکنی که انتخاب می‌کنید عوض می‌کند",
        "steal": "از بازیکنی که انتخاب می‌کنید یک کارت می‌دزدد",
        "twice": "بازیکن بعدی را مجبور به بازی دو کارت می‌کند",
        "deflect": "اجبار به بازی دو کارت را به نفر بعد می‌دهد",
        "draw": "به شما {cards} برای کشیدن می‌دهد",
        "draw_none": "کارتی برای کشیدن به شما نمی‌دهد",
        "from": "اگر مجموع {total} یا بیشتر باشد {effect}",
        "below": "اگر مجموع کمتر از {total} باشد {effect}",
        "between": "اگر مجموع از {low} تا {high} باشد {effect}",
    },
    "move": {
        "play": "{card} را بازی کنید.",
        "play_as": "{card} را بازی کنید که {effect}.",
        "target": "{name} را انتخاب کنید.",
        "call": "مجموع را {total} اعلام کنید.",
        "forfeit": "{name} از بازی انصراف می‌دهد.",
        "draw": "{name} کارت می‌کشد.",
        "penalty": "{name} به اندازهٔ {tokens} جریمه می‌شود.",
    },
    "button": {
        "forfeit": "انصراف",
        "draw": "کشیدن کارت",
        "penalty": "جریمهٔ {name}: {tokens}",
    },
    "event": {
        "round_started": "دور {round} شروع شد و {name} اول بازی می‌کند.",
        "round_started_at": "دور {round} از {total} شروع شد و {name} اول بازی می‌کند.",
        "hand_dealt": "{name} در این دور {cards} گرفت.",
        "card_turned_up": "کارت {card} رو شد. مجموع {total} است.",
        "turn_started": "نوبت {name} است.",
        "turn_skipped": "نوبت {name} سوخت.",
        "must_play_twice": "{name} باید دو کارت بازی کند.",
        "card_played": "{name} کارت {card} را بازی کرد. مجموع {total} است.",
        "card_played_at": (
            "{name} کارت {card} را بازی کرد و {target} را برگزید. مجموع {total} است."
        ),
        "card_drawn": "{name} یک کارت کشید.",
        "draw_due": "{name} باید {cards} بکشد.",
        "draw_missed": "{name} فرصت کشیدن {cards} را از دست داد.",
        "hands_swapped": "{name} دستش را با {target} عوض کرد.",
        "card_stolen": "{name} یک کارت از {target} دزدید.",
        "reversed_clockwise": "جهت بازی معکوس شد و اکنون ساعتگرد است.",
        "reversed_counterclockwise": "جهت بازی معکوس شد و اکنون پادساعتگرد است.",
        "stock_reshuffled": "کارت‌های بازی‌شده بُر خوردند و {cards} برای کشیدن هست.",
        "milestone_landed": "{name} درست به {total} رسید.",
        "milestone_crossed": "{name} از روی {total} پرید.",
        "player_busted": "{name} سوخت: با کارت {card} مجموع {total} می‌شد.",
        "player_stuck": "{name} گیر افتاد.",
        "player_stuck_with": "{name} با {cards} گیر افتاد.",
        "total_reset": "مجموع به {total} برگشت.",
        "tokens_lost": "{name} {reason} {tokens} داد و {left} توکن دیگر دارد.",
        "last_tokens_lost": "{name} {reason} {tokens} داد و دیگر توکنی ندارد.",
        "player_forfeited": "{name} انصراف داد.",
        "player_eliminated": "{name} از بازی حذف شد.",
        "round_ended": "دور {round} تمام شد.",
        "game_ended": "{names} برنده شد!",
        "game_shared": "{names} با هم برنده شدند!",
        "ruling_made": "یک قانون خانگی اجرا شد.",
        "limit_changed": "حد مجاز اکنون {limit} است.",
        "effects_changed": "از این پس {card} {effects}.",
        "total_changed": "مجموع اکنون {total} است.",
        "tokens_gained": "{name} {tokens} برد و اکنون {left} توکن دارد.",
        "hand_replaced": "{name} دست تازه‌ای با {cards} گرفت.",
        "player_rejoined": "{name} به این دور برگشت.",
        "cards_discarded": "{name} {cards} را دور انداخت.",
        "hand_shown": "{name} دستش را به {names} نشان داد.",
        "hand_revealed": "{name} {cards} را نشان داد.",
        "counter_changed": "{counter}: {name} اکنون {value} دارد.",
        "turn_moved": "نوبت به {name} رسید.",
    },
    "reason": {
        "stuck": "برای گیر افتادن",
        "milestone": "برای رسیدن مجموع به عدد ویژه",
        "crossing": "برای پریدن از عدد ویژه",
        "forfeit": "برای انصراف",
        "wrong_call": "برای اعلام نادرست مجموع",
        "penalty": "برای جریمه",
        "ruling": "طبق قانون خانگی",
    },
    "error": {
        "game_over": "بازی تمام شده است.",
        "stale_move": "از وقتی این حرکت انتخاب شد، بازی جلو رفته است.",
        "not_in_game": "فقط بازیکنی که هنوز در بازی است می‌تواند این کار را بکند.",
        "not_your_turn": "نوبت شما نیست.",
        "wrong_seat": "این حرکت با بازیکن دیگری یا با میزبان است.",
        "nothing_to_draw": "اکنون کارتی برای کشیدن ندارید.",
        "no_penalties": "در این قوانین جریمه‌ای نیست.",
        "no_rulings": "در این قوانین داوری نیست.",
        "bad_ruling": "یک قانون خانگی اجرا نشد.",
        "card_not_held": "این کارت در دست شما نیست.",
        "effect_required": "این کارت بیش از یک اثر دارد؛ یکی را انتخاب کنید.",
        "effect_not_allowed": "این کارت را نمی‌شود این‌طور بازی کرد.",
        "over_limit": "با این حرکت مجموع از حد مجاز بیشتر می‌شود.",
        "below_zero": "با این حرکت مجموع از صفر کمتر می‌شود.",
        "target_required": "با این کارت بازیکن دیگری را انتخاب کنید.",
        "bad_target": "با این کارت نمی‌توانید آن بازیکن را انتخاب کنید.",
        "wrong_call": "مجموع تازه این نیست. دوباره بشمارید.",
        "unreadable": "{text} حرکت نیست. یک کارت بنویسید، مثل ۷، شاه یا آس ۱۱.",
        "unreadable_here": "{text} حرکت نیست. یک کارت بنویسید، مثل {example}.",
        "too_long": "{text} حرکت نیست: هر حرکت حداکثر {limit} نویسه دارد.",
        "ambiguous": "منظور از {text} می‌تواند {moves} باشد. یکی را بنویسید.",
    },
    "table": {
        "total": "مجموع: {total} (حد مجاز {limit})",
        "limit": "حد {limit}",
        "direction": "جهت: {direction}، {order}",
        "clockwise": "ساعتگرد",
        "counterclockwise": "پادساعتگرد",
        "tokens": "توکن‌ها: {tokens}",
        "hand_sizes": "تعداد کارت‌ها: {cards}",
        "top_card": "کارت رو: {card}",
        "hand": "دست شما: {cards}",
        "hand_of": "{name}: {cards}",
        "second_card": "{name} باید کارت دوم را بازی کند.",
        "status": "مجموع {total} است.",
        "counter": "{counter}: {values}",
    },
    "advice": {
        "move": (
            "{move} مجموع {total} می‌شود. احتمال پرداخت توکن در این دور {risk} است."
        ),
        "label": "{move}: {risk}",
        "risk": "{percent} درصد (با خطای {margin})",
        "mistake": (
            "حرکت {number}: {played} بازی شد و احتمال پرداخت توکن با آن "
            "{played_risk} بود. {better} بهتر بود، با احتمال {better_risk}."
        ),
    },
    "sheet": {
        "deck": "با {deck} بازی کنید.",
        "without": "از هر دستهٔ ۵۲تایی این‌ها را بردارید: {cards}.",
        "start": "هر بازیکن با {tokens} شروع می‌کند و {cards} در دست می‌گیرد.",
        "turn": "در نوبت خود یک کارت بازی کنید، مجموع را بگویید و یک کارت بکشید.",
        "limit": "مجموع از صفر شروع می‌شود و هرگز نباید از {limit} بیشتر شود.",
        "limit_from": "مجموع از {total} شروع می‌شود و هرگز نباید از {limit} بیشتر شود.",
        "card": "{card}: {effects}.",
        "copies": "{card} ({cards})",
        "two_cards": (
            "وقتی باید دو کارت بازی کنید، کارتی که نوبت می‌سوزاند، نفر بعد را انتخاب "
            "می‌کند یا دو کارت می‌خواهد فقط وقتی اول می‌آید که اجبار را هم رد کند."
        ),
        "not_first": (
            "وقتی باید دو کارت بازی کنید، اولی نمی‌تواند کارتی باشد که {effects}."
        ),
        "not_first_unless": (
            "وقتی باید دو کارت بازی کنید، اولی نمی‌تواند کارتی باشد که {effects}، "
            "مگر اینکه اجبار را هم رد کند."
        ),
        "turn_no_draw": "در نوبت خود یک کارت بازی کنید و مجموع را بگویید.",
        "milestones": "عددهای ویژه فقط وقتی حساب می‌شوند که مجموع بالا برود:",
        "milestones_both_ways": (
            "این عددهای ویژه با بالا یا پایین رفتن مجموع حساب می‌شوند:"
        ),
        "landing": "اگر درست به {total} برسید، هر بازیکن دیگر {tokens} می‌دهد.",
        "landing_costs": "اگر درست به {total} برسید، {tokens} می‌دهید.",
        "ends_round": "اگر درست به {total} برسید، دور تمام می‌شود.",
        "crossing": "اگر از روی {total} بپرید، {tokens} می‌دهید.",
        "stuck": "اگر نتوانید کارتی بازی کنید، گیر افتاده‌اید و {tokens} می‌دهید.",
        "out": "هر کس آخرین توکنش را بدهد حذف می‌شود.",
        "idle": (
            "اگر {deals} دور پیاپی بدون حرکت تمام شود، دارندهٔ بیشترین توکن برنده است."
        ),
    },
    "option": {
        "below_zero_allow": "مجموع می‌تواند منفی شود.",
        "below_zero_clamp": "مجموع منفی نمی‌شود و روی صفر می‌ماند.",
        "below_zero_forbid": "حرکتی که مجموع را منفی کند مجاز نیست.",
        "on_stuck_redeal": "سپس دور تمام می‌شود و همهٔ کارت‌ها دوباره پخش می‌شوند.",
        "on_stuck_play_on": (
            "از این دور کنار می‌روید و بقیه ادامه می‌دهند تا یک نفر بماند."
        ),
        "on_stuck_reset": (
            "کارت‌هایتان را نگه می‌دارید و بازی از مجموع آغازین ادامه می‌یابد. "
            "اگر مجموع همان بود، همهٔ کارت‌ها دوباره پخش می‌شوند."
        ),
        "leader_rotate": "هر دور را نفر بعدی در جهت ساعتگرد شروع می‌کند.",
        "leader_loser": "آخرین کسی که گیر افتاده دور بعد را شروع می‌کند.",
        "leader_after_loser": (
            "نفرِ بعد از آخرین کسی که گیر افتاده دور بعد را شروع می‌کند."
        ),
        "game_end_last_standing": "آخرین بازیکنی که توکن دارد برنده است.",
        "game_end_first_out": (
            "با حذف اولین بازیکن، بازی تمام می‌شود و دارندهٔ بیشترین توکن برنده است."
        ),
        "turn_up": (
            "پس از پخش، آن‌قدر کارت رو کنید تا یک کارت عددی ساده به مجموع اضافه شود."
        ),
        "twice_draw_after": "وقتی دو کارت بازی می‌کنید، فقط پس از دومی کارت بکشید.",
        "drawing_manual": (
            "کارت کشیدن را فراموش نکنید: پس از بازی نفر بعد دیگر دیر است."
        ),
        "bust": "اگر کارتی بازی کنید که از حد مجاز بگذرد، گیر افتاده‌اید.",
        "wrong_call_cost": "اگر مجموع را نادرست بگویید، {tokens} می‌دهید.",
        "penalties": "میزبان می‌تواند بازیکنی را جریمه کند.",
        "rulings": "این میز قوانین دیگری هم دارد که داور اجرا می‌کند.",
    },
    "title": {
        "classic": "کلاسیک",
        "exact_99": "درست ۹۹",
        "nine_high": "نهِ بالا",
        "chicago": "شیکاگو",
        "jokers": "با جوکر",
        "taiwan": "تایوان",
        "japan": "ژاپن",
        "milestones": "عددهای ویژه",
        "ninety_eight": "نود و هشت",
        "one_hundred": "صد",
        "swap_steal": "تعویض و دزدی",
        "rs_games": "آراس گیمز",
        "ono_99": "اونو ۹۹",
        "lobo_77": "لوبو ۷۷",
        "neu": "نوی",
    },
    "summary": {
        "classic": "چهار معکوس، نه پاس، ده کم می‌کند و شاه مجموع را ۹۹ می‌کند.",
        "exact_99": "درست به ۹۹ برسید تا دور تمام شود و بقیه توکن بدهند.",
        "nine_high": "نه مجموع را ۹۹ می‌کند، شاه پاس است و سه نوبت می‌سوزاند.",
        "chicago": "همان بازی کلاسیک، ولی نه نوبت نفر بعد را می‌سوزاند.",
        "jokers": "دو جوکر مجموع را ۹۹ می‌کنند و شاه معکوس است.",
        "taiwan": "پنج کارت و یک توکن؛ با پنج نفر بعد را انتخاب می‌کنید.",
        "japan": "یک توکن، کارت‌های چنداثره و جوکرهایی که دو برابر می‌کنند.",
        "milestones": "به ۳۳، ۶۶ یا ۹۹ برسید تا بقیه توکن بدهند.",
        "ninety_eight": "حد مجاز ۹۸ است و اولین کسی که گیر بیفتد می‌بازد.",
        "one_hundred": "حد مجاز ۱۰۰ است و آس سیاه مجموع را هر عددی می‌کند.",
        "swap_steal": "هفت دست‌ها را عوض می‌کند و سرباز یک کارت می‌دزدد.",
        "rs_games": "کارت‌های ویژه و بدون راهنمایی: از ۹۹ بگذرید می‌سوزید.",
        "ono_99": "زیر ۹۹ بمانید، با بازی دوکارته و کارت‌هایی که بازی نمی‌شوند.",
        "lobo_77": "زیر ۷۷ بمانید و به ۱۱، ۲۲، ۳۳، ۴۴، ۵۵ و ۶۶ نرسید.",
        "neu": "حد مجاز ۱۰۱ است؛ از بازی دوکارته بگریزید یا آن را به دیگری بدهید.",
    },
    "word": {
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
    },
    "typed": {
        "forfeit": ["تسلیم"],
        "draw": ["بکش", "کشیدن کارت"],
        "help": ["؟"],
        "hint": ["راهنمایی"],
        "to": ["←"],
    },
    "terminal": {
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
        "warning": "هشدار: {text}",
        "help_hint": "پیشنهاد: یک حرکت پیشنهاد می‌کند",
        "no_hint": "در این بازی پیشنهادی داده نمی‌شود، چون اشتباه جریمه دارد.",
        "reviewing": "در حال بررسی حرکت‌های {name}...",
        "reviewed": "{count} حرکت آشکارا بدتر از حرکتی دیگر بود.",
        "faultless": "هیچ حرکتی آشکارا بدتر از حرکتی دیگر نبود.",
        "unrefereed": ("قوانین داور در این برآورد حساب نشده است، پس شاید درست نباشد."),
    },
}
