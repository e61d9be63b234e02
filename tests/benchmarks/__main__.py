"""Print a table of docs/performance.md: python -m tests.benchmarks [TABLE]."""

import argparse
import os
import platform

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    tables = ["speed", "drift", "strength", "search"]
    parser.add_argument("table", nargs="?", default="speed", choices=tables)
    table = parser.parse_args().table
    if table in ("speed", "drift"):
        from tests.benchmarks import speed

        rows = speed.rows() if table == "speed" else speed.against_last_release()
    else:
        from tests.benchmarks.strength import MATCHES, SLOW_MATCHES, rows

        rows = rows(MATCHES if table == "strength" else SLOW_MATCHES)
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores\n")
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)
