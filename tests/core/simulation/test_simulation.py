import json
import multiprocessing
import threading
import traceback
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor

import attrs
import pytest

import ninetynine as nn
from ninetynine.bots import HeuristicBot, RandomBot, play_out
from ninetynine.simulation import simulate
from tests.games import every_card_does
from tests.opponents import FailsWhenReused, crashes_at_ply_5, quitter, thrifty
from tests.waiting import until

BOTS = [HeuristicBot(), RandomBot(1), thrifty]
SPAWN = multiprocessing.get_context("spawn")


def test_seats_rotate_and_wins_follow_the_bots():
    report = simulate([quitter, thrifty], games=10)
    assert (report.bots, report.wins) == (("quitter", "thrifty"), (0, 10))
    assert (report.seat_wins, report.lengths) == ((5, 5), ((1, 5), (2, 5)))
    assert report.mean_length == 1.5
    spread = {"min": 1, "p5": 1, "median": 1, "p95": 2, "max": 2}
    assert report.to_dict()["length_spread"] == spread


def test_each_game_can_be_played_again_from_its_seed():
    seatings = [BOTS, BOTS[2:] + BOTS[:2]]
    ends = [play_out(nn.new_game(3, seed=f"s/{n}"), seatings[n]) for n in (0, 1)]
    lengths = [length for length, _ in simulate(BOTS, games=2, seed="s").lengths]
    assert lengths == sorted(end.ply for end in ends)


def test_shared_and_unfinished_games_are_counted_apart():
    first_out = every_card_does("+0", game_end="first_out")
    report = simulate([quitter, thrifty, thrifty], games=6, rules=first_out)
    assert (report.wins, report.shared) == ((0, 0, 0), 6)
    assert (report.shared_wins, report.seat_shared_wins) == ((0, 6, 6), (4, 4, 4))
    report = simulate(BOTS, games=3, rules=first_out, max_moves=20)
    assert (report.unfinished, report.lengths, report.mean_length) == (3, (), None)
    assert "unfinished: 3" in str(report)


def test_intervals_are_wilsons():
    report = attrs.evolve(simulate(BOTS, games=1), games=100, wins=(50, 0, 100))
    assert [
        bound for interval in report.intervals for bound in interval
    ] == pytest.approx([0.4038, 0.5962, 0, 0.0370, 0.9630, 1], abs=5e-5)
    assert "40.4% to 59.6%" in str(report)
    assert json.loads(json.dumps(report.to_dict())) == report.to_dict()


def test_each_game_gets_fresh_bots():
    bot = FailsWhenReused()
    assert sum(simulate([bot, bot], games=4).wins) == 4
    assert bot.last_ply == -1


@pytest.mark.parametrize(
    "make",
    [lambda: ThreadPoolExecutor(3), lambda: ProcessPoolExecutor(2, SPAWN)],
    ids=["threads", "processes"],
)
def test_an_executor_changes_nothing(make):
    with make() as executor:
        assert simulate(BOTS, games=131, executor=executor) == simulate(BOTS, games=131)
        with pytest.raises(nn.BotError, match="in game 0 of"):
            simulate([crashes_at_ply_5] * 2, games=50, executor=executor)


def test_work_is_handed_out_a_little_at_a_time():
    class Stuck(Executor):
        submitted = 0

        def submit(self, function, *args):
            self.submitted += 1
            future = Future()
            future.set_exception(KeyError())
            return future

    executor = Stuck()
    with pytest.raises(KeyError):
        simulate(BOTS, games=10**12, executor=executor)
    assert executor.submitted < 1_000


@pytest.mark.parametrize(
    ("bots", "options", "error"),
    [
        (BOTS[:1], {}, nn.RulesError),
        (BOTS, {"games": 0}, nn.RulesError),
        (BOTS * 4, {"rules": nn.presets.TAIWAN}, nn.RulesError),
        (BOTS, {"executor": 2}, TypeError),
        (BOTS[0], {}, TypeError),
    ],
)
def test_bad_arguments(bots, options, error):
    with pytest.raises(error, match=r"must be|too few"):
        simulate(bots, **{"games": 1} | options)


def test_records_are_the_games_that_are_counted():
    options = {"games": 6, "rules": nn.Rules(drawing="manual"), "seed": "s"}
    ends = [[*nn.replay(each)][-1] for each in nn.simulation.records(BOTS, **options)]
    report = simulate(BOTS, **options)
    assert report.mean_length == sum(end.ply for end in ends) / 6
    assert report.seat_wins == tuple(
        [e.winner for e in ends].count(s) for s in range(3)
    )


def test_rows_and_a_notebooks_table():
    report = attrs.evolve(simulate([quitter, thrifty], games=10), bots=("<b>", "b"))
    rows = report.rows()
    assert [(row["kind"], row["name"], row["rate"]) for row in rows] == [
        ("bot", "<b>", 0),
        ("bot", "b", 1),
        ("seat", "0", 0.5),
        ("seat", "1", 0.5),
    ]
    assert (rows[1]["low"], rows[1]["high"]) == report.intervals[1]
    assert "<td>&lt;b&gt;</td>" in report._repr_html_()


def test_the_fast_engine_refuses_other_bots_by_name():
    with pytest.raises(nn.RulesError, match=r"bots\[2\].*not thrifty"):
        simulate(BOTS, games=1, fast=True)


def test_no_wait_for_a_worker_is_endless(monkeypatch):
    """On Windows, Ctrl-C is heard only between waits."""
    timeouts, wait = [], threading.Condition.wait

    def watched(condition, timeout=None):
        if any("_simulate" in f.filename for f in traceback.extract_stack(limit=5)):
            timeouts.append(timeout)
        return wait(condition, timeout)

    def slow(view):
        until(lambda: timeouts)
        return view.moves[0]

    monkeypatch.setattr(threading.Condition, "wait", watched)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(int).result()
        nn.simulation.simulate([slow] * 2, games=1, executor=pool)
    assert 0 < max(timeouts) < 1


def test_a_report_counts_cards_and_rounds_and_shared_wins():
    bots, rules = (
        [nn.bots.RandomBot()] * 4,
        nn.Rules(referee=["pass_a_card", "partners"]),
    )
    report = nn.simulation.simulate(bots, games=4, rules=rules)
    records = [*nn.simulation.records(bots, games=4, rules=rules)]
    plays = [m for each in records for m in each.moves if isinstance(m.move, nn.Play)]
    rounds = [[*nn.replay(each)][-1].round for each in records]
    assert (report.mean_cards, report.mean_rounds) == (len(plays) / 4, sum(rounds) / 4)
    assert report.mean_cards < report.mean_length
    assert sum(row["among_winners"] for row in report.rows()[:4]) == 2
    assert "Among winners" in str(report)
