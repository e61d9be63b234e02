"""Every preset, built-in rule and example passes the check that users get."""

import pytest

import ninetynine as nn
from tests.family_rules import TWELVE
from tests.games import GALLERY, ROOT
from tests.shown_rules import SHOWN

OURS = {
    **{name: nn.presets.get(name) for name in nn.presets.names()},
    **{each.name: nn.Rules(referee=each.name) for each in nn.settings.referees()},
    **{
        file.name: nn.load_rules(file)
        for file in [*GALLERY, ROOT / "examples/house_rules.toml"]
    },
    **{
        file.name: nn.referee.load(file)
        for file in (ROOT / "examples/variants").glob("*.py")
    },
    **{f"family {name}": nn.Rules(referee=each) for name, each in TWELVE.items()},
    **{f"shown {name}": each for name, each in SHOWN.items()},
}


@pytest.mark.parametrize("name", OURS)
def test_no_fault_and_games_end(name):
    found = nn.testing.check_rules(OURS[name], games=4, max_moves=5_000)
    assert found.unfinished == 0
    # The countdown has a function only to carry its line.
    assert all(found.acted.values()) or name == "shown countdown"
