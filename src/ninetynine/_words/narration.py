"""Sentences for events, moves, cards and errors."""

from collections.abc import Iterable

from ninetynine._base.arguments import ordered, require, wrong_type
from ninetynine._base.errors import IllegalMoveError
from ninetynine._engine import events
from ninetynine._engine.events import Event
from ninetynine._engine.moves import Forfeit, Move, Play
from ninetynine._engine.names import MAX_PLAYERS
from ninetynine._rules.cards import Card
from ninetynine._rules.rules import Rules
from ninetynine._words.sheet import rules_sheet
from ninetynine._words.voice import Voice


def describe(
    thing: Event | Move | Card | IllegalMoveError | Rules,
    names: Iterable[str] | None = None,
    *,
    lang: str = "en",
) -> str:
    """Put an event, move, card or illegal move into words, or rules into a sheet.

    It never names a dealt or drawn card, so any event may be posted to the whole
    table. The result is plain text: escape it for HTML or a chat's markup.

    >>> nn.describe(nn.events.TokensLost(1, 1, 2, "stuck"), ["Ava", "Ben"])
    'Ben pays 1 token for being stuck and has 2 left.'
    >>> nn.describe(nn.Card.parse("KS"), lang="fa")
    'شاه پیک'

    Args:
        thing: What to describe.
        names: Each seat's name. Without them, seat 0 is "Player 1".
        lang: ``"en"`` or ``"fa"``.

    Raises:
        FormatError: If the language is unknown.
    """
    if names is not None:
        names = [
            require("a name", n, str) for n in ordered("names", names, MAX_PLAYERS)
        ]
    voice = Voice(lang, names)
    match thing:
        case Card():
            return voice.card(thing)
        case Rules():
            return rules_sheet(voice, thing)
        case IllegalMoveError():
            return voice.say(f"error.{thing.code}")
        case Play():
            return _play(voice, thing)
        case Forfeit(seat):
            return voice.line(voice.say("move.forfeit", name=voice.name(seat)))
        case Event():
            return voice.line(_event(voice, thing))
    raise wrong_type("thing", "an event, move, card, IllegalMoveError or Rules", thing)


def _play(voice: Voice, play: Play) -> str:
    card = voice.the_card(play.card)
    if play.effect is None:
        sentences = [voice.say("move.play", card=card)]
    else:
        effect = voice.effect(play.effect)
        sentences = [voice.say("move.play_as", card=card, effect=effect)]
    if play.target is not None:
        sentences.append(voice.say("move.target", name=voice.name(play.target)))
    if play.call is not None:
        sentences.append(voice.say("move.call", total=play.call))
    return " ".join(sentences)


def _event(voice: Voice, event: Event) -> str:
    say, name = voice.say, voice.name
    match event:
        case events.RoundStarted(number, leader):
            return say("round_started", round=number, name=name(leader))
        case events.HandDealt(seat, count):
            return say("hand_dealt", name=name(seat), cards=voice.cards(count))
        case events.TurnStarted(seat):
            return say("turn_started", name=name(seat))
        case events.TurnSkipped(seat):
            return say("turn_skipped", name=name(seat))
        case events.CardPlayed(seat, card, _, target, total):
            return say(
                "card_played" if target is None else "card_played.target",
                name=name(seat),
                card=voice.the_card(card),
                target="" if target is None else name(target),
                total=total,
            )
        case events.CardDrawn(seat):
            return say("card_drawn", name=name(seat))
        case events.DirectionReversed(direction):
            return say("reversed.clockwise" if direction > 0 else "reversed.counter")
        case events.StockReshuffled(size):
            return say("stock_reshuffled", cards=voice.cards(size))
        case events.MilestoneReached(seat, total, crossed):
            key = "milestone.crossed" if crossed else "milestone.landed"
            return say(key, name=name(seat), total=total)
        case events.PlayerStuck(seat, cards):
            shown = [voice.the_card(card) for card in cards] or [voice.cards(0)]
            return say("player_stuck", name=name(seat), cards=voice.listed(shown))
        case events.TokensLost(seat, amount, left, reason):
            return say(
                "tokens_lost" if left else "tokens_lost.all",
                name=name(seat),
                tokens=voice.tokens(amount),
                reason=say(f"reason.{reason}"),
                left=left,
            )
        case events.PlayerForfeited(seat):
            return say("player_forfeited", name=name(seat))
        case events.PlayerEliminated(seat):
            return say("player_eliminated", name=name(seat))
        case events.RoundEnded(number):
            return say("round_ended", round=number)
        case events.GameEnded(winners):
            key = "game_ended" if len(winners) == 1 else "game_ended.shared"
            return say(key, names=voice.listed(map(name, winners)))
    raise wrong_type("thing", "one of the library's events", event)
