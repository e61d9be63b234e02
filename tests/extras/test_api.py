"""The public API of the modules that need an extra."""

from pathlib import Path

import numpy as np
import pytest

import ninetynine as nn
from tests.public_api import broken, module_lines

RELEASES = [
    file.read_text(encoding="utf-8").splitlines()
    for file in sorted(Path(__file__).parent.glob("public_api_*.txt"))
]


@pytest.mark.parametrize("name", ["rl", "batch", "pydantic"])
def test_a_releases_api_still_holds_and_lists_every_name(name):
    pytest.importorskip({"rl": "pettingzoo", "batch": "numba"}.get(name, name))
    module = getattr(nn, name)
    today = list(module_lines(module))
    for released in RELEASES:
        assert broken([line for line in released if f".{name}." in line], today) == []
    assert set(today) <= set(RELEASES[-1])


def test_a_ruling_takes_numpys_arrays_and_numbers():
    seats = np.array([1, 0])
    ruling = nn.referee.Ruling(
        winners=seats, show={seats[0]: seats}, effects={"K": seats[0]}
    )
    assert ruling == nn.referee.Ruling(
        winners=[0, 1], show={1: [0, 1]}, effects={"K": 1}
    )
    for field in "gain", "hands", "give", "discard", "show", "counters", "effects":
        with pytest.raises(TypeError, match=field):
            nn.referee.Ruling(**{field: seats})
