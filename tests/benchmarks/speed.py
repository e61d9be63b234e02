"""Speed and memory. Each ratio is a median of alternating runs, which cancels drift."""

import gc
import os
import pickle
import random
import subprocess
import sys
import tempfile
import timeit
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from statistics import median
from time import perf_counter

import pyspiel

import ninetynine as nn
from tests.games import every_card_does, random_states

SLICE_SECONDS = 0.2


def rows():
    yield "Measure", "Result", "Target"
    yield ("---",) * 3
    for measure in (stepping, long_game, two_processes, importing, hosting, memory):
        yield from measure()


def verdict(target, met):
    return f"{target}: {'met' if met else 'missed'}"


def our_rate(chance):
    moves, start = 0, perf_counter()
    while perf_counter() - start < SLICE_SECONDS:
        state = nn.new_game(4, seed=chance.getrandbits(32))
        while not state.is_over:
            state = nn.apply(state, chance.choice(nn.legal_moves(state)))
        moves += state.ply
    return moves / (perf_counter() - start)


def peer_rate(game, chance):
    """Give steps a second, by its quickest loop: chance picks from legal_actions()."""
    steps, start = 0, perf_counter()
    while perf_counter() - start < SLICE_SECONDS:
        state = game.new_initial_state()
        while not state.is_terminal():
            state = state.child(chance.choice(state.legal_actions()))
        steps += state.move_number()
    return steps / (perf_counter() - start)


def share_of_moves(game, chance):
    """Give the share of the peer's steps that a player makes; the rest deal cards."""
    by_player = []
    for _ in range(2_000):
        state = game.new_initial_state()
        while not state.is_terminal():
            by_player.append(not state.is_chance_node())
            state.apply_action(chance.choice(state.legal_actions()))
    return sum(by_player) / len(by_player)


def stepping():
    game, chance = pyspiel.load_game("crazy_eights(players=4)"), random.Random(0)
    runs = [(our_rate(chance), peer_rate(game, chance)) for _ in range(31)]
    ours, theirs = (median(side) for side in zip(*runs, strict=True))
    per_step = median(a / b for a, b in runs)
    share = share_of_moves(game, chance)
    yield "Random classic games", f"{ours:,.0f} moves/s", ""
    for counting, part in ("players' moves", share), ("chance steps too", 1):
        yield (
            f"Against OpenSpiel, counting its {counting}",
            f"{per_step / part:.2f} times its {theirs * part:,.0f}/s",
            verdict("0.35 or more", per_step / part >= 0.35),
        )


def microseconds(call, number=2_000):
    return timeit.timeit(call, number=number) / number * 1e6


def long_game():
    # Classic tokens run out first, so this game stays below the limit for ever.
    state, marks = nn.new_game(4, rules=every_card_does("+0"), seed=0), []
    while state.ply < 100_000:
        state = nn.apply(state, nn.legal_moves(state)[0])
        if state.ply in (100, 100_000):
            marks.append(state)

    def cost(state):
        def play_on(state=state):
            for _ in range(400):
                state = nn.apply(state, nn.legal_moves(state)[0])

        return microseconds(play_on, 5) / 400

    runs = [[cost(mark) for mark in marks] for _ in range(31)]
    early, late = (median(side) for side in zip(*runs, strict=True))
    ratio = median(b / a for a, b in runs)
    yield (
        "A move at move 100,000, against move 100",
        f"{ratio:.2f} times ({late:.1f} µs, {early:.1f} µs)",
        verdict("within 10%", abs(ratio - 1) < 0.1),
    )
    early, late = (len(pickle.dumps(mark)) for mark in marks)
    yield (
        "A pickled state at move 100,000, against move 100",
        f"{late / early:.2f} times ({late:,} bytes, {early:,} bytes)",
        verdict("within 10%", abs(late / early - 1) < 0.1),
    )


def two_processes():
    def seconds(workers):
        start = perf_counter()
        with ProcessPoolExecutor(workers) as pool:
            nn.simulation.simulate(
                [nn.bots.RandomBot()] * 4, games=2_000, executor=pool
            )
        return perf_counter() - start

    ratio = median(seconds(1) / seconds(2) for _ in range(7))
    yield (
        "`simulate` on two processes, against one",
        f"{ratio:.2f} times",
        verdict("1.7 or more", ratio >= 1.7),
    )


def importing():
    with tempfile.TemporaryDirectory() as cache:
        # Both sides get compiled bytecode, as they have once installed.
        environment = os.environ | {
            "PYTHONPYCACHEPREFIX": cache,
            "PYTHONDONTWRITEBYTECODE": "",
        }

        def seconds(modules):
            program = (
                "from time import perf_counter as now; start = now(); "
                f"import {modules}; print(now() - start)"
            )
            command = [sys.executable, "-c", program]
            return float(subprocess.check_output(command, env=environment))

        seconds("ninetynine, cattrs")  # Fills the cache.
        runs = [(seconds("ninetynine"), seconds("attrs, cattrs")) for _ in range(31)]
    ours, theirs = (median(side) * 1e3 for side in zip(*runs, strict=True))
    ratio = median(a / b for a, b in runs)
    yield (
        "`import ninetynine`, against `import attrs, cattrs`",
        f"{ratio:.2f} times ({ours:.0f} ms, {theirs:.0f} ms)",
        verdict("1.5 or less", ratio <= 1.5),
    )


def hosting():
    state = random_states(nn.new_game(4, seed=0))[20]
    text = nn.to_json(state)
    for name, call in {
        "A view": lambda: nn.view(state, state.turn),
        "A view and its JSON": lambda: nn.to_json(nn.view(state, state.turn)),
        f"Saving a state ({len(text):,} bytes)": lambda: nn.to_json(state),
        "Loading it": lambda: nn.from_json(text, nn.State),
    }.items():
        yield name, f"{median(microseconds(call, 500) for _ in range(9)):.0f} µs", ""


def memory():
    gc.collect()
    tracemalloc.start()
    games = [
        random_states(nn.new_game(4, seed=n), n, most=20)[-1] for n in range(10_000)
    ]
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    yield "Memory for each of 10,000 live games", f"{size / len(games):,.0f} bytes", ""
