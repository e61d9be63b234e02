"""``narrate``: the last move as a person at the table would tell it.

The events are cut into scenes. Each opens with a play, a choice, a ruling or the like,
and goes on with what that did. How an event is told depends on its scene.
"""

from collections.abc import Iterable, Iterator
from itertools import dropwhile, groupby
from typing import Any, Literal, TypeAlias, overload

from ninetynine._base.arguments import require
from ninetynine._base.fields import tag_of
from ninetynine._engine.seeing.views import View
from ninetynine._engine.values import events as ev
from ninetynine._engine.values.standings import POINTS
from ninetynine._rules.cards import Card
from ninetynine._words.choices import tell_chosen
from ninetynine._words.events import tell_event
from ninetynine._words.labels import forgoes_a_draw
from ninetynine._words.language import Language
from ninetynine._words.moves import tell_if_unusual
from ninetynine._words.views import shown_hand
from ninetynine._words.voice import Voice, stopped

Scene: TypeAlias = list[tuple[int, ev.Event]]  # Each event with its index.

_OPENINGS = (
    *(ev.CardPlayed, ev.PlayerBusted, ev.PlayerStuck, ev.ChoiceMade, ev.RulingMade),
    *(ev.RoundStarted, ev.RoundEnded),
)
_TAKING_CARDS = (
    ev.PlayerEliminated,
    ev.CardsDiscarded,
    ev.HandReplaced,
    ev.CardsPassed,
)
_ROUTINE = (ev.HandDealt, ev.DrawDue, ev.TurnStarted, ev.ChoiceDue)


@overload
def narrate(
    view: View, *, lang: str | Language = "en", by_event: Literal[False] = False
) -> list[str]: ...
@overload
def narrate(
    view: View, *, lang: str | Language = "en", by_event: Literal[True]
) -> list[tuple[int, str]]: ...
@overload
def narrate(
    view: View, *, lang: str | Language = "en", by_event: bool
) -> list[str] | list[tuple[int, str]]: ...
def narrate(
    view: View, *, lang: str | Language = "en", by_event: bool = False
) -> list[str] | list[tuple[int, str]]:
    """Give the lines that tell a seat of the last move or deal.

    They leave out what is routine, such as the usual draw and whose turn it is, so
    there may be none. They name the cards that this seat saw move: for a public log,
    give a spectator's view.

    >>> state = nn.position(["KS 8H 8D", "5H 6H 7H"], names=["Ava", "Ben"])
    >>> print(*nn.narrate(nn.view(nn.apply(state, nn.Play("KS")), 0))[:3], sep="\\n")
    Ava plays the king of spades. The total is 99.
    Ben is stuck with the five of hearts, the six of hearts and the seven of hearts.
    Ben pays 1 token for being stuck and has 2 left.

    Args:
        view: The view after the move.
        lang: The language.
        by_event: Whether to give each line as ``(index, line)``. The index is into
            ``view.events``, and is the first one if the line tells of several.

    Raises:
        FormatError: If the language is unknown.
    """
    voice, scenes = Voice(lang, require("view", view, View)), _scenes(view.events)
    explained = rules_explained_in(view.events)
    lines = []
    for scene in scenes:
        told, (index, opening) = [*_tell_scene(voice, view, scene)], scene[0]
        # A ruling with no event of its own has ended the round or the game.
        is_unexplained = isinstance(opening, ev.RulingMade) and (told or not scene[1:])
        if is_unexplained and (rule := getattr(opening, "rule", None)) not in explained:
            explained.add(rule)
            lines.append((index, tell_event(voice, opening)))
        lines += told
    lines = [(index, voice.line(stopped(line))) for index, line in lines]
    return lines if require("by_event", by_event, bool) else [line for _, line in lines]


def rules_explained_in(events: Iterable[ev.Event]) -> set[str | None]:
    """Give the rules whose doings a note or a choice accounts for."""
    return {
        event.rule
        for event in events
        if isinstance(event, ev.ChoiceMade)
        or (isinstance(event, ev.RulingMade) and event.note)
    }


def _scenes(events: Iterable[ev.Event]) -> list[Scene]:
    scenes: list[Scene] = []
    for index, event in enumerate(events):
        if isinstance(event, _OPENINGS) or not scenes:
            scenes.append([])
        scenes[-1].append((index, event))
    return scenes


def _tell_scene(voice: Voice, view: View, scene: Scene) -> Iterator[tuple[int, str]]:
    (_, opening), rules = scene[0], view.rules
    is_ruled = isinstance(opening, ev.RulingMade | ev.ChoiceMade)
    draws_can_wait = rules.drawing == "manual" or rules.twice_draw == "after"
    # Whoever draws more than the usual card for their play.
    is_more = isinstance(opening, ev.CardPlayed) and opening.effect.draw > 1
    for seat, run in groupby(scene, lambda each: _who_draws(each[1])):
        if seat is not None and (is_ruled or (is_more and seat == _seat_of(opening))):
            indexes, draws = zip(*run, strict=True)
            yield indexes[0], _tell_draws(voice, seat, [each.card for each in draws])
            continue
        for index, event in run if seat is None else ():
            if isinstance(event, ev.TurnMoved):
                is_ruled = not draws_can_wait  # A usual draw may have been due.
                if isinstance(opening, ev.ChoiceMade):
                    continue
            yield from ((index, line) for line in _lines_for(voice, view, event))


