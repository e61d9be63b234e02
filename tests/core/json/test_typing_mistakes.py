"""What people type first, and what they are told to change."""

import contextlib
import pickle
import re
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ninetynine as nn
from tests.games import ROOT

EFFECTS, CARDS = "[effects]\n", "[cards]\n"
SLIPS = [
    ('10 = "+10 or -10"', "'10' is a card, and cards go under [effects]"),
    ('ten = "+10 or -10"', "'ten' is a card, and cards go under [effects]"),
    ('{"K": 5}', "cards go under [effects]"),
    ("total = 50", "'total' goes under [[milestones]]"),
    ("hold = { count = 4 }", "'hold' goes under [cards]"),
    (EFFECTS + '10 = "+10 or -10', "line 2: the closing quote is missing"),
    ("[effects", "line 1: the closing ] is missing"),
    ('without = ["K", "Q"\ntokens = 5', "line 1: the closing ] is missing"),
    (CARDS + "hold = { count = 4", "line 2: the closing } is missing"),
    ("tokens = 5,", "line 1: take out the comma"),
    ("tokens = ۵،  # پنج", "line 1: take out the comma"),
    ('{"tokens": 5,}', "take out the comma"),
    ("tokens = 5;", "line 1: take out the ; at the end"),
    ("tokens = 5, limit = 50", "line 1: put limit on a line of its own"),
    (CARDS + 'a = { count = 4 effect = "+0" }', "line 2: put a comma before effect"),
    *((f"tokens{sign}5", "line 1: write tokens = 5") for sign in (": ", " ", " == ")),
    (EFFECTS + "K: +10 or -10", 'line 2: write K = "+10 or -10"'),
    (CARDS + "hold = { count: 4 }", "line 2: write count = 4"),
    ("```toml\ntokens = 5\n```", "line 1: take this line out"),
    ("effects:", "line 1: write [effects]"),
    ("hand size 4", "line 1: write hand size = 4"),
    ("base chicago", 'line 1: write base = "chicago"'),
    *(
        (words, "as in tokens = 5, and start a comment with #")
        for words in ("hello there", "kings are 99", "Note: we like it", "سلام دوستان")
    ),
    ("tokens = 5 // more", "line 1: start a comment with #"),
    ("bust = yes", "line 1: bust takes true or false"),
    ('bust = "yes"', "bust must be true or false, not 'yes'"),
    ("tokens = five", "line 1: tokens takes a whole number"),
    ("without = K, Q", 'line 1: without takes a list, as in ["2", "KS"]'),
    (EFFECTS + "K = 1\nK = 2", "line 3: K is given twice; keep one"),
    (EFFECTS * 2, "line 2: [effects] is given twice; keep one"),
    (CARDS + "a = { count = 4, count = 5 }", "line 2: count is given twice; keep one"),
    *(
        (f'{EFFECTS}9 = "{typed}"', f"write '{meant}'")
        for typed, meant in {
            "skip": "+0 skip",
            "pass": "+0",
            "minus 10": "-10",
            "reverse +0": "+0 reverse",
            "+0, skip": "+0 skip",
            "+10, -10": "+10 or -10",
            "+10 -10": "+10 or -10",
            "+10 یا -10": "+10 or -10",
            "1 and 11": "1 or 11",
        }.items()
    ),
    (EFFECTS + '10 = "up or down"', "for a choice, '+10 or -10'"),
    (CARDS + 'hold = { count = 4, effects = "+0" }', "did you mean 'effect'?"),
    (CARDS + "K = { count = 0 }", 'write without = ["K"] at the top'),
    (CARDS + 'K = "+10"', "K is a card, and cards go under [effects]"),
    (CARDS + "a = { count = 4, effect = +0 deflect }", 'quotes: effect = "+0 deflect"'),
    ("base = “classic”", 'quotes: base = "classic"'),
]


def refusal(text):
    with pytest.raises((nn.RulesError, nn.FormatError)) as caught:
        nn.parse_rules(text)
    return caught.value


def english_in(persian):
    """Give any English sentence that is left, even inside a quotation."""
    return re.findall(r"\b(?:must be|is not|the|unknown|did you|expected)\b", persian)


@pytest.mark.parametrize(("text", "cure"), SLIPS, ids=[ascii(t)[:40] for t, _ in SLIPS])
def test_a_slip_gets_its_cure_in_each_language(text, cure):
    error = refusal(text)
    assert str(error).endswith(cure)
    assert str(error) == nn.describe(error) == cure or not cure.startswith("line")
    assert english_in(nn.describe(error, lang="fa")) == []


