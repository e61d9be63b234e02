"""Short labels for cards and plays. With a view, they say only what a player needs."""

from collections.abc import Iterator

from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.moves import Play
from ninetynine._engine.values.playbook import playbook_for
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import NAMING_WORDS, Effect, reworded, words_of
from ninetynine._rules.named_cards import is_number_name
from ninetynine._rules.presets import published_effects
from ninetynine._rules.ranks import SYMBOLS
from ninetynine._rules.rules import Rules
from ninetynine._rules.totals import FIRST_OF_TWO, total_after
from ninetynine._words.voice import Voice, capitalised


def card_label(voice: Voice, card: Card) -> str:
    card = voice.face(card)
    if card.suit is None:
        return voice.card(card)
    return voice.sum(f"{card.rank}{SYMBOLS[card.suit]}")


def effect_label(voice: Voice, effect: Effect) -> str:
    """Give the notation, in the language's own digits and words."""
    parts = [_operation(voice, effect)]
    for word, number in words_of(effect):
        parts.append(voice.say(f"word.{word}"))
        if number is not None:
            parts.append(voice.number(number))
    return " ".join(parts)


def play_label(voice: Voice, play: Play) -> str:
    parts = [card_label(voice, play.card)]
    if play.effect and voice.view:
        parts = [
            capitalised(parts[0]),
            *what_it_does(voice, voice.view, play, is_brief=True),
        ]
    else:
        parts += [effect_label(voice, play.effect)] if play.effect else []
        if play.target is not None and voice.has_seat(play.target):
            arrow = "←" if voice.language.right_to_left else "→"
            parts += [arrow, voice.name(play.target)]
    if play.call is not None:
        parts += ["=", voice.number(play.call)]
    return " ".join(parts)


def what_it_does(voice: Voice, view: View, play: Play, *, is_brief: bool) -> list[str]:
    """Give what follows the card on a label: the sum, and then any words."""
    effect = play.effect
    assert effect is not None
    is_known = _goes_without_saying(view, play.card, effect) and not play.card.face.suit
    words = [] if is_known and is_brief else [*_words(voice, view, effect)]
    if naming := next((word for word in NAMING_WORDS if getattr(effect, word)), None):
        if play.target is None or not voice.has_seat(play.target):
            words.append(voice.say(f"word.{naming}"))
        else:
            words.append(voice.say(f"button.{naming}", name=voice.name(play.target)))
    sums = (
        [] if is_known or (words and _is_idle(effect)) else [_operation(voice, effect)]
    )
    if effect.operation == "double_or_halve":
        halves = total_after(view.rules, effect, view.total) < view.total
        sums = [voice.sum("÷2" if halves else "×2")]
    if effect.draw > 1:
        words.append(voice.say("button.draws", cards=voice.cards(effect.draw)))
    elif forgoes_a_draw(view, play.card, effect):
        words.append(voice.say("button.no_draw"))
    if told := voice.joined(word for word in words if word != play.card.name):
        return [*sums, (f"({told})" if is_brief else f"- {told}") if is_known else told]
    return sums


def _words(voice: Voice, view: View, effect: Effect) -> Iterator[str]:
    yield from (
        voice.say(f"word.{w}") for w in ("reverse", "skip") if getattr(effect, w)
    )
    if effect.twice:
        yield voice.say("button.twice")
    if effect.deflect and is_first_of_two(view):
        yield voice.say("button.deflect")


def _goes_without_saying(view: View, card: Card, effect: Effect) -> bool:
    """Tell whether a named card can only do what players know it for."""
    if card.name is None or len(view.effects_of(card)) > 1:
        return False
    if is_number_name(card.name) and str(plain(effect)) == f"{int(card.name):+}":
        return True
    return plain(effect) in map(plain, published_effects(card.name))


def _is_idle(effect: Effect) -> bool:
    return effect.operation == "add" and not effect.amount


def _operation(voice: Voice, effect: Effect) -> str:
    return voice.sum(str(effect).split()[0].replace("x", "×"))


def any_card_draws(rules: Rules) -> bool:
    return any(e.draw for each in playbook_for(rules).effects.values() for e in each)


def forgoes_a_draw(view: View, card: Card, effect: Effect) -> bool:
    """Tell whether a play draws no card where a player would expect one."""
    if effect.draw or not any_card_draws(view.rules):
        return False
    # With the stock used up, a rule that stops the draws is no news.
    return bool(view.stock_size) or effect in playbook_for(view.rules).effects[card]


def is_first_of_two(view: View) -> bool:
    return view.plays_owed == FIRST_OF_TWO and view.seat in (None, view.turn)


def plain(effect: Effect) -> Effect:
    """Leave out how many cards an effect draws, and when it is on offer."""
    return reworded(effect, draw=1, from_total=None, below_total=None)
