"""What the cards of the player on turn do, once each card rule has had its say."""

import functools
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ninetynine._base.errors import NinetyNineError
from ninetynine._engine.refereeing.asking import Luck, ask, bad_answer, wrong_answer
from ninetynine._engine.values.offers import EffectsByCard
from ninetynine._rules.alternatives import UNPLAYABLE, read_alternatives, read_item
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.referees import Part
from ninetynine._rules.rules import Rules


class Change(NamedTuple):
    """What one card rule said of one card."""

    part: Part
    card: Card
    answer: object
    before: tuple[Effect, ...]
    after: tuple[Effect, ...]


def ask_card_rules(
    parts: Sequence[Part],
    now: Any,  # noqa: ANN401 (a Moment, which is built on this)
    alternatives: EffectsByCard,
    luck: Luck,
    trail: list[Change] | None,
) -> None:
    """Change the alternatives in place, which are also those that ``now`` shows."""
    for index, part in enumerate(parts):
        luck.source = ("card", now.round, now._memory.since_ply, index)
        changes = {}
        for card, effects in alternatives.items():
            luck.shuffles = 0
            answer = ask(part, now, card, effects)
            if answer is not None and answer is not False:
                changes[card] = _read(part, answer, now.rules, now.total)
                if trail is not None:
                    trail.append(Change(part, card, answer, effects, changes[card]))
        alternatives.update(changes)


def _read(part: Part, answer: object, rules: Rules, total: int) -> tuple[Effect, ...]:
    items = tuple(answer) if isinstance(answer, list | tuple) else (answer,)
    for item in items:
        if isinstance(item, bool) or not isinstance(item, str | int | Effect):
            raise wrong_answer(part, "effects such as '+1 or +11', or None", item)
    try:
        return read_answer(items, rules, total)
    except NinetyNineError as error:
        raise bad_answer(part, error) from None


def read_answer(
    items: tuple[object, ...], rules: Rules, total: int
) -> tuple[Effect, ...]:
    """Read a card rule's effects. No format holds ``=-5``, so it becomes a sum."""
    if rules.below_zero == "allow":
        items = tuple([_as_a_sum(item, total) for item in items])
    return _read_items(items, rules.limit)


def _as_a_sum(item: object, total: int) -> object:
    if not (isinstance(item, str) and "=-" in item):
        return item
    return re.sub(r"=(-[0-9]{1,9})(?![0-9.])", lambda n: f"{int(n[1]) - total:+}", item)


@functools.lru_cache(maxsize=256)
def _read_items(items: tuple[object, ...], limit: int) -> tuple[Effect, ...]:
    return read_alternatives("", tuple(dict.fromkeys(_each_effect(items, limit))))


def _each_effect(items: tuple[object, ...], limit: int) -> Iterator[Effect]:
    """Read them one at a time, since repeats are dropped here, and not refused."""
    for item in items:
        is_unplayable = item == UNPLAYABLE and len(items) == 1
        yield from () if is_unplayable else read_item(item, limit)
