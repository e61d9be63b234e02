"""``--referee FILE``: running a user's Python file, and saying where it goes wrong."""

import argparse
import contextlib
import functools
import runpy
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path

import attrs

import ninetynine as nn
from ninetynine._cli.sources import read_rules
from ninetynine._engine.refereeing.pauses import checked_referees
from ninetynine.referee import Moment, Referee, Ruling


class RefereeFileError(nn.NinetyNineError):
    """A fault in the user's file. Its message is for its author."""


@attrs.frozen
class _FromFile:
    """One of a file's referees, in a form that reaches a worker process."""

    path: str
    number: int

    def __call__(self, now: Moment) -> Ruling | None:
        referee = _load(self.path)[1][self.number]
        with _naming_the_place(self.path):
            ruling = referee(now)
        if not isinstance(ruling, Ruling | None):
            name = getattr(referee, "__name__", "the referee")
            raise RefereeFileError(f"{self.path}: {name} must return a Ruling or None")
        return ruling


def read_referees(path: str | None) -> list[Referee] | None:
    if path is None:
        return None
    return [_FromFile(path, number) for number in range(len(_load(path)[1]))]


def rules_to_play(args: argparse.Namespace) -> nn.Rules:
    """Give the rules of ``--rules``, or else of the referee's file, or else classic."""
    if args.referee is None:
        return read_rules(args.rules)
    rules = _load(args.referee)[0] if args.rules is None else read_rules(args.rules)
    return rules.evolve(rulings=True)


@functools.cache
def _load(path: str) -> tuple[nn.Rules, tuple[Referee, ...]]:
    if not Path(path).is_file():
        raise RefereeFileError(f"{path}: there is no such file")
    sys.path.append(str(Path(path).resolve().parent))  # It may import its neighbours.
    with _naming_the_place(path):
        names = runpy.run_path(path)
        rules = names.get("RULES", nn.Rules())
        referees = checked_referees(names.get("referee"), nn.Rules(rulings=True))
    if not referees:
        raise RefereeFileError(
            f"{path} must define 'referee', as a function or a list of them"
        )
    if not isinstance(rules, nn.Rules):
        raise RefereeFileError(f"{path}: RULES must be a ninetynine.Rules")
    return rules, referees


@contextlib.contextmanager
def _naming_the_place(path: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == path]
        cause = str(error)
        if isinstance(error, SyntaxError) and error.filename == path:
            lines, cause = [error.lineno], error.msg
        place = f"{path}, line {lines[-1]}" if lines else path
        raise RefereeFileError(f"{place}: {type(error).__name__}: {cause}") from None
