"""What loads, but is almost never meant."""

from collections.abc import Collection, Iterator

from ninetynine._base.arguments import quote
from ninetynine._base.problems import at, problem
from ninetynine._rules.alternatives import short_notation
from ninetynine._rules.effects import Effect
from ninetynine._rules.milestones import Milestone
from ninetynine._rules.named_cards import is_number_name
from ninetynine._rules.rules import (
    CLASSIC,
    Rules,
    entries_by_place,
    entries_in_play,
    keys_in_deck,
)
from ninetynine._rules.totals import allows_total, total_after

_NO_PACK = at("without", problem("without_no_pack"))


def cautions_about(rules: Rules) -> Iterator[str]:
    entries, usual = entries_in_play(rules), entries_by_place(CLASSIC)
    every = [effect for effects in entries.values() for effect in effects]
    lowest = 0 if any(map(_can_lower, every)) else rules.start_total
    goes_negative = rules.below_zero == "allow" and any(e.amount < 0 for e in every)
    for place, effects in entries.items():
        is_number = is_number_name(place.partition(".")[2])
        is_own = effects != usual.get(place) and not is_number
        added = [e.amount for e in effects if e.operation == "add" and is_own]
        told: dict[str, str | int] = {
            "effect": quote(short_notation(effects)),
            "limit": rules.limit,
        }
        amounts = {rules.limit, CLASSIC.limit} & {*added}
        # There a 99 with no sign makes the total 99, so this one was given its sign.
        is_meant = rules.limit == CLASSIC.limit and place.startswith("effects.")
        if len(effects) <= 2 and amounts and not is_meant:
            amount = max(amounts)
            yield at(
                place, problem("adds_the_limit", amount=amount, example=f"'={amount}'")
            )
        elif effects and not any(is_playable(rules, e, lowest) for e in effects):
            if not (goes_negative and any(e.operation == "add" for e in effects)):
                yield at(place, problem("never_playable", **told))
            elif all(effect.below_total != 0 for effect in effects):
                yield at(place, problem("only_below_zero", **told))
    for milestone in rules.milestones:
        if milestone == Milestone(milestone.total, downward=milestone.downward):
            yield at("milestones", problem("idle_milestone", total=milestone.total))
    if rules.without and not rules.decks:
        yield _NO_PACK


def cautions_about_a_file(
    rules: Rules, base: Rules, typed: Collection[str | None], has_without: bool
) -> Iterator[str]:
    """Yield those that only the file can show. ``typed`` are its keys of effects."""
    in_deck, inherited = keys_in_deck(rules.deck), dict(base.effects)
    for key, effects in rules.effects:
        if key not in typed or effects == inherited.get(key):
            continue
        exact = [key + suit for suit in "SHDC" if key + suit in in_deck]
        if kept := [each for each in exact if each in inherited and each not in typed]:
            yield at(
                f"effects.{key}", problem("exact_card_wins", cards=", ".join(kept))
            )
        elif key not in in_deck:
            yield at(f"effects.{key}", problem("not_in_deck"))
    if has_without and rules.without and not rules.decks:
        yield _NO_PACK


def is_playable(rules: Rules, effect: Effect, lowest: int = 0) -> bool:
    """Tell whether it is legal on any total from ``lowest`` up. The ends are enough."""
    low = max(lowest, effect.from_total or 0)
    below = rules.limit + 1 if effect.below_total is None else effect.below_total
    high = min(rules.limit, below - 1)
    return any(
        low <= total <= high and allows_total(rules, total_after(rules, effect, total))
        for total in (low, high - 1, high)
    )


def _can_lower(effect: Effect) -> bool:
    return effect.amount < 0 or effect.operation in ("set", "double_or_halve")
