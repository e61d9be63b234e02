"""``ninetynine play``."""

import argparse
import os
import re
import shlex
from itertools import count

import ninetynine as nn
from ninetynine._cli.phrases import every_spelling
from ninetynine._cli.saving import SaveFile
from ninetynine._cli.screen import Screen
from ninetynine._cli.sources import CommandError, read_record, read_rules
from ninetynine._cli.turn import take_turn

_MOST_BOT_MOVES_IN_A_ROW = 10_000
# A save is a plain record, so its names are what tells the bots from the people.
_BOT_NAME = re.compile(rf"({'|'.join(every_spelling('bot'))}) \d+")


def run_play(args: argparse.Namespace) -> None:
    screen = Screen(args.lang)
    table = nn.Table(_resumed(args) if args.resume is not None else _new(args, screen))
    save = _save_file(args)
    if save:
        save.write(table.record)
    people = {
        seat
        for seat, name in enumerate(table.state.names)
        if not (args.watch or _BOT_NAME.fullmatch(name))
    }
    try:
        if people and not table.state.is_over:
            print(screen.phrase("welcome", limit=table.state.rules.limit))
        _play(screen, table, people, save)
    except (EOFError, KeyboardInterrupt) as stop:
        if save:
            # Ctrl-C may have come between a move and its save.
            save.write(table.record)
            command = shlex.join(["ninetynine", "play", "--resume", save.name])
            print("\n" + screen.phrase("saved", command=command))
        else:
            print("\n" + screen.phrase("not_saved"))
        if isinstance(stop, KeyboardInterrupt):
            raise


def _play(
    screen: Screen, table: nn.Table, people: set[int], save: SaveFile | None
) -> None:
    bot = nn.bots.HeuristicBot()
    bot_moves = 0
    screen.narrate(table.state)
    while not table.state.is_over:
        seat = table.state.turn
        is_shared = seat in people and len(people) > 1
        if is_shared:
            screen.ask("\n" + screen.phrase("hand_over", name=table.state.names[seat]))
        if seat in people:
            bot_moves = 0
            take_turn(screen, table)
        else:
            bot_moves += 1
            if bot_moves > _MOST_BOT_MOVES_IN_A_ROW:
                print(screen.phrase("endless", moves=_MOST_BOT_MOVES_IN_A_ROW))
                return
            # Nobody wants to sit through a long game that they are out of.
            if not people or any(table.state.tokens[person] for person in people):
                screen.pause()
            table.submit(bot(nn.view(table.state, seat)))
        # Saved before anything is printed, as printing fails on a closed pipe.
        if save:
            save.write(table.record)
        if is_shared:
            screen.hide_hand()
        screen.narrate(table.state)


def _new(args: argparse.Namespace, screen: Screen) -> nn.State:
    players = "4" if args.players is None else args.players.strip()
    rules = read_rules(args.rules)
    if re.fullmatch(r"-?\d{1,9}", players):
        # The library checks the count before a list that long is built.
        seats = len(nn.new_game(int(players), rules=rules).names)
        given = ["bot"] * seats
        if not args.watch:
            given[0] = screen.phrase("person")
    else:
        given = [name.strip() for name in re.split("[,،]", players)]
        if len(given) == 1:
            raise CommandError(
                "--players takes a count, or several names with commas between them, "
                "such as Ava,bot"
            )
    numbers = count(1)
    bot_words = {word.lower() for word in every_spelling("bot")}
    names = [
        f"{screen.phrase('bot')} {next(numbers)}" if name.lower() in bot_words else name
        for name in given
    ]
    return nn.new_game(names, rules=rules, seed=args.seed)


def _resumed(args: argparse.Namespace) -> nn.Record:
    for option in ("players", "rules", "seed"):
        if getattr(args, option) is not None:
            raise CommandError(
                f"--{option} cannot go with --resume: the save has its own"
            )
    return read_record(args.resume)


def _save_file(args: argparse.Namespace) -> SaveFile | None:
    name = args.resume if args.save is None else args.save
    if name is None:
        return None
    is_resumed = args.resume and os.path.realpath(name) == os.path.realpath(args.resume)
    return SaveFile(name, may_replace=bool(is_resumed or args.overwrite))
