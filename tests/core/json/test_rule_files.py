import json

import pytest

import ninetynine as nn
from tests.games import GALLERY

ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")

CLEAN = """\
base = "nine_high"
hand_size = 4
on_stuck = "play_on"

[effects]
10 = "+10 or -20"
K = "+10"
KS = "=99"

[[milestones]]
total = 50
others_pay = 1
"""
TYPED = """\
" Base " = "Nine High"
hand size = ۴
On-Stuck = "PLAY on"  # a comment, with = in it
[Effects]
T = "+۱۰/−٢٠"
king = 10
K♠ = [" = 99"]
[[Milestones]]
Total = "50"
others-pay = 1
"""
AS_JSON = {
    "base": "nine-high",
    "Hand Size": "۴",
    "on_stuck": "play_on",
    "effects": {"۱۰": [10, -20], "k": 10, "king of spades": "=99"},
    "milestones": [{"total": 50, "others pay": 1}],
}
RULES = nn.presets.NINE_HIGH.evolve(
    hand_size=4,
    on_stuck="play_on",
    effects={"10": "+10 or -20", "K": "+10", "KS": "=99"},
    milestones=[nn.Milestone(50, others_pay=1)],
)


@pytest.fixture
def load(tmp_path):
    def load(content, name="house.toml"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return nn.load_rules(path)

    return load


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(mark, code) for mark in ("", "\ufeff") for code in ENCODINGS],
)
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.toml", CLEAN),
        ("a.TOML", TYPED),
        ("a.Json", json.dumps(AS_JSON, indent=1, ensure_ascii=False)),
        ("a.json", nn.to_json(RULES)),
    ],
    ids=["clean", "typed", "json", "saved"],
)
def test_every_form_gives_the_same_rules(load, name, text, mark, encoding, line_end):
    assert load((mark + text).replace("\n", line_end).encode(encoding), name) == RULES


def test_an_empty_file_is_the_classic_game(load):
    assert load("") == nn.Rules()


def test_every_limit_itself_is_allowed(load):
    most = dict(decks=8, jokers=32, hand_size=20, tokens=1000, limit=9999)  # noqa: C408
    data = most | {
        "effects": {"joker": list(range(9992, 10000))},
        "milestones": [{"total": total, "others_pay": 1} for total in range(1, 101)],
    }
    assert len(load(json.dumps(data), "a.json").milestones) == 100


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tokns = 5", "unknown key 'tokns'; did you mean 'tokens'"),
        ('base = "clasic"', "base: unknown preset 'clasic'; did you mean 'classic'"),
        ('leader = "looser"', "leader: unknown value 'looser'; did you mean 'loser'"),
        ("hand_size = 3\nHand-Size = 4", "hand_size is given twice"),
        ("[effects]\nZ = 1", "effects: unknown card 'Z'"),
        ("[effects]\nkign = 1", "did you mean 'king'"),
        ("[effects]\n10 = 1\nT = 2", "effects: 10 is given twice, as '10' and as 'T'"),
        ("[effects]\nK = 1\ntokens = 5", "effects: 'tokens' is a table option"),
        ("[[milestones]]\ntotal = 5\nlimit = 9", "'limit' is a table option"),
        ("[milestones]\ntotal = 5", r"\[\[milestones\]\]"),
        ("[[milestones]]\nothers_pay = 1", r"milestones\[0\]: .*'total' is missing"),
        ("[[milestones]]\ntotal = 5\nends_round = 1", "ends_round must be true or"),
        ("[[milestones]]\ntotal = 100", "milestones: .*above the limit"),
        ("[[milestones]]\ntotal = 5\n" * 2, "milestones: .*5 is given twice"),
        ("[[milestones]]\ntotal = 5\n" * 101, "milestones: .*100"),
        ("tokens = true", "tokens must be a whole number, not True"),
        ("tokens = 2.5", "tokens must be a whole number"),
        ('tokens = "many"', "tokens must be a whole number"),
        ("base = 1", "base must be"),
        ("effects = 1", "effects must be a table"),
        ("[effects]\nK = true", "effects.K: an effect must be"),
        ("stuck_cost = 0", "stuck_cost must be from 1"),
        ("jokers = 2", "jokers: .*no JOKER entry"),
        ('[effects]\n2 = "x2"', "effects.2: doubling needs below_zero"),
        ("decks = 9", "decks must be from 0 to 8"),
        ("jokers = 33", "jokers must be from 0 to 32"),
        ("hand_size = 21", "hand_size must be from 1 to 20"),
        ("tokens = 1001", "tokens must be from 1 to 1,000"),
        ("limit = 10000", "limit must be from 1 to 9,999"),
        ("limit = 0x" + "f" * 9000, "limit must be from"),
        ("limit = " + "9" * 9000, "too many digits"),
        ("tokens = 1\nlimit = ", "line 2: give limit a value"),
        ("tokens = 1\nlimit = [1,", "line 2: the closing ] is missing"),
        ("tokens = 1\ntokens = 2", "line 2: tokens is given twice"),
        ("[effects]\nK = +10 or -10", "line 2.*straight quotes"),
        ("[effects]\nK = =99  # King", "line 2.*straight quotes"),
        ("base = classic", "line 1.*straight quotes"),
        ("base = “classic”", "line 1.*straight quotes"),
        ("a = " + "[" * 9000, "nested too deeply"),
        ("a." * 9000 + "a = 1", "nested too deeply"),
        ("#" * 1_000_001, "1 MB"),
        ("# \xe9".encode("latin-1"), "line 1 is not UTF-8"),
        (b"\xff\xfea\x00\x00\xd8a\x00", "save it as UTF-8"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_fault_names_the_file_the_key_and_the_cause(load, text, message):
    with pytest.raises(
        (nn.RulesError, nn.FormatError), match=f"house.toml: .*{message}"
    ):
        load(text)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.json", '{\r"tokens": 5\r"limit": 9}', "broken JSON at line 3"),
        ("a.json", '{"effects": {"K": 1, "K": 2}}', "effects: the key 'K' is repeated"),
        ("a.json", '{"effects": null}', "effects must be"),
        ("a.yaml", "tokens: 5", "must end in .toml or .json"),
    ],
)
def test_other_bad_files(load, name, text, message):
    with pytest.raises(nn.FormatError, match=f"{name}: .*{message}"):
        load(text, name)


