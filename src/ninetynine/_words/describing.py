"""``describe``: the one way into all the sentences."""

import re
from collections.abc import Iterable

import attrs

from ninetynine._base.arguments import ordered, quote, require, wrong_type
from ninetynine._base.errors import (
    ErrorCode,
    FormatError,
    IllegalMoveError,
    RulesError,
    opening_of,
)
from ninetynine._base.problems import message_of
from ninetynine._base.shown_text import CONTROL
from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.advice import Advice, Mistake
from ninetynine._engine.values.events import Event, RulingMade
from ninetynine._engine.values.moves import (
    Choice,
    Draw,
    Forfeit,
    Join,
    Move,
    Penalty,
    Play,
)
from ninetynine._engine.values.ruled import Ruled
from ninetynine._engine.values.rulings import Ruling, counter_name
from ninetynine._engine.values.seats import MAX_PLAYERS
from ninetynine._engine.values.signs import Sign
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.rules import Rules
from ninetynine._words.advice import tell_advice, tell_mistake
from ninetynine._words.buttons import button_for
from ninetynine._words.choices import tell_choosing
from ninetynine._words.events import tell_event
from ninetynine._words.labels import card_label, effect_label
from ninetynine._words.language import Language
from ninetynine._words.moves import tell_effect, tell_move
from ninetynine._words.sheet import rules_sheet
from ninetynine._words.views import card_lines, status_line, tell_signs, tell_table
from ninetynine._words.voice import Voice, capitalised, stopped


def describe(
    thing: Event
    | Move
    | Card
    | Effect
    | IllegalMoveError
    | RulesError
    | FormatError
    | Rules
    | View
    | Advice
    | Mistake
    | Sign,
    names: Iterable[str] | View | None = None,
    *,
    lang: str | Language = "en",
    short: bool = False,
) -> str:
    """Put an event, move, card, effect, error, rules, view, sign or advice into words.

    An event's sentence never names a hidden card, so it may be posted to the whole
    table. A view's words hold that seat's hand, unless ``short``. The result is
    plain text: escape it for HTML or a chat's markup.

    >>> nn.describe(nn.events.TokensLost(1, 1, 2, "stuck"), ["Ava", "Ben"])
    'Ben pays 1 token for being stuck and has 2 left.'
    >>> nn.describe(nn.Card.parse("KS"), lang="fa")
    'شاه پیک'
    >>> nn.describe(nn.Play("AS", "+11"), short=True)
    'A♠ +11'

    Args:
        thing: What to describe.
        names: Each seat's name. Without them, seat 0 is "Player 1"; a view has its own.
            Give a view in their place, and a move's words suit that table.
        lang: ``"en"``, ``"fa"`` or a :class:`Language`.
        short: Give a card, an effect, a move or advice as a button's label, a view
            as a status line, and a sign without its seat.

    Raises:
        FormatError: If the language is unknown.
    """
    if names is not None and not isinstance(names, View):
        names = [
            require("a name", n, str) for n in ordered("names", names, MAX_PLAYERS)
        ]
    if isinstance(thing, View):
        names = (
            attrs.evolve(thing, names=(*names,)) if isinstance(names, list) else thing
        )
    voice = Voice(lang, names)
    match thing:
        case Event():
            return tell_event(voice, thing)
        case Play() | Choice() | Draw() if short:
            return button_for(voice, thing)
        case Play() | Forfeit() | Draw() | Penalty():
            return tell_move(voice, thing, short)
        case Choice():
            lines = (
                [voice.own_sentence(thing.line)] if thing.line and voice.view else []
            )
            return voice.line(" ".join([tell_choosing(voice, thing), *lines]))
        case Sign():
            return tell_signs(voice, [thing], short=short)
        case Join():
            name = voice.foreign(re.sub(CONTROL, " ", thing.name))
            return voice.line(
                voice.say("button.join" if short else "move.join", name=name)
            )
        case Ruled():
            return describe(thing.move, names, lang=lang, short=short)
        case Ruling():
            return tell_event(voice, RulingMade(thing.note))
        case Card():
            return card_label(voice, thing) if short else voice.card(thing)
        case Effect():
            return effect_label(voice, thing) if short else tell_effect(voice, thing)
        case View():
            return status_line(voice, thing) if short else tell_table(voice, thing)
        case Advice():
            return tell_advice(voice, thing, short)
        case Mistake():
            return tell_mistake(voice, thing)
        case Rules():
            return rules_sheet(voice, thing)
        case IllegalMoveError():
            return _tell_refusal(voice, thing)
        case RulesError() | FormatError():
            return voice.sentence(message_of(thing))
    expected = "an event, move, card, effect, error, Rules or View"
    raise wrong_type("thing", expected, thing)


def words_for(
    thing: Card | Choice | str, view: View, *, lang: str | Language = "en"
) -> str:
    """Give what house rules say of a card or a choice, or call a counter.

    >>> view = nn.view(nn.new_game(2, rules=nn.presets.ZEUS), 0)
    >>> nn.referee.words_for(nn.Card.parse("[hera]"), view)
    'Hera: makes the total 99. It takes Zeus.'
    >>> nn.referee.words_for("points", view, lang="fa").strip("\\u2068\\u2069")
    'امتیاز'

    Args:
        thing: A card or a choice, for its rule's line, which is empty if it has none.
            Or a counter's name, for its title.
        view: The table.
        lang: The language.
    """
    voice = Voice(lang, require("view", view, View))
    if isinstance(thing, Card):
        return "".join(card_lines(voice, view, [thing]))
    if isinstance(thing, Choice):
        return voice.line(voice.own_sentence(thing.line)) if thing.line else ""
    if not isinstance(thing, str):
        raise wrong_type("thing", "a Card, a Choice or a counter's name", thing)
    return voice.foreign(voice.card_name(counter_name(thing)))


def _tell_refusal(voice: Voice, error: IllegalMoveError) -> str:
    if error.code is ErrorCode.REFEREE_MISSING and error.rule:
        names = (voice.foreign(quote(n)) for n in (error.rule, *error._other_rules))
        return " ".join(voice.say("error.rule_missing", rule=name) for name in names)
    if error._reason:
        reason = capitalised(stopped(voice.translated(error._reason)))
    elif error.rule:
        reason = voice.say("event.rule_applied", rule=voice.rule(error.rule))
    else:
        return voice.say(f"error.{error.code}")
    opening = opening_of(error.code, error._reason)
    return f"{voice.say(f'error.{opening}')} {reason}" if opening else reason
