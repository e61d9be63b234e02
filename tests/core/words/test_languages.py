import re

import attrs
import pytest

import ninetynine as nn
from ninetynine import events as ev
from ninetynine._loading.languages import placeholders
from ninetynine._phrases import BASE
from ninetynine._words.language import built_in
from ninetynine._words.template import template
from tests.games import DATA, ROOT, cards

SPANISH = nn.load_language(ROOT / "examples/languages/es.toml")
PHRASES = {
    f"{table}.{key}": phrase
    for table in BASE.keys() - {"language", "plural", "typed"}
    for key, phrase in BASE[table].items()
}
RUSSIAN = """\
[plural]
one = "n % 10 = 1 and n % 100 != 11"
few = "n % 10 = 2..4 and n % 100 != 12..14"
[common]
cards = { one = "{count} карта", few = "{count} карты", other = "{count} карт" }
"""
ARABIC = """\
[language]
digits = "٠١٢٣٤٥٦٧٨٩"
right_to_left = true
[plural]
zero = "n = 0"
one = "n = 1"
two = "n = 2"
few = "n % 100 = 3..10"
many = "n % 100 = 11..99"
[common.cards]
zero = "zero"
one = "one"
two = "two"
few = "few {count}"
many = "many {count}"
other = "other {count}"
"""


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "xx.toml").write_text(text, encoding="utf-8")
        return nn.load_language(tmp_path / "xx.toml")

    return load


def counted(language, *counts):
    told = [nn.describe(ev.StockReshuffled(n), lang=language) for n in counts]
    return [re.search(r"stock of (.*)\.", text)[1] for text in told]


@pytest.mark.parametrize(
    "language", [*built_in().values(), SPANISH], ids=lambda x: x.code
)
def test_a_shipped_language_is_complete_and_its_file_reads_back(language, load):
    assert PHRASES.keys() <= language._by_key.keys()
    assert load(template(language)) == language


def test_released_keys_and_placeholders_are_kept():
    for line in (DATA / "language_keys.txt").read_text().splitlines():
        key, *names = line.split()
        assert set(names) <= set(placeholders(PHRASES[key])), key


def test_every_key_is_pinned():
    lines = (DATA / "language_keys.txt").read_text().splitlines()
    assert {line.split()[0] for line in lines} == PHRASES.keys()


def test_plural_forms(load):
    assert counted(load(RUSSIAN), 1, 3, 5, 11, 12, 21, 104) == [
        *("1 карта", "3 карты", "5 карт", "11 карт", "12 карт", "21 карта", "104 карты")
    ]
    assert counted(load(ARABIC), 0, 1, 2, 103, 11, 100) == [
        *("zero", "one", "two", "few ١٠٣", "many ١١", "other ١٠٠")
    ]


def test_what_a_language_lacks_is_english_with_english_plurals(load):
    paid = ev.TokensLost(0, 21, 1, "stuck")
    assert nn.describe(paid, lang=load(RUSSIAN)) == nn.describe(paid)
    assert nn.describe(nn.presets.NEU, lang=load("")) == nn.describe(nn.presets.NEU)


def test_articles_genders_and_named_cards():
    told = [
        nn.describe(ev.CardTurnedUp(card, 0), lang=SPANISH).partition(".")[0]
        for card in cards("QH KS [hold]")
    ]
    assert told == [
        "Queda descubierta la reina de corazones",
        "Queda descubierto el rey de picas",
        "Queda descubierta la carta pausa",
    ]


def test_a_languages_words_are_typed_only_where_it_is_asked_for():
    view = nn.view(nn.position(["QH KS 2S", "KH 2H 3H"], seed=0), 0)
    for text in "dama de corazones", "Reina", "queen", "بی بی":
        assert str(nn.parse_move(text, view, lang=SPANISH)) == "QH +10"
    with pytest.raises(nn.FormatError, match="is not a move"):
        nn.parse_move("reina", view)