@pytest.mark.parametrize("typed", ["±10", "+/-10", "+ / − ۱۰"])
def test_plus_or_minus(typed):
    rules = nn.parse_rules(f'{EFFECTS}10 = "{typed}"\nJ = "{typed} skip"')
    assert rules == nn.Rules(effects={"10": [10, -10], "J": "+10 skip or -10 skip"})


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("tokens = 0", "tokens"),
        ("tokns = 5", "tokns"),
        ('leader = "me"', "leader"),
        ("start_total = 200", "start_total"),
        ("jokers = 2", "jokers"),
        (EFFECTS + 'ten = "+0 draw 99"', "effects.10"),
        (EFFECTS + "K = 10000", "effects.K"),
        (CARDS + "a = { count = 101, effect = 0 }", "cards.a.count"),
        (CARDS + 'a = { count = 1, effect = "?" }', "cards.a.effect"),
        ("[[milestones]]\ntotal = 0", "milestones[0].total"),
        (nn.to_json(nn.Rules()).replace('"=99"', "99"), "effects.K"),
        ("tokens: 5", None),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_an_error_has_the_key_at_fault_and_keeps_it_in_a_pickle(text, key):
    error = pickle.loads(pickle.dumps(refusal(text)))
    assert (error.key, english_in(nn.describe(error, lang="fa"))) == (key, [])


def test_a_files_name_is_no_part_of_the_key(tmp_path):
    (tmp_path / "a.toml").write_text("tokens = 0")
    with pytest.raises(nn.RulesError) as caught:
        nn.load_rules(tmp_path / "a.toml")
    assert (caught.value.key, nn.RulesError("mine").key) == ("tokens", None)
    spanish = nn.load_language(ROOT / "examples/languages/es.toml")
    assert "tokens debe ir de 1 a 1000" in nn.describe(caught.value, lang=spanish)


WORDS = st.sampled_from(
    [
        "effects",
        "cards",
        "milestones",
        "K",
        "7",
        "count",
        "effect",
        "total",
        "base",
        "without",
        "version",
        "tokens",
        "bust",
        "leader",
        "decks",
        "[a]",
        "",
        "?",
    ]
)
VALUES = st.recursive(
    st.sampled_from(
        [
            0,
            1,
            -1,
            10**4,
            10**30,
            1.5,
            True,
            None,
            "x2",
            "5..1",
            "=0..500",
            "+0 draw",
            "+0 skip 1",
            "+0 swap steal",
            "+1 from 500",
            "unplayable or 1",
            "joker",
            "1 or 1",
        ]
    )
    | WORDS,
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2)
    ),
    max_leaves=4,
)


@pytest.mark.filterwarnings("ignore::UserWarning")
@given(st.lists(st.dictionaries(WORDS, VALUES, min_size=1, max_size=1), min_size=10))
def test_whatever_a_form_sends_is_refused_in_persian(forms):
    for data in forms:
        try:
            nn.from_dict(data, nn.Rules)
        except (nn.RulesError, nn.FormatError) as error:
            persian = nn.describe(error, lang="fa")
        else:
            continue
        assert english_in(persian) == [], persian


@pytest.mark.filterwarnings("ignore::UserWarning")
@given(st.text("tokens K5=:,\"'[]{}#\n.+-", max_size=30))
def test_any_text_gives_rules_or_our_error(text):
    with contextlib.suppress(nn.RulesError, nn.FormatError):
        assert isinstance(nn.parse_rules(text), nn.Rules)


@pytest.mark.parametrize("line", ["# {}", 'referee = ["own:{}"]', "referee = 'own:{}'"])
def test_comments_and_strings_are_never_judged_as_keys(line):
    dots = "a." * 40 if line[0] == "#" else "." * 20 + ".a" * 22
    assert nn.parse_rules(f"tokens = 5\n{line.format(dots)}").tokens == 5


@pytest.mark.skipif(sys.version_info >= (3, 15), reason="its TOML allows this")
@pytest.mark.parametrize(
    ("text", "header"),
    [
        ('effects = {\n  K = "+0",\n  Q = 1\n}', "[effects]"),
        ("milestones = [\n  { total = 50,\n    others_pay = 1 },\n]", "[[milestones]]"),
        ("[cards]\nhold = { count = 2,\n effect = 0 }", "[cards.hold]"),
    ],
)
def test_a_table_in_braces_over_several_lines(text, header):
    with pytest.raises(nn.FormatError) as caught:
        nn.parse_rules(text)
    assert str(caught.value).endswith(f"one line; or put its entries under {header}")


def test_a_dict_gets_the_cautions_of_a_file():
    with pytest.warns(UserWarning, match="can never be played"):
        nn.from_dict({"limit": 50}, nn.Rules)


@pytest.mark.parametrize("rest", ["\ntokens = 5", ",\ntokens = 5", "\n\ntokens = five"])
def test_a_brace_that_is_left_open_gets_no_false_advice(rest):
    with pytest.raises(
        nn.FormatError, match=r"closing \} is missing|Unclosed inline table"
    ):
        nn.parse_rules('effects = { 9 = "+9"' + rest)
