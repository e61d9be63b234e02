"""Points of the rules that the worked cases leave open, above all the events."""

import pytest

import ninetynine as nn
from ninetynine import events as ev
from tests.games import OTHERS, cards, every_card_does, play

FOUR = ["7S 8H 8D", *OTHERS, "9C 2C 3C"]


def kinds(state):
    return [type(event).__name__ for event in state.events]


def test_the_events_of_a_deal():
    state = nn.new_game(2, seed=1)
    assert state.events == (
        ev.RoundStarted(1, 0, 46),
        ev.HandDealt(0, 3, state.hands[0]),
        ev.HandDealt(1, 3, state.hands[1]),
        ev.TurnStarted(0),
    )


def test_the_events_of_a_play():
    state = nn.position(["4S 8H 8D", *OTHERS], total=40, stock="QC", seed=0)
    assert nn.apply(state, nn.Play("4S")).events == (
        ev.CardPlayed(0, *cards("4S"), nn.Effect.parse("+0 reverse"), None, 40),
        ev.DirectionReversed(-1),
        ev.CardDrawn(0, *cards("QC")),
        ev.TurnStarted(2),
    )


def test_the_events_of_the_end():
    state = nn.position(["KS 8H 8D", "5H 6H 7H"], tokens=[2, 1], discard="2C", seed=0)
    end = nn.apply(state, nn.Play("KS"))
    assert end.events[2:] == (
        ev.PlayerStuck(1, cards("5H 6H 7H")),
        ev.TokensLost(1, 1, 0, "stuck"),
        ev.PlayerEliminated(1),
        ev.RoundEnded(1),
        ev.GameEnded((0,)),
    )
    assert end.discard == cards("5H 6H 7H 2C KS")
    assert (end.winner, end.turn, end.loser, nn.legal_moves(end)) == (0, 0, 1, ())


def test_a_forfeit_off_turn_hides_the_hand_and_repeats_the_turn():
    state = nn.apply(nn.position(FOUR, seed=0), nn.Forfeit(2))
    assert state.events == (
        ev.PlayerForfeited(2),
        ev.TokensLost(2, 3, 0, "forfeit"),
        ev.PlayerEliminated(2),
        ev.TurnStarted(0),
    )
    assert state.stock[-3:] == cards("9D 2D 3D")


def test_a_player_out_of_the_round_can_forfeit_but_not_play():
    state = nn.position(
        ["7S 8H 8D", "", "9D 2D 3D"], rules=nn.Rules(on_stuck="play_on"), seed=0
    )
    assert nn.check(state, nn.Play("7S"), seat=1).code == "not_your_turn"
    assert nn.apply(state, nn.Forfeit(1), seat=1).tokens == (3, 0, 3)
    after = nn.apply(state, nn.Forfeit(2))
    assert (after.round, after.tokens) == (2, (3, 3, 0))


def test_standings_put_those_who_went_out_later_first():
    state = nn.position(FOUR, tokens=[3, 3, 2, 3], seed=0)
    assert state.standings == ((0, 1, 3), (2,))
    for seat in (1, 3):
        state = nn.apply(state, nn.Forfeit(seat))
    assert state.standings == ((0,), (2,), (3,), (1,))


def test_those_put_out_by_one_payment_tie():
    rules = nn.Rules(milestones=[nn.Milestone(7, others_pay=2)])
    state = nn.apply(
        nn.position(FOUR, tokens=[1, 1, 3, 2], rules=rules, seed=0), nn.Play("7S")
    )
    assert state.standings == ((0, 2), (1, 3))
    paid = [e.amount for e in state.events if isinstance(e, ev.TokensLost)]
    assert paid == [1, 2, 2]


def test_a_shared_win_has_no_sole_winner():
    state = nn.apply(
        nn.position(FOUR, rules=nn.Rules(game_end="first_out"), seed=0), nn.Forfeit(0)
    )
    assert (state.winners, state.winner, state.turn) == ((1, 2, 3), None, 1)


def test_milestones_stop_once_the_player_is_out_but_actions_still_happen():
    rules = nn.Rules(
        effects={"7": "+7 reverse skip"},
        milestones=[nn.Milestone(2, crossing_cost=3), nn.Milestone(7, others_pay=1)],
    )
    state = nn.apply(nn.position(FOUR, rules=rules, seed=0), nn.Play("7S"))
    assert state.events[1:] == (
        ev.DirectionReversed(-1),
        ev.MilestoneReached(0, 2, True),
        ev.TokensLost(0, 3, 0, "crossing"),
        ev.PlayerEliminated(0),
        ev.TurnSkipped(3),
        ev.TurnStarted(2),
    )


