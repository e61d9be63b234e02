"""Forms, short files and cautions."""

import re
import tomllib
import warnings
from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ninetynine as nn
from ninetynine import presets, settings
from tests.games import ANY_RULES, GALLERY, RANKS, ROOT

SPANISH = nn.load_language(ROOT / "examples/languages/es.toml")
quietly = pytest.mark.filterwarnings("ignore::UserWarning")


def as_played(rules):
    """With no standard pack, the standard cards' effects make no difference."""
    fields = attrs.asdict(rules, recurse=False)
    if not rules.decks:
        fields["effects"] = dict(rules.effects).get("JOKER")
    return fields


@quietly
@given(ANY_RULES, st.booleans(), st.sampled_from(["en", "fa", SPANISH]))
def test_any_rules_survive_being_written_and_read(rules, explain, lang):
    text = nn.dump_rules(rules, explain=explain, lang=lang)
    assert as_played(nn.parse_rules(text)) == as_played(rules)
    assert tomllib.loads(text).get("base", "classic") == settings.closest(rules)
    if explain:
        assert all("# " in line for line in text.splitlines() if line)


@quietly
@given(st.sampled_from(presets.names()), st.sampled_from(presets.names()))
def test_so_does_one_preset_with_the_parts_of_another(one, other):
    rules, other = presets.get(one), presets.get(other)
    stones = [each for each in other.milestones if each.total <= rules.limit]
    named = {name: {"count": 0} for name, *_ in rules.cards[:3]}
    rules = rules.evolve(milestones=stones, cards=named).evolve(cards=other.cards[-2:])
    assert nn.parse_rules(nn.dump_rules(rules)) == rules


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        (nn.Rules(), ""),
        (nn.Rules(tokens=5), "tokens = 5\n"),
        (presets.NEU, 'base = "neu"\n'),
        (nn.Rules(effects={"A": "=0..50"}), '[effects]\nA = "=0..50"\n'),
        (
            presets.ONO_99.evolve(cards={"hold": {"count": 6}, "-7": {"count": 1}}),
            'base = "ono_99"\n\n[cards]\nhold = { count = 6 }\n"-7" = { count = 1 }\n',
        ),
        (
            presets.MILESTONES.evolve(milestones=[]),
            'base = "milestones"\nmilestones = []\n',
        ),
    ],
    ids=range(6),
)
def test_a_file_has_only_what_differs(rules, text):
    assert nn.dump_rules(rules) == text


def test_a_preset_with_an_entry_that_the_rules_lack_is_not_the_base():
    options = attrs.asdict(presets.TAIWAN, recurse=False)
    options["effects"] = {key: each for key, each in options["effects"] if key != "AS"}
    assert settings.closest(nn.Rules(**options)) != "taiwan"


@pytest.mark.parametrize("name", presets.names())
def test_an_explained_preset_is_the_same_with_every_line_switched_on(name):
    _, *lines = nn.dump_rules(presets.get(name), explain=True).splitlines()
    text = "\n".join(line.removeprefix("# ") for line in lines)
    assert (settings.closest(presets.get(name)), "tokens = " in text) == (name, True)
    assert nn.parse_rules(text) == presets.get(name)


def test_a_whole_form_in_persian_knows_no_option_by_name():
    rules, labels, filled_in = nn.Rules(), [], {}
    for option in settings.options(lang="fa"):
        labels += [option.title, option.help, *(label for _, label in option.choices)]
        assert option.default == getattr(rules, option.key)
        if option.choices:
            filled_in[option.key] = option.choices[-1][0]
        elif isinstance(option.default, bool):
            filled_in[option.key] = not option.default
        else:
            with pytest.raises(nn.RulesError) as caught:
                nn.from_dict({option.key: option.maximum + 1}, nn.Rules)
            assert caught.value.key == option.key
            filled_in[option.key] = max(option.minimum, option.default + 1)
    picked = {}
    for card in *RANKS, "JOKER":
        offered = settings.effects(rules, card, lang="fa")
        labels += [label for _, label in offered]
        picked[card] = offered[1][0]
    chosen = nn.from_dict(filled_in | {"effects": picked}, nn.Rules)
    assert all(getattr(chosen, key) == value for key, value in filled_in.items())
    assert (
        len(filled_in) == len(attrs.fields(nn.Rules)) - 5
    )  # Those are tables or lists.
    labels += settings.changes(chosen, lang="fa")
    assert not [
        label for label in labels if not label or re.search("[A-Za-z0-9]", label)
    ]


def test_the_schema_has_the_forms_help():
    properties = nn.json_schema(nn.Rules)["properties"]
    assert all(properties[o.key]["description"] == o.help for o in settings.options())


