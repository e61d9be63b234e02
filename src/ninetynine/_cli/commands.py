"""The commands that only print: ``rules``, ``replay``, ``schema`` and ``language``."""

import argparse
import io
import json
import sys

import ninetynine as nn
from ninetynine._cli.screen import Screen
from ninetynine._cli.sources import read_bytes, read_language, read_record, read_rules
from ninetynine._json.layout import MAIN_TYPES
from ninetynine._words.template import template

SCHEMA_TYPES = {cls.__name__.lower(): cls for cls in MAIN_TYPES} | {"all": None}


def run_rules(args: argparse.Namespace) -> None:
    screen: Screen = args.screen
    if args.toml:
        _print_file(
            nn.dump_rules(
                read_rules(args.rules), explain=True, lang=read_language(args.lang)
            )
        )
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


def run_replay(args: argparse.Namespace) -> None:
    screen: Screen = args.screen
    for state in nn.replay(read_record(args.file, read_bytes(args.file))):
        screen.narrate(state)
    if not state.is_over:
        print(nn.describe(state.events[-1], state.names, lang=screen.lang))


def run_schema(args: argparse.Namespace) -> None:
    print(json.dumps(nn.json_schema(SCHEMA_TYPES[args.type]), indent=2))


def run_language(args: argparse.Namespace) -> None:
    _print_file(template(read_language(args.source)) + "\n")


def _print_file(text: str) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # It is a file, and TOML is UTF-8.
    print(text, end="")
