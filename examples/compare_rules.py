"""Compare two sets of house rules over many games. Needs the sim extra.

With the batch extra, --fast gives the same reports much sooner.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import ninetynine as nn
from ninetynine.simulation import plot, simulate

RULES = {
    "Classic": nn.presets.CLASSIC,
    "House": nn.load_rules(Path(__file__).with_name("house_rules.toml")),
}
# Wins by bot show how much skill counts, and wins by seat whether the rules are fair.
BOTS: list[nn.bots.Bot] = [nn.bots.HeuristicBot(), *map(nn.bots.RandomBot, range(3))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--plot", default="compare_rules.png")
    parser.add_argument("--fast", action="store_true")
    args = parser.parse_args()

    reports = {}
    with ProcessPoolExecutor() as pool:
        for name, rules in RULES.items():
            reports[name] = simulate(
                BOTS,
                games=args.games,
                rules=rules,
                executor=pool,
                progress=True,
                fast=args.fast,
            )
            print(f"{name}\n{reports[name]}\n")
    plot(reports, args.plot)
    print(f"Saved {args.plot}")


if __name__ == "__main__":
    main()
