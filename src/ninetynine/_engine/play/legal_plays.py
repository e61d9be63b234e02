"""Which plays are open to a player, which are alike, and what one leaves unsaid."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Protocol

from ninetynine._base.arguments import wrong_type
from ninetynine._base.errors import ErrorCode, IllegalMoveError
from ninetynine._engine.values.memory import Alternatives
from ninetynine._engine.values.moves import Choice, Play
from ninetynine._engine.values.playbook import Playbook
from ninetynine._engine.values.state import MAX_COUNT, State, offers_of
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.referees import referee_missing
from ninetynine._rules.rules import Rules, has_rulings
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


def legal_moves(state: State) -> tuple[Play, ...]:
    """Give every distinct play open to the player on turn, its effect filled in.

    The order is the hand's, then that of each card's alternatives, then the target's
    seat. Only plays are listed, and none that would go bust. The result is empty when
    the game is over, or when a house rule leaves only choices: ``View.moves`` has both.

    >>> state = nn.position(["AS 5S KS", "9H 2H 3H"], total=95)
    >>> [str(play) for play in nn.legal_moves(state)]
    ['AS +1', 'KS =99']

    Raises:
        IllegalMoveError: If the code of a house rule is absent.
    """
    if not isinstance(state, State):
        raise wrong_type("state", "a State", state)
    # A state that was loaded has not had to find its plays yet.
    if not (state._plays or state.is_over):
        if state.rules.referee:
            if (offers := offers_of(state)).absent:
                raise referee_missing(offers.absent)
            return offers.plays
        object.__setattr__(state, "_plays", legal_plays(state, state.hands[state.turn]))
    return state._plays


def legal_plays(table: StateOrDraft, hand: Sequence[Card]) -> tuple[Play, ...]:
    """Give what the player on turn could play from these cards."""
    playbook, total, owed = table._playbook, table.total, table.plays_owed
    plays_of = (playbook.pages[owed].get(total) or playbook.page(total, owed)).plays
    plays: tuple[Play, ...] = ()
    for card in dict.fromkeys(hand) if playbook.has_copies else hand:
        plays += plays_of[card]
    return tuple(_with_targets(table, plays)) if playbook.names_players else plays


def plays_with(table: StateOrDraft, alternatives: Alternatives) -> tuple[Play, ...]:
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
        raise IllegalMoveError(ErrorCode.EFFECT_NOT_ALLOWED)
    legal = [
        effect
        for effect, after in totals.items()
        if allows_total(rules, after)
        and (not effect.steal or nameable(effect, seat, in_round, holdings))
    ]
    if len(legal) > 1:
        raise IllegalMoveError(ErrorCode.EFFECT_REQUIRED)
    return legal[0] if legal else max(totals, key=totals.__getitem__)


def kind_of(play: Play | Choice, rules: Rules) -> Hashable:
    """Give what alike plays share. Cards that can do the same things are alike.

    A referee may treat any card in a way of its own, so under one, none are.
    """
    if isinstance(play, Choice):
        return play
    card = play.card if has_rulings(rules) else rules.effects_of(play.card)
    return card, play.effect, play.target


def _with_targets(table: StateOrDraft, plays: tuple[Play, ...]) -> Iterator[Play]:
    for play in plays:
        if play.effect and play.effect._names_a_player:
            for seat in nameable(play.effect, table.turn, table.in_round, table.hands):
                yield Play(play.card, play.effect, target=seat)
        else:
            yield play
