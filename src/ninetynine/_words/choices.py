"""Words for choices, and reading one that a person types."""

import contextlib
import re

from ninetynine._base.errors import FormatError
from ninetynine._base.spelling import fold
from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.events import ChoiceMade
from ninetynine._engine.values.moves import Choice, Move, Play
from ninetynine._engine.values.options import ChoiceOption
from ninetynine._rules.card_grammar import FULL_STOPS
from ninetynine._rules.cards import Card
from ninetynine._rules.ranks import SYMBOLS
from ninetynine._rules.referees import STUCK
from ninetynine._rules.rules import Rules, panel_of
from ninetynine._words.grammar import grammar_for
from ninetynine._words.labels import card_label, play_label
from ninetynine._words.moves import tell_move
from ninetynine._words.voice import Voice, capitalised, own_key, stopped


def tell_choice(voice: Voice, choice: Choice | ChoiceMade, *, short: bool) -> str:
    """Give a choice's label with its option, to stand inside a line."""
    label = voice.foreign(capitalised(action_label(voice, choice)))
    if choice.option is None:
        return label
    option = tell_option(voice, choice.option, short)
    return voice.say("move.option", label=label, option=option)


def choice_button(voice: Voice, choice: Choice) -> str:
    label = voice.foreign(capitalised(action_label(voice, choice)))
    if choice.option is not None:
        option = tell_option(voice, choice.option, True)
    elif choice.play:
        option = play_label(voice, choice.play)
    else:
        return label
    return voice.say("button.option", label=label, option=option)


def tell_choosing(voice: Voice, choice: Choice) -> str:
    return voice.say("move.choice", choice=tell_choice(voice, choice, short=False))


def tell_chosen(voice: Voice, rules: Rules, event: ChoiceMade) -> str:
    """Tell a choice in its action's own words, with the option if the event has it."""
    name, actions = voice.name(event.seat), panel_of(rules).actions
    if not (says := next((a.says for a in actions if a.name == event.action), None)):
        choice = tell_choice(voice, event, short=False)
        return voice.say("event.choice_made", name=name, choice=choice)
    option = "" if event.option is None else tell_option(voice, event.option, False)
    values = {"name": name, "option": option}
    # Not by str.format, as a player's name inside it may have braces.
    return stopped(re.sub("{(name|option)}", lambda m: values[m[1]], voice.own(says)))


def action_label(voice: Voice, choice: Choice | ChoiceMade) -> str:
    if choice.action == STUCK:
        return voice.say("button.stuck")
    return voice.own(choice.label or choice.action.replace("_", " "))


def tell_option(voice: Voice, option: ChoiceOption, short: bool) -> str:
    if isinstance(option, int):
        return voice.number(option)
    if isinstance(option, str):
        text, _, last = option.rpartition(", ")
        if voice.is_a_name(option) or not (play := _as_play(last)):
            return _name_or_own(voice, option)
        own = [_name_or_own(voice, text)] if text else []
        return voice.joined([*own, tell_move(voice, play, True)])
    cards = option if isinstance(option, tuple) else filter(None, [option])
    told = [card_label(voice, c) if short else voice.the_card(c) for c in cards]
    return (voice.joined if short else voice.listed)(told) or voice.cards(0)


def _name_or_own(voice: Voice, text: str) -> str:
    return voice.foreign(text if voice.is_a_name(text) else voice.own(text))


def _as_play(option: str) -> Play | None:
    """Read the option that the engine gives each way of playing a card."""
    with contextlib.suppress(FormatError):
        if (
            re.match(r"\S+ [-+=x]\d", option)
            and str(move := Move.parse(option)) == option
        ):
            return move if isinstance(move, Play) else None
    return None


def choices_meant(text: str, view: View, voice: Voice, *, bare: bool) -> list[Choice]:
    """Read ``#2``, or a label and then an option. If ``bare``, an option is enough."""
    typed = fold(text)
    if match := re.fullmatch("# ?([1-9][0-9]{0,5})", typed):
        return [*view.choices[int(match[1]) - 1 : int(match[1])]]
    # Options may differ in letter case alone, as players' names can.
    if exact := [
        c for c in view.choices if text.strip() in (str(c), bare and c.option)
    ]:
        return exact
    for folded in dict.fromkeys([typed, typed.rstrip(FULL_STOPS)]):
        if meant := [c for c in view.choices if _means(folded, c, voice, bare)]:
            return meant
    return []


def _means(typed: str, choice: Choice, voice: Voice, bare: bool) -> bool:
    names = choice.action, choice.label or choice.action, action_label(voice, choice)
    for name in {*map(fold, names), *map(own_key, names)}:
        if typed == name:
            return True
        rest = re.fullmatch(rf"{re.escape(name)}(?: ?: ?| )(\((.+)\)|.+)", typed)
        options = filter(None, rest.groups()) if rest else ()
        if any(_is_option(each, choice.option, voice) for each in options):
            return True
    return bare and _is_option(typed, choice.option, voice)


def _is_option(typed: str, option: ChoiceOption, voice: Voice) -> bool:
    if option is None:
        return False
    if typed == fold(tell_option(voice, option, True)):
        return True
    if isinstance(option, str):
        suits = (s for s, symbol in SYMBOLS.items() if option in (s, symbol))
        is_suit = any(_is_card(f"a {typed}", Card.parse(f"A{s}"), voice) for s in suits)
        return is_suit or typed == fold(option)
    if isinstance(option, int):
        return typed.removeprefix("+") == str(option)
    if isinstance(option, Card):
        return _is_card(typed, option, voice)
    words = re.split(" ?[,،] ?" if re.search("[,،]", typed) else " ", typed)
    return len(words) == len(option) and all(
        _is_card(word, card, voice) for word, card in zip(words, option, strict=True)
    )


def _is_card(typed: str, card: Card, voice: Voice) -> bool:
    found = grammar_for(voice.language).readings(typed, (), [card] if card.name else [])
    return any(card in each.cards and each[1:] == _CARD_ALONE for each in found)


_CARD_ALONE = ("", frozenset[object](), None, None)
