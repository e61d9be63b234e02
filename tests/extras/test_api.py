"""The public API of the modules that need an extra."""

from pathlib import Path

import pytest

import ninetynine as nn
from tests.public_api import broken, module_lines

RELEASED = (Path(__file__).parent / "public_api_1.1.0.txt").read_text().splitlines()


@pytest.mark.parametrize("name", ["rl", "batch", "pydantic"])
def test_a_releases_api_still_holds_and_lists_every_name(name):
    pytest.importorskip({"rl": "pettingzoo", "batch": "numba"}.get(name, name))
    module = getattr(nn, name)
    today = list(module_lines(module))
    assert broken([line for line in RELEASED if f".{name}." in line], today) == []
    assert set(today) <= set(RELEASED)
