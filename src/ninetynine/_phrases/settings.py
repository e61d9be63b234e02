"""Forms, and how rules differ from a preset."""

from ninetynine._phrases.kind import Phrases

SETTING = Phrases("Each option's title, on a form.")
SETTING.en = {
    "limit": "Limit",
    "hand_size": "Cards in a hand",
    "tokens": "Tokens",
    "decks": "Packs",
    "jokers": "Jokers",
    "below_zero": "Going below zero",
    "on_stuck": "When someone is stuck",
    "stuck_cost": "Cost of being stuck",
    "leader": "Who leads",
    "game_end": "End of the game",
    "start_total": "Starting total",
    "turn_up": "Turn up a card",
    "twice_draw": "Drawing when you play two",
    "drawing": "Drawing",
    "bust": "Going bust",
    "wrong_call_cost": "Cost of a wrong total",
    "penalties": "Penalties",
    "rulings": "Rulings by the host",
}
SETTING.fa = {
    "limit": "حد مجاز",
    "hand_size": "تعداد کارت‌های دست",
    "tokens": "توکن‌ها",
    "decks": "تعداد دسته‌ها",
    "jokers": "جوکرها",
    "below_zero": "منفی شدن مجموع",
    "on_stuck": "وقتی کسی گیر می‌افتد",
    "stuck_cost": "هزینهٔ گیر افتادن",
    "leader": "چه کسی شروع می‌کند",
    "game_end": "پایان بازی",
    "start_total": "مجموع آغازین",
    "turn_up": "رو کردن کارت اول",
    "twice_draw": "کشیدن در بازی دوکارته",
    "drawing": "کشیدن کارت",
    "bust": "سوختن",
    "wrong_call_cost": "هزینهٔ اعلام نادرست",
    "penalties": "جریمه",
    "rulings": "حکم میزبان",
}

HELP = Phrases("What each option means.")
HELP.en = {
    "limit": (
        "The highest total allowed. Cards keep their effects, so a king that "
        "makes 99 cannot be played under a lower limit."
    ),
    "hand_size": "How many cards each player is dealt.",
    "tokens": "How many tokens each player starts with. More make a longer game.",
    "decks": "How many packs of 52 cards are shuffled together.",
    "jokers": "How many jokers are added in all. Say what a joker does, too.",
    "below_zero": "What happens when a card would take the total below zero.",
    "on_stuck": (
        "A player who cannot play is stuck, and pays. This says how the game goes on."
    ),
    "stuck_cost": (
        "How many tokens a stuck player pays. Nobody pays more than they have."
    ),
    "leader": (
        "Who plays first in the next round. If nobody was stuck, the lead moves"
        " on one seat."
    ),
    "game_end": "When the game ends. Whoever then has the most tokens wins.",
    "start_total": "The total at the start of each round, from 0 to the limit.",
    "turn_up": "After the deal, a number card is turned up and added to the total.",
    "twice_draw": "When a player who must play two cards draws for the first of them.",
    "drawing": "Whether players draw by themselves, and so can forget to.",
    "bust": (
        "A card that passes the limit is not refused: its player is stuck. "
        "Players do their own sums."
    ),
    "wrong_call_cost": (
        "How many tokens it costs to say the wrong total. At 0, the player just"
        " tries again."
    ),
    "penalties": (
        "The program that hosts the game may fine a player, as for being slow."
    ),
    "rulings": "The program that hosts the game may make rulings by hand.",
}
HELP.fa = {
    "limit": (
        "بیشترین مجموع مجاز. اثر کارت‌ها عوض نمی‌شود، پس شاهی که مجموع را ۹۹ "
        "می‌کند با حد کمتر بازی نمی‌شود."
    ),
    "hand_size": "هر بازیکن چند کارت می‌گیرد.",
    "tokens": "هر بازیکن با چند توکن شروع می‌کند. توکن بیشتر یعنی بازی طولانی‌تر.",
    "decks": "چند دستهٔ ۵۲تایی با هم بُر می‌خورد.",
    "jokers": "روی هم چند جوکر اضافه می‌شود. اثر جوکر را هم تعیین کنید.",
    "below_zero": "اگر کارتی مجموع را منفی کند چه می‌شود.",
    "on_stuck": (
        "بازیکنی که نمی‌تواند بازی کند گیر افتاده است و توکن می‌دهد. این تعیین "
        "می‌کند بازی چطور ادامه یابد."
    ),
    "stuck_cost": "بازیکنی که گیر افتاده چند توکن می‌دهد. کسی بیش از آنچه دارد نمی‌دهد.",
    "leader": (
        "دور بعد را چه کسی شروع می‌کند. اگر کسی گیر نیفتاده باشد، نفر بعدی شروع می‌کند."
    ),
    "game_end": "بازی کی تمام می‌شود. دارندهٔ بیشترین توکن برنده است.",
    "start_total": "مجموع در آغاز هر دور، از صفر تا حد مجاز.",
    "turn_up": "پس از پخش، یک کارت عددی رو می‌شود و به مجموع اضافه می‌شود.",
    "twice_draw": "بازیکنی که باید دو کارت بازی کند، برای کارت اول کی کارت می‌کشد.",
    "drawing": "آیا بازیکنان خودشان کارت می‌کشند و ممکن است فراموش کنند.",
    "bust": (
        "کارتی که از حد مجاز بگذرد رد نمی‌شود و بازیکنش گیر می‌افتد. بازیکنان "
        "خودشان حساب می‌کنند."
    ),
    "wrong_call_cost": (
        "اعلام نادرست مجموع چند توکن هزینه دارد. اگر صفر باشد، بازیکن فقط "
        "دوباره تلاش می‌کند."
    ),
    "penalties": "برنامهٔ میزبان می‌تواند بازیکنی را جریمه کند، مثلاً برای کندی.",
    "rulings": "برنامهٔ میزبان می‌تواند دستی حکم بدهد.",
}

