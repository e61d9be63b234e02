"""Compare two sets of house rules over many games. Needs the sim extra."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import ninetynine as nn
from ninetynine.simulation import plot, simulate

RULES = {
    "Classic": nn.presets.CLASSIC,
    "House": nn.load_rules(Path(__file__).with_name("house_rules.toml")),
}
# The bots take every seat in turn, so wins by bot show skill and wins by seat, luck.
BOTS: list[nn.bots.Bot] = [nn.bots.HeuristicBot()] * 3 + [nn.bots.RandomBot()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--plot", default="compare_rules.png")
    args = parser.parse_args()

    reports = {}
    with ProcessPoolExecutor() as pool:
        for name, rules in RULES.items():
            reports[name] = simulate(
                BOTS, games=args.games, rules=rules, executor=pool, progress=True
            )
            print(f"{name}\n{reports[name]}\n")
    plot(reports, args.plot)
    print(f"Saved {args.plot}")


if __name__ == "__main__":
    main()
