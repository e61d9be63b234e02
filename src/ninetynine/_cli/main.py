"""The arguments, and how each way of stopping looks."""

import argparse
import errno
import io
import os
import sys
import warnings
from collections.abc import Sequence
from typing import NoReturn

import ninetynine as nn
from ninetynine._base.problems import message_of
from ninetynine._cli import commands, play
from ninetynine._cli.check import run_check
from ninetynine._cli.commands import run_language, run_replay, run_rules, run_schema
from ninetynine._cli.screen import Screen, warn
from ninetynine._cli.simulate import BOTS, run_simulate
from ninetynine._cli.sources import CommandError
from ninetynine._engine.refereeing.asking import WrongAnswerError
from ninetynine._words.language import BASE_CODE, built_in

# What shells report for a process ended by SIGINT and by SIGPIPE.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    if sys.stdout is None:
        warn("standard output is closed")
        return 1
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        try:
            parser = _parser()
            args = parser.parse_args(argv)
            if "run" in args:
                return _run(args) or 0
            parser.print_help()
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if _is_closed_pipe(error):
            # Python flushes once more on exit, and would complain of the pipe then.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return _PIPE_CLOSED
        warn(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        return 1
    except (nn.NinetyNineError, CommandError, ImportError, WrongAnswerError) as error:
        warn(
            " ".join([str(error), *(f"({n})" for n in getattr(error, "__notes__", ()))])
        )
        return 1
    return 0


def _run(args: argparse.Namespace) -> int | None:
    """Run a command, with what is wrong in its rules told in its language."""
    args.screen = screen = Screen(getattr(args, "lang", BASE_CODE))
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_: warn(
            screen.voice.say(
                "terminal.warning", text=screen.voice.sentence(message_of(message))
            )
        )
        try:
            code: int | None = args.run(args)
        except nn.IllegalMoveError as error:
            if error.code is nn.ErrorCode.REFEREE_MISSING:
                cure = "A save or a rule file never runs code: give --referee FILE."
                error.args = (f"{nn.describe(error, lang=screen.lang)} {cure}",)
            raise
        except (nn.RulesError, nn.FormatError) as error:
            error.args = (nn.describe(error, lang=screen.lang),)
            raise
    return code


def _is_closed_pipe(error: OSError) -> bool:
    # Windows calls a write to a closed pipe an invalid argument.
    as_on_windows = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (os.name == "nt" and as_on_windows)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        warn(f"{message} (see '{self.prog} --help')")
        raise SystemExit(2)


def _parser() -> argparse.ArgumentParser:
    # An abbreviated flag would stop working once a later release added a like one.
    parser = _Parser(
        prog="ninetynine",
        description="Ninety-Nine, the card game whose total may not pass 99.",
        epilog="To begin: ninetynine play",
        allow_abbrev=False,
    )
    parser.add_argument(
        "--version", action="version", version=f"%(prog)s {nn.__version__}"
    )
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary, add_arguments, run in (
        ("play", "play a game", _add_play, play.run_play),
        ("rules", "list the presets, or print a rules sheet", _add_rules, run_rules),
        ("replay", "narrate a saved game", _add_replay, run_replay),
        ("simulate", "let bots play many games", _add_simulate, run_simulate),
        ("check", "try house rules on random games", _add_check, run_check),
        ("schema", "print a JSON Schema", _add_schema, run_schema),
        ("language", "print a language file to translate", _add_source, run_language),
    ):
        command = subparsers.add_parser(
            name, help=summary, description=summary, allow_abbrev=False
        )
        add_arguments(command)
        command.set_defaults(run=run)
    return parser


def _add_play(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--players",
        metavar="N|NAMES",
        help="a count, for you and bots (default: 4), or names such as Ava,Ben,bot",
    )
    _add_rules_option(parser)
    add(
        "--level",
        type=str.lower,
        choices=play.LEVELS,
        help="how well the bots play (default: hard)",
    )
    add("--seed", help="fix the shuffles")
    add("--watch", action="store_true", help="let bots play every seat")
    add("--save", metavar="FILE", help="save after each move, to a new file")
    add("--overwrite", action="store_true", help="let --save replace a file")
    add("--resume", metavar="FILE", help="go on with a saved game, and keep saving it")
    _add_language(parser)


def _add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rules", nargs="?", metavar="PRESET|FILE")
    parser.add_argument(
        "--toml", action="store_true", help="print a rule file, as a start for your own"
    )
    _add_language(parser)


def _add_replay(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument(
        "--review", metavar="NAME", help="list this player's clear mistakes instead"
    )
    parser.add_argument(
        "--referee",
        metavar="FILE",
        action="append",
        default=[],
        help="the Python file with the game's own rules, which a review needs",
    )
    _add_language(parser)


def _add_simulate(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--games", type=_count, default=1000, metavar="N", help="default: 1000")
    add("--players", type=_count, metavar="N", help="default: 4, or as many as --bots")
    add(
        "--bots",
        default="heuristic",
        metavar="KINDS",
        help=f"one kind for all, or one each, of {','.join(BOTS)} (default: heuristic)",
    )
    _add_rules_option(parser)
    add("--seed", default="0", help="default: 0")
    add("--max-moves", type=_count, default=10_000, metavar="N", help="default: 10000")
    add("--jobs", type=_count, default=1, metavar="N", help="processes (default: 1)")
    add("--fast", action="store_true", help="use the kernel (needs the batch extra)")
    add("--json", action="store_true", help="print the report as JSON")
    add("--plot", metavar="FILE", help="save a picture too (needs the sim extra)")


def _add_check(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a Python file, a rule file or a preset")
    add("--games", type=_count, default=50, metavar="N", help="default: 50")
    add("--players", default="4", metavar="N|NAMES", help="default: 4")
    add("--seed", default="0", help="default: 0")


def _add_schema(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("type", type=str.lower, choices=commands.SCHEMA_TYPES)


def _add_rules_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", metavar="PRESET|FILE", help="default: classic")
    parser.add_argument(
        "--referee",
        metavar="FILE",
        action="append",
        default=[],
        help="run this Python file, and play by its referee and (unless --rules is "
        "given) its RULES; may be repeated; with --jobs, workers run the file again",
    )


def _add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang", default=BASE_CODE, metavar=_languages(), help=f"default: {BASE_CODE}"
    )


def _add_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", nargs="?", default=BASE_CODE, metavar=_languages())


def _languages() -> str:
    return "|".join([*built_in(), "FILE"])


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)
