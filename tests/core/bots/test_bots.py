import pickle
import traceback
from collections import Counter

import pytest
from hypothesis import given, settings

import ninetynine as nn
from ninetynine.bots import CasualBot, HeuristicBot, RandomBot, SearchBot, play_out
from tests.games import (
    OTHERS,
    PLAIN_PRESETS,
    SEEDS,
    every_card_does,
    new_games,
    random_states,
)
from tests.opponents import Diary, crashes_at_ply_5
from tests.referees import fails_at_ply_5

BOTS = [RandomBot(1), HeuristicBot(), SearchBot(1, playouts=12), CasualBot(seed=1)]


def choice(hand, bot=BOTS[1], others=OTHERS, **position):
    return str(bot(nn.view(nn.position([hand, *others], **position, seed=0), 0)))


@settings(max_examples=40)
@given(new_games(), SEEDS)
def test_bots_play_legally_and_repeatably_under_any_rules(start, seed):
    for state in random_states(start, seed, most=20)[::7]:
        view = nn.view(state, state.turn)
        for bot in BOTS if not state.is_over else ():
            assert bot(view) in view.legal_moves
            assert pickle.loads(pickle.dumps(bot))(view) == bot(view)


def test_random_bots_spread_their_choices():
    picks = Counter(choice("AS 5S KS", RandomBot(seed)) for seed in range(800))
    assert len(picks) == 4
    assert min(picks.values()) > 150


def test_the_heuristic_keeps_safe_cards_whichever_they_are():
    assert choice("9S KS 5S") == "5S +5"
    assert choice("9S KS AS") == "AS +11"
    assert choice("9S 10S KS", total=99) == "10S -10"
    assert (
        choice("9S 5S 2S", rules=nn.Rules(effects={"5": "=99", "9": "+9"})) == "9S +9"
    )


def test_the_heuristic_minds_milestones():
    rules = nn.presets.MILESTONES
    assert choice("3S 8S 5S", total=30, rules=rules) == "3S +3"
    assert choice("10S 8S 5S", total=30, rules=rules) == "10S -10"


def test_search_finds_what_the_heuristic_misses():
    # From 62 the opponent must land on the milestone; on 99 they must be stuck.
    rules = every_card_does("+1", tokens=1).evolve(
        effects={"KS": "=99"}, milestones=[nn.Milestone(63, others_pay=1)]
    )
    table = {"others": OTHERS[:1], "rules": rules, "total": 61}
    assert choice("KS 5S 6S", **table) == "5S +1"
    assert choice("KS 5S 6S", SearchBot(playouts=20), **table) == "KS =99"


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_off_turn_says_so(bot):
    with pytest.raises(nn.IllegalMoveError, match="not your turn"):
        bot(nn.view(nn.new_game(seed=0), 1))


def test_play_out_stops_at_the_cap():
    state = nn.new_game(2, rules=every_card_does("+0"), seed=0)
    state = play_out(play_out(state, BOTS[:2], max_moves=30), BOTS[:2], max_moves=20)
    assert (state.ply, state.is_over) == (50, False)


@pytest.mark.parametrize(
    ("bot", "ply", "reason"),
    [
        (crashes_at_ply_5, 5, "KeyError"),
        (lambda view: nn.Play("JOKER"), 1, "not in your hand"),
        (lambda view: nn.Forfeit(0), 1, "another player"),
        (lambda view: None, 1, "must be a Play"),
    ],
)
def test_a_failing_bot_is_named(bot, ply, reason):
    state = nn.new_game(2, rules=every_card_does("+0"), seed="abc")
    with pytest.raises(nn.BotError, match=f"seat 1.*ply {ply}.*{reason}") as caught:
        play_out(state, [RandomBot(), bot])
    assert (caught.value.seat, caught.value.seed, caught.value.ply) == (1, "abc", ply)


def test_bad_seatings():
    with pytest.raises(nn.RulesError, match="each of the 4 players"):
        play_out(nn.new_game(4, seed=0), BOTS[:3])
    with pytest.raises(TypeError, match=r"bots\[1\]"):
        play_out(nn.new_game(2, seed=0), [HeuristicBot(), HeuristicBot])


def test_an_observer_sees_every_state_and_draws_are_made_for_it():
    diary, start = Diary(), nn.new_game(2, rules=nn.Rules(drawing="manual"), seed=0)
    end = play_out(start, [RandomBot(), diary])
    assert [view.ply for view in diary.views] == list(range(end.ply + 1))
    assert {view.seat for view in diary.views} == {1}
    events = [event for view in diary.views for event in view.events]
    assert any(isinstance(event, nn.events.DrawDue) for event in events)
    assert not any(isinstance(event, nn.events.DrawMissed) for event in events)


def test_the_heuristic_uses_the_later_effects_with_sense():
    swap = nn.Rules(effects={"7": "+0 swap"})
    assert choice("7S KS 9S", total=99, rules=swap) != "7S +0 swap @1"
    twice = nn.Rules(effects={"J": "+0 twice", "4": "+0 deflect"})
    assert choice("8S 2S 3S", total=91, rules=twice, plays_owed=2) == "3S +3"
    assert choice("4S KS 9S", total=99, rules=twice, plays_owed=2) == "4S +0 deflect"
    costly = nn.Rules(milestones=[nn.Milestone(8, player_pays=1)])
    assert choice("8S 2S 3S", rules=costly) == "3S +3"


@pytest.mark.parametrize("name", PLAIN_PRESETS[9:])
def test_the_heuristic_beats_random_play_under_each_later_preset(name):
    bots = [HeuristicBot(), *map(RandomBot, range(3))]
    report = nn.simulation.simulate(bots, games=100, rules=nn.presets.get(name))
    assert report.wins[0] > 40


@pytest.mark.parametrize("mistakes", [0, 0.3, 0.7, 1])
def test_a_casual_bot_plays_at_random_as_often_as_it_is_told(mistakes):
    view = nn.view(nn.position(["2S 3S 9S", *OTHERS], total=40, seed=0), 0)
    moves = Counter(
        str(CasualBot(mistakes=mistakes, seed=n)(view)) for n in range(3_000)
    )
    shares = [moves[move] / 3_000 for move in ("2S +2", "3S +3", "9S +0")]
    by_chance = mistakes / 3
    assert shares == pytest.approx([by_chance, 1 - 2 * by_chance, by_chance], abs=0.03)


@pytest.mark.parametrize("mistakes", [-0.1, 30, float("nan"), "0.3", True])
def test_a_share_of_mistakes_is_from_0_to_1(mistakes):
    with pytest.raises((nn.RulesError, TypeError), match="mistakes must be"):
        CasualBot(mistakes=mistakes)


@pytest.mark.parametrize(
    ("bot", "referee"),
    [
        (crashes_at_ply_5, None),
        (HeuristicBot(), fails_at_ply_5),
        (RandomBot(), fails_at_ply_5),
    ],
)
def test_no_error_tells_the_seed(bot, referee):
    start = nn.new_game(2, seed="hush", referee=referee)
    with pytest.raises((nn.BotError, KeyError)) as caught:
        play_out(start, [bot] * 2)
    told = [*traceback.format_exception_only(caught.value), repr(caught.value)]
    assert "ply 5" in "".join(told)
    assert "hush" not in "".join([*told, repr(start), repr(nn.Record(start))])
    assert isinstance(caught.value, KeyError) == bool(referee)
