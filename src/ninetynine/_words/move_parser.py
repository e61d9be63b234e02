"""From what a person types to the move in their hand that they mean."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

import attrs

from ninetynine._base.arguments import quote, require
from ninetynine._base.errors import ErrorCode, FormatError, IllegalMoveError
from ninetynine._base.spelling import fold
from ninetynine._engine.determinize import deal_unseen
from ninetynine._engine.play.judging import judge_play, judge_sender
from ninetynine._engine.play.legal_plays import kind_of
from ninetynine._engine.refereeing.asking import guessing
from ninetynine._engine.refereeing.choosing import with_its_reason
from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.events import ChoiceDue
from ninetynine._engine.values.moves import (
    MAX_MOVE_LENGTH,
    Choice,
    Draw,
    Forfeit,
    Move,
    Play,
)
from ninetynine._engine.values.playbook import playbook_for
from ninetynine._engine.values.state import State
from ninetynine._rules.alternatives import runs
from ninetynine._rules.cards import Card
from ninetynine._rules.referees import STUCK, referee_missing
from ninetynine._rules.rules import panel_of
from ninetynine._rules.totals import total_after
from ninetynine._words.buttons import button_for
from ninetynine._words.choices import choice_button, choices_meant
from ninetynine._words.grammar import Reading, grammar_for
from ninetynine._words.language import Language
from ninetynine._words.voice import Voice

SHORTEST_RANGE = 4
_MOST_LISTED = 12
COMMANDS = ("forfeit", "draw", "help", "rules", "quit")


def parse_move(text: str, view: View, *, lang: str | Language = "en") -> Move:
    """Read a move as people type it, against a seat's hand.

    The text is a card, then as much of an effect as is needed, a player to name,
    and ``= n`` for a call: ``k``, ``K♠``, ``10 -``, ``a 11``, ``5 Ben``, ``7 = 47``.
    ``forfeit`` gives up, and ``draw`` draws. A call is not checked here, but by
    :func:`apply`. Under ``bust``, the text may mean a play that goes over the limit.

    A choice is its label and then any option, or its place in ``view.choices``:
    ``knock``, ``name a suit spades``, ``#2``. The option alone does if it is no play.

    >>> state = nn.position(["AS 7H KD", "9H 2H 3H"], total=40)
    >>> print(nn.parse_move("a 11", nn.view(state, 0)))
    AS +11

    Args:
        text: What was typed.
        view: The view of the seat that typed it.
        lang: The language of a ``FormatError``'s message. Its words are read, and so
            are the English and Persian ones.

    Raises:
        FormatError: If the text is no move, or could be several, which it lists.
        IllegalMoveError: If it means a move that the rules refuse.
    """
    require("view", view, View)
    voice = Voice(lang, view)
    if len(require("text", text, str)) > MAX_MOVE_LENGTH:
        raise _fault(voice, "too_long", text, limit=MAX_MOVE_LENGTH)
    found = read(text, view, voice)
    is_a_card = names_a_held_card(found, view)
    if not is_a_card and (
        move := _choice(text, view, voice) or _other_move(text, view, voice)
    ):
        return move
    if not found and (move := _labelled(text, view, voice)):
        return move
    if not found or (view.choices and isinstance(view.events[-1], ChoiceDue)):
        raise _unreadable(text, view, voice)
    meant = plays_meant(found, view.legal_moves, view)
    if len(meant) == 1:
        return meant[0]
    if meant:
        listed = plays_meant(found, plays_to_show(view), view)
        moves = voice.listed(map(voice.foreign, _as_typed(listed, view, voice)), "or")
        raise _fault(voice, "ambiguous", text, moves=moves)
    if is_a_card and (choice := _choice(text, view, voice, bare=False)):
        return choice
    if view.rules.bust and (bust := _bust_meant(found, view)):
        return bust
    raise _best_refusal(found, view)


def read(text: str, view: View, voice: Voice) -> list[Reading]:
    named = [card for card in playbook_for(view.rules).copies if card.name]
    found = grammar_for(voice.language).readings(text, view.names, named)
    # "AS" is the ace's own text, so it beats a card that is named "as".
    exact = {card for card in view.hand if text.split()[:1] == [str(card)]}
    return [reading for reading in found if reading.cards & exact] or found


def names_a_held_card(found: Iterable[Reading], view: View) -> bool:
    """Tell whether a word such as ``draw`` is, on this turn, the name of a card."""
    return bool(view.legal_moves) and any(r.cards & {*view.hand} for r in found)


def plays_to_show(view: View) -> Sequence[Play]:
    """Give the legal plays, or all on offer where it would help to tell them apart."""
    return view.attempts if view.rules.mistakes_cost else view.legal_moves


def plays_meant(found: list[Reading], plays: Sequence[Play], view: View) -> list[Play]:
    """Give one of each kind of play that the readings fit."""
    meant: dict[object, Play] = {}
    for reading in found:
        if meant and reading.call is not None and found[0].call is None:
            break  # "K =99" was an effect, so it is not also a call.
        for play in _fitting(reading, plays, view):
            with_call = attrs.evolve(play, call=reading.call)
            meant.setdefault(kind_of(play, view.rules), with_call)
    return list(meant.values())


def ranges(plays: Iterable[Play]) -> Iterator[list[Play]]:
    """Group the plays of a card's range. Any other play is a group of one."""
    for _, same_card in groupby(plays, lambda play: (play.card, play.target)):
        by_effect = {play.effect: play for play in same_card if play.effect}
        for run in runs(by_effect, SHORTEST_RANGE):
            yield [by_effect[effect] for effect in run]


