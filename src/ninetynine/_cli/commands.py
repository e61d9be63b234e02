"""The commands that only print: ``rules``, ``replay``, ``schema`` and ``language``."""

import argparse
import io
import json
import sys

import ninetynine as nn
from ninetynine._base.spelling import fold
from ninetynine._cli.referees import read_referees
from ninetynine._cli.screen import Screen
from ninetynine._cli.sources import (
    CommandError,
    read_bytes,
    read_language,
    read_record,
    read_rules,
)
from ninetynine._engine.binding import to_play_on
from ninetynine._engine.records import names_in
from ninetynine._json.layout import MAIN_TYPES
from ninetynine._words.template import template
from ninetynine._words.views import hand_line, table_lines
from ninetynine._words.voice import Voice

SCHEMA_TYPES = {cls.__name__.lower(): cls for cls in MAIN_TYPES} | {"all": None}


def run_rules(args: argparse.Namespace) -> None:
    screen: Screen = args.screen
    if args.toml:
        rules, lang = read_rules(args.rules), read_language(args.lang)
        _print_file(nn.dump_rules(rules, explain=True, lang=lang))
        return
    if args.rules is not None:
        print(nn.describe(read_rules(args.rules), lang=screen.lang))
        return
    width = max(map(len, nn.presets.names()))
    for name in nn.presets.names():
        title = nn.presets.title(name, lang=screen.lang)
        summary = nn.presets.summary(name, lang=screen.lang)
        # A script that reads the list gets the names alone.
        print(f"{name:<{width}}  {title}: {summary}" if screen.is_live else name)
    if screen.is_live:
        print("\n" + screen.phrase("house_rules"))
        for rule in nn.settings.referees(lang=screen.lang):
            print(f"{rule.name:<{width}}  {rule.help}")


def run_replay(args: argparse.Namespace) -> None:
    screen: Screen = args.screen
    record = read_record(args.file, read_bytes(args.file))
    if args.review is not None:
        record = to_play_on(record, read_referees(args.referee)[1] or None)
        _review(screen, record, _seat_named(args.review, names_in(record)))
        return
    for state in nn.replay(record):
        screen.narrate(nn.view(state, None))
    if not state.is_over:
        print(nn.describe(state.events[-1], state.names, lang=screen.lang))


def _seat_named(name: str, names: tuple[str, ...]) -> int:
    seats = [seat for seat, each in enumerate(names) if fold(each) == fold(name)]
    if name not in names and len(seats) != 1:
        raise CommandError(f"--review takes one of these names: {', '.join(names)}")
    return names.index(name) if name in names else seats[0]


def _review(screen: Screen, record: nn.Record, seat: int) -> None:
    names, count = names_in(record), 0
    views = nn.history(record, seat)
    print(screen.phrase("reviewing", name=names[seat]), flush=True)
    for mistake in nn.analysis.review(record, seat):
        view = next(view for view in views if view.ply == mistake.ply)
        voice = Voice(screen.lang, view)
        total = next(table_lines(voice, view))
        print("", total, hand_line(voice, view, screen.cards), sep="\n")
        print(nn.describe(mistake, view, lang=screen.lang), flush=True)
        count += 1
    print("\n" + screen.phrase("reviewed" if count else "faultless", count=count))


def run_schema(args: argparse.Namespace) -> None:
    print(json.dumps(nn.json_schema(SCHEMA_TYPES[args.type]), indent=2))


def run_language(args: argparse.Namespace) -> None:
    _print_file(template(read_language(args.source)) + "\n")


def _print_file(text: str) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # It is a file, and TOML is UTF-8.
    print(text, end="")
