"""Latecomers."""

import random

import pytest
from hypothesis import given

import ninetynine as nn
from ninetynine import events as ev
from ninetynine.referee import Ruled, Ruling, refer
from tests.games import SEEDS, new_games, random_move, reloaded
from tests.referees import RULED

HANDS = ["KS 8H 8D", "5H 6H 7H"]
JOIN = nn.Join("Cy")


def table(hands=HANDS, **options):
    return nn.position(hands, seed=0, **options)


def test_a_latecomer_waits_for_the_next_deal():
    heard, hooks = [], nn.Hooks()
    hooks.on(ev.PlayerJoined)(lambda event, state: heard.append(event))
    game = nn.Table(table(tokens=[3, 1]), hooks=hooks)
    state = game.submit(JOIN)
    assert state.events == (*heard, ev.TurnStarted(0))
    assert heard == [ev.PlayerJoined(2, "Cy", 1)]
    assert (state.in_round, state.hands[2]) == ((True, True, False), ())
    assert nn.narrate(nn.view(state, 2)) == [
        "Cy joins with 1 token, and plays from the next deal."
    ]
    assert "Cy" in nn.svg.table(nn.view(state, 2))
    assert nn.to_dict(state)["version"] == 5
    assert nn.check(state, nn.Play("KS"), ply=0) is None
    state = game.submit(nn.Play("KS"))
    assert (state.tokens, len(state.hands[2]), state.is_over) == ((3, 0, 1), 3, False)
    record = reloaded(game.record)
    assert [view.seat for view in nn.history(record, 2)] == [None, 2, 2]
    assert [*nn.analysis.review(record, 2, playouts=4)] == []


def test_no_referee_is_asked_and_a_question_stays_open():
    calls = []
    state = table(referee=["pass_a_card", calls.append], rules=RULED)
    state = nn.apply(state, Ruling(counters={"a": {0: 1}}, secrets={"b": {1: 2}}))
    calls.clear()
    stored = refer(state, JOIN)
    after = nn.apply(state, stored)
    assert (calls, after.waiting_for, after.counter("a")) == ([], (0, 1), (1, 0, 0))
    assert isinstance(stored, Ruled)
    assert [*nn.replay(reloaded(nn.Record(state, [JOIN])))][-1] == after


@pytest.mark.parametrize(
    ("state", "join", "reason"),
    [
        (table(), nn.Join("Player 1"), "The name is repeated"),
        (table(), nn.Join(" "), "The name is blank"),
        (table(), nn.Join("a\x1b"), "control character"),
        (table(), nn.Join("Cy", 4), "from 1 to 3"),
        (table(), nn.Join("Cy", 0), "from 1 to 3"),
        (nn.new_game(12), JOIN, "12"),
        (nn.new_game(2, rules=nn.Rules(hand_size=20)), JOIN, "61"),
        (table(referee="partners"), JOIN, "even number"),
        (nn.new_game(3, rules=nn.presets.ZEUS), JOIN, "not played for tokens"),
    ],
    ids=range(9),
)
def test_who_cannot_join_is_told_why(state, join, reason):
    error = nn.check(state, join)
    assert (error.code, reason in str(error)) == ("cannot_join", True)
    assert reason in nn.describe(error)
    assert reason not in nn.describe(error, lang="fa")
    assert "\x1b" not in nn.describe(join) + nn.describe(error)


def test_only_the_host_seats_a_latecomer():
    for seat in 0, None:
        assert nn.check(table(), JOIN, seat=seat).code == "wrong_seat"
    for join in JOIN, nn.Join('a  "b" 2', 2):
        assert nn.Move.parse(str(join)) == reloaded(join) == join


UNFAIR = {
    "exact_99": "before they had any cards",
    "milestones": "before they had any cards",
    "ninety_eight": "win without playing",
    "taiwan": "This round decides",
    "japan": "This round decides",
    "swap_steal": "This round decides",
    "ono_99_mattel": "This round decides",
    "boom_o": "never be another deal",
    "five_alive": "never be another deal",
}


@pytest.mark.parametrize("referee", [None, "knock"])
@pytest.mark.parametrize("name", UNFAIR)
def test_a_table_that_would_be_unfair_refuses_a_latecomer(name, referee):
    state = nn.new_game(3, rules=nn.presets.get(name), referee=referee, seed=0)
    assert UNFAIR[name] in nn.describe(nn.check(state, JOIN))
    for call in nn.apply, refer, lambda state, move: nn.Table(state).submit(move):
        with pytest.raises(nn.IllegalMoveError) as refusal:
            call(state, JOIN)
        assert refusal.value.code == "cannot_join"


@pytest.mark.parametrize(
    ("tokens", "is_seated"), [([3, 3, 1], True), ([3, 2, 2], False), ([1, 1, 1], False)]
)
def test_under_play_on_two_players_must_outlast_the_round(tokens, is_seated):
    rules = nn.Rules(on_stuck="play_on", stuck_cost=2)
    state = nn.new_game(3, rules=rules, tokens=tokens, seed=0)
    assert (nn.check(state, JOIN) is None) == is_seated


@pytest.mark.parametrize("referee", [None, "knock"])
def test_a_stored_latecomer_keeps_a_seat_that_would_now_be_refused(referee):
    start = table(rules=nn.Rules(game_end="first_out"), referee=referee)
    stored = refer(table(referee=referee), JOIN)
    game = nn.Table(reloaded(nn.Record(start, [stored])))
    assert reloaded(game.submit(nn.Play("8H"))).names[2] == "Cy"


@pytest.mark.parametrize(("players", "hand_size"), [(12, 3), (3, 17)])
def test_a_full_table_says_that_seats_are_not_reused(players, hand_size):
    state = nn.new_game(players, rules=nn.Rules(hand_size=hand_size), seed=0)
    assert "never reused" in str(nn.check(nn.apply(state, nn.Forfeit(1)), JOIN))


@given(new_games(), SEEDS)
def test_a_latecomer_who_is_accepted_never_pays_while_waiting(state, seed):
    chance, waiting = random.Random(seed), set()
    while not state.is_over and state.ply < 150:
        join = nn.Join(f"Late {state.ply}", 1)
        move = random_move(state, chance, 0)
        if state.ply % 10 == 0 and not nn.check(state, join):
            waiting, move = {*waiting, len(state.names)}, join
        if not isinstance(move, nn.Penalty):  # The host may fine anyone.
            state = nn.apply(state, move)
            for event in state.events:
                if isinstance(event, ev.HandDealt):
                    waiting.discard(event.seat)
                assert not (isinstance(event, ev.TokensLost) and event.seat in waiting)
    assert not {*state.winners} & waiting


def test_a_latecomer_gets_the_tokens_of_the_poorest_player_still_in():
    state = table([*HANDS, ""], tokens=[3, 2, 0])
    assert nn.apply(state, JOIN).tokens == (3, 2, 0, 2)


def test_a_latecomer_has_every_secret_at_0():
    seen = []
    state = table(rules=RULED, referee=lambda now: seen.append(now.secret("bet")))
    state = nn.apply(nn.apply(state, Ruling(secrets={"bet": {1: 2}})), JOIN)
    nn.apply(state, nn.Play("8H"))
    assert seen[-1] == (0, 2, 0)


def test_a_latecomer_leaves_the_order_of_those_already_out():
    state = nn.new_game(4, seed=0)
    for move in nn.Forfeit(1), nn.Forfeit(3), JOIN:
        state = nn.apply(state, move)
    assert state.standings == ((0, 2, 4), (3,), (1,))
