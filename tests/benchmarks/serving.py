"""What a host calls for each move, at small and large tables."""

import pickle
import random
import timeit
from functools import partial
from statistics import median

import ninetynine as nn
from tests.referees import bullseye

STATES, RUNS = 60, 15
TABLES = {
    "Classic": (nn.Rules(), 4),
    "Zeus": (nn.presets.ZEUS, 4),
    "An own rule": (nn.Rules(referee=bullseye), 4),
    "12 players, 416 cards": (nn.Rules(decks=8, hand_size=10), 12),
}


def steps(rules, players):
    """Give each state of random games, with a move that is made in it."""
    chance, found = random.Random(0), []
    while len(found) < STATES:
        state = nn.new_game(players, rules=rules, seed=len(found))
        while not state.is_over and len(found) < STATES:
            move = chance.choice(nn.view(state, state.waiting_for[0]).moves)
            found.append((state, move))
            state = nn.apply(state, move)
    return found


def request(text, move, referee):
    state = nn.apply(nn.from_json(text, nn.State, referee=referee), move)
    return nn.to_json(state), [nn.to_json(nn.view(state, seat)) for seat in range(4)]


def through_json(state, referee):
    return nn.from_json(nn.to_json(state), nn.State, referee=referee)


def through_pickle(state):
    return pickle.loads(pickle.dumps(state))


def labels(view):
    return [nn.describe(move, view, short=True) for move in view.moves]


def calls(state, move):
    own = [each for each in state.rules.referee if each.is_own] or None
    before, after = (nn.view(s, state.turn) for s in (state, nn.apply(state, move)))
    return {
        "A state through JSON and back": partial(through_json, state, own),
        "The same through pickle": partial(through_pickle, state),
        "`narrate`": partial(nn.narrate, after),
        "The labels of a view's moves": partial(labels, before),
        "`card_moves`": partial(nn.card_moves, before, after),
        "`svg.table`": partial(nn.svg.table, before),
        "A stateless request": partial(request, nn.to_json(state), move, own),
    }


def costs(rules, players):
    every = [calls(*step) for step in steps(rules, players)]

    def cost(name):
        seconds = timeit.timeit(lambda: [each[name]() for each in every], number=1)
        return seconds / len(every) * 1e6

    runs = [{name: cost(name) for name in every[0]} for _ in range(RUNS)]
    return {name: median(run[name] for run in runs) for name in every[0]}


def rows():
    columns = [costs(*table) for table in TABLES.values()]
    yield "Microseconds", *TABLES
    yield ("---",) * (1 + len(TABLES))
    for name in columns[0]:
        yield name, *(f"{column[name]:,.0f}" for column in columns)
