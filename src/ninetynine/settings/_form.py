"""The fields of a form: each option, and what each card could do."""

from typing import final, get_args

import attrs

from ninetynine._base.arguments import require
from ninetynine._base.errors import RulesError
from ninetynine._base.fields import Field, facts
from ninetynine._base.problems import at, problem
from ninetynine._rule_files.cautions import is_playable
from ninetynine._rules.alternatives import UNPLAYABLE, read_alternatives, short_notation
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import Effect
from ninetynine._rules.entries import read_any_key
from ninetynine._rules.named_cards import is_number_name
from ninetynine._rules.ranks import Rank
from ninetynine._rules.referees import (
    HOUSE_RULES,
    Referees,
    as_referee,
    belongs_to_a_preset,
)
from ninetynine._rules.rules import (
    CLASSIC,
    MAX_ALTERNATIVES_IN_ALL,
    PLAIN_OPTIONS,
    Rules,
    entries_by_place,
    fault_in_effect,
)
from ninetynine._words.changes import value_label
from ninetynine._words.language import Language
from ninetynine._words.moves import rule_line_for, tell_alternatives
from ninetynine._words.sheet import line_of
from ninetynine._words.voice import Voice, capitalised

_USUAL_EFFECTS = (
    *("+0", "+0 reverse", "+0 skip", "+0 target", "+1", "+1 or +11", "+10", "-10"),
    *("+10 or -10", "+20 or -20", "={limit}", "=0", "x2", "+0 twice", "+0 swap"),
    *("+0 steal draw 0", UNPLAYABLE),
)


@final
@attrs.frozen(kw_only=True)
class Option:
    """One field of a form: a number, a switch or a choice.

    Attributes:
        key (str): Its name in a rule file, and on :class:`~ninetynine.Rules`.
        title (str): Its label.
        help (str): What it means, in a sentence or two.
        default (int | bool | str): Its value in the classic game. A switch's is a
            ``bool``.
        minimum (int | None): A number's lowest value.
        maximum (int | None): A number's highest value.
        choices (tuple[tuple[str, str], ...]): A choice's values, each with its label.
        is_common (bool): Whether it is one of the few that a short form shows.
        is_for_host (bool): Whether it only lets the host make moves of its own. Leave
            it off your form if your program makes none.
    """

    key: str
    title: str
    help: str
    default: int | bool | str
    minimum: int | None = None
    maximum: int | None = None
    choices: tuple[tuple[str, str], ...] = ()
    is_common: bool = False
    is_for_host: bool = False


@final
@attrs.frozen(kw_only=True)
class HouseRule:
    """A rule that a form can offer as a box to tick.

    Attributes:
        name (str): What goes in the list ``referee``, in a rule file or in ``Rules``.
        title (str): Its label.
        help (str): The rule, in a sentence or two.
    """

    name: str
    title: str
    help: str


def referees(
    *, lang: str | Language = "en", own: Referees = None
) -> tuple[HouseRule, ...]:
    """Give the built-in rules that can be switched on, and then any of your ``own``.

    >>> [rule.name for rule in nn.settings.referees()][:3]
    ['jump_in', 'knock', 'name_a_suit']
    """
    voice = Voice(lang)
    return tuple(
        HouseRule(
            name=str(each), title=voice.rule(each.name), help=line_of(voice, each)
        )
        for each in dict.fromkeys([*as_referee(HOUSE_RULES), *as_referee(own)])
        if not belongs_to_a_preset(each)
    )


def options(*, lang: str | Language = "en") -> tuple[Option, ...]:
    """Give every option that is a number, a switch or a choice.

    >>> [option.title for option in nn.settings.options() if option.is_common]
    ['Limit', 'Cards in a hand', 'Tokens', 'When someone is stuck']
    """
    voice = Voice(lang)
    return tuple(_option(voice, field) for field in PLAIN_OPTIONS.values())


def _option(voice: Voice, field: Field) -> Option:
    key, (minimum, maximum) = field.name, facts(field).range or (None, None)
    return Option(
        key=key,
        title=voice.say(f"setting.{key}"),
        help=voice.say(f"help.{key}"),
        default=getattr(CLASSIC, key),
        minimum=minimum,
        maximum=maximum,
        choices=tuple(
            (each, value_label(voice, key, each)) for each in get_args(field.type)
        ),
        is_common=facts(field).is_common,
        is_for_host=facts(field).is_for_host,
    )


def effects(
    rules: Rules, card: Card | str, *, lang: str | Language = "en"
) -> tuple[tuple[str, str], ...]:
    """Give what a picker offers for a card: each effect's text, with its label.

    The card's present effect is first. The usual others follow, as far as these rules
    allow them. There are none if a house rule says all that the card does.

    >>> nn.settings.effects(nn.Rules(), "9")[:2]
    (('+0', 'Leaves the total as it is'), ('+9', 'Adds 9'))

    Args:
        rules: The rules so far.
        card: A rank such as ``"K"``, an exact card, or a named one in brackets.
        lang: The language of the labels.

    Raises:
        ~ninetynine.RulesError: If there is no such card.
    """
    voice, key = Voice(lang), read_any_key(card)
    present = _effects_at(require("rules", rules, Rules), key)
    if (line := rule_line_for(rules, key)) and line.is_whole:
        return ((short_notation(present), capitalised(voice.own_sentence(line.text))),)
    number = key.strip("[]").rstrip("SHDC")
    texts = [number] if is_number_name(number) and len(number) < 5 else []
    texts += [text.format(limit=rules.limit) for text in _USUAL_EFFECTS]
    room = MAX_ALTERNATIVES_IN_ALL - sum(map(len, entries_by_place(rules).values()))
    others = [
        each
        for each in (read_alternatives(key, text) for text in texts)
        if len(each) <= room
        and all(is_playable(rules, e) and not fault_in_effect(rules, e) for e in each)
    ]
    return tuple(
        (short_notation(each), capitalised(tell_alternatives(voice, each)))
        for each in dict.fromkeys([present, *others])
    )


def _effects_at(rules: Rules, key: str) -> tuple[Effect, ...]:
    if key in tuple(Rank):
        return dict(rules.effects).get(key, ())
    if key.startswith("[") and f"cards.{key[1:-1]}" not in entries_by_place(rules):
        raise RulesError(at("cards", problem("unknown_card", word=repr(key))))
    return rules.effects_of(key)
