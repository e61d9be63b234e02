"""The kernel's own shuffle, and how it meets Ctrl-C."""

import hashlib
import os
import signal
import subprocess
import sys
import time

import pytest

import ninetynine as nn
from tests.core.cli.terminal import posix_only

numba = pytest.importorskip("numba")

import numpy as np  # noqa: E402

from ninetynine.batch._arrays import as_array  # noqa: E402
from ninetynine.batch._kernel.shuffle import shuffled_order, sorted_order  # noqa: E402
from ninetynine.batch._records import GAME  # noqa: E402


@numba.njit
def order_in_kernel(table, games, count):
    return shuffled_order(table[0], games[0], count)


@pytest.mark.parametrize("letter", ["7", "ن", "九", "🂡"])
@pytest.mark.slow
def test_the_shuffle_is_hashlibs_for_seeds_of_every_length(letter):
    games = np.zeros(1, GAME)
    for length in range(1_001):
        seed, count = letter * length, length % 500 + 1
        number, shuffles = 3 ** (length % 33) - 1, 7 ** (length % 5) - 1
        games["number"], games["shuffles"] = number, shuffles
        text = f"ninetynine:{shuffles}:{seed}/{number}"
        stream = hashlib.shake_256(text.encode()).digest(8 * count)
        expected = sorted(range(count), key=lambda i: stream[8 * i : 8 * i + 8])
        table = as_array(nn.Rules(), 2, 1, seed)
        assert order_in_kernel(table, games, count).tolist() == expected


@pytest.mark.slow
def test_equal_keys_keep_their_order():
    keys = np.array([2**64 - 1, 5, 2**63, 5, 2**64 - 1, 0], ">u8").view("<u8")
    order = numba.njit(lambda keys: sorted_order(keys, 6))(keys)
    assert order.tolist() == [5, 1, 3, 2, 0, 4]


def test_a_game_longer_than_one_call_goes_on_where_it_stopped():
    bots, rules = [nn.bots.RandomBot()] * 2, nn.Rules(tokens=200)
    report = nn.simulation.simulate(bots, games=3, rules=rules, fast=True)
    assert report == nn.simulation.simulate(bots, games=3, rules=rules)
    assert report.mean_length > 2_000


def test_more_slots_than_one_call_takes_all_have_their_step():
    games = nn.batch.Games(5_000)
    games.step(games.action_mask.argmax(axis=1))
    assert games.number.tolist() == list(range(5_000))
    assert (games.observation[:, 52:104].sum(axis=1) == 1).mean() > 0.8
    assert games.action_mask.any(axis=1).all()


ENDLESS = """
import ninetynine as nn
rules = nn.Rules(effects=dict.fromkeys("A 2 3 4 5 6 7 8 9 10 J Q K".split(), "+0"))
bots, games = [nn.bots.HeuristicBot()] * 4, nn.batch.Games(20_000, rules=rules)
simulate = nn.simulation.simulate
simulate(bots, games=1, fast=True)
games.step(games.action_mask.argmax(axis=1))
view = nn.view(nn.new_game(4, rules=rules), 0)
nn.analysis.analyse(view, playouts=1, fast=True)
try:
    print(flush=True)
    while True:
        {}
except KeyboardInterrupt:
    print("interrupted")
"""


@posix_only
@pytest.mark.parametrize(
    "work",
    [
        "simulate(bots, games=1, rules=rules, max_moves=2**50, fast=True)",
        "games.step(games.action_mask.argmax(axis=1))",
        "nn.analysis.analyse(view, playouts=2**50, fast=True)",
    ],
    ids=["simulate", "step", "analyse"],
)
@pytest.mark.slow
def test_ctrl_c_is_a_keyboard_interrupt_even_in_an_endless_game(work):
    with subprocess.Popen(
        [sys.executable, "-c", ENDLESS.format(work)],
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as program:
        try:
            program.stdout.readline()
            time.sleep(0.3)
            os.kill(program.pid, signal.SIGINT)
            assert program.communicate(timeout=60)[0] == b"interrupted\n"
        finally:
            program.kill()
