"""The table as one seat sees it, in words."""

from collections.abc import Callable, Iterable, Iterator

from ninetynine._engine.seeing.views import View
from ninetynine._engine.values.events import HandRevealed, HandShown, RulingMade
from ninetynine._rules.cards import Card
from ninetynine._rules.totals import FIRST_OF_TWO
from ninetynine._words.choices import tell_choice
from ninetynine._words.events import tell_event
from ninetynine._words.sheet import has_tokens
from ninetynine._words.voice import Voice


def tell_table(voice: Voice, view: View) -> str:
    lines = [*notes(voice, view), *public_lines(voice, view)]
    if view.discard:
        lines.append(voice.say("table.top_card", card=voice.card(view.discard[-1])))
    if view.seat is not None:
        lines.append(hand_line(voice, view, lambda h: voice.joined(map(voice.card, h))))
    lines += [shown_hand(voice, event) for event in hands_shown(view)]
    lines += choice_lines(voice, view)
    lines += [*debt_lines(voice, view), tell_event(voice, view.events[-1])]
    return "\n".join(lines)


def status_line(voice: Voice, view: View) -> str:
    """Give one line that tells nothing of any hand."""
    closing = tell_event(voice, view.events[-1])
    if view.is_over:
        return closing
    total = voice.say("table.status", total=view.total)
    return " ".join([total, closing, *debt_lines(voice, view)])


def public_lines(voice: Voice, view: View) -> Iterator[str]:
    playing = [seat for seat, is_in in enumerate(view.in_round) if is_in]
    is_for_tokens = has_tokens(view.rules)
    total = "table.total" if is_for_tokens else "table.status"
    yield voice.say(total, total=view.total, limit=view.rules.limit)
    yield voice.say(
        "table.direction",
        direction=direction_word(voice, view),
        order=" > ".join(map(voice.name, playing[:: view.direction])),
    )
    if is_for_tokens:
        yield voice.say("table.tokens", tokens=_by_seat(voice, enumerate(view.tokens)))
    sizes = [(seat, view.hand_sizes[seat]) for seat in playing]
    if any(size != view.rules.hand_size for _, size in sizes):
        yield voice.say("table.hand_sizes", cards=_by_seat(voice, sizes))
    yield from counter_lines(voice, view)
    yield from chosen_lines(voice, view)


def counter_lines(voice: Voice, view: View) -> Iterator[str]:
    for name, counts in view.counters:
        counter, values = voice.counter(name), _by_seat(voice, enumerate(counts))
        yield voice.line(voice.say("table.counter", counter=counter, values=values))


def chosen_lines(voice: Voice, view: View) -> list[str]:
    """Give the public options since the last card, such as a suit that was named."""
    made = (e for e in view._memory.choices if e.public and e.option is not None)
    return [tell_event(voice, event) for event in made]


def choice_lines(voice: Voice, view: View) -> list[str]:
    told = [
        f"{voice.sum(f'#{number}')} {tell_choice(voice, choice, short=True)}"
        for number, choice in enumerate(view.choices, 1)
    ]
    return [voice.say("table.choices", choices=voice.joined(told))] if told else []


def notes(voice: Voice, view: View) -> list[str]:
    rulings = (event for event in view.events if isinstance(event, RulingMade))
    return [tell_event(voice, ruling) for ruling in rulings if ruling.note]


def hands_shown(view: View) -> Iterator[HandShown]:
    """Yield each time that a ruling has just shown this seat a hand."""
    for event in view.events:
        if isinstance(event, HandShown) and view.seat in event.viewers:
            yield event


def shown_hand(voice: Voice, event: HandShown) -> str:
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
