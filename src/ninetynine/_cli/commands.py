"""The commands that only print: ``rules``, ``replay`` and ``schema``."""

import argparse
import json

import ninetynine as nn
from ninetynine._cli.screen import Screen
from ninetynine._cli.sources import read_record, read_rules

SCHEMA_TYPES: dict[str, type[object]] = {
    cls.__name__.lower(): cls
    for cls in (nn.State, nn.View, nn.Move, nn.events.Event, nn.Rules, nn.Record)
}


def run_rules(args: argparse.Namespace) -> None:
    lang = Screen(args.lang).lang
    if args.rules is None:
        print(*nn.presets.names(), sep="\n")
    else:
        print(nn.describe(read_rules(args.rules), lang=lang))


def run_replay(args: argparse.Namespace) -> None:
    screen = Screen(args.lang)
    for state in nn.replay(read_record(args.file)):
        screen.narrate(state)
    if not state.is_over:
        print(nn.describe(state.events[-1], state.names, lang=screen.lang))


def run_schema(args: argparse.Namespace) -> None:
    print(json.dumps(nn.json_schema(SCHEMA_TYPES[args.type]), indent=2))
