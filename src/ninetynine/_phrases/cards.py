"""Cards, and what they do."""

from ninetynine._phrases.kind import Phrases

_ENGLISH = "ace two three four five six seven eight nine ten jack queen king joker"
_PERSIAN = "آس دو سه چهار پنج شش هفت هشت نه ده سرباز بی‌بی شاه جوکر"
_RANKS = _ENGLISH.split()
_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")

RANK = Phrases("The ranks, as they stand alone.")
RANK.en = {rank: rank for rank in _RANKS}
RANK.fa = dict(zip(_RANKS, _PERSIAN.split(), strict=True))

ARTICLE = Phrases(
    "Each rank as it stands in a sentence, with its article or in its case. "
    "'number' is for a named card such as 7, and 'named' for any other."
)
ARTICLE.en = dict.fromkeys(_RANKS, "the {rank}") | {
    "joker": "a {rank}",
    "number": "the {rank}",
    "named": "the {rank} card",
}
ARTICLE.fa = dict.fromkeys([*_RANKS, "number", "named"], "{rank}")

GENDER = Phrases(
    "A word of your choice for any key of [article], such as queen = "
    '"feminine". A phrase with a card can then have a form of that name.'
)

SUIT = Phrases("The suits.")
SUIT.en = {suit: suit for suit in ("spades", "hearts", "diamonds", "clubs")}
SUIT.fa = {"spades": "پیک", "hearts": "دل", "diamonds": "خشت", "clubs": "گشنیز"}

NAMED = Phrases('Names for named cards and counters, such as hold = "pausa".')
NAMED.fa = {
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
    "points": "امتیاز",
    "team": "تیم",
    "zeus": "زئوس",
    "on_the_bus": "سواری مجانی",
    "play_2": "دو کارت بازی کن",
    "draw_1": "یکی بکش",
    "draw_2": "دو تا بکش",
    "re-deal": "پخش دوباره",
    "bomb": "بمب",
    "trade_hands": "تعویض دست",
    "poseidon": "پوزئیدون",
    "ares": "آرس",
    "athena": "آتنا",
    "hermes": "هرمس",
    "aphrodite": "آفرودیت",
    "apollo": "آپولو",
    "artemis": "آرتمیس",
    "hera": "هرا",
    "big_joker": "جوکر بزرگ",
    "small_joker": "جوکر کوچک",
    **{f"set_{n}": f"مجموع {n}".translate(_DIGITS) for n in (0, 10, 21, 30, 60)},
}

OWN = Phrases(
    "Any text of a house rule's author: a name, a line, a label, an option or a note. "
    'Put it in quotes, as in "knock" = "golpear".'
)

EFFECT = Phrases("What a card does. Each follows the card's name.")
EFFECT.en = {
    "add": "adds {amount}",
    "subtract": "subtracts {amount}",
    "keep": "leaves the total as it is",
    "set": "makes the total {amount}",
    "double": "doubles the total",
    "double_or_halve": (
        "doubles the total (but halves an even total above half the limit)"
    ),
    "add_range": "adds any number from {low} to {high}",
    "set_range": "makes the total any number from {low} to {high}",
    "unplayable": "cannot be played",
    "reverse": "reverses the direction",
    "skip": "skips the next player",
    "target": "lets you name who plays next",
    "swap": "swaps your hand with that of a player you name",
    "steal": "steals a card from a player you name",
    "twice": "makes the next player play two cards",
    "deflect": "passes on a duty to play two cards",
    "draw": "lets you draw {cards}",
    "draw_none": "gives you no card to draw",
    "from": "{effect} when the total is {total} or more",
    "below": "{effect} when the total is below {total}",
    "between": "{effect} when the total is from {low} to {high}",
}
EFFECT.fa = {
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
}
