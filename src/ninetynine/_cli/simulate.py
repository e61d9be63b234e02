"""``ninetynine simulate``."""

import argparse
import contextlib
import importlib.util
import json
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor

import ninetynine as nn
from ninetynine._cli.sources import CommandError, read_rules

BOTS: dict[str, Callable[[int], nn.bots.Bot]] = {
    "heuristic": lambda seed: nn.bots.HeuristicBot(),
    "random": nn.bots.RandomBot,
    "search": nn.bots.SearchBot,
}


def run_simulate(args: argparse.Namespace) -> None:
    rules = read_rules(args.rules)
    bots = _bots(args.bots, args.players, rules)
    # Asked now, so that a long run does not end in the refusal.
    if args.plot is not None and not importlib.util.find_spec("matplotlib"):
        raise CommandError("--plot needs the 'sim' extra: install ninetynine[sim]")
    with _workers(args.jobs) as executor:
        report = nn.simulation.simulate(
            bots,
            games=args.games,
            rules=rules,
            seed=args.seed,
            max_moves=args.max_moves,
            executor=executor,
            progress=sys.stderr.isatty() and bool(importlib.util.find_spec("tqdm")),
        )
    print(json.dumps(report.to_dict()) if args.json else report)
    if args.plot is not None:
        try:
            nn.simulation.plot(report, args.plot)
        except (ValueError, ImportError) as error:
            raise CommandError(f"{args.plot}: {error}") from None


def _bots(text: str, players: int | None, rules: nn.Rules) -> list[nn.bots.Bot]:
    kinds = [kind.strip().lower() for kind in text.split(",")]
    for kind in kinds:
        if kind not in BOTS:
            raise CommandError(f"unknown bot {kind!r}; choose from {', '.join(BOTS)}")
    if len(kinds) == 1:
        kinds *= len(nn.new_game(players or 4, rules=rules).names)
    elif players not in (None, len(kinds)):
        raise CommandError(f"--players is {players}, but --bots lists {len(kinds)}")
    return [BOTS[kind](seed) for seed, kind in enumerate(kinds)]


@contextlib.contextmanager
def _workers(jobs: int) -> Iterator[Executor | None]:
    if jobs == 1:
        yield None
        return
    import multiprocessing  # These two are slow to import.
    from concurrent.futures import ProcessPoolExecutor

    workers = min(jobs, os.cpu_count() or jobs)
    # Ctrl-C reaches the workers too, and each would print a traceback.
    with ProcessPoolExecutor(
        workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        try:
            yield pool
        except KeyboardInterrupt:
            # Otherwise the pool would finish the games under way first.
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise
