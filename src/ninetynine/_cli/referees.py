"""``--referee FILE``: running a user's Python file, and saying where it goes wrong."""

import argparse
import contextlib
import functools
import os
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import attrs

import ninetynine as nn
from ninetynine._cli.sources import CommandError, read_rules
from ninetynine._loading.own_files import run_file
from ninetynine._rules.referees import Rule, name_of
from ninetynine._rules.supplying import with_code


class RefereeFileError(nn.NinetyNineError):
    """A fault in the user's file. Its message is for its author."""


@attrs.frozen
class _FromFile:
    """One of a file's functions, in a form that reaches a worker process.

    Pickle alone would not do, as the function may be a lambda or a closure.
    """

    path: str
    as_given: str
    rule: int
    part: int | None  # None for the rule's check.

    @property
    def __name__(self) -> str:
        return f"{self.as_given}: {name_of(self._function())}"

    def __call__(self, *arguments: object) -> Any:  # noqa: ANN401
        try:
            return self._function()(*arguments)
        except (Exception, SystemExit) as error:
            if nn.referee.rule_at_fault(error):
                raise  # Another rule, which this one called, is at fault.
            raise _at_its_place(self.path, self.as_given, error) from None

    def _function(self) -> Any:  # noqa: ANN401
        rule = load_file(self.path, self.as_given)[1][self.rule]
        return rule._check if self.part is None else rule._parts[self.part].function


def read_referees(paths: Sequence[str]) -> tuple[nn.Rules, list[Rule]]:
    """Give the first rules that the files define, or else classic, and all referees."""
    first, referees = None, []
    # All are resolved first, since a file may change the folder.
    for path, as_given in [(os.path.realpath(each), each) for each in paths]:
        rules, found = load_file(path, as_given)
        first = first or rules
        for number, rule in enumerate(found):
            locate = functools.partial(_FromFile, path, as_given, number)
            parts = (p._replace(function=locate(n)) for n, p in enumerate(rule._parts))
            check = rule._check and locate(None)
            referees.append(attrs.evolve(rule, parts=tuple(parts), check=check))
    return first or nn.Rules(), referees


def rules_to_play(args: argparse.Namespace) -> nn.Rules:
    """Give the rules of ``--rules`` or else of a referee's file, with every referee."""
    given = None if args.rules is None else read_rules(args.rules)
    own, referees = read_referees(args.referee)
    return with_code(
        own.evolve(referee=[]) if given is None else given, referees, "add"
    )


@functools.cache
def load_file(path: str, as_given: str) -> tuple[nn.Rules | None, tuple[Rule, ...]]:
    if not Path(path).is_file():
        raise CommandError(f"{as_given}: there is no such file")
    try:
        # Whatever the file does, saves and plots go where the person meant.
        with contextlib.chdir(Path.cwd()):
            return run_file(path)
    except (Exception, SystemExit) as error:
        if str(error).startswith(path):
            raise CommandError(str(error).replace(path, as_given, 1)) from None
        raise _at_its_place(path, as_given, error) from None


def _at_its_place(path: str, as_given: str, error: BaseException) -> RefereeFileError:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == path]
    cause = str(error)
    if isinstance(error, SyntaxError) and error.filename == path:
        lines, cause = [error.lineno], error.msg
    place = f"{as_given}, line {lines[-1]}" if lines else as_given
    return RefereeFileError(f"{place}: {type(error).__name__}: {cause}")
