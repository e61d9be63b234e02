"""Running the command as a person would."""

import os
import subprocess
import sys

import pytest

COMMAND = [sys.executable, "-m", "ninetynine"]
posix_only = pytest.mark.skipif(
    os.name != "posix", reason="needs POSIX signals and ptys"
)


def run(*arguments, typed=""):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
    )
    assert "Traceback" not in done.stderr
    return done


def launch(*arguments, **options):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *arguments], bufsize=0, **pipes | options)


def read_until(stream, *endings):
    seen = b""
    while not seen.endswith(endings):
        byte = stream.read(1)
        if not byte:
            break
        seen += byte
    return seen.decode()
