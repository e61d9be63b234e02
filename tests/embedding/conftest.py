"""These tests use the built wheel, as an application would."""

import os
import subprocess
import sys

import pytest

from tests.games import ROOT


@pytest.fixture(scope="session")
def wheels(tmp_path_factory):
    """The wheels of attrs and of the library."""
    folder = tmp_path_factory.mktemp("wheels")
    command = [sys.executable, "-m", "pip", "wheel", "-q", "--wheel-dir", folder, ROOT]
    subprocess.run(command, check=True)
    return sorted(folder.iterdir())


@pytest.fixture(scope="session")
def with_wheel(wheels, tmp_path_factory):
    """An environment in which Python imports the library from its wheel."""
    folder = tmp_path_factory.mktemp("site")
    command = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target"]
    subprocess.run([*command, folder, wheels[-1]], check=True)
    return os.environ | {"PYTHONPATH": str(folder), "PYTHONIOENCODING": "utf-8"}
