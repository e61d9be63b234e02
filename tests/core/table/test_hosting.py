"""Hooks, Table and records."""

import asyncio
import inspect
import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import ninetynine as nn
from ninetynine import events as ev
from tests.games import ROOT, every_card_does, random_steps

START = nn.new_game(3, seed=1)
MOVES = [move for _, move, _ in random_steps(START)]


def listening():
    hooks, heard = nn.Hooks(), []
    hooks.on(ev.Event)(lambda event, state: heard.append(event))
    return hooks, heard


def all_events(record):
    return [event for state in nn.replay(record) for event in state.events]


def fail(event, state):
    raise KeyError(event)


@pytest.fixture
def eager_threads():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(interval)


def test_handlers_run_in_event_order_then_as_registered():
    hooks, calls = nn.Hooks(), []
    for label, kind in ("a", ev.TurnStarted), ("b", ev.Event), ("c", ev.RoundStarted):
        hooks.on(kind)(lambda event, state, label=label: calls.append(label))
    hooks.emit(START)
    assert "".join(calls) == "bc" + "bbb" + "ab"


def test_a_handler_can_take_itself_off():
    hooks, heard = listening()

    @hooks.on(ev.HandDealt)
    def once(event, state):
        heard.append("once")
        hooks.off(once)

    hooks.emit(START)
    assert heard == [*START.events[:2], "once", *START.events[2:]]


def test_a_decorator_without_its_event_is_a_clear_error():
    with pytest.raises(TypeError, match=r"on\(TokensLost\)"):
        nn.Hooks().on(fail)


def test_an_async_handler_under_plain_emit_is_an_error_that_starves_nobody():
    hooks, heard = listening()
    coroutines = []

    async def later(event, state):
        heard.append("ran")

    hooks.on(ev.RoundStarted)(lambda *a: coroutines.append(later(*a)) or coroutines[0])
    with pytest.raises(ExceptionGroup, match="emit_async") as caught:
        hooks.emit(START)
    assert caught.group_contains(TypeError)
    assert heard == list(START.events)
    assert inspect.getcoroutinestate(coroutines[0]) == "CORO_CLOSED"


def test_emit_async_awaits_each_handler_and_gathers_errors():
    hooks, heard = listening()
    hooks.on(ev.HandDealt)(fail)

    @hooks.on(ev.RoundStarted)
    async def slow(event, state):
        await asyncio.sleep(0)
        heard.append("slow")

    with pytest.raises(ExceptionGroup) as caught:
        asyncio.run(hooks.emit_async(START))
    assert len(caught.value.exceptions) == 3
    assert heard == [START.events[0], "slow", *START.events[1:]]


def test_the_first_move_starts_a_table_and_it_starts_once():
    hooks, heard = listening()
    table = nn.Table(START, hooks=hooks)
    with pytest.raises(nn.IllegalMoveError):
        table.submit(nn.Forfeit(9))
    assert heard == []
    state = table.submit(MOVES[0])
    assert heard == [*START.events, *state.events]
    table.start()
    assert heard == [*START.events, *state.events]


def test_start_alone_plays_a_long_game_on_a_flat_stack():
    hooks, heard = listening()
    table = nn.Table(nn.new_game(2, rules=every_card_does("+0"), seed=0), hooks=hooks)
    depths = set()

    @hooks.on(ev.TurnStarted)
    def bot(event, state):
        if state.ply % 500 == 0:
            depths.add(len(inspect.stack(0)))
        move = nn.legal_moves(state)[0] if state.ply < 3_000 else nn.Forfeit(0)
        assert table.submit(move, ply=state.ply).ply == state.ply + 1

    table.start()
    assert (table.state.ply, table.state.winner, len(depths)) == (3_001, 1, 1)
    assert heard == all_events(table.record)


def test_errors_come_out_of_the_outermost_call_and_undo_nothing():
    hooks, heard = listening()
    table = nn.Table(START, hooks=hooks)
    hooks.on(ev.CardPlayed)(fail)
    hooks.on(ev.TurnStarted)(lambda event, state: table.submit(MOVES[state.ply]))
    with pytest.raises(ExceptionGroup) as caught:
        table.start()
    assert [type(error) for error in caught.value.exceptions] == [KeyError] * len(MOVES)
    assert table.record == nn.Record(START, MOVES)
    assert heard == all_events(table.record)


def test_an_illegal_move_leaves_the_table_as_it_was():
    table = nn.Table(START)
    with pytest.raises(nn.IllegalMoveError, match="still in the game"):
        table.submit(MOVES[0], seat=None)
    assert (table.state, table.record.moves) == (START, ())


def test_a_table_from_a_record_announces_no_old_move():
    hooks, heard = listening()
    table = nn.Table(nn.Record(START, MOVES[:5]), hooks=hooks)
    table.start()
    assert heard == [ev.TurnStarted(table.state.turn)]
    state = table.submit(MOVES[5], ply=5)
    assert heard[1:] == list(state.events)
    assert table.record == nn.Record(START, MOVES[:6])


@pytest.mark.usefixtures("eager_threads")
def test_of_racing_threads_exactly_one_wins_each_ply():
    hooks, heard = listening()
    table = nn.Table(START, hooks=hooks)
    table.start()
    gate = threading.Barrier(4)

    def race(_):
        won = []
        for ply, move in enumerate(MOVES):
            gate.wait(60)
            try:
                won.append(table.submit(move, ply=ply).ply)
            except nn.IllegalMoveError:
                continue
        return won

    with ThreadPoolExecutor(4) as pool:
        won = [ply for plies in pool.map(race, range(4)) for ply in plies]
    assert sorted(won) == list(range(1, len(MOVES) + 1))
    assert heard == all_events(nn.Record(START, MOVES))


