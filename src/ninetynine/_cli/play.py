"""``ninetynine play``."""

import argparse
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable, Sequence
from itertools import count

import ninetynine as nn
from ninetynine._base.spelling import fold
from ninetynine._cli.referees import read_referees, rules_to_play
from ninetynine._cli.saving import SaveFile
from ninetynine._cli.screen import Screen
from ninetynine._cli.session import Session
from ninetynine._cli.sources import CommandError, read_bytes, read_record
from ninetynine._engine.binding import to_play_on
from ninetynine._engine.records import names_in
from ninetynine._engine.values.seats import seat_names
from ninetynine._engine.values.standings import POINTS
from ninetynine._rules.referees import referee_missing
from ninetynine._rules.rules import has_rulings
from ninetynine._words.language import base_language, built_in
from ninetynine._words.voice import Voice

_BOTS_TAG = "ninetynine.bots"
_LEVEL_TAG = "ninetynine.level"
_USUAL_LEVEL = "hard"
LEVELS: dict[str, nn.bots.Bot] = {
    "easy": nn.bots.CasualBot(mistakes=0.7),
    "normal": nn.bots.CasualBot(mistakes=0.3),
    "hard": nn.bots.HeuristicBot(),
}


def run_play(args: argparse.Namespace) -> None:
    screen: Screen = args.screen
    record, content = _resumed(args) if args.resume is not None else _new(args, screen)
    table, save = nn.Table(record), _save_file(args, record, content)
    seats = set(range(len(table.state.names)))
    people = set() if args.watch else seats - _bot_seats(record, screen)
    bot = _bot(record)
    try:
        if people and not table.state.is_over:
            print(
                screen.phrase(
                    _welcome(table.state.rules), limit=table.state.rules.limit
                )
            )
        Session(screen, table, people, bot, save).play()
    except (EOFError, KeyboardInterrupt) as stop:
        if save:
            command = _resume_command(save.name, args, screen)
            print("\n" + screen.phrase("saved", command=command))
        else:
            print("\n" + screen.phrase("not_saved"))
        if isinstance(stop, KeyboardInterrupt):
            raise


def _welcome(rules: nn.Rules) -> str:
    if "limit" not in rules.omitted:
        return "welcome"
    is_for_points = "tokens" in rules.omitted and POINTS not in rules.omitted
    return "welcome_to_points" if is_for_points else "welcome_with_no_limit"


def _bot(record: nn.Record) -> nn.bots.Bot:
    level = dict(record.tags).get(_LEVEL_TAG, _USUAL_LEVEL)
    if level not in LEVELS:
        raise CommandError(
            f"the save's tag {_LEVEL_TAG} must be one of {', '.join(LEVELS)}"
        )
    return LEVELS[level]


def _bot_seats(record: nn.Record, screen: Screen) -> set[int]:
    names, tag = names_in(record), dict(record.tags).get(_BOTS_TAG)
    if tag is None:
        return _named_as_bots(names, _bot_words(screen.lang))
    seats = {str(seat): seat for seat in range(len(names))}
    if not set(tag.split()) <= seats.keys():
        raise CommandError(f"the save's tag {_BOTS_TAG} must list seats, as in '1 2'")
    return {seats[word] for word in tag.split()}


def _named_as_bots(names: Sequence[str], words: Iterable[str]) -> set[int]:
    bot_name = rf"({'|'.join(map(re.escape, words))}) \d+"
    return {seat for seat, name in enumerate(names) if re.fullmatch(bot_name, name)}


def _bot_words(*more: nn.Language) -> set[str]:
    return {Voice(each).say("terminal.bot") for each in (*built_in().values(), *more)}


def _resume_command(name: str, args: argparse.Namespace, screen: Screen) -> str:
    words = ["ninetynine", "play", "--resume", name]
    if name.startswith("-"):
        words[2:] = [f"--resume={name}"]
    if screen.lang != base_language():
        words += [
            "--lang",
            screen.lang.code if screen.lang in built_in().values() else args.lang,
        ]
    words += [f"--referee={path}" for path in args.referee]
    return (
        subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
    )


def _new(args: argparse.Namespace, screen: Screen) -> tuple[nn.Record, None]:
    players = "4" if args.players is None else args.players.strip()
    rules, bot = rules_to_play(args), screen.phrase("bot")
    if rules.rulings and not rules.referee:
        raise CommandError(
            "these rules have rulings: name a referee, with --referee FILE"
        )
    if re.fullmatch(r"-?\d{1,9}", players):
        # The library checks the count before a list that long is built.
        seats = len(seat_names(int(players)))
        given = [bot] * seats
        if not args.watch:
            given[0] = screen.phrase("person")
    else:
        given = [name.strip() for name in re.split("[,،]", players)]
        if len(given) == 1:
            raise CommandError(
                "--players takes a count, or several names with commas between them, "
                "such as Ava,bot"
            )
    numbers, bot_words = count(1), set(map(fold, _bot_words(screen.lang)))
    bots = {seat for seat, name in enumerate(given) if fold(name) in bot_words}
    names = [
        f"{bot} {screen.voice.number(next(numbers))}" if seat in bots else name
        for seat, name in enumerate(given)
    ]
    bots |= _named_as_bots(names, _bot_words(screen.lang))
    # Where the names tell who the bots are, the save needs no tag.
    tags = {}
    if bots != _named_as_bots(names, _bot_words()):
        tags[_BOTS_TAG] = " ".join(map(str, sorted(bots)))
    if args.level not in (None, _USUAL_LEVEL):
        tags[_LEVEL_TAG] = args.level
    start = nn.new_game(names, rules=rules, seed=args.seed)
    return nn.Record(start, tags=tags), None


def _resumed(args: argparse.Namespace) -> tuple[nn.Record, bytes]:
    for option in ("players", "rules", "seed", "level"):
        if getattr(args, option) is not None:
            raise CommandError(
                f"--{option} cannot go with --resume: the save has its own"
            )
    content = read_bytes(args.resume)
    record = read_record(args.resume, content)
    rules, referees = record.start.rules, read_referees(args.referee)[1]
    if rules.rulings and not (rules.referee or referees):
        raise referee_missing(None)
    if referees and not has_rulings(rules):
        raise CommandError(
            f"{args.resume} began with no referee, so it cannot have one"
        )
    return to_play_on(record, referees), content


def _save_file(
    args: argparse.Namespace, record: nn.Record, content: bytes | None
) -> SaveFile | None:
    name = args.resume if args.save is None else args.save
    if name is None:
        return None
    if args.resume and os.path.realpath(name) == os.path.realpath(args.resume):
        return SaveFile(name, record, seen=content, overwrite=False)
    return SaveFile(name, record, seen=None, overwrite=args.overwrite)
