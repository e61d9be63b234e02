"""The named sets of house rules. Each is data, and may name a referee in ``_house``."""

import functools
from typing import Any, cast

from ninetynine._base.arguments import require
from ninetynine._base.errors import RulesError
from ninetynine._base.spelling import fold_name, unknown
from ninetynine._rules.alternatives import UNPLAYABLE
from ninetynine._rules.effects import Effect
from ninetynine._rules.milestones import Milestone
from ninetynine._rules.rules import CLASSIC, Changes, Rules


def _numbers(count: int, *numbers: int) -> dict[str, dict[str, int | str]]:
    return {str(number): {"count": count} for number in numbers}


def _never_refilled(
    cards: dict[str, tuple[int, str]],
) -> dict[str, dict[str, int | str]]:
    return {
        name: {"count": count, "effect": f"{effect} draw 0"}
        for name, (count, effect) in cards.items()
    }


_JUBILEE = {"A": 15, **{str(n): n for n in range(2, 11)}, "J": 10, "Q": 10, "K": 10}
_CHANGES: dict[str, Changes] = {"classic": {}}
_CHANGES["exact_99"] = Changes(
    milestones=[Milestone(99, others_pay=1, ends_round=True)]
)
_CHANGES["nine_high"] = Changes(
    effects={"3": "+3 skip", "9": "=99", "10": "+10 or -10", "K": "+0"}
)
_CHANGES["chicago"] = Changes(effects={"9": "+0 skip"})
_CHANGES["jokers"] = Changes(
    jokers=2,
    effects={"4": "+4", "10": "+10 or -10", "K": "+0 reverse", "JOKER": "=99"},
)
_CHANGES["taiwan"] = Changes(
    hand_size=5,
    tokens=1,
    below_zero="clamp",
    on_stuck="play_on",
    effects={
        "A": "+1",
        "AS": "=0",
        "5": "+0 target",
        "9": "+9",
        "10": "+10 or -10",
        "J": "+0",
        "Q": "+20 or -20",
    },
)
_CHANGES["japan"] = Changes(
    jokers=2,
    tokens=1,
    below_zero="clamp",
    on_stuck="play_on",
    effects={
        "A": "+1",
        "4": "+4 or +0 reverse",
        "8": "+8 or +0",
        "9": "+9",
        "10": "+10 or -10",
        "Q": "+20 or -20",
        "K": "+10",
        "JOKER": "x2",
    },
)
_CHANGES["milestones"] = Changes(
    tokens=9,
    stuck_cost=2,
    below_zero="clamp",
    effects={
        "2": "x2/2",
        "4": "+4 reverse",
        "10": "+10 or -10",
        "J": "+10 skip",
        "K": "+10",
    },
    milestones=[
        Milestone(33, others_pay=1, crossing_cost=1),
        Milestone(66, others_pay=1, crossing_cost=1),
        Milestone(99, others_pay=2, ends_round=True),
    ],
)
_CHANGES["ninety_eight"] = Changes(
    limit=98,
    hand_size=4,
    tokens=1,
    game_end="first_out",
    effects={"A": "+1", "4": "+4", "9": "+9", "J": "+0", "Q": "+0", "K": "=98"},
)
_CHANGES["one_hundred"] = Changes(
    limit=100,
    below_zero="forbid",
    effects={
        "A": "+1",
        "AS": "=0..100",
        "AC": "=0..100",
        "2S": "x2",
        "5H": "-5",
        "5D": "-5",
        "9": "+9",
        "10": "=100",
        "J": "-10",
        "QH": "=0",
        "K": "+0",
    },
)
_CHANGES["swap_steal"] = Changes(
    hand_size=5,
    tokens=1,
    below_zero="clamp",
    on_stuck="play_on",
    effects={
        "A": "+0 target",
        "7": "+0 swap draw 0",
        "9": "+9",
        "10": "+10 or -10",
        "J": "+0 steal draw 0",
        "Q": "+20 or -20",
    },
)
_CHANGES["rs_games"] = Changes(
    decks=0,
    tokens=9,
    bust=True,
    cards={
        **_numbers(4, *range(1, 11), -10),
        "pass": {"count": 4, "effect": "+0"},
        "reverse": {"count": 4, "effect": "+0 reverse"},
        "skip": {"count": 4, "effect": "+0 skip"},
        "ninety_nine": {"count": 4, "effect": "=99"},
    },
)
_CHANGES["ono_99"] = Changes(
    decks=0,
    limit=98,
    hand_size=4,
    tokens=4,
    leader="loser",
    cards={
        **_numbers(3, *range(2, 10)),
        **_numbers(10, 10),
        **_numbers(4, -10),
        "hold": {"count": 4, "effect": "+0 deflect"},
        "reverse": {"count": 6, "effect": "+0 reverse deflect"},
        "double_play": {"count": 2, "effect": "+0 twice"},
        "ono_99": {"count": 4, "effect": "unplayable"},
    },
)
_CHANGES["lobo_77"] = Changes(
    decks=0,
    limit=76,
    hand_size=5,
    tokens=4,
    twice_draw="after",
    cards={
        **_numbers(3, *range(2, 10)),
        **_numbers(8, 10),
        **_numbers(4, 0, -10),
        **_numbers(1, 11, 22, 33, 44, 55, 66, 76),
        "x2": {"count": 4, "effect": "+0 twice"},
        "reverse": {"count": 5, "effect": "+0 reverse"},
    },
    milestones=[
        Milestone(total, player_pays=1, downward=True)
        for total in (11, 22, 33, 44, 55, 66)
    ],
)
_CHANGES["neu"] = Changes(
    decks=0,
    limit=101,
    cards={
        **_numbers(3, *range(1, 10)),
        **_numbers(6, 10),
        **_numbers(2, 50, -1),
        **_numbers(4, -10),
        "101": {"count": 5, "effect": "=101"},
        "pass": {"count": 4, "effect": "+0 deflect"},
        "turn": {"count": 4, "effect": "+0 reverse deflect"},
        "shot": {"count": 2, "effect": "+0 target deflect"},
        "double": {"count": 2, "effect": "+0 twice deflect"},
    },
)
_CHANGES["ono_99_mattel"] = Changes(
    referee="ono_99_mattel",
    decks=0,
    limit=98,
    hand_size=4,
    tokens=1,
    below_zero="clamp",
    on_stuck="play_on",
    cards={
        **_numbers(8, 0),
        **_numbers(6, *range(1, 10)),
        **_numbers(10, 10, -10),
        "reverse": {"count": 10, "effect": "+0 reverse deflect"},
        "play_2": {"count": 10, "effect": "+0 twice deflect"},
        "ono_99": {"count": 10, "effect": "unplayable"},
    },
)
_CHANGES["five_alive"] = Changes(
    referee="five_alive",
    decks=0,
    limit=21,
    hand_size=10,
    tokens=5,
    on_stuck="reset",
    cards=_never_refilled(
        {str(n): (count, f"+{n}") for n, count in enumerate([8, 8, 8, 8, 8, 4, 2, 1])}
        | {"set_0": (3, "=0"), "set_10": (2, "=10"), "set_21": (5, "=21")}
        | {"pass": (4, "+0"), "skip": (4, "+0 skip"), "reverse": (6, "+0 reverse")}
        | {"draw_1": (2, "+0"), "draw_2": (2, "+0")}
        | {"re-deal": (1, "=0"), "bomb": (1, "=0")}
    ),
)
_CHANGES["boom_o"] = Changes(
    referee="boom_o",
    decks=0,
    limit=60,
    hand_size=7,
    on_stuck="reset",
    cards=_never_refilled(
        {"5": (20, "+5"), "10": (20, "+10")}
        | {"set_0": (3, "=0"), "set_30": (4, "=30"), "set_60": (4, "=60")}
        | {"hold": (10, "+0"), "skip": (6, "+0 skip"), "reverse": (6, "+0 reverse")}
        | {"draw_1": (2, "+0"), "draw_2": (2, "+0"), "bomb": (3, "=0")}
        | {"trade_hands": (2, "+0 swap"), "double_play": (2, "+0 twice")}
    ),
)
_CHANGES["zeus"] = Changes(
    referee="zeus",
    decks=0,
    limit=109,  # The most that a card can make of 99, so nobody is ever stuck.
    hand_size=4,
    tokens=1,
    below_zero="clamp",
    cards={
        **_numbers(4, *range(1, 11)),
        "poseidon": {"count": 4, "effect": "-10"},
        "ares": {"count": 3, "effect": "=50"},
        "athena": {"count": 3, "effect": "+0 skip"},
        "hermes": {"count": 3, "effect": "+0"},
        "aphrodite": {"count": 2, "effect": "+0"},
        "apollo": {"count": 2, "effect": "+0"},
        "artemis": {"count": 2, "effect": "+0"},
        "hera": {"count": 1, "effect": "=99"},
    },
)
_CHANGES["obstacle_race"] = Changes(
    referee="obstacle_race",
    without=["2", "3", "4", "5", "6"],
    limit=130,  # The most that a card can make of 119, so nobody is ever stuck.
    hand_size=5,
    tokens=1,
    effects={str(n): f"+{n} draw 0" for n in range(7, 11)}
    | {
        "J": "+2 draw 0",
        "Q": "+3 draw 0 or -3 draw 0",
        "K": "+4 draw 0",
        "A": "+11 draw 0",
    },
)
_CHANGES["jubilee"] = Changes(
    referee="jubilee",
    decks=2,
    without=[*(r + suit for r in _JUBILEE for suit in "HD"), "10C", "JC", "QC", "KC"],
    jokers=4,
    limit=288,  # All the black cards together.
    hand_size=8,
    tokens=1,
    below_zero="forbid",
    effects={**_JUBILEE, "AC": 1, "JOKER": 0},
    cards={f"heart_{r}": {"count": 1, "effect": -n} for r, n in _JUBILEE.items()},
)
_CHANGES["swap_steal_teams"] = _CHANGES["swap_steal"] | Changes(
    referee="swap_steal_teams",
    cards={name: {"count": 1, "effect": "+0"} for name in ("big_joker", "small_joker")},
)


