"""Print the tables of docs/performance.md: python -m tests.benchmarks [strength]."""

import argparse
import importlib
import os
import platform

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument(
        "table", nargs="?", default="speed", choices=["speed", "strength"]
    )
    table = importlib.import_module(f"tests.benchmarks.{parser.parse_args().table}")
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores\n")
    for row in table.rows():
        print("|", " | ".join(row), "|", flush=True)
