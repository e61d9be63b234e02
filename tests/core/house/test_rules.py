"""The ten built-in rules, with values from their lines."""

import ast
import subprocess
import sys

import pytest

import ninetynine as nn
from ninetynine import settings
from ninetynine.referee import Choice
from tests.core.engine.invariants import check_refereed_game
from tests.games import OTHERS, ROOT, cards

NAMES = [each.name for each in settings.referees()]
STUCK_NEXT = ["KS 8H 8D", "5H 6H 7H", "9D 2D 3D"]


def play(referee, hands, *moves, **options):
    state = nn.position(hands, referee=referee, seed=0, **options)
    for move in moves:
        state = nn.apply(state, nn.Move.parse(move))
    return state


def choices(state):
    views = (nn.view(state, seat) for seat in range(len(state.names)))
    return [str(choice) for view in views for choice in view.choices]


def test_jump_in():
    hands = ["7S 7C 8D", "7H 2H 3H", "7D 2D 3D", "4S 5S 6S"]
    assert choices(play("jump_in", hands, "7S")) == ["choice 2 jump_in 7D"]
    state = play("jump_in", hands, "7S", "choice 2 jump_in 7D")
    assert (state.total, state.turn, len(state.hands[2])) == (14, 3, 3)
    named = ["[hold] [2]", "[3] [4]", "[reverse] [hold]"]
    state = play(
        "jump_in", named, "[hold]", rules=nn.presets.ONO_99.evolve(hand_size=2)
    )
    assert choices(state) == ["choice 2 jump_in [hold]"]


def test_knock():
    state = play("knock", STUCK_NEXT, "choice 0 knock")
    assert (state.turn, state.total, choices(state)) == (1, 0, [])
    assert choices(play("knock", STUCK_NEXT, "choice 0 knock", "5H")) == [
        "choice 2 knock"
    ]
    assert choices(play("knock", STUCK_NEXT, "choice 0 knock", "5H", "2D")) == []


@pytest.mark.parametrize(
    ("suit", "total", "legal"),
    [("♣", 0, "5C"), ("♦", 0, "9H 2H 5C"), ("♣", 88, "9H 2H")],
)
def test_name_a_suit(suit, total, legal):
    moves = "8S", f'choice 0 name_a_suit "{suit}"'
    state = play("name_a_suit", ["8S 7H 7D", "9H 2H 5C"], *moves, total=total)
    assert tuple(move.card for move in nn.legal_moves(state)) == cards(legal)
    assert suit in nn.describe(nn.view(state, None))


def test_pass_a_card():
    moves = [f"choice {n} pass_a_card {card}" for n, card in ((1, "5H"), (0, "KS"))]
    assert play("pass_a_card", STUCK_NEXT, *moves).hands[0] == cards(STUCK_NEXT[0])
    state = play("pass_a_card", STUCK_NEXT, *moves, "choice 2 pass_a_card 9D")
    assert state.hands == (cards("8H 8D 9D"), cards("6H 7H KS"), cards("2D 3D 5H"))
    assert (state.waiting_for, choices(state)) == ((0,), [])
    state = play("pass_a_card", STUCK_NEXT, *moves, "forfeit 2")
    assert state.hands == (cards("8H 8D 5H"), cards("6H 7H KS"), ())


def test_last_chance():
    moves, referee = (
        ("KS", "choice 1 last_chance"),
        ["last_chance", "knock", "new_hand"],
    )
    lucky = play(referee, STUCK_NEXT, *moves, stock="2S 10S")
    assert [move.card for move in nn.view(lucky, 1).moves] == [*cards("10S")]
    after = nn.apply(lucky, nn.Play("10S"))
    assert (after.total, after.hands[1], after.tokens) == (
        89,
        cards(STUCK_NEXT[1]),
        (3, 3, 3),
    )
    assert play(referee, STUCK_NEXT, *moves, stock="2S 3S").tokens == (3, 1, 3)
    assert play(referee, STUCK_NEXT, "KS", "choice 1 stuck").tokens == (3, 2, 3)
    assert choices(play("last_chance", STUCK_NEXT)) == []


def test_new_hand_even_at_the_end_of_the_stock():
    state = play("new_hand", STUCK_NEXT, "choice 0 new_hand", stock="2S 3S 4S")
    assert (state.hands[0], state.turn) == (cards("2S 3S 4S"), 1)
    later = play("new_hand", STUCK_NEXT, "choice 0 new_hand", "5H", "2D")
    assert choices(later) == []
    pile = state.stock[1:] + state.hands[0]
    short = play("new_hand", STUCK_NEXT, "choice 0 new_hand", discard=pile)
    assert len(short.hands[0]) == 3


@pytest.mark.parametrize(
    ("moves", "turn"),
    [
        (["8H", "8S"], 0),
        (["KS", "9H"], 2),
        (["choice 0 new_hand", "8S"], 2),
        (["8H", "choice 1 new_hand", "8C"], 1),
    ],
)
def test_pair_skips_goes_by_the_last_card_played(moves, turn):
    hands = ["KS 8H 8D", "8S 9H 7H", "9D 2D 8C"]
    assert play(["pair_skips", "new_hand"], hands, *moves).turn == turn


def nothing(now):
    return None


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("tokens", [1, 2])
def test_a_failed_last_chance_does_not_take_the_free_token(order, tokens):
    referee = ["on_the_bus", nothing, "last_chance"][::order]
    moves, start = ("KS", "choice 1 last_chance"), [3, tokens, 3]
    state = play(referee, STUCK_NEXT, *moves, stock="2S 3S", tokens=start)
    assert state.tokens == (3, 1, 3)


