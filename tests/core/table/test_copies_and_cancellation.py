import asyncio
import copy
import pickle

import pytest

import ninetynine as nn
from ninetynine import events as ev
from tests.core.table.test_hosting import MOVES, START, all_events, listening


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_copy_is_an_independent_table(duplicate):
    table = nn.Table(nn.Record(START, MOVES[:3]))
    twin = duplicate(table)
    twin.submit(MOVES[3])
    table.submit(nn.Forfeit(0))
    assert twin.record == nn.Record(START, MOVES[:4])
    assert table.record == nn.Record(START, [*MOVES[:3], nn.Forfeit(0)])


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_keeps_the_handlers_and_repeats_no_event(duplicate):
    hooks, heard = listening()
    table = nn.Table(START, hooks=hooks)
    table.start()
    twin = duplicate(table)
    twin.start()
    twin.submit(MOVES[0])
    assert heard == all_events(twin.record)


@pytest.mark.parametrize("through_a_table", [True, False])
def test_awaiting_a_cancelled_timer_is_one_handlers_failure(through_a_table):
    hooks, heard = listening()

    @hooks.on(ev.RoundStarted)
    async def stop_timer(event, state):
        timer = asyncio.create_task(asyncio.sleep(60))
        timer.cancel()
        await timer

    table = nn.Table(START, hooks=hooks)
    with pytest.raises(ExceptionGroup, match="stop_timer waited for a task"):
        asyncio.run(table.start_async() if through_a_table else hooks.emit_async(START))
    assert heard == list(START.events)


@pytest.mark.parametrize("moves_meanwhile", [0, 1])
def test_a_turn_whose_handler_was_cancelled_is_offered_again(moves_meanwhile):
    hooks, heard = listening()
    table = nn.Table(START, hooks=hooks)

    @hooks.on(ev.TurnStarted)
    async def think(event, state):
        await asyncio.sleep(0)
        await table.submit_async(MOVES[state.ply], ply=state.ply)

    async def cancel_then_resume():
        task = asyncio.create_task(table.start_async())
        await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])
        assert (task.cancelled(), table.state.ply) == (True, 0)
        await (table.submit_async(MOVES[0]) if moves_meanwhile else table.start_async())

    asyncio.run(cancel_then_resume())
    assert table.state.is_over
    assert heard == all_events(table.record)


def test_history_gives_one_seats_views_from_a_ply_on():
    states = list(nn.replay(nn.Record(START, MOVES)))
    later = nn.Record(states[5], MOVES[5:])
    assert list(nn.history(later, 1, since=9)) == [nn.view(s, 1) for s in states[9:]]
    assert next(nn.history(later, None)) == nn.view(states[5], None)
    with pytest.raises(nn.RulesError, match="seat"):
        nn.history(later, 3)
