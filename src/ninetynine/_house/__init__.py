"""The built-in referees, written as a user would write them, with public names alone.

Each of the ten that can be added to any game is a file that works by itself, so that
it can be copied. Their titles, lines and Persian are in ``_phrases/house.py``.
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
RULES: dict[str, Rule] = {each.referee.name: each.referee for each in _MODULES}
