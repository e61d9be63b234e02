"""The batch kernel, beside OpenSpiel and Pgx."""

import os
import subprocess
import sys
import tempfile
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from time import perf_counter

import numpy as np

import ninetynine as nn

SLOTS = 1_024
SLICE_SECONDS = 0.2


def games_rate():
    """Give a function that times ``step`` alone, on actions picked at random."""
    games, chance = nn.batch.Games(SLOTS), np.random.default_rng(0)

    def rate():
        steps = seconds = 0
        while seconds < SLICE_SECONDS:
            mask = games.action_mask
            actions = (mask * (1 + chance.random(mask.shape, np.float32))).argmax(
                axis=1
            )
            start = perf_counter()
            games.step(actions)
            steps, seconds = steps + SLOTS, seconds + perf_counter() - start
        return steps / seconds

    return rate


def simulation_rate():
    start = perf_counter()
    report = nn.simulation.simulate(
        [nn.bots.HeuristicBot()] * 4, games=3_000, fast=True
    )
    return report.games * report.mean_length / (perf_counter() - start)


def two_threads():
    def seconds(workers):
        start, bots = perf_counter(), [nn.bots.HeuristicBot()] * 4
        with ThreadPoolExecutor(workers) as pool:
            nn.simulation.simulate(bots, games=32_000, fast=True, executor=pool)
        return perf_counter() - start

    ratio = median(seconds(1) / seconds(2) for _ in range(7))
    yield "`simulate(fast=True)` on two threads, against one", f"{ratio:.2f} times"


def pgx_rate():
    # Imported late, as forking is unsafe once JAX has started its threads.
    import jax
    import pgx
    from pgx.experimental import auto_reset

    env, chance = pgx.make("leduc_holdem"), np.random.default_rng(0)
    step = jax.jit(jax.vmap(auto_reset(env.step, env.init)))
    keys = [jax.random.split(jax.random.PRNGKey(n), SLOTS) for n in range(64)]
    state = jax.jit(jax.vmap(env.init))(keys[0])

    def rate():
        nonlocal state
        steps = seconds = 0
        while seconds < SLICE_SECONDS:
            mask = np.asarray(state.legal_action_mask)
            actions = (mask * (1 + chance.random(mask.shape))).argmax(axis=1)
            actions, key = jax.numpy.asarray(actions), keys[chance.integers(64)]
            start = perf_counter()
            state = jax.block_until_ready(step(state, actions, key))
            steps, seconds = steps + SLOTS, seconds + perf_counter() - start
        return steps / seconds

    return rate


def rates():
    return {
        "`Games.step` on 1,024 games": games_rate(),
        "`simulate(fast=True)`, four `HeuristicBot`s": simulation_rate,
        "Pgx's Leduc hold'em, 1,024 games": pgx_rate(),
    }


def peak_bytes(call):
    tracemalloc.start()
    call()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def output_of(program, **settings):
    command = [sys.executable, "-c", f"import time, ninetynine as nn; {program}"]
    return float(subprocess.check_output(command, env=os.environ | settings))


def rows():
    size = peak_bytes(lambda: nn.batch.Games(20_000)) / 20_000
    yield "Memory for each game in a batch, with its observation", f"{size:,.0f} bytes"
    small, large = (
        output_of(
            "bots = [nn.bots.HeuristicBot()] * 4; "
            f"nn.simulation.simulate(bots, games={n}, fast=True); "
            "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
        )
        for n in (100_000, 1_000_000)
    )
    yield (
        "Peak memory of 100,000 fast games, and of a million",
        f"{small / 1e3:.0f} MB, {large / 1e3:.0f} MB",
    )
    program = (
        "start = time.perf_counter(); games = nn.batch.Games(1); "
        "games.step(games.action_mask.argmax(1)); print(time.perf_counter() - start)"
    )
    with tempfile.TemporaryDirectory() as cache:
        first, *later = (output_of(program, NUMBA_CACHE_DIR=cache) for _ in range(4))
    yield (
        "The first step ever, and in each later process",
        f"{first:.0f} s, {median(later):.1f} s",
    )