@pytest.mark.parametrize(("direction", "turn"), [(1, 3), (-1, 1)])
def test_the_seat_after_a_target_who_just_went_out_plays(direction, turn):
    rules = nn.Rules(
        effects={"7": "+7 target"}, milestones=[nn.Milestone(7, others_pay=1)]
    )
    state = nn.position(
        FOUR, tokens=[3, 3, 1, 3], direction=direction, rules=rules, seed=0
    )
    assert nn.apply(state, nn.Play("7S", target=2)).turn == turn


def test_a_player_out_of_the_round_still_pays_for_a_milestone():
    rules = nn.Rules(on_stuck="play_on", milestones=[nn.Milestone(7, others_pay=1)])
    state = nn.position(["7S 8H 8D", "", "9D 2D 3D"], rules=rules, seed=0)
    assert nn.apply(state, nn.Play("7S")).tokens == (3, 2, 2)


def test_playing_your_only_card_does_not_end_the_round():
    rules = nn.Rules(hand_size=1, milestones=[nn.Milestone(7, others_pay=1)])
    state = nn.apply(nn.position(["7S", "9H"], rules=rules, seed=0), nn.Play("7S"))
    assert (state.round, state.total, state.tokens) == (1, 7, (3, 2))


def test_a_round_in_which_nobody_was_stuck_rotates():
    rules = nn.presets.EXACT_99.evolve(leader="after_loser")
    state = nn.apply(nn.position(FOUR, total=92, rules=rules, seed=0), nn.Play("7S"))
    assert (state.round, state.leader) == (2, 1)


def test_ten_deals_without_a_move_end_the_game():
    state = nn.new_game(4, rules=every_card_does("+100", tokens=50), seed=0)
    # The lead rotates, so seats 0 and 1 are stuck three times and the others twice.
    assert (state.round, state.tokens, state.winners) == (10, (47, 47, 48, 48), (2, 3))
    assert kinds(state).count("RoundStarted") == 10


def test_the_round_that_had_a_move_is_not_one_of_the_ten():
    rules = every_card_does("+100", tokens=50)
    rules = rules.evolve(below_zero="forbid", effects={"7S": "-1"})
    state = nn.apply(nn.position(FOUR, total=1, rules=rules, seed=0), nn.Play("7S"))
    assert (state.round, state.is_over, sum(state.tokens)) == (11, True, 200 - 11)


def test_the_smallest_stock_keeps_turning_over():
    state = nn.new_game(3, rules=every_card_does("+0", hand_size=17), seed=0)
    for _ in range(10):
        played = nn.legal_moves(state)[0]
        state = nn.apply(state, played)
        assert (state.discard, state.stock) == ((played.card,), ())


@pytest.mark.parametrize(
    ("move", "sender", "code"),
    [
        (nn.Play("KC"), {"seat": None, "ply": 5}, "stale_move"),
        (nn.Play("KC"), {"seat": 9}, "not_in_game"),
        (nn.Play("KC"), {"seat": -1}, "not_in_game"),
        (nn.Forfeit(-1), {}, "not_in_game"),
        (nn.Forfeit(0), {"seat": None}, "not_in_game"),
        (nn.Play("KC", "+7", target=9, call=0), {}, "card_not_held"),
        (nn.Play("7S", "+100", target=9), {}, "effect_not_allowed"),
        (nn.Play("8H", target=9, call=0), {}, "over_limit"),
        (nn.Play("7S", target=1, call=0), {}, "bad_target"),
        (nn.Play("7S", call=0), {}, "wrong_call"),
    ],
)
def test_the_first_fault_is_the_one_reported(move, sender, code):
    error = nn.check(nn.position(FOUR, total=92, seed=0), move, **sender)
    assert error.code == code
    assert "99" not in str(error)
    assert error.__traceback__ is None


def test_over_limit_comes_before_below_zero():
    rules = nn.Rules(below_zero="forbid", effects={"7": "-50 or +99"})
    state = nn.position(FOUR, total=10, rules=rules, seed=0)
    assert nn.check(state, nn.Play("7S")).code == "over_limit"


def test_the_events_of_a_bust_under_reset():
    state = play("9S 8H 8D", "8H @7 = 1", total=95, bust=True, on_stuck="reset")
    assert state.events == (
        ev.PlayerBusted(0, *cards("8H"), 103),
        ev.PlayerStuck(0, ()),
        ev.TokensLost(0, 1, 2, "stuck"),
        ev.TotalReset(0),
        ev.TurnStarted(1),
    )
    assert (state.hands[0], state.loser) == (cards("9S 8H 8D"), 0)


def test_a_refusal_holds_the_total_that_its_sentence_keeps_back():
    state = nn.position(["AS 10H 9D", *OTHERS[:1]], total=99, seed=0)
    assert nn.check(state, nn.Play("AS")).total == 110
    assert nn.view(state, 0).total_after(nn.Play("AS")) == 110
    assert nn.check(state, nn.Play("KS")).total is None
    low = play("AS 10H 8D", total=3, below_zero="forbid")
    assert nn.check(low, nn.Play("10H")).total == -7