@functools.cache  # On first use, as building them all would slow the import.
def _built(name: str) -> Rules:
    return Rules(**_CHANGES[name]) if _CHANGES[name] else CLASSIC


@functools.lru_cache(maxsize=128)
def published_effects(card_name: str) -> set[Effect]:
    """Give what a named card does in the presets, without building any."""
    tables = (cast(dict[str, Any], each.get("cards", {})) for each in _CHANGES.values())
    texts = {
        str(table.get(card_name, {}).get("effect", UNPLAYABLE)) for table in tables
    }
    return {*map(Effect.parse, texts - {UNPLAYABLE})}


def names() -> tuple[str, ...]:
    """Give the name of every preset, ``"classic"`` first.

    >>> nn.presets.names()[:3]
    ('classic', 'exact_99', 'nine_high')
    """
    return tuple(_CHANGES)


def get(name: str) -> Rules:
    """Give the preset of that name, in any letter case.

    >>> nn.presets.get("Nine High") == nn.presets.NINE_HIGH
    True

    Raises:
        RulesError: If there is none.
    """
    return _built(known_name(name))


def known_name(name: str) -> str:
    key = fold_name(require("name", name, str))
    if key not in _CHANGES:
        raise RulesError(unknown("preset", name, _CHANGES))
    return key