def test_a_handler_may_wait_for_another_threads_move():
    hooks, heard = listening()
    table = nn.Table(START, hooks=hooks)
    with ThreadPoolExecutor(1) as pool:
        hooks.on(ev.TurnStarted)(
            lambda event, state: pool.submit(table.submit, MOVES[state.ply]).result(60)
        )
        table.start()
    assert heard == all_events(nn.Record(START, MOVES))


def test_of_racing_tasks_exactly_one_wins_each_ply():
    hooks, heard = listening()
    hooks.on(ev.Event)(lambda event, state: asyncio.sleep(0))
    table = nn.Table(START, hooks=hooks)

    async def race():
        await table.start_async()
        twice = [
            table.submit_async(m, ply=n) for n, m in enumerate(MOVES) for _ in "ab"
        ]
        return await asyncio.gather(*twice, return_exceptions=True)

    results = asyncio.run(race())
    assert [state.ply for state in results[::2]] == list(range(1, len(MOVES) + 1))
    assert {error.code for error in results[1::2]} == {"stale_move", "game_over"}
    assert heard == all_events(table.record)


def test_a_cancelled_delivery_loses_no_event_and_no_error():
    hooks, heard = listening()
    hooks.on(ev.RoundStarted)(fail)
    hooks.on(ev.RoundStarted)(lambda event, state: asyncio.Event().wait())
    table = nn.Table(START, hooks=hooks)

    async def cancel_then_resume():
        task = asyncio.create_task(table.start_async())
        await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])
        assert heard == [START.events[0]]
        await table.start_async()

    with pytest.raises(ExceptionGroup, match="KeyError"):
        asyncio.run(cancel_then_resume())
    assert heard == list(START.events)


def test_replay_is_lazy_and_names_the_bad_move():
    states = nn.replay(nn.Record(START, [MOVES[0], nn.Forfeit(7)]))
    assert next(states) == START
    assert next(states).ply == 1
    with pytest.raises(nn.IllegalMoveError, match=r"moves\[1\]: move 2") as caught:
        next(states)
    assert caught.value.code == "not_in_game"


@pytest.mark.parametrize(
    "call",
    [
        lambda: nn.Table(None),
        lambda: nn.Table(START, hooks=print),
        lambda: nn.Record(None, []),
        lambda: nn.Record(START, ["KS"]),
        lambda: nn.replay(START),
        lambda: nn.Hooks().emit(None),
    ],
)
def test_wrong_types(call):
    with pytest.raises(TypeError, match="must be"):
        call()


def from_the_guide(page, function):
    """Run the sample that defines a function, and give its names."""
    text = (ROOT / f"docs/guides/{page}.md").read_text(encoding="utf-8")
    names = {"nn": nn}
    exec(re.search(rf"(?s)def {function}\(.*?(?=```)", text)[0], names)
    return names


def the_guides_timer():
    return from_the_guide("hosting", "time_out")["time_out"]


@pytest.mark.parametrize("referee", [[], ["knock"], ["pass_a_card", "jump_in"]])
@pytest.mark.parametrize("drawing", ["auto", "manual"])
def test_the_guides_timer_moves_once_for_each_seat_whatever_races_it(referee, drawing):
    time_out, rules = the_guides_timer(), nn.Rules(referee=referee, drawing=drawing)
    timed = nn.position(["7S 8H 8D", "9H 2H 3H", "9D 2D 3D"], rules=rules, seed=0)
    for _ in range(3):
        late = time_out(timed, timed)
        assert not any(late.draws_due)
        assert late.ply >= timed.ply + len(timed.waiting_for)
        assert time_out(timed, late) == late
        for seat in timed.waiting_for:
            for move in nn.view(timed, seat).moves:
                raced = nn.apply(timed, move, seat=seat)
                others = len(timed.waiting_for) - 1
                assert time_out(timed, raced).ply == raced.ply + others
        timed = late


def test_the_guides_timer_names_the_suit_that_is_waited_for_and_then_draws():
    rules = nn.Rules(referee="name_a_suit", drawing="manual")
    state = nn.position(["8S 7H 7D", "9H 2H 3H"], rules=rules, seed=0)
    timed = nn.apply(state, nn.Play("8S"))
    late = the_guides_timer()(timed, timed)
    assert (timed.waiting_for, late.waiting_for) == ((0,), (1,))
    assert ([*late.chosen("name_a_suit")], len(late.hands[0])) == ([0], 3)


@pytest.mark.parametrize("referee", [None, "pass_a_card"])
def test_the_guides_timer_is_not_stopped_by_latecomers(referee):
    timed = nn.position(["7S 8H 8D", "9H 2H 3H"], referee=referee, seed=0)
    state = nn.apply(nn.apply(timed, nn.Join("Cy")), nn.Join("Dee"))
    assert the_guides_timer()(timed, state).ply == 2 + len(timed.waiting_for)


def test_the_guides_undo_refuses_a_click_made_before_it():
    recipe = from_the_guide("hooks", "undo")
    table = nn.Table(nn.position(["2S KS 8D", "9H 2H 3H"], seed=0))
    seen = {"ply": table.submit(nn.Play("2S")).ply, "undos": recipe["undos_at"](table)}
    table = recipe["undo"](table)
    assert table.submit(nn.Play("KS")).ply == seen["ply"]
    with pytest.raises(nn.IllegalMoveError, match="moved on"):
        recipe["submit"](table, nn.Play("9H"), seat=1, **seen)
    assert recipe["submit"](table, nn.Play("9H"), seat=1, ply=1, undos=1).ply == 2
