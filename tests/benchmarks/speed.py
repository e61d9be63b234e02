"""Speed and memory. Each ratio is a median of alternating runs, which cancels drift."""

import contextlib
import gc
import importlib
import os
import pickle
import random
import subprocess
import sys
import tempfile
import timeit
import tracemalloc
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from time import perf_counter

import pyspiel

import ninetynine as nn
from tests.benchmarks import batch
from tests.games import ROOT, every_card_does, random_states
from tests.referees import bullseye, knock, no_nine_on_nine

SLICE_SECONDS = batch.SLICE_SECONDS
LAST_RELEASE = "644c59b"


def rows():
    yield "Measure", "Result"
    yield ("---",) * 2
    scaling = [*two_processes(), *batch.two_threads()]  # Before JAX starts.
    with one_core():
        yield from stepping()
        yield from hosting()
        yield from refereeing()
        yield from bots_under_rules()
        yield from analysing()
    yield from scaling
    for measure in (long_game, importing, memory, batch.rows):
        yield from measure()


@contextlib.contextmanager
def one_core():
    """Keep JAX, whose threads inherit this, from using more cores than the rest."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    yield
    os.sched_setaffinity(0, cores)


def last_release():
    """Import the last release from the repository's history, beside today's library."""

    def take_out():
        names = [name for name in sys.modules if name.split(".")[0] == "ninetynine"]
        return {name: sys.modules.pop(name) for name in names}

    with tempfile.TemporaryDirectory() as folder:
        archive = f"{folder}/source.zip"
        command = ["git", "archive", "-o", archive, f"{LAST_RELEASE}:src"]
        subprocess.run(command, cwd=ROOT, check=True)
        today = take_out()
        sys.path.insert(0, archive)
        old = importlib.import_module("ninetynine")
        importlib.import_module("ninetynine.bots")
        sys.path.remove(archive)
    take_out()
    sys.modules.update(today)
    return old


def against_last_release():
    """Give today's speed as a share of the last release's, to catch a slowdown."""

    def bots_rate(library):
        start, bots = perf_counter(), [library.bots.HeuristicBot()] * 4
        for seed in range(12):
            library.bots.play_out(library.new_game(4, seed=seed), bots)
        return 1 / (perf_counter() - start)

    old = last_release()
    yield "Measure", "Against the last release"
    yield ("---",) * 2
    for name, rate in (
        ("`legal_moves` and `apply`", lambda each: our_rate(each, random.Random(0))),
        ("A game between bots", bots_rate),
    ):
        yield name, f"{median(rate(nn) / rate(old) for _ in range(61)):.3f} times"


def refereeing():
    def rate(referee):
        return our_rate(nn, random.Random(0), rules=nn.Rules(referee=referee))

    for name, referee in (
        ("a referee that seldom rules", bullseye),
        ("a card rule", no_nine_on_nine),
        ("an action", knock),
    ):
        ratio = median(rate(referee) / rate(None) for _ in range(31))
        yield f"`apply` with {name}, against the classic game", f"{ratio:.2f} times"


def bots_under_rules():
    def rate(rules, run):
        moves, start, bots = 0, perf_counter(), [nn.bots.HeuristicBot()] * 4
        while perf_counter() - start < 2 * SLICE_SECONDS:
            game = nn.new_game(4, rules=rules, seed=f"{run}/{moves}")
            moves += nn.bots.play_out(game, bots).ply
        return moves / (perf_counter() - start)

    tables = {
        name: nn.Rules(referee=name) for name in ("jump_in", "name_a_suit", "knock")
    }
    for name, rules in (tables | {"zeus": nn.presets.ZEUS}).items():
        ratio = median(rate(rules, run) / rate(nn.Rules(), run) for run in range(31))
        yield (
            f"Hard bots under `{name}`, against the classic game",
            f"{ratio:.3f} times",
        )


def analysing():
    [record] = nn.simulation.records([nn.bots.CasualBot()] * 4, games=1)
    views = [view for view in nn.history(record, 0) if len(view.legal_moves) > 1]

    def rate(view, playouts, fast):
        start = perf_counter()
        nn.analysis.analyse(view, playouts=playouts, fast=fast)
        return playouts / (perf_counter() - start)

    def seconds(call):
        start = perf_counter()
        call()
        return perf_counter() - start

    rate(views[0], 1, True)  # Compiles.
    runs = [(rate(view, 1_200, False), rate(view, 120_000, True)) for view in views]
    plain, fast = (median(side) for side in zip(*runs, strict=True))
    ratio = median(b / a for a, b in runs)
    yield "`analyse`", f"{round(plain, -2):,.0f} playouts/s"
    yield (
        "`analyse(fast=True)`",
        f"{round(fast, -3):,.0f} playouts/s, {ratio:.0f} times",
    )
    for name, call in (
        ("One `analyse`", lambda fast: nn.analysis.analyse(views[0], fast=fast)),
        (
            f"`review` of one seat in a game of {len(record.moves)} moves",
            lambda fast: [*nn.analysis.review(record, 0, fast=fast)],
        ),
    ):
        plain, fast = (seconds(partial(call, is_fast)) for is_fast in (False, True))
        yield f"{name}, plain and fast", f"{plain:.2f} s, {fast:.2f} s"


def our_rate(library, chance, **options):
    moves, start = 0, perf_counter()
    while perf_counter() - start < SLICE_SECONDS:
        state = library.new_game(4, seed=chance.getrandbits(32), **options)
        while not state.is_over:
            state = library.apply(
                state,
                chance.choice(
                    library.legal_moves(state) or nn.view(state, state.turn).moves
                ),
            )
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
    share = share_of_moves(game, chance)
    rates = {
        "OpenSpiel, its players' moves": lambda: peer_rate(game, chance) * share,
        "`legal_moves` and `apply`": lambda: our_rate(nn, chance),
        **batch.rates(),
    }
    runs = [[rate() for rate in rates.values()] for _ in range(32)][1:]
    for index, name in enumerate(rates):
        speed = median(run[index] for run in runs)
        ratio = median(run[index] / run[0] for run in runs)
        beside = f", {ratio:.2f} times OpenSpiel" if index else ""
        yield name, f"{round(speed, -3):,.0f} moves/s{beside}"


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
    )
    early, late = (len(pickle.dumps(mark)) for mark in marks)
    yield (
        "A pickled state at move 100,000, against move 100",
        f"{late / early:.2f} times ({late:,} bytes, {early:,} bytes)",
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

        seconds("ninetynine")  # Fills the cache.
        runs = [(seconds("ninetynine"), seconds("attrs")) for _ in range(31)]
    ours, theirs = (median(side) * 1e3 for side in zip(*runs, strict=True))
    ratio = median(a / b for a, b in runs)
    yield (
        "`import ninetynine`, against `import attrs`",
        f"{ratio:.2f} times ({ours:.0f} ms, {theirs:.0f} ms)",
    )


def hosting():
    states = random_states(nn.new_game(4, seed=0))
    texts = [*map(nn.to_json, states)]
    size = sum(map(len, texts)) / len(texts)

    def cost(call, items):
        runs = (microseconds(lambda: [*map(call, items)], 3) for _ in range(31))
        return f"{median(runs) / len(items):.1f} µs"

    yield "`view`", cost(lambda state: nn.view(state, state.turn), states)
    yield f"`to_json` of a state ({size:,.0f} bytes)", cost(nn.to_json, states)
    yield "`from_json` of it", cost(lambda text: nn.from_json(text, nn.State), texts)


def memory():
    gc.collect()
    tracemalloc.start()
    games = [
        random_states(nn.new_game(4, seed=n), n, most=20)[-1] for n in range(10_000)
    ]
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    yield "Memory for each of 10,000 live games", f"{size / len(games):,.0f} bytes"
