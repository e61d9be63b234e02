"""``ninetynine check``."""

import argparse
import os
import re
import sys
from pathlib import Path

import ninetynine as nn
from ninetynine._cli.referees import RefereeFileError, load_file
from ninetynine._cli.screen import warn
from ninetynine._cli.sources import CommandError, read_rules

_FAULT, _NOT_CHECKED = 1, 2


def run_check(args: argparse.Namespace) -> int:
    """Give the exit code. Only a fault gives 1, so that a script can tell."""
    is_code, path = Path(args.file).suffix.lower() == ".py", os.path.realpath(args.file)
    names = [name.strip() for name in re.split("[,،]", args.players)]
    players = (
        int(names[0]) if re.fullmatch(r"-?\d{1,9}", args.players.strip()) else names
    )
    try:
        if is_code:
            rules, referees = load_file(path, args.file)
            rules = (rules or nn.Rules()).evolve(referee=referees)
        else:
            rules = read_rules(args.file)
        print(
            nn.testing.check_rules(
                rules, players=players, games=args.games, seed=args.seed
            )
        )
    except nn.testing.RuleFault as fault:
        print(str(fault).replace(path, args.file, 1), file=sys.stderr)
        return _FAULT
    except (nn.NinetyNineError, CommandError, OSError) as error:
        warn(str(error))
        return _FAULT if isinstance(error, RefereeFileError) else _NOT_CHECKED
    return 0
