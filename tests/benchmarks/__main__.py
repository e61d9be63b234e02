"""Print a table of docs/performance.md: python -m tests.benchmarks [TABLE]."""

import argparse
import os
import platform

from tests.benchmarks import serving, speed, strength

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    tables = {
        "speed": lambda: speed.rows(),
        "serving": lambda: serving.rows(),
        "drift": lambda: speed.against_last_release(),
        "strength": lambda: strength.rows(strength.MATCHES),
        "referees": lambda: strength.under_referees(),
        "levels": lambda: strength.levels(),
        "advice": lambda: strength.rows(strength.ADVICE),
    }
    parser.add_argument("table", nargs="?", default="speed", choices=tables)
    rows = tables[parser.parse_args().table]()
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores\n")
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)
