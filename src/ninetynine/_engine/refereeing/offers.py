"""What each seat may do, when the pauses are over and the round goes on."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ninetynine._base.errors import IllegalMoveError, NinetyNineError
from ninetynine._engine.play.draft import Draft, draft_of
from ninetynine._engine.refereeing.asking import Luck, ask, bad_answer, wrong_answer
from ninetynine._engine.refereeing.carrying_out import (
    blamed_on,
    carry_out,
    draw_if_due,
    give_turn,
)
from ninetynine._engine.refereeing.moment import Moment, moment_of, moment_of_turn
from ninetynine._engine.values.events import ChoiceDue, Event, waiting_event
from ninetynine._engine.values.memory import Memory
from ninetynine._engine.values.moves import Choice, Play
from ninetynine._engine.values.offers import EffectsByCard, Offer, Offers
from ninetynine._engine.values.options import (
    MAX_OPTIONS,
    ChoiceOption,
    as_option,
    as_plain_text,
)
from ninetynine._engine.values.quick_building import quick
from ninetynine._engine.values.rulings import Ruling
from ninetynine._engine.values.state import State
from ninetynine._rules.referees import STUCK, Part, checked_text
from ninetynine._rules.rules import panel_of

_choice = quick(Choice)
_READ_THE_SAME = "two options read the same; give each its own text"


def offers_of(state: State) -> Offers:
    """Ask the code once, and not before it is needed: a replay never needs it."""
    if (offers := state._offers) is None:
        offers = Offers(()) if state.is_over else find_offers(state)
        object.__setattr__(state, "_offers", offers)
    return offers


def closing_event(state: State) -> Event:
    """Give the last event as it would be now, for a rule may have been edited since."""
    if state.is_over or not state.rules.referee:
        return state.events[-1]
    return waiting_event(offers_of(state).asked, state.turn)


def find_offers(
    table: Draft | State, alternatives: EffectsByCard | None = None
) -> Offers:
    panel, turn = panel_of(table.rules), table.turn
    if panel.absent:
        closing = table.events[-1]
        asked = closing.seats if isinstance(closing, ChoiceDue) else ()
        return Offers((), asked=asked, absent=panel.absent)
    if alternatives is None:
        now = moment_of_turn(table, table.seed)
    else:
        now = moment_of(table, Luck(table.seed), alternatives=alternatives)
    choices: dict[int, dict[Choice, Offer]] = {}
    owed: dict[str, list[int]] = {}
    for index, part in enumerate(panel.actions):
        # One question at a time. A later one counts only if it has answers already.
        is_due = part.must and (not owed or table._memory.chosen(part.name))
        if is_due and (by_seat := _ask_action(table, now, index, part)):
            choices, owed[part.name] = choices or by_seat, [*by_seat]
    if owed:
        return Offers((), now._alternatives, choices, tuple(choices), owed)
    for index, part in enumerate(panel.actions):
        if not part.must:
            for seat, offered in _ask_action(table, now, index, part).items():
                choices.setdefault(seat, {}).update(offered)
    if not (plays := now.plays):
        choices.setdefault(turn, {}).update(_stuck(turn))
    return Offers(plays, now._alternatives, choices)


def offered_to(table: Draft | State, name: str, seat: int) -> dict[Choice, Offer]:
    """Give what an action would offer a seat, even one that has taken it."""
    now = moment_of_turn(table, table.seed)
    for index, part in enumerate(panel_of(table.rules).actions):
        is_asked = part.name == name and table.in_round[seat]
        if is_asked and (answer := _answer(now, index, part, seat)):
            return _offered(table, part, seat, answer)
    return {}


def _stuck(seat: int) -> dict[Choice, Offer]:
    choice = _choice(seat, STUCK, None, label=STUCK, line=None, play=None)
    return {choice: Offer(choice, None)}


def _ask_action(
    table: Draft | State, now: Moment, index: int, part: Part
) -> dict[int, dict[Choice, Offer]]:
    found, done = {}, _who_has_taken(table._memory, part)
    for seat, is_in in enumerate(table.in_round):
        answer = is_in and seat not in done and _answer(now, index, part, seat)
        if answer and (offered := _offered(table, part, seat, answer)):
            found[seat] = offered
    return found


def _who_has_taken(memory: Memory, part: Part) -> list[int]:
    seats = [made.seat for made in memory.choices if made.action == part.name]
    if part.once:
        taken = memory.taken_in_round if part.once == "round" else memory.taken_in_game
        seats += dict(taken).get(part.name, ())
    return seats


def _answer(now: Moment, index: int, part: Part, seat: int) -> object:
    luck = now._luck
    luck.source, luck.shuffles = ("action", now.round, now._memory.since_ply, index), 0
    return ask(part, now, seat)


def _offered(
    table: Draft | State, part: Part, seat: int, answer: object
) -> dict[Choice, Offer]:
    offers = {}
    is_menu = type(answer) is not Ruling and isinstance(answer, Mapping)
    for option, outcome in _by_option(part, answer) if is_menu else [(None, answer)]:
        rulings, play = _steps_of(part, outcome)
        ways = _ways_to_play(table, part, seat, rulings, play) if play else [None]
        for way in ways:
            # A card with several ways gets a button for each, as it would on turn.
            key = _with_way(option, way) if way and len(ways) > 1 else option
            held = way if way and way.card in table.hands[seat] else None
            choice = _choice(
                seat,
                part.name,
                key,
                label=part.label,
                line=part.line or None,
                play=held,
            )
            if choice in offers:
                raise bad_answer(part, _READ_THE_SAME)
            offers[choice] = Offer(choice, part, rulings, way)
    return offers


def _with_way(option: ChoiceOption, way: Play) -> str:
    if option is None or option is way.card:
        return str(way)
    return f"{as_plain_text(option)}, {way}"


def _by_option(part: Part, answer: Any) -> Iterator[tuple[ChoiceOption, object]]:  # noqa: ANN401
    if len(answer) > MAX_OPTIONS:
        raise bad_answer(part, f"give at most {MAX_OPTIONS} options, not {len(answer)}")
    seen = set()
    for key, outcome in answer.items():
        try:
            is_text = isinstance(key, str)
            option = checked_text("an option", key) if is_text else as_option(key)
        except (NinetyNineError, TypeError) as error:
            raise bad_answer(part, error) from None
        if (text := as_plain_text(option).strip()) in seen:
            raise bad_answer(part, _READ_THE_SAME)
        seen.add(text)
        yield option, outcome


def _steps_of(part: Part, outcome: object) -> tuple[tuple[Ruling, ...], Play | None]:
    if type(outcome) is Ruling:
        return (outcome,), None
    given: Sequence[Any] = outcome if isinstance(outcome, list | tuple) else [outcome]
    steps = [*filter(None, given)]
    play = steps.pop() if steps and isinstance(steps[-1], Play) else None
    for step in steps:
        if not isinstance(step, Ruling):
            expected = "rulings with at most a Play after them, a dict of those or None"
            raise wrong_answer(part, expected, step)
    return tuple(steps), play


def _ways_to_play(
    table: Draft | State, part: Part, seat: int, rulings: Sequence[Ruling], play: Play
) -> Sequence[Play | None]:
    """Try the choice out on a copy, up to the card."""
    game = draft_of(table)
    for ruling in rulings:
        try:
            if not carry_out(game, ruling, True, part.rule):
                return []
        except IllegalMoveError as error:
            raise blamed_on(part.rule, error) from error.__cause__
        draw_if_due(game)
    if not game.in_round[seat]:
        return []
    give_turn(game, seat)
    return [
        each
        for each in moment_of_turn(game, game.seed).plays
        if each.card is play.card
        and play.effect in (None, each.effect)
        and play.target in (None, each.target)
    ]