def test_two_regions_of_one_language_are_two_values(load):
    mainland = load('language.code = "zh-CN"\nrank.joker = "小丑"')
    taiwan = load('language.code = "zh_TW"\nrank.joker = "鬼牌"')
    told = {x.code: nn.describe(*cards("JOKER"), lang=x) for x in (mainland, taiwan)}
    assert told == {"zh-CN": "小丑", "zh-TW": "鬼牌"}
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        taiwan.code = "zh"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('event.turn_started = "{nam}"', r"event.turn_started: .*'{nam}'.*{name}"),
        ('event.turn_started = "{name.__class__}"', "unknown placeholder"),
        ('event.turn_started = "{name!r}"', "unknown placeholder '{name!r}'"),
        ('event.turn_started = "{name:>999999999}"', "unknown placeholder"),
        ('event.turn_started = "{}"', "unknown placeholder"),
        ('event.turn_started = "{name"', "event.turn_started: a brace"),
        ('event.turn_started = "{name}{name}{name}{name}"', "over 3 times"),
        ('event.turn_started = "\\u001b[2J"', "control character"),
        ("event.turn_started = 5", "event.turn_started: expected text"),
        ('event.turn_startd = ""', "event: unknown key .*did you mean 'turn_started'"),
        ("[evnt]", "did you mean 'event'"),
        ('event = "x"', "must be a table"),
        ('common.cards = { one = "x" }', "common.cards: the form 'other' is missing"),
        (
            'common.cards = { few = "x", other = "y" }',
            "common.cards: unknown key 'few'",
        ),
        ('plural.one = "n is 1"', "plural.one: bad condition"),
        ('plural.one = "n % 0 = 1"', "bad condition"),
        ('language.digits = "012"', "language.digits: expected ten"),
        ('language.code = "<x>"', "language.code"),
        ('rank.king = " "', "rank.king: expected one line"),
        (
            'own."{name} knocks." = "{nombre} toca."',
            "own.*unknown placeholder '{nombre}'",
        ),
        ('own."{name} knocks." = "{name} {option}"', "unknown placeholder"),
        ('named."<b>" = "x"', "named: bad name"),
        ("[event", "line 1: the closing ] is missing"),
    ],
)
def test_a_fault_names_the_file_the_key_and_the_cause(load, text, message):
    with pytest.raises(nn.FormatError, match=f"xx.toml: .*{message}"):
        load(text)


@pytest.mark.parametrize("lang", ["en", "fa", SPANISH], ids=["en", "fa", "es"])
def test_each_preset_and_error_has_words_of_its_own(lang):
    for tell in nn.presets.title, nn.presets.summary:
        assert len({tell(name, lang=lang) for name in nn.presets.names()}) == 22
    errors = {
        nn.describe(nn.IllegalMoveError(code), lang=lang) for code in nn.ErrorCode
    }
    assert len(errors) == len(nn.ErrorCode)


# Each language's rules as CLDR has them, and numbers that take each form.
CLDR = {
    "en": {"one": ("i = 1 and v = 0", [1]), "other": ("", [0, 2, 11, 21])},
    "ru": {
        "one": ("v = 0 and i % 10 = 1 and i % 100 != 11", [1, 21, 101]),
        "few": ("v = 0 and i % 10 = 2..4 and i % 100 != 12..14", [2, 4, 22]),
        "many": (
            "v = 0 and i % 10 = 0 or v = 0 and i % 10 = 5..9 "
            "or v = 0 and i % 100 = 11..14",
            [0, 5, 11, 14, 100],
        ),
    },
    "pl": {
        "one": ("i = 1 and v = 0", [1]),
        "few": ("v = 0 and i % 10 = 2..4 and i % 100 != 12..14", [2, 24]),
        "many": (
            "v = 0 and i != 1 and i % 10 = 0..1 or v = 0 and i % 10 = 5..9 "
            "or v = 0 and i % 100 = 12..14",
            [0, 5, 12, 21],
        ),
    },
    "he": {
        "one": ("i = 1 and v = 0 or i = 0 and v != 0", [1]),
        "two": ("i = 2 and v = 0", [2]),
        "other": ("", [0, 3, 20]),
    },
    "fr": {
        "one": ("i = 0,1", [0, 1]),
        "many": (
            "e = 0 and i != 0 and i % 1000000 = 0 and v = 0 or e != 0..5",
            [10**6],
        ),
        "other": ("", [2, 1000]),
    },
    "ar": {
        "zero": ("n = 0", [0]),
        "one": ("n = 1", [1]),
        "two": ("n = 2", [2]),
        "few": ("n % 100 = 3..10", [3, 110]),
        "many": ("n % 100 = 11..99", [11, 199]),
        "other": ("", [100, 102]),
    },
}


@pytest.mark.parametrize("samples", ["", " @integer 2~16, 1c6, … @decimal 0.0~1.5"])
@pytest.mark.parametrize("code", CLDR)
def test_plural_rules_as_cldr_publishes_them(load, code, samples):
    rules = (
        f'plural.{form} = "{rule}{samples}"' for form, (rule, _) in CLDR[code].items()
    )
    forms = (f'common.cards.{form} = "{form}"' for form in {*CLDR[code], "other"})
    language = load("\n".join([*rules, *forms]))
    for form, (_, numbers) in CLDR[code].items():
        assert counted(language, *numbers) == [form] * len(numbers)
    assert load(template(language))._by_key == language._by_key


def test_a_notes_own_braces_stay_text(load):
    language = load('own."Pick {one} :-{" = "Elige {uno} :-{"')
    assert (
        nn.describe(ev.RulingMade("Pick {one} :-{"), lang=language) == "Elige {uno} :-{"
    )
