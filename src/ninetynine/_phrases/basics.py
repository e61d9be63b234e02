"""Each language itself, and the parts of other phrases."""

from ninetynine._phrases.kind import Phrases

LANGUAGE = Phrases("Its tag, its own name, its digits from zero, and its direction.")
LANGUAGE.en = {
    "code": "en",
    "name": "English",
    "digits": "0123456789",
    "right_to_left": False,
}
LANGUAGE.fa = {
    "code": "fa",
    "name": "فارسی",
    "digits": "۰۱۲۳۴۵۶۷۸۹",
    "right_to_left": True,
}

PLURAL = Phrases(
    "When a number n takes the forms zero, one, two, few and many, in Unicode "
    "CLDR's notation. All other numbers take 'other'. Russian has, for "
    'example, few = "n % 10 = 2..4 and n % 100 != 12..14".'
)
PLURAL.en = {"one": "n = 1"}

COMMON = Phrases("Parts of other phrases.")
COMMON.en = {
    "title": "Ninety-Nine",
    "player": "Player {number}",
    "card": "{rank} of {suit}",
    "comma": ", ",
    "either": ", or ",
    "and": "{first} and {last}",
    "or": "{first} or {last}",
    "span": "{low} to {high}",
    "tokens": {"one": "{count} token", "other": "{count} tokens"},
    "cards": {"one": "{count} card", "other": "{count} cards"},
    "decks": {
        "one": "{count} deck of 52 cards",
        "other": "{count} decks of 52 cards",
    },
    "jokers": {"one": "{count} joker", "other": "{count} jokers"},
    "extra_cards": {"one": "{count} extra card", "other": "{count} extra cards"},
    "against": " against ",
}
COMMON.fa = {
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
    "against": " در برابر ",
}
