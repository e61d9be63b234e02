"""Rounds played out from a view, for ``analyse(fast=True)``."""

from collections.abc import Sequence

import numpy as np

from ninetynine._engine.values.moves import Play
from ninetynine._engine.values.state import State
from ninetynine.batch._arrays import as_array, as_game, encoding_for
from ninetynine.batch._kernel.entries import play_rounds
from ninetynine.bots._playouts import (
    HORIZON,
    MOST_OVERSPENT,
    Budget,
    Trial,
    trying_order,
)


def trials(
    world: State, plays: Sequence[Play], luck: int, budget: Budget
) -> list[Trial]:
    """Try the plays on new deals of all that the player on turn cannot see."""
    players, count = len(world.names), len(plays)
    table = as_array(world.rules, players, 0, str(luck))
    encoding = encoding_for(world.rules, players)
    order = trying_order(count, luck)
    actions = np.array([encoding.number(plays[n], world.turn) for n in order], np.int64)
    games, sums = as_game(world).repeat(2), np.zeros((count, 4))
    arguments = table, games, actions, np.array([luck], np.uint64), HORIZON, sums
    done, moves, most = 0, 0, budget.deals * count
    while done < most:
        done, made = play_rounds(*arguments, done, most)
        moves += made
        if done < count and moves >= MOST_OVERSPENT * budget.moves:
            break  # The rest go untried.
        if moves >= budget.moves:
            most = done + -done % count  # Every play must meet the last deal.
    tried = {
        index: Trial(done // count + (place < done % count), *row[:3])
        for place, (index, row) in enumerate(zip(order, sums.tolist(), strict=True))
    }
    return [tried[index] for index in range(count)]
