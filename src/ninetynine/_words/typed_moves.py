"""From what a person types to the move in their hand that they mean."""

from collections.abc import Iterator

import attrs

from ninetynine._base.arguments import quote, require
from ninetynine._base.errors import ErrorCode, FormatError, IllegalMoveError
from ninetynine._engine.determinize import determinize
from ninetynine._engine.legality import check
from ninetynine._engine.moves import Forfeit, Move, Play
from ninetynine._engine.views import View
from ninetynine._words.grammar import Reading, is_forfeit, readings
from ninetynine._words.voice import Voice

_MAX_LENGTH = 200


def parse_move(text: str, view: View, *, lang: str = "en") -> Move:
    """Read a move as people type it, in English or Persian, against a seat's hand.

    The text is a card, then as much of an effect as is needed, a player to name,
    and ``= n`` for a call: ``k``, ``K♠``, ``10 -``, ``a 11``, ``5 Ben``, ``7 = 47``.
    ``forfeit`` gives up. A call is passed on for :func:`apply` to check.

    >>> state = nn.position(["AS 7H KD", "9H 2H 3H"], total=40)
    >>> print(nn.parse_move("a 11", nn.view(state, 0)))
    AS +11

    Args:
        text: What was typed.
        view: The view of the seat that typed it.
        lang: The language of a ``FormatError``'s message.

    Raises:
        FormatError: If the text is no move, or could be several, which it lists.
        IllegalMoveError: If it means a move that the rules refuse.
    """
    require("view", view, View)
    voice = Voice(lang)
    shown = voice.foreign(quote(require("text", text, str).strip()))
    if len(text) <= _MAX_LENGTH and is_forfeit(text):
        if view.seat is None:
            raise IllegalMoveError(ErrorCode.NOT_IN_GAME)
        if error := _refusal(view, Forfeit(view.seat)):
            raise error
        return Forfeit(view.seat)
    found = list(readings(text, view.names)) if len(text) <= _MAX_LENGTH else []
    if not found:
        raise FormatError(voice.line(voice.say("typed.unreadable", text=shown)))
    meant: dict[object, Play] = {}
    for reading in found:
        if meant and reading.call is not None and found[0].call is None:
            break  # "K =99" was an effect, so it is not also a call.
        for play in _legal_plays(reading, view):
            # Cards that can do the same things are as good as each other.
            sameness = (view.rules.effects_of(play.card), play.effect, play.target)
            meant.setdefault(sameness, attrs.evolve(play, call=reading.call))
    if not meant:
        raise _best_refusal(found, view)
    if len(meant) > 1:
        moves = (voice.foreign(_as_typed(play, view)) for play in meant.values())
        message = voice.say(
            "typed.ambiguous", text=shown, moves=voice.listed(moves, "or")
        )
        raise FormatError(voice.line(message))
    return next(iter(meant.values()))


def _legal_plays(reading: Reading, view: View) -> list[Play]:
    plays = [
        play
        for play in view.legal_moves
        if play.effect
        and reading.fits_card(play.card)
        and reading.fits_effect(play.effect)
        and reading.target in (None, play.target)
    ]
    # Without this, "+0" could not be told from "+0 reverse" on the same card.
    plays = [p for p in plays if p.effect and reading.spells_out(p.effect)] or plays
    return [p for p in plays if view.total_after(p) == reading.call] or plays


def _as_typed(play: Play, view: View) -> str:
    name = "" if play.target is None else f" {view.names[play.target]}"
    return f"{play.card} {play.effect}{name}"


def _refusal(view: View, move: Move) -> IllegalMoveError | None:
    # Legality does not depend on hidden cards, so any state with this view will do.
    return check(determinize(view, seed=0), move, seat=view.seat)


def _best_refusal(found: list[Reading], view: View) -> IllegalMoveError:
    """Give the refusal of the reading that came nearest to being legal."""
    effects = (e for card in view.hand for e in view.rules.effects_of(card))
    if not any(effect.target for effect in effects):
        # The 2 of "A 2" is a wrong effect, and not the last word of "Player 2".
        found = [reading for reading in found if reading.target is None] or found
    errors = [error for reading in found for error in _refusals(reading, view)]
    return max(errors, key=lambda error: list(ErrorCode).index(error.code))


def _refusals(reading: Reading, view: View) -> Iterator[IllegalMoveError]:
    if not view.legal_moves:
        # Off turn, every play is refused alike, before its card is looked at.
        yield _refusal(view, Play("AS")) or IllegalMoveError(ErrorCode.NOT_YOUR_TURN)
        return
    yield IllegalMoveError(ErrorCode.CARD_NOT_HELD)
    for card in filter(reading.fits_card, view.hand):
        yield IllegalMoveError(ErrorCode.EFFECT_NOT_ALLOWED)
        for effect in filter(reading.fits_effect, view.rules.effects_of(card)):
            if error := _refusal(view, Play(card, effect, target=reading.target)):
                yield error