def card_as_typed(card: Card, view: View, voice: Voice) -> str:
    """Give a card's text, in brackets only if its name could mean something else."""
    if card.name is None:
        return str(card)
    face, grammar = voice.face(card), grammar_for(voice.language)
    name = voice.card_name(face.name) if face.name else str(face)
    cards = {each for reading in read(name, view, voice) for each in reading.cards}
    is_command = any(grammar.is_word(name, word) for word in COMMANDS)
    return name if cards & {*view.hand} == {card} and not is_command else str(card)


def _fitting(reading: Reading, plays: Sequence[Play], view: View) -> list[Play]:
    plays = [
        play
        for play in plays
        if play.effect
        and play.card in reading.cards
        and reading.fits_effect(play.effect)
        and reading.target in (None, play.target)
    ]
    # Without this, "+0" could not be told from "+0 reverse" on the same card.
    plays = [p for p in plays if p.effect and reading.spells_out(p.effect)] or plays
    return [p for p in plays if _total(p, view) == reading.call] or plays


def _total(play: Play, view: View) -> int:
    assert play.effect is not None
    return total_after(view.rules, play.effect, view.total)


def _bust_meant(found: list[Reading], view: View) -> Play | None:
    # The target of a play that goes bust is not looked at.
    offered = (Play(play.card, play.effect) for play in view.attempts)
    over = [play for play in offered if _total(play, view) > view.rules.limit]
    meant = plays_meant([r._replace(target=None) for r in found], over, view)
    return max(meant, key=lambda play: _total(play, view), default=None)


def _choice(text: str, view: View, voice: Voice, *, bare: bool = True) -> Move | None:
    # A card that its stuck holder types is a try at a play, and not an option.
    is_stuck = any(choice.action == STUCK for choice in view.choices)
    meant = choices_meant(text, view, voice, bare=bare and not is_stuck)
    if len(meant) > 1:
        raise _fault(voice, "ambiguous", text, moves=_numbered(meant, view, voice))
    return meant[0] if meant else None


def _labelled(text: str, view: View, voice: Voice) -> Play | Choice | None:
    """Read a button's label, which some chats send as if it were typed."""
    moves: list[Play | Choice] = [*plays_to_show(view), *view.choices]
    return next((m for m in moves if fold(button_for(voice, m)) == fold(text)), None)


def _numbered(choices: Sequence[Choice], view: View, voice: Voice) -> str:
    told = (
        f"{voice.sum(f'#{view.choices.index(each) + 1}')} "
        f"({choice_button(voice, each)})"
        for each in choices[:_MOST_LISTED]
    )
    return voice.listed([*told, *["…"] * (len(choices) > _MOST_LISTED)], "or")