def _lines_for(voice: Voice, view: View, event: ev.Event) -> Iterator[str]:
    if isinstance(event, ev.GameEnded) and _went_out_last(view):
        yield from _if_known(voice, "story.last_out")
    if line := _tell(voice, view, event):
        yield line
    if isinstance(event, ev.CardPlayed) and forgoes_a_draw(
        view, event.card, event.effect
    ):
        yield from _if_known(voice, "story.no_draw", name=voice.name(event.seat))


def _if_known(voice: Voice, key: str, **values: str) -> list[str]:
    """Keep English out of a story in a language that was written before this line."""
    known = voice.language._by_key
    return [voice.say(key, **values)] * (
        key in known or "event.card_played" not in known
    )


def _went_out_last(view: View) -> bool:
    out = [e.seat for e in view.events if isinstance(e, ev.PlayerEliminated)]
    return bool(out) and out[-1] in view.winners and not any(view.tokens)


def _holds_nothing(view: View, stuck: ev.PlayerStuck) -> bool:
    """Under ``reset`` the event shows no hand, so go by the view where it can tell."""
    if stuck.cards or view.rules.on_stuck != "reset":
        return not stuck.cards
    later = dropwhile(lambda each: each is not stuck, view.events)
    moved = (each for each in later if isinstance(each, _TAKING_CARDS))
    return not view.hand_sizes[stuck.seat] and stuck.seat not in map(_seat_of, moved)


def _who_draws(event: ev.Event) -> int | None:
    return event.seat if isinstance(event, ev.CardDrawn) else None


def _seat_of(event: ev.Event) -> int | None:
    return getattr(event, "seat", None)


def _tell_draws(voice: Voice, seat: int, cards: list[Card | None]) -> str:
    seen = [voice.the_card(card) for card in cards if card]
    if not seen and len(cards) == 1:
        return tell_event(voice, ev.CardDrawn(seat, None))
    told = voice.listed(seen) or voice.cards(len(cards))
    return voice.say("story.draws", name=voice.name(seat), cards=told)


def _tell(voice: Voice, view: View, event: ev.Event) -> str | None:
    omitted = view.omitted
    match event:
        case ev.RulingMade(note):
            return note and voice.own_sentence(note)
        case ev.ChoiceMade():
            return event.rule and tell_chosen(voice, view.rules, event)
        case ev.CounterChanged(counter) if counter in omitted:
            return None
        case ev.TokensLost() if "tokens" in omitted and event.reason != "ruling":
            return None
        case ev.DrawMissed() if view.rules.drawing == "auto":
            return None  # Its player is stuck or out, and has forgotten nothing.
        case ev.LimitChanged() if "limit" in omitted:
            return None
        case ev.RoundStarted(number, _, _, total) if "leader" in omitted:
            key = "story.round_at" if total else "story.round"
            return voice.say(key, round=number, total=total)
        case ev.HandShown(_, viewers) if view.seat in viewers:
            return shown_hand(voice, event)
    if isinstance(event, _ROUTINE):
        return None
    key, values = _closer_phrase(voice, view, event)
    known = voice.language._by_key
    # A language of an earlier release has the general sentence, which beats English.
    if key and (key in known or f"event.{tag_of(type(event))}" not in known):
        return voice.say(key, name=voice.name(_seat_of(event) or 0), **values)
    return tell_event(voice, event)


def _closer_phrase(
    voice: Voice, view: View, event: ev.Event
) -> tuple[str, dict[str, Any]]:
    """Give a phrase that says more than ``describe`` may, or says it more plainly."""

    def named(cards: Iterable[Card]) -> str:
        return voice.listed(map(voice.the_card, cards)) or voice.cards(0)

    match event:
        case ev.CardPlayed(_, card, effect, target, total):
            if told := tell_if_unusual(voice, view.rules, card, effect):
                values = {"card": card, "effect": told, "total": total}
                if target is None:
                    return "story.plays_as", values
                return "story.plays_as_at", values | {"target": voice.name(target)}
        case ev.PlayerStuck() if _holds_nothing(view, event):
            return "story.no_cards", {}
        case ev.CardsPassed(_, target, count, cards):
            told = named(cards) if cards else voice.cards(count)
            key = "event.cards_passed" if cards or count > 1 else "story.passes_one"
            return key, {"cards": told, "target": voice.name(target)}
        case ev.CardStolen(_, target, Card() as card):
            return "story.steals", {"card": card, "target": voice.name(target)}
        case ev.HandsSwapped(_, target, tuple() as gave, tuple() as got):
            hands = {"gave": named(gave), "got": named(got)}
            return "story.swaps", {"target": voice.name(target), **hands}
        case ev.HandReplaced(_, _, tuple() as cards):
            return "story.holds", {"cards": named(cards)}
        case ev.TokensLost(_, amount, left, "ruling"):
            key = "story.pays" if left else "story.pays_last"
            return key, {"tokens": voice.tokens(amount), "left": left}
        case ev.CounterChanged(counter, _, value) if counter == POINTS:
            return "story.points", {"count": value}
    return "", {}