NAMED = """\
base = "ono_99"
bust = true
tokens = 5

[cards]
7 = { count = 5 }
double_play = { count = 1 }
"ببر" = { count = 2, effect = "+1..+3 twice" }

[[milestones]]
total = [11, 22]
downward = true
others_pay = 1
"""
NAMED_AS_TYPED = """\
\u200fversion = 1
Base = "ONO 99"\u200f
Bust\xa0=\xa0True \u200f# یادداشت
tokens = ۵.0

\u200f[ Cards ]
۷ = { Count = \u200e۵ }
Double Play.count = "1"
[Cards.ببر]
count = ２
effect = "۱..۳ TWICE\u200f"

[[Milestones]]
total = [۱۱, "22"]
downward = TRUE
Others Pay = ۱
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_named_cards_as_people_type_them(load, encoding):
    clean = load(NAMED)
    assert (len(clean.deck), len(clean.milestones), clean.bust) == (57, 2, True)
    assert load(NAMED_AS_TYPED.replace("\n", "\r\n").encode(encoding)) == clean
    assert load(nn.to_json(clean).encode(encoding), "a.json") == clean


def test_json_as_people_type_it(load):
    text = '\u200f{"tokens": ۵.0,\u200f "bust": True, "effects": {"شاه": 10.0}}'
    assert load(text, "a.json") == nn.Rules(tokens=5, bust=True, effects={"K": 10})


@pytest.mark.parametrize(
    "line", ["tokens = 5 ?", "hand size = 5 ?", "شاه = \u200f5 ?", "a b = { c d = ? }"]
)
def test_an_errors_column_is_that_of_the_file_as_typed(load, line):
    with pytest.raises(
        nn.FormatError, match=f"line 2, column {line.index('?') + 1}\\)"
    ):
        load(f"x y = 1\n{line}")


@pytest.mark.parametrize("effect", ["1/2", "+1 / 2", "۱/۲"])
def test_a_half_is_read_as_two_alternatives_with_a_warning(load, effect):
    with pytest.warns(UserWarning, match="effects.J: .* is not a half") as caught:
        rules = load(f'[effects]\nJ = "{effect}"')
    assert rules == nn.Rules(effects={"J": "+1 or +2"})
    assert caught[0].filename == __file__


@pytest.mark.filterwarnings("error")
def test_other_slashes_give_no_warning(load):
    assert load('below_zero = "clamp"\n[effects]\nA = "1/11"\n2 = "x2/2"\n3 = "+1/+2"')


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[effects]\nJ = "/2"', "bad effect '/2'"),
        ("version = 6", "6 is newer"),
        ("a" + ".\xa0a" * 200_000 + " = 1", "nested too deeply"),
        ("a" + ".\xa0a" * 40 + " = 1", "nested too deeply"),
        ("".join(f"a{n}{'.a' * 30} = 1\n" for n in range(9_000)), "nested too deeply"),
        (
            '[effects]\nJ = "1' + "\u0301" * 200_000 + "\u0316" * 200_000 + '"',
            "bad effect",
        ),
        ('[cards]\n"a' + "\u0301" * 200_000 + "\u0316" * 200_000 + '".count = 1', "24"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_more_faults(load, text, message):
    with pytest.raises(nn.NinetyNineError, match=f"house.toml: .*{message}"):
        load(text)


def test_each_gallery_file_gives_its_source_and_what_is_ours():
    assert len(GALLERY) == 24
    for file in GALLERY:
        _, source, ours = file.read_text(encoding="utf-8").splitlines()[:3]
        assert (source[:10], ours[:8]) == ("# Source: ", "# Ours: ")


def test_without_is_doubted_where_there_is_no_pack():
    with pytest.warns(UserWarning, match=r"without: .*\[cards\]"):
        rules = nn.from_dict({"base": "ono_99", "without": ["10"]}, nn.Rules)
    assert rules.deck == nn.presets.ONO_99.deck


@pytest.mark.parametrize(
    ("given", "read"),
    [
        (99, "=99"),
        ("۹۹", "=99"),
        ("99 skip", "=99 skip"),
        ([0, 99], "+0 or =99"),
        ("0 or 99", "+0 or =99"),
        ("+99", "+99"),
        ("98..99", "+98 or +99"),
        ("99..99", "+99"),
        (990, "+990"),
    ],
)
def test_a_99_with_no_sign_makes_the_total_99(given, read, recwarn):
    text = f"[effects]\n9 = {json.dumps(given)}"
    for rules in nn.Rules(effects={"9": given}), nn.parse_rules(text):
        assert " or ".join(map(str, rules.effects_of("9S"))) == read
        assert nn.parse_rules(nn.dump_rules(rules)) == rules
        assert nn.from_json(nn.to_json(rules), nn.Rules) == rules


def test_a_99_adds_under_another_limit_and_on_a_named_card():
    rules = nn.Rules(cards={"99": {"count": 1}}).evolve(limit=200, effects={"9": 99})
    assert [str(*rules.effects_of(card)) for card in ("9S", "[99]")] == ["+99"] * 2
