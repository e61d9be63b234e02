"""``ninetynine simulate``."""

import argparse
import contextlib
import importlib.util
import json
import sys
from collections.abc import Callable
from concurrent.futures import Executor

import ninetynine as nn
from ninetynine._cli.referees import rules_to_play
from ninetynine._cli.screen import warn
from ninetynine._cli.sources import CommandError
from ninetynine._engine.values.seats import seat_names

BOTS: dict[str, Callable[[int], nn.bots.Bot]] = {
    "heuristic": lambda seed: nn.bots.HeuristicBot(),
    "casual": lambda seed: nn.bots.CasualBot(seed=seed),
    "random": nn.bots.RandomBot,
    "search": nn.bots.SearchBot,
}


def run_simulate(args: argparse.Namespace) -> None:
    rules = rules_to_play(args)
    bots = _bots(args.bots, args.players)
    # Asked now, so that a long run does not end in the refusal.
    if args.plot is not None and not importlib.util.find_spec("matplotlib"):
        raise CommandError("--plot needs the 'sim' extra: install ninetynine[sim]")
    if args.fast and not importlib.util.find_spec("numba"):
        raise CommandError("--fast needs the 'batch' extra: install ninetynine[batch]")
    with _workers(args.jobs) as executor, _saying_if_it_compiles(args.fast):
        report = nn.simulation.simulate(
            bots,
            games=args.games,
            rules=rules,
            seed=args.seed,
            max_moves=args.max_moves,
            executor=executor,
            fast=args.fast,
            progress=sys.stderr.isatty() and bool(importlib.util.find_spec("tqdm")),
        )
    print(json.dumps(report.to_dict()) if args.json else report, flush=True)
    if args.plot is not None:
        try:
            nn.simulation.plot(report, args.plot)
        except OSError:
            raise
        except Exception as error:  # Each format has its own tools and its own errors.
            cause = str(error).strip().partition("\n")[0]
            raise CommandError(f"{args.plot}: {cause}") from None


def _bots(text: str, players: int | None) -> list[nn.bots.Bot]:
    kinds = [kind.strip().lower() for kind in text.split(",")]
    for kind in kinds:
        if kind not in BOTS:
            raise CommandError(f"unknown bot {kind!r}; choose from {', '.join(BOTS)}")
    if len(kinds) == 1:
        kinds *= len(seat_names(players or 4))
    elif players not in (None, len(kinds)):
        raise CommandError(f"--players is {players}, but --bots lists {len(kinds)}")
    return [BOTS[kind](seed) for seed, kind in enumerate(kinds)]


def _workers(jobs: int) -> contextlib.AbstractContextManager[Executor | None]:
    if jobs == 1:
        return contextlib.nullcontext()
    from ninetynine._cli.workers import workers  # Slow to import.

    return workers(jobs)


def _saying_if_it_compiles(is_fast: bool) -> contextlib.AbstractContextManager[None]:
    if not is_fast:
        return contextlib.nullcontext()
    from ninetynine.batch._kernel.compiling import on_compiling  # It needs numba.

    return on_compiling(lambda: warn("compiling the fast engine, for next time too..."))