def _other_move(text: str, view: View, voice: Voice) -> Move | None:
    word, seat = text, view.seat
    if match := re.fullmatch(r"(.+) ([0-9]+)", text.strip()):
        word, seat = match[1], int(match[2])
    for key, kind in ("forfeit", Forfeit), ("draw", Draw):
        if grammar_for(voice.language).is_word(word, key):
            if seat is None:
                raise IllegalMoveError(ErrorCode.NOT_IN_GAME)
            if error := _refusal(view, _any_state_with(view), kind(seat)):
                raise error
            return kind(seat)
    return None


def _fault(voice: Voice, key: str, text: str, **values: int | str) -> FormatError:
    shown = voice.foreign(quote(text.strip()))
    return FormatError(voice.line(voice.say(f"error.{key}", text=shown, **values)))


def _unreadable(text: str, view: View, voice: Voice) -> FormatError:
    if view.choices and not view.legal_moves:
        moves = _numbered(view.choices, view, voice)
        return _fault(voice, "unreadable_choice", text, moves=moves)
    if view.rules.decks:
        return _fault(voice, "unreadable", text)
    cards = [*view.hand, *view.rules.deck]
    example = voice.card(next(filter(view.effects_of, cards), cards[0]))
    return _fault(voice, "unreadable_here", text, example=example)


def _as_typed(plays: list[Play], view: View, voice: Voice) -> Iterator[str]:
    for first, *rest in ranges(plays):
        card = card_as_typed(first.card, view, voice)
        name = "" if first.target is None else f" {view.names[first.target]}"
        texts = [f"{card} {play.effect}{name}" for play in (first, *rest[-1:])]
        yield (
            voice.say("common.span", low=texts[0], high=texts[1]) if rest else texts[0]
        )


def _any_state_with(view: View) -> State:
    """A view has what its cards do, so hidden cards can sway only a refusal's words."""
    return deal_unseen(view, "0")


def _refusal(view: View, state: State, move: Move) -> IllegalMoveError | None:
    try:
        judge_sender(state, move, view.seat, None)
        if view._memory.lacks_code:
            raise referee_missing(panel_of(view.rules).absent)
        if isinstance(move, Play):
            if isinstance(view.events[-1], ChoiceDue):
                raise IllegalMoveError(ErrorCode.CHOICE_DUE)
            judge_play(state, move, view.effects_of(move.card))
    except IllegalMoveError as error:
        if isinstance(move, Play) and panel_of(view.rules).card_rules:
            with guessing():
                return with_its_reason(state, move, error).with_traceback(None)
        return error.with_traceback(None)
    return None


def _best_refusal(found: list[Reading], view: View) -> IllegalMoveError:
    """Give the refusal of the reading that came nearest to being legal."""
    state = _any_state_with(view)
    if not (view.legal_moves or Choice(view.seat or 0, STUCK) in view.choices):
        # Off turn, every play is refused alike, before its card is looked at.
        refusal = _refusal(view, state, Play("AS"))
        return refusal or IllegalMoveError(ErrorCode.NOT_YOUR_TURN)
    effects = (e for card in view.hand for e in view.effects_of(card))
    if not any(effect._names_a_player for effect in effects):
        # The 2 of "A 2" is a wrong effect, and not the last word of "Player 2".
        found = [reading for reading in found if reading.target is None] or found
    errors = [error for reading in found for error in _refusals(reading, view, state)]
    codes = list(ErrorCode)
    return max(errors, key=lambda e: (codes.index(e.code), bool(e.rule or e._reason)))


def _refusals(reading: Reading, view: View, state: State) -> Iterator[IllegalMoveError]:
    yield IllegalMoveError(ErrorCode.CARD_NOT_HELD)
    for card in dict.fromkeys(card for card in view.hand if card in reading.cards):
        yield IllegalMoveError(ErrorCode.EFFECT_NOT_ALLOWED)
        # With the printed ones, so that a card rule which took one away is named.
        effects = dict.fromkeys([*view.effects_of(card), *view.rules.effects_of(card)])
        bare = [] if effects and (reading.operation or reading.words) else [None]
        for effect in (*bare, *filter(reading.fits_effect, effects)):
            if error := _refusal(
                view, state, Play(card, effect, target=reading.target)
            ):
                yield error
