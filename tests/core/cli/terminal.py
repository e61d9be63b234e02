"""Running the command as a person would."""

import io
import os
import subprocess
import sys
from unittest import mock

import pytest

from ninetynine.__main__ import main

COMMAND = [sys.executable, "-m", "ninetynine"]
posix_only = pytest.mark.skipif(
    os.name != "posix", reason="needs POSIX signals and ptys"
)


def run(*arguments, typed=""):
    """Run the command in this process, as starting another takes far longer."""
    encoding, arguments = os.environ["PYTHONIOENCODING"], [*map(str, arguments)]
    streams = {
        name: io.TextIOWrapper(io.BytesIO(content), encoding, "backslashreplace")
        for name, content in (
            ("stdin", typed.encode()),
            ("stdout", b""),
            ("stderr", b""),
        )
    }
    with mock.patch.multiple(sys, **streams):
        try:
            code = main(arguments)
        except SystemExit as stop:
            code = stop.code
    output, errors = (_written(streams[name]) for name in ("stdout", "stderr"))
    return subprocess.CompletedProcess(arguments, code, output, errors)


def _written(stream):
    stream.flush()
    return stream.buffer.getvalue().decode().replace("\r\n", "\n")


def run_apart(*arguments, typed=""):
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
