"""The built-in referees, written as a user would write them, with public names alone.

Their titles, lines and Persian are in ``_phrases/house.py``.
"""

from ninetynine._house import (
    boom_o,
    bullseye,
    five_alive,
    jubilee,
    jump_in,
    knock,
    last_chance,
    name_a_suit,
    new_hand,
    obstacle_race,
    on_the_bus,
    ono_99_mattel,
    pair_skips,
    partners,
    pass_a_card,
    swap_steal_teams,
    zeus,
)
from ninetynine.referee import Rule

_MODULES = (
    *(jump_in, knock, name_a_suit, pass_a_card, last_chance, new_hand, pair_skips),
    *(bullseye, on_the_bus, partners, ono_99_mattel, five_alive, boom_o, zeus),
    *(obstacle_race, jubilee, swap_steal_teams),
)
RULES: dict[str, Rule] = {module.RULE.name: module.RULE for module in _MODULES}
