import random
import re

import pytest

import ninetynine as nn
from tests.games import OTHERS, cards, reloaded

HANDS = ["7S 8H 8D", *OTHERS]


def test_defaults():
    state = nn.new_game()
    assert state.names == ("Player 1", "Player 2", "Player 3", "Player 4")
    assert (state.round, state.ply, state.turn, len(state.stock)) == (1, 0, 0, 40)
    assert re.fullmatch("[0-9a-f]{32}", state.seed)
    assert state.seed != nn.new_game().seed


def test_a_seed_is_kept_as_text():
    assert nn.new_game(seed=7) == nn.new_game(seed="7") != nn.new_game(seed=8)


def test_the_global_random_is_left_alone():
    before = random.getstate()
    nn.new_game()
    assert random.getstate() == before


def test_names_in_any_script_are_kept_as_given():
    names = ("علی\u200cرضا", "小明", "Zoë", "👩\u200d🚀", "x" * 64, "<b>{0}")
    assert nn.new_game(iter(names)).names == names


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        (1, "from 2 to 12"),
        (13, "from 2 to 12"),
        (10**100, "from 2 to 12"),
        (["Ava"], "from 2 to 12"),
        (list("abcdefghijklm"), "too many players"),
        ("Ava", "not the one string"),
        (["Ava", ""], r"names\[1\] is blank"),
        (["Ava", " \u200c "], "blank"),
        (["Ava", "Ava "], "repeated"),
        (["Zo\u00eb", "Zoe\u0308"], "repeated"),
        (["Ava", "x" * 65], "64"),
        *((["Ava", f"B{c}n"], "control") for c in "\n\0\x1b\x85\u2028\u202e\ud800"),
    ],
    ids=ascii,
)
def test_bad_players(players, cause):
    with pytest.raises(nn.RulesError, match=cause):
        nn.new_game(players)


def test_one_card_must_be_left_to_draw():
    assert len(nn.new_game(3, rules=nn.Rules(hand_size=17)).stock) == 1
    with pytest.raises(nn.RulesError, match="too few cards: 4 players"):
        nn.new_game(4, rules=nn.Rules(hand_size=13))


@pytest.mark.parametrize("seed", ["x" * 1001, 10**5000, "\ud800"], ids="abc")
def test_bad_seeds(seed):
    with pytest.raises(nn.RulesError, match="seed"):
        nn.new_game(seed=seed)


def test_a_position_is_laid_out_as_asked():
    state = nn.position(
        [cards("7S 8H 8D"), ["9H", "2H", "3H"], ""],
        turn=1,
        stock="QC JC",
        discard="AS AH",
        names=["a", "b", "c"],
        seed=0,
    )
    assert state.stock[:2] == cards("QC JC")
    assert (len(state.stock), state.discard) == (44, cards("AS AH"))
    assert (state.leader, state.tokens, state.names) == (1, (3, 3, 0), ("a", "b", "c"))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"stock": "7S"}, "7S is used more often"),
        ({"discard": "JOKER"}, "JOKER is used more often"),
        ({"total": 100}, "over the limit"),
        ({"total": -1, "rules": nn.Rules(below_zero="clamp")}, "total"),
        ({"total": -(2**53)}, "total"),
        ({"turn": 3}, "turn"),
        ({"direction": 0}, "direction"),
        ({"tokens": [3, 3]}, "tokens"),
        ({"tokens": [3, 3, 4]}, r"tokens\[2\]"),
        ({"tokens": [3, 3, -1]}, r"tokens\[2\]"),
        ({"tokens": [3, 3, 0]}, "no tokens holds no cards"),
        ({"names": ["a", "b"]}, "names"),
        ({"hands": ["", *OTHERS]}, "seat 0 is out"),
        ({"hands": ["7S", *OTHERS]}, "must hold 3 cards"),
        ({"hands": [*OTHERS, ""], "tokens": [3, 3, 3]}, "play_on"),
        ({"hands": "7S 8H 8D"}, "not a string"),
    ],
)
def test_impossible_positions(changes, cause):
    with pytest.raises(nn.RulesError, match=cause):
        nn.position(**{"hands": HANDS, "seed": 0} | changes)


STATE = nn.position(HANDS, seed=0)
PLAY = nn.Play("7S")


