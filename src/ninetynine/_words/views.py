"""The table as one seat sees it, in words."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import filterfalse, groupby

from ninetynine._engine.seeing.views import View
from ninetynine._engine.seeing.views import view as view_of
from ninetynine._engine.values.events import HandRevealed, HandShown, RulingMade
from ninetynine._engine.values.signs import Sign
from ninetynine._engine.values.standings import POINTS, TEAM
from ninetynine._engine.values.state import State
from ninetynine._rules.cards import Card
from ninetynine._rules.rules import panel_of
from ninetynine._rules.totals import FIRST_OF_TWO
from ninetynine._words.choices import tell_choice, tell_chosen, tell_option
from ninetynine._words.events import tell_event
from ninetynine._words.moves import rule_line_for
from ninetynine._words.sheet import card_line
from ninetynine._words.voice import Voice, capitalised


def tell_table(voice: Voice, view: View) -> str:
    lines = [*notes(voice, view), *table_lines(voice, view)]
    if view.discard:
        lines.append(voice.say("table.top_card", card=voice.card(view.discard[-1])))
    if view.seat is not None:
        lines.append(hand_line(voice, view, lambda h: voice.joined(map(voice.card, h))))
    lines += card_lines(voice, view, view.hand)
    lines += [shown_hand(voice, event) for event in hands_shown(view)]
    lines += [*choice_lines(voice, view), *question_lines(voice, view)]
    lines += [*debt_lines(voice, view), tell_event(voice, view.events[-1])]
    return "\n".join(lines)


def tell_state(state: State) -> str:
    seen = view_of(state, None)
    return tell_open_table(Voice("en", seen), seen, state)


def tell_open_table(voice: Voice, seen: View, state: State) -> str:
    """Give the table as a spectator has ``seen`` it, and then every hand."""
    hands = (
        voice.say(
            "table.hand_of",
            name=voice.name(seat),
            cards=voice.joined(map(voice.card, hand)),
        )
        for seat, hand in enumerate(state.hands)
        if hand
    )
    return "\n".join([tell_table(voice, seen), *map(voice.line, hands)])


def status_line(voice: Voice, view: View) -> str:
    """Give one line that tells nothing of any hand."""
    closing = tell_event(voice, view.events[-1])
    if view.is_over:
        return closing
    total = voice.say("table.status", total=view.total)
    return " ".join([total, closing, *debt_lines(voice, view)])


def table_lines(voice: Voice, view: View) -> Iterator[str]:
    playing = [seat for seat, is_in in enumerate(view.in_round) if is_in]
    omitted = view.omitted
    total = "table.status" if "limit" in omitted else "table.total"
    yield voice.say(total, total=view.total, limit=view.rules.limit)
    if order := " > ".join(map(voice.name, playing[:: view.direction])):
        direction = direction_word(voice, view)
        yield voice.say("table.direction", direction=direction, order=order)
    if "tokens" not in omitted:
        yield voice.say("table.tokens", tokens=_by_seat(voice, enumerate(view.tokens)))
    sizes = [(seat, view.hand_sizes[seat]) for seat in playing]
    if any("hand_size" in omitted or size != view.rules.hand_size for _, size in sizes):
        yield voice.say("table.hand_sizes", cards=_by_seat(voice, sizes))
    yield from counter_lines(voice, view)
    yield from sign_lines(voice, view)
    yield from chosen_lines(voice, view)


def counter_lines(voice: Voice, view: View) -> Iterator[str]:
    counters, omitted = dict(view.counters), view.omitted
    if "tokens" in omitted:
        counters = {POINTS: view.counter(POINTS)} | counters
    for name in filterfalse(omitted.__contains__, counters):
        if name == TEAM:
            yield _teams_line(voice, enumerate(counters[name]))
            continue
        counter, values = (
            voice.counter(name),
            _by_seat(voice, enumerate(counters[name])),
        )
        yield voice.line(voice.say("table.counter", counter=counter, values=values))


def sign_lines(voice: Voice, view: View) -> Iterator[str]:
    for kind, signs in groupby(
        view.signs, lambda each: (each.label, each.seat is None)
    ):
        listed = [*signs]
        if kind == (TEAM, False) and all(type(each.value) is int for each in listed):
            yield _teams_line(voice, ((each.seat or 0, each.value) for each in listed))
        else:
            yield tell_signs(voice, listed, short=False)


def _teams_line(voice: Voice, teams: Iterable[tuple[int, object]]) -> str:
    sides: dict[object, list[str]] = {}
    for seat, team in teams:
        sides.setdefault(team or ("alone", seat), []).append(voice.name(seat))
    told = voice.say("common.against").join(map(voice.listed, sides.values()))
    return voice.say("table.teams", teams=told)


def tell_signs(voice: Voice, signs: Sequence[Sign], *, short: bool) -> str:
    """Put signs of one label in one line."""
    label, values = voice.foreign(capitalised(voice.own(signs[0].label))), []
    for each in signs:
        value = "" if each.value is None else tell_option(voice, each.value, short)
        name = "" if each.seat is None or short else voice.name(each.seat)
        values.append(f"{name} ({value})" if name and value else name or value)
    if not any(values):
        return voice.line(label)
    return voice.line(
        voice.say("table.counter", counter=label, values=voice.joined(values))
    )


def chosen_lines(voice: Voice, view: View) -> list[str]:
    """Give the public options since the last card, unless their rule has a sign."""
    signed = {part.rule for part in panel_of(view.rules).signs if view.signs}
    return [
        voice.line(tell_chosen(voice, view.rules, event))
        for event in view._memory.choices
        if event.public and event.option is not None and event.rule not in signed
    ]


def card_lines(voice: Voice, view: View, cards: Iterable[Card]) -> Iterator[str]:
    """Say what each card does, where a house rule has words for it."""
    for card in dict.fromkeys(cards):
        if rule_line_for(view.rules, key := str(card)):
            yield card_line(voice, view.rules, key, view.effects_of(card))


def question_lines(voice: Voice, view: View) -> list[str]:
    lines = dict.fromkeys(each.line for each in view.choices)
    return [voice.line(voice.own_sentence(line)) for line in lines if line]


def choice_lines(voice: Voice, view: View) -> list[str]:
    told = [
        f"{voice.sum(f'#{number}')} {tell_choice(voice, choice, short=True)}"
        for number, choice in enumerate(view.choices, 1)
    ]
    return [voice.say("table.choices", choices=voice.joined(told))] if told else []


def notes(voice: Voice, view: View) -> list[str]:
    rulings = (event for event in view.events if isinstance(event, RulingMade))
    return [voice.line(voice.own_sentence(e.note)) for e in rulings if e.note]


def hands_shown(view: View) -> Iterator[HandShown | HandRevealed]:
    """Yield each time that a ruling has just shown this seat a hand."""
    for event in view.events:
        if isinstance(event, HandRevealed) or (
            isinstance(event, HandShown) and view.seat in event.viewers
        ):
            yield event


def shown_hand(voice: Voice, event: HandShown | HandRevealed) -> str:
    """Name the cards, for a viewer's eyes alone."""
    return tell_event(voice, HandRevealed(event.seat, event.cards or ()))


def direction_word(voice: Voice, view: View) -> str:
    return voice.say(
        f"table.{'clockwise' if view.direction > 0 else 'counterclockwise'}"
    )


def hand_line(voice: Voice, view: View, show: Callable[[Iterable[Card]], str]) -> str:
    return voice.say("table.hand", cards=show(view.hand) or voice.cards(0))


def debt_lines(voice: Voice, view: View) -> Iterator[str]:
    """Say who owes a card, and who has yet to draw."""
    if view.plays_owed:
        is_first = view.plays_owed == FIRST_OF_TWO
        key = "event.must_play_twice" if is_first else "table.second_card"
        yield voice.line(voice.say(key, name=voice.name(view.turn)))
    for seat, count in enumerate(view.draws_due):
        if count and seat != view.turn:
            name, cards = voice.name(seat), voice.cards(count)
            yield voice.line(voice.say("event.draw_due", name=name, cards=cards))


def _by_seat(voice: Voice, counts: Iterable[tuple[int, int]]) -> str:
    return voice.joined(f"{voice.name(seat)} ({voice.number(n)})" for seat, n in counts)