@given(ANY_RULES, st.sampled_from(RANKS))
def test_a_picker_offers_the_present_effect_and_then_only_valid_ones(rules, rank):
    first, *others = [
        rules.evolve(effects={rank: text}) for text, _ in settings.effects(rules, rank)
    ]
    assert first == rules
    assert len({first, *others}) == len(others) + 1


def test_what_a_picker_offers():
    def offered(rules, card):
        return [text for text, _ in settings.effects(rules, card)]

    assert ("x2" in offered(nn.Rules(), "K"), "x2" in offered(presets.JAPAN, "K")) == (
        False,
        True,
    )
    assert {"=98", "=99"} & {*offered(presets.NINETY_EIGHT, "Q")} == {"=98"}
    assert offered(presets.ONO_99, "[hold]")[0] == "+0 deflect"
    assert offered(presets.TAIWAN, nn.Card.parse("AS"))[0] == "=0"
    with pytest.raises(nn.RulesError, match="unknown card"):
        offered(nn.Rules(), "[hold]")


def test_a_sentence_for_each_change():
    named = {"hold": {"count": 0}, "7": {"effect": "+7 skip"}}
    rules = presets.ONO_99.evolve(bust=True, leader="rotate", cards=named)
    assert settings.changes(rules) == (
        "Who leads: The next player each round (usually: The player who was stuck).",
        "Going bust: Yes (usually: No).",
        "7 (3 cards): adds 7 and skips the next player.",
        "Hold: left out.",
    )
    assert settings.changes(presets.JAPAN) == ()


@pytest.mark.parametrize(
    ("text", "caution"),
    [
        ("limit = 50", "effects.K: '=99' can never be played"),
        (nn.to_json(nn.Rules(limit=50)), "effects.K: '=99' can never be played"),
        ('below_zero = "forbid"\neffects.2 = -100', "effects.2: .* never be played"),
        ("effects.2 = 150", "effects.2: .* only on a total below zero"),
        ('cards.a = { count = 1, effect = "=100" }', "cards.a: .* never be played"),
        ('limit = 120\neffects.K = "99"', "effects.K: this adds 99.* '=99'"),
        ('base = "ninety_eight"\neffects.K = 98', "effects.K: this adds 98.* '=98'"),
        ('base = "one_hundred"\neffects.A = "+1 or +11"', "effects.A: .*change AS, AC"),
        ('effects.joker = "=99"', "effects.JOKER: the deck has no such card"),
        ('without = ["K"]\neffects.K = 5', "effects.K: the deck has no such card"),
        ("cards.7.count = 0", r"cards.7: .*without = \[.7.\]"),
        ("[[milestones]]\ntotal = 5", "milestones: nothing happens at 5"),
        ('base = "neu"\nwithout = ["K"]', "without: .*no standard pack"),
        ('effects.J = "1/2"', "effects.J: .* not a half"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_what_is_almost_never_meant_loads_with_one_caution(text, caution):
    with pytest.warns(UserWarning, match=caution) as caught:
        nn.parse_rules(text)
    assert settings.cautions(text) == tuple(str(each.message) for each in caught)
    assert (len(caught), caught[0].filename) == (1, __file__)
    assert re.search("[ا-ی]{2} [ا-ی]", *settings.cautions(text, lang="fa"))


@pytest.mark.filterwarnings("error")
def test_what_is_meant_has_no_caution():
    texts = [file.read_text(encoding="utf-8") for file in GALLERY]
    texts += [
        'limit = 50\neffects.K = "unplayable"',
        'base = "taiwan"\neffects = { A = 5, AS = 5 }',
    ]
    for each in *map(presets.get, presets.names()), *texts:
        assert settings.cautions(each) == ()


def test_cautions_do_not_mix_between_threads_or_become_warnings():
    texts = ['effects.J = "1/2"', ""] * 100
    with warnings.catch_warnings(action="error"), ThreadPoolExecutor(4) as pool:
        assert [*map(len, pool.map(settings.cautions, texts))] == [1, 0] * 100


def test_a_sheet_explains_only_what_the_rules_have():
    ono, neu = nn.describe(presets.ONO_99), nn.describe(presets.NEU)
    assert "the first cannot be one that makes the next player play two cards." in ono
    assert not re.search("skip|name", ono)
    assert "the first" not in neu  # Each of its cards may come first.
    assert "deals in a row" not in nn.describe(nn.Rules())
    assert "below zero" not in nn.describe(nn.Rules(effects={"10": 10}))
    assert "two cards" not in nn.describe(nn.Rules(twice_draw="after"))


def test_a_picker_offers_nothing_that_passes_the_most_alternatives():
    # Seven ranges of 128, one of 123 and five single effects make 1,024.
    ranges = dict.fromkeys("2345678", "-64..+63") | {"A": "-64..+58"}
    rules = nn.Rules(effects=ranges)
    offered = [text for text, _ in nn.settings.effects(rules, "9")]
    assert "+0" in offered
    assert "+1 or +11" not in offered
