"""What a person on turn is shown: the table, and what to type for each play."""

import ninetynine as nn
from ninetynine._cli.screen import Screen
from ninetynine._engine.play.choices import kind_of
from ninetynine._rules.rules import mistakes_cost
from ninetynine._words.move_parser import (
    card_as_typed,
    plays_meant,
    plays_to_show,
    ranges,
    read,
)
from ninetynine._words.moves import effect_label
from ninetynine._words.views import debt_lines, hand_line, public_lines
from ninetynine._words.voice import Voice


def show_table(screen: Screen, view: nn.View) -> None:
    voice = Voice(screen.lang, view.names)
    total, *others = public_lines(voice, view)
    hand = hand_line(voice, view, screen.cards)
    print("", screen.bold(total), *others, *debt_lines(voice, view), hand, sep="\n")
    kinds = {kind_of(play, view.rules): play for play in reversed(plays_to_show(view))}
    distinct = [play for play in plays_to_show(view) if play in kinds.values()]
    menu = [(_shortest_text(screen, run, view), run) for run in ranges(distinct)]
    width = max(len(text) for text, _ in menu)
    for text, run in menu:
        print(_line(screen, view, screen.bold(text.ljust(width)), run))
    if view.rules.wrong_call_cost:
        print(screen.phrase("call"))


def numbers_of(screen: Screen, plays: list[nn.Play]) -> str:
    """Say which amounts some plays offer, as in "0 to 10 or -10"."""
    parts = []
    for run in ranges(plays):
        low, *_, high = [play.effect.amount for play in run * 2 if play.effect]
        span = screen.voice.say("common.span", low=low, high=high)
        parts.append(span if len(run) > 1 else screen.voice.number(low))
    return screen.voice.listed(dict.fromkeys(parts), "or")


def _line(screen: Screen, view: nn.View, typed: str, run: list[nn.Play]) -> str:
    play = run[0]
    assert play.effect is not None
    card = screen.card(play.card)
    if len(run) > 1:
        numbers = numbers_of(screen, run)
        return screen.phrase("range_choice", typed=typed, numbers=numbers, card=card)
    card += f" {effect_label(screen.voice, play.effect).replace('×', 'x')}"
    if mistakes_cost(view.rules):
        return screen.phrase("unaided_choice", typed=typed, card=card)
    return screen.phrase("choice", typed=typed, total=view.total_after(play), card=card)


def _shortest_text(screen: Screen, run: list[nn.Play], view: nn.View) -> str:
    """Find the least that must be typed for a play or a range, by asking the parser."""
    play = run[0]
    name = "" if play.target is None else f" {view.names[play.target]}"
    exact = card_as_typed(play.card, view, screen.voice)
    effect = str(play.effect)
    details = (
        [""] if len(run) > 1 else ["", f" {effect.removeprefix('+')}", f" {effect}"]
    )
    for card in (exact,) if play.card.name else (play.card.rank, exact):
        for detail in details:
            text = f"{card}{detail}{name}"
            found = read(text, view, screen.voice)
            meant = plays_meant(found, plays_to_show(view), view)
            if len(run) > 1 and is_one_card(meant):
                return text
            if [kind_of(p, view.rules) for p in meant] == [kind_of(play, view.rules)]:
                return text
    return f"{exact}{name}" if len(run) > 1 else str(play)


def is_one_card(plays: list[nn.Play]) -> bool:
    return len({(play.card, play.target) for play in plays}) == 1