def test_nobody_jumps_in_on_a_last_chance():
    hands, referee = [*STUCK_NEXT[:2], "KD 2D 3D"], ["jump_in", "last_chance"]
    assert "choice 2 jump_in KD" in choices(play(referee, hands, "KS"))
    moves = "KS", "choice 1 last_chance"
    assert choices(play(referee, hands, *moves, stock="2S 10S")) == []


@pytest.mark.parametrize(
    ("card", "total", "before", "after"),
    [
        ("8H", 91, 2, 3),
        ("8H", 91, 3, 3),
        ("8H", 90, 2, 2),
        ("KS", 91, 2, 2),
        ("9S", 99, 2, 2),
    ],
)
def test_bullseye(card, total, before, after):
    state = play(
        "bullseye", ["KS 8H 9S", *OTHERS], card, total=total, tokens=[before, 3, 3]
    )
    assert state.tokens[0] == after


def test_on_the_bus():
    state = play("on_the_bus", STUCK_NEXT[:2], "KS", tokens=[1, 1])
    assert (state.tokens, state.round, state.counter("on_the_bus")) == (
        (1, 1),
        2,
        (0, 1),
    )
    assert nn.bots.play_out(state, [nn.bots.RandomBot()] * 2).counter("on_the_bus") == (
        0,
        1,
    )
    state = play("on_the_bus", STUCK_NEXT, "forfeit 2", "KS", tokens=[1, 1, 1])
    assert state.tokens == (1, 1, 0)


def test_partners_win_together_and_wait_for_the_bus_in_either_order():
    hands, tokens = ["KS 8H 8D", "5H 6H 7H", "9D 2D 3D", ""], [1, 1, 1, 0]
    assert play("partners", hands, "KS", tokens=tokens).winners == (0, 2)
    for referee in ["partners", "on_the_bus"], ["on_the_bus", "partners"]:
        assert play(referee, hands, "KS", tokens=tokens).tokens == (1, 1, 1, 0)
        assert not play(referee, hands, "KS", tokens=tokens).is_over
        assert play(referee, hands, "forfeit 1", tokens=tokens).winners == (0, 2)


def check_or_refused(preset, names, most):
    """Give the names that the preset takes. A refusal must give its reason."""
    taken = []
    for name in names:
        try:
            nn.new_game(4, rules=nn.presets.get(preset), referee=[name], seed=0)
        except nn.RulesError as error:
            refusal = error
        else:
            taken.append(name)
            continue
        assert refusal.key == f"referee.{name}"
        assert not any(
            map(str.islower, nn.describe(refusal, lang="fa").replace(refusal.key, ""))
        )
    start = nn.new_game(4, rules=nn.presets.get(preset), referee=taken, seed=preset)
    last = check_refereed_game(start, len(names), most=most, forfeits=0.005)
    assert last.is_over or last.ply == most
    return taken


@pytest.mark.parametrize("preset", nn.presets.names())
def test_all_the_rules_together_with_each_preset(preset):
    assert {"jump_in", "knock"} <= {*check_or_refused(preset, NAMES, 20)}


@pytest.mark.slow
@pytest.mark.parametrize("preset", nn.presets.names())
def test_each_rule_alone_with_each_preset(preset):
    taken = [name for name in NAMES if check_or_refused(preset, [name], 25)]
    rules = nn.presets.get(preset).evolve(referee=taken)
    bots = [nn.bots.RandomBot(), nn.bots.CasualBot()] * 2
    assert nn.simulation.simulate(bots, games=2, rules=rules).unfinished == 0


def test_a_file_adds_to_a_presets_own_referee():
    rules = nn.parse_rules('base = "zeus"\nreferee = ["Jump in", "knock"]')
    assert [*map(str, rules.referee)] == ["zeus", "jump_in", "knock"]
    assert nn.dump_rules(rules) == 'base = "zeus"\nreferee = ["jump_in", "knock"]\n'
    assert settings.changes(rules) == ("House rules: Jump in and Knock.",)
    assert rules.evolve(referee=[]) == nn.presets.ZEUS
    with pytest.raises(nn.RulesError, match="did you mean 'knock'"):
        nn.parse_rules('referee = ["nock"]')


@pytest.mark.parametrize("name", NAMES)
def test_a_rule_speaks_persian(name):
    rules = nn.Rules(referee=name)
    [record] = nn.simulation.records([nn.bots.RandomBot()] * 2, games=1, rules=rules)
    told = [nn.describe(rules, lang="fa")]
    told += [
        nn.describe(e, lang="fa") for state in nn.replay(record) for e in state.events
    ]
    assert not any(letter.islower() for letter in "".join(told))


def test_importing_loads_none_of_them_and_they_use_public_names_alone():
    program = "import sys, ninetynine; print(*sys.modules)"
    assert b"_house" not in subprocess.check_output([sys.executable, "-c", program])
    for file in (ROOT / "src/ninetynine/_house").glob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                assert "._" not in node.module.replace("._house", ""), file
            elif isinstance(node, ast.Attribute):
                assert not node.attr.startswith("_"), file


def test_a_stored_game_needs_no_code_for_a_built_in_rule():
    text = nn.to_json(nn.new_game(3, referee="knock", seed=0))
    assert nn.apply(nn.from_json(text, nn.State), Choice(0, "knock")).turn == 1