@pytest.mark.parametrize(
    "call",
    [
        lambda: nn.new_game(None),
        lambda: nn.new_game(4.0),
        lambda: nn.new_game(True),
        lambda: nn.new_game({"Ava", "Ben"}),
        lambda: nn.new_game(["Ava", 2]),
        lambda: nn.new_game(rules="classic"),
        lambda: nn.new_game(seed=1.5),
        lambda: nn.new_game(seed=True),
        lambda: nn.position(None, seed=0),
        lambda: nn.position([1, 2], seed=0),
        lambda: nn.position(HANDS, total="5", seed=0),
        lambda: nn.position(HANDS, tokens=3, seed=0),
        lambda: nn.position(HANDS, stock=None, seed=0),
        lambda: nn.position(HANDS, rules=None, seed=0),
        lambda: nn.apply(None, PLAY),
        lambda: nn.apply(nn.view(STATE, 0), PLAY),
        lambda: nn.apply(STATE, "7S"),
        lambda: nn.apply(STATE, nn.Move()),
        lambda: nn.apply(STATE, PLAY, seat="0"),
        lambda: nn.apply(STATE, PLAY, seat=False),
        lambda: nn.check(STATE, PLAY, ply="0"),
        lambda: nn.legal_moves(None),
        lambda: nn.view(STATE, "0"),
        lambda: nn.view(STATE, 0).total_after("7S"),
        lambda: nn.determinize(STATE, seed=0),
        lambda: nn.Play(7),
        lambda: nn.Play("AS", 11),
        lambda: nn.Play("AS", target="Ben"),
        lambda: nn.Forfeit(None),
        lambda: nn.Card.parse(7),
        lambda: nn.Card("K", "S"),
        lambda: nn.Effect.parse(None),
        lambda: nn.Rules(tokens=True),
        lambda: nn.Rules(effects=["+1"]),
        lambda: nn.Rules(milestones=[50]),
        lambda: nn.Rules().effects_of(7),
        lambda: nn.presets.get(None),
    ],
)
def test_wrong_types(call):
    with pytest.raises(TypeError, match="must be"):
        call()


def test_a_position_has_a_secret_seed_unless_one_is_given():
    one, other = (nn.position(HANDS) for _ in range(2))
    assert one.seed != other.seed
    assert len(one.seed) == 32


PAST = {"hands": ["7S 8H 8D", "9H 2H 3H", "9D 2D 3D"], "seed": 0}


def test_rules_see_the_top_discard_as_the_last_play_and_no_referee_is_asked():
    seen = []
    referee = ["pair_skips", "pass_a_card", lambda now: seen.append(now.played)]
    state = nn.position(**PAST, discard="KC 7H", total=7, played_by=2, referee=referee)
    assert state.last_play == nn.events.CardPlayed(
        2, *cards("7H"), nn.Effect.parse("+7"), None, 7
    )
    assert (seen, state.total, state.waiting_for) == ([None], 7, (0,))
    assert nn.apply(reloaded(state, referee=referee), nn.Play("7S")).turn == 2


def test_zeus_at_match_point():
    counters = {"points": {0: 1, 1: 3}, "zeus": {1: 1}}
    state = nn.position(
        ["[3] [1]", "[2]"],
        total=98,
        counters=counters,
        round=5,
        rules=nn.presets.ZEUS,
        seed=0,
    )
    assert (state.round, state.standings) == (5, ((1,), (0,)))
    assert state.events == (nn.events.TurnStarted(0),)
    assert nn.apply(reloaded(state), nn.Play("[3]")).winners == (1,)


@pytest.mark.parametrize("rules", [{}, {"rulings": True}, {"referee": "partners"}])
def test_a_position_with_a_past_saves_and_loads(rules):
    counts = {"counters": {"Pot": {0: 2}}, "secrets": {"bet": {1: 4}}} if rules else {}
    rules = nn.Rules(effects={"5": "+0 target"}, **rules)
    state = nn.position(
        OTHERS, discard="5C", played_by=1, round=9, rules=rules, seed=0, **counts
    )
    for value in state, nn.view(state, 0), nn.apply(state, nn.Play("2H")):
        assert reloaded(value) == value
    assert state.counter("pot") == ((2, 0) if counts else (0, 0))
    assert ("bet" in nn.to_json(state), "bet" in nn.to_json(nn.view(state, 1))) == (
        bool(counts),
        False,
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"counters": {"pot": {0: 1}}}, "need a referee"),
        ({"secrets": {"pot": {0: 1}}}, "need a referee"),
        (
            {"counters": {"pot": {3: 1}}, "referee": "knock"},
            "counters: the seats are 0 to 2",
        ),
        ({"played_by": 1}, "as discard"),
        ({"played_by": 3, "discard": "KS"}, "played_by must be from 0 to 2"),
        (
            {"played_by": 1, "discard": "KS", "rules": nn.Rules(effects={"K": ()})},
            "unplayable",
        ),
        ({"round": 0}, "round must be from 1"),
    ],
)
def test_a_past_that_cannot_be(options, message):
    with pytest.raises(nn.RulesError, match=message):
        nn.position(**PAST, **options)
