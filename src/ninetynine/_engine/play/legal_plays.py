"""Which plays are open to a player, which are alike, and what one leaves unsaid."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Protocol

from ninetynine._base.errors import ErrorCode, IllegalMoveError, refusal_for
from ninetynine._base.problems import problem
from ninetynine._engine.values.moves import Choice, Play
from ninetynine._engine.values.offers import EffectsByCard
from ninetynine._engine.values.playbook import Playbook
from ninetynine._engine.values.state import MAX_COUNT
from ninetynine._phrases import BASE
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.referees import may_mind_suits
from ninetynine._rules.rules import Rules, panel_of
from ninetynine._rules.totals import allows_total, is_on_offer, total_after


class StateOrDraft(Protocol):
    """What a state and its draft have in common."""

    @property
    def _playbook(self) -> Playbook: ...
    @property
    def hands(self) -> Sequence[tuple[Card, ...]]: ...
    @property
    def in_round(self) -> tuple[bool, ...]: ...
    @property
    def total(self) -> int: ...
    @property
    def turn(self) -> int: ...
    @property
    def plays_owed(self) -> int: ...


def legal_plays(table: StateOrDraft, hand: Sequence[Card]) -> tuple[Play, ...]:
    """Give what the player on turn could play from these cards."""
    playbook, total, owed = table._playbook, table.total, table.plays_owed
    plays_of = (playbook.pages[owed].get(total) or playbook.page(total, owed)).plays
    plays: tuple[Play, ...] = ()
    for card in dict.fromkeys(hand) if playbook.has_copies else hand:
        plays += plays_of[card]
    return tuple(_with_targets(table, plays)) if playbook.names_players else plays


def plays_with(table: StateOrDraft, alternatives: EffectsByCard) -> tuple[Play, ...]:
    """Give the legal plays of cards whose alternatives a card rule may have changed."""
    playbook, total, owed = table._playbook, table.total, table.plays_owed
    rules, usual = playbook.rules, playbook.page(total, owed).plays
    plays: tuple[Play, ...] = ()
    has_targets = playbook.names_players
    for card, effects in alternatives.items():
        if effects is playbook.effects[card]:
            plays += usual[card]
            continue
        for effect in on_offer(effects, total, owed):
            after = total_after(rules, effect, total)
            # Only a card rule can double a negative total, which could run away.
            if allows_total(rules, after) and after >= -MAX_COUNT:
                plays += (Play(card, effect),)
                has_targets |= effect._names_a_player
    return tuple(_with_targets(table, plays)) if has_targets else plays


def nameable(
    effect: Effect,
    seat: int | None,
    in_round: Sequence[bool],
    holdings: Sequence[object],
) -> list[int]:
    """Give the seats that an effect can name. ``holdings`` are hands or their sizes."""
    return [
        other
        for other, is_in in enumerate(in_round)
        if is_in and other != seat and (holdings[other] or not effect.steal)
    ]


def on_offer(effects: Sequence[Effect], total: int, plays_owed: int) -> list[Effect]:
    return [e for e in effects if is_on_offer(e, total, plays_owed)]


def effect_meant(
    play: Play,
    effects: Sequence[Effect],
    rules: Rules,
    total: int,
    plays_owed: int,
    seat: int | None,
    in_round: Sequence[bool],
    holdings: Sequence[object],
) -> Effect:
    """Give the effect by which a play is judged, whether or not that is legal."""
    offered = on_offer(effects, total, plays_owed)
    totals = {
        effect: total_after(rules, effect, total)
        for effect in offered
        if play.effect in (None, effect)
    }
    if not totals:
        raise _not_on_offer(play, effects, rules, total)
    legal = [
        effect
        for effect, after in totals.items()
        if allows_total(rules, after)
        and (not effect.steal or nameable(effect, seat, in_round, holdings))
    ]
    if len(legal) > 1:
        raise IllegalMoveError(ErrorCode.EFFECT_REQUIRED)
    return legal[0] if legal else max(totals, key=totals.__getitem__)


def _not_on_offer(
    play: Play, effects: Sequence[Effect], rules: Rules, total: int
) -> IllegalMoveError:
    code = ErrorCode.EFFECT_NOT_ALLOWED
    meant = [each for each in effects if play.effect in (None, each)]
    if on_offer(meant, total, 0):
        return refusal_for(code, BASE["error"]["not_first"])
    if meant:
        totals, *others = dict.fromkeys(map(_condition, meant))
        for other in others:
            totals = problem("either", first=totals, second=other)
        return refusal_for(code, problem("needs_total", totals=totals))
    may_change = panel_of(rules).card_rules and any(r.is_own for r in rules.referee)
    if effects or rules.effects_of(play.card) or may_change:
        return IllegalMoveError(code)
    return refusal_for(code, problem("never_played"))


def _condition(effect: Effect) -> str:
    low, high = effect.from_total, effect.below_total
    if high is None:
        return problem("total_from", low=low or 0)
    if low is None:
        return problem("total_below", high=high)
    return problem("total_between", low=low, high=high - 1)


def kind_of(play: Play | Choice, rules: Rules) -> Hashable:
    """Give what alike plays share. Cards that can do the same things are alike.

    A referee may treat any rank in a way of its own, and a user's own any card.
    """
    if isinstance(play, Choice):
        return play
    card, kind = play.card, (play.effect, play.target)
    if rules.rulings or any(map(may_mind_suits, rules.referee)):
        return card, kind
    return rules.referee and (card.rank, card.name), rules.effects_of(card), kind


def _with_targets(table: StateOrDraft, plays: tuple[Play, ...]) -> Iterator[Play]:
    for play in plays:
        if play.effect and play.effect._names_a_player:
            for seat in nameable(play.effect, table.turn, table.in_round, table.hands):
                yield Play(play.card, play.effect, target=seat)
        else:
            yield play