CHOICE = Phrases("The label of each value that an option can have.")
CHOICE.en = {
    "below_zero_allow": "The total goes negative",
    "below_zero_clamp": "The total stops at zero",
    "below_zero_forbid": "The card cannot be played",
    "on_stuck_redeal": "All cards are dealt again",
    "on_stuck_play_on": "The others play on",
    "on_stuck_reset": "The total starts again",
    "leader_rotate": "The next player each round",
    "leader_loser": "The player who was stuck",
    "leader_after_loser": "The player after the stuck one",
    "game_end_last_standing": "When one player is left",
    "game_end_first_out": "When the first player is out",
    "twice_draw_between": "Between the two cards",
    "twice_draw_after": "After the second card",
    "drawing_auto": "Cards are drawn for you",
    "drawing_manual": "You must remember to draw",
    "true": "Yes",
    "false": "No",
}
CHOICE.fa = {
    "below_zero_allow": "مجموع منفی می‌شود",
    "below_zero_clamp": "مجموع روی صفر می‌ماند",
    "below_zero_forbid": "آن کارت بازی نمی‌شود",
    "on_stuck_redeal": "کارت‌ها دوباره پخش می‌شوند",
    "on_stuck_play_on": "بقیه ادامه می‌دهند",
    "on_stuck_reset": "مجموع از نو شروع می‌شود",
    "leader_rotate": "هر دور نفر بعدی",
    "leader_loser": "کسی که گیر افتاد",
    "leader_after_loser": "نفر بعد از کسی که گیر افتاد",
    "game_end_last_standing": "وقتی یک نفر بماند",
    "game_end_first_out": "وقتی اولین نفر حذف شود",
    "twice_draw_between": "میان دو کارت",
    "twice_draw_after": "پس از کارت دوم",
    "drawing_auto": "خودکار",
    "drawing_manual": "باید یادتان بماند کارت بکشید",
    "true": "بله",
    "false": "خیر",
}

CHANGE = Phrases("How rules differ from a preset, and the comments in a rule file.")
CHANGE.en = {
    "option": "{title}: {value} (usually: {usual}).",
    "card_dropped": "{card}: left out.",
    "whole_pack": "No card is taken out of the pack.",
    "no_milestones": "No total costs tokens.",
    "file": "To use a line that starts with #, take the # away.",
    "effects": "What each card does.",
    "cards": "Cards with names of their own.",
    "milestone": "A total at which something happens.",
    "referee": "House rules: {rules}.",
    "no_referee": "House rules to switch on, of: {rules}.",
}
CHANGE.fa = {
    "option": "{title}: {value} (معمولاً: {usual}).",
    "card_dropped": "{card}: حذف شده است.",
    "whole_pack": "هیچ کارتی از دسته برداشته نمی‌شود.",
    "no_milestones": "هیچ مجموعی هزینه ندارد.",
    "file": "برای به‌کار بردن خطی که با # شروع می‌شود، # را بردارید.",
    "effects": "اثر هر کارت.",
    "cards": "کارت‌های نام‌دار.",
    "milestone": "مجموعی که روی آن اتفاقی می‌افتد.",
    "referee": "قوانین خانگی: {rules}.",
    "no_referee": "قوانین خانگی برای روشن کردن، از میان: {rules}.",
}
