"""Refusing states that play could not have led to, naming the field at fault."""

import contextlib
from collections import Counter
from collections.abc import Iterable, Sized
from itertools import chain, filterfalse

from ninetynine._base.arguments import number_between, quote
from ninetynine._base.errors import FormatError, RulesError
from ninetynine._base.fields import Holds, declared_fields, facts
from ninetynine._base.shown_text import check_shown_text
from ninetynine._engine.play.joining import most_tokens
from ninetynine._engine.play.legal_plays import legal_plays
from ninetynine._engine.play.payments import is_decided
from ninetynine._engine.play.rounds import MAX_IDLE_DEALS
from ninetynine._engine.values.events import (
    CLOSING_EVENTS,
    EVENT_TYPES,
    RULED_EVENTS,
    ChoiceDue,
    Event,
    GameEnded,
    TurnStarted,
)
from ninetynine._engine.values.memory import NO_MEMORY
from ninetynine._engine.values.playbook import playbook_for
from ninetynine._engine.values.rulings import MAX_COUNTER, MAX_COUNTERS, MAX_NOTE_LENGTH
from ninetynine._engine.values.seats import (
    already_out,
    rank_seats,
    seat_names,
    without_seats,
)
from ninetynine._engine.values.shuffle import game_seed
from ninetynine._engine.values.standings import by_tokens, with_points_and_teams
from ninetynine._engine.values.state import MAX_COUNT, State
from ninetynine._rules.alternatives import MAX_ALTERNATIVES
from ninetynine._rules.card_grammar import read_card_name
from ninetynine._rules.cards import Card
from ninetynine._rules.effects import LARGEST_HAND
from ninetynine._rules.entries import read_any_key
from ninetynine._rules.referees import MAX_TEXT_LENGTH
from ninetynine._rules.rules import Rules, has_rulings, too_few_cards
from ninetynine._rules.totals import FIRST_OF_TWO, SECOND_OF_TWO

_CHECKED_FIELDS = {
    kind: [(f.name, facts(f).holds) for f in declared_fields(kind) if facts(f).holds]
    for kind in EVENT_TYPES
}


def check_enough_cards(rules: Rules, players: int) -> None:
    if fault := too_few_cards(rules, players, len(playbook_for(rules).deck)):
        raise RulesError(fault)


def other_cards(rules: Rules, used: Iterable[Card], place: str) -> list[Card]:
    """Give the rest of the deck in its own order, refusing a card used too often."""
    playbook, listed = playbook_for(rules), [*used]
    if not playbook.has_copies:  # A set is quicker, and bots come here at every move.
        rest = [*filterfalse({*listed}.__contains__, playbook.deck)]
        if len(rest) + len(listed) == len(playbook.deck):
            return rest
    to_skip, rest = dict(Counter(listed)), []
    for card in playbook.deck:
        if to_skip.get(card):
            to_skip[card] -= 1
        else:
            rest.append(card)
    if any(to_skip.values()):
        card = next(card for card in to_skip if to_skip[card])
        raise RulesError(
            f"{place}: {card} is used more often ({listed.count(card)}) "
            f"than the deck holds it ({playbook.copies.get(card, 0)})"
        )
    return rest


def check_one_each(name: str, values: Sized, players: int) -> None:
    if len(values) != players:
        raise RulesError(
            f"{name} must have one entry for each of the {players} players, "
            f"not {len(values)}"
        )


def check_table(state: State) -> None:
    """Check what must hold even before stuck players and new deals are settled."""
    rules, players = state.rules, len(state.names)
    check_enough_cards(rules, players)
    for name in "hands", "tokens", "in_round", "draws_due":
        check_one_each(name, getattr(state, name), players)
    if state.total > rules.limit:
        raise RulesError(
            f"total: {quote(state.total)} is over the limit of {rules.limit}"
        )
    floor = -MAX_COUNT if rules.below_zero == "allow" else 0
    number_between("total", state.total, floor, rules.limit)
    number_between("turn", state.turn, 0, players - 1)
    number_between("leader", state.leader, 0, players - 1)
    if state.direction not in (1, -1):
        raise RulesError(f"direction must be 1 or -1, not {quote(state.direction)}")
    if not (state.in_round[state.turn] or state.is_over):
        raise RulesError(f"turn: seat {state.turn} is out, and cannot be on turn")
    place, missing = "hands, stock and discard", []
    cards = Counter(chain(*state.hands, state.stock, state.discard))
    if dict(cards) != state._playbook.copies:
        missing = other_cards(rules, cards.elements(), place)
    for seat in range(players):
        _check_seat(state, seat)
    if missing:
        raise RulesError(f"{place}: {missing[0]} is missing")
    _check_debts(state)


def check_state(state: State) -> None:
    """Check a whole state that came from outside."""
    players = len(seat_names(state.names))
    game_seed(state.seed)
    check_table(state)
    for name, lowest in (("round", 1), ("ply", 0), ("shuffles", 1)):
        number_between(name, getattr(state, name), lowest, MAX_COUNT)
    if state.loser is not None:
        number_between("loser", state.loser, 0, players - 1)
        may_stay = state.rules.on_stuck == "reset" or has_rulings(state.rules)
        if state.in_round[state.loser] and not may_stay:
            raise RulesError(
                f"loser: seat {state.loser} was stuck, yet is in the round"
            )
    _check_counters(state)
    _check_standings(state)
    _check_outcome(state)
    for index, event in enumerate(state.events):
        check_event(event, players, f"events[{index}].")
        if not has_rulings(state.rules) and _comes_of_a_ruling(event):
            raise RulesError(f"events[{index}]: these rules have no rulings")
    _check_memory(state)
    closing: Event = (
        GameEnded(state.winners) if state.is_over else TurnStarted(state.turn)
    )
    closings = [e for e in state.events if isinstance(e, CLOSING_EVENTS)]
    if closings and isinstance(due := closings[0], ChoiceDue) and not state.is_over:
        seats = {seat for seat in due.seats if state.in_round[seat]}
        closing = ChoiceDue(tuple(sorted(seats))) if state.rules.referee else closing
    if closings != [closing] or state.events[-1] != closing:
        raise RulesError(f"events must end with {closing}, and hold no other like it")


def check_event(event: Event, players: int, prefix: str = "") -> None:
    for name, holds in _CHECKED_FIELDS[type(event)]:
        value = getattr(event, name)
        if holds == "direction":
            if value not in (1, -1):
                raise RulesError(f"{prefix}{name} must be 1 or -1")
        elif isinstance(value, int):
            most = players - 1 if holds == "seats" else MAX_COUNT
            if not 0 <= value <= most:
                number_between(prefix + name, value, 0, most)
        elif isinstance(value, str):
            _check_text(holds, value, prefix + name)
        elif holds == "effects":
            number_between(
                f"the number of {prefix}{name}", len(value), 0, MAX_ALTERNATIVES
            )
        elif holds == "seats" and value is not None:
            number_between(f"the number of {prefix}{name}", len(value), 1, players)
            for seat in value:
                number_between(prefix + name, seat, 0, players - 1)
        elif value is not None and len(value) > LARGEST_HAND:
            raise RulesError(f"{prefix}{name} holds more cards than any hand")


def _comes_of_a_ruling(event: Event) -> bool:
    return isinstance(event, RULED_EVENTS) or getattr(event, "reason", "") == "ruling"


def _check_text(kind: Holds | None, text: str, place: str) -> None:
    if kind not in ("counter", "key"):
        longest = MAX_NOTE_LENGTH if kind == "note" else MAX_TEXT_LENGTH
        check_shown_text(place, text, longest)
        return
    with contextlib.suppress(FormatError, RulesError):
        if text == (read_any_key(text) if kind == "key" else read_card_name(text)):
            return
    raise RulesError(f"{place}: {quote(text)} is not a {kind} as the library writes it")


def _check_counters(state: State) -> None:
    most = MAX_COUNTERS if has_rulings(state.rules) else 0
    for place, each in ("counters", state.counters), ("secrets", state._memory.secrets):
        number_between(f"the number of {place}", len(each), 0, most)
        for name, values in each:
            _check_text("counter", name, place)
            check_one_each(f"{place}.{name}", values, len(state.names))
            largest = max(map(abs, values))
            number_between(
                f"the largest size in {place}.{name}", largest, 1, MAX_COUNTER
            )


def _check_memory(state: State) -> None:
    memory, players = state._memory, len(state.names)
    if memory is NO_MEMORY:
        return
    if memory.lacks_code:
        raise RulesError("memory.lacks_code: only a view has this")
    for name in "since_ply", "quiet_moves", "turn_ply":
        number_between(f"memory.{name}", getattr(memory, name), 0, state.ply)
    for seat, ply in memory.moved_at:
        number_between(f"memory.moved_at[{seat}]", ply, 0, state.ply)
    for seat in (*dict(memory.moved_at), *memory.gave_up, *dict(memory.joined)):
        number_between("a seat in memory", seat, 0, players - 1)
    for event in filter(None, [memory.last_play, *memory.choices]):
        check_event(event, players, "memory.")
    for action, seats in (*memory.taken_in_round, *memory.taken_in_game):
        _check_text("label", action, "memory")
        for seat in seats:
            number_between(f"memory.{action}", seat, 0, players - 1)


def _check_seat(state: State, seat: int) -> None:
    rules, hand, is_in = state.rules, state.hands[seat], state.in_round[seat]
    tokens = number_between(
        f"tokens[{seat}]", state.tokens[seat], 0, most_tokens(rules)
    )
    fewest, most = _hand_sizes(state)
    if (hand or is_in) and not fewest <= len(hand) <= most:
        sizes = f"{most} cards (the hand_size)" if fewest else f"at most {most} cards"
        raise RulesError(f"hands[{seat}] must hold {sizes} or none, not {len(hand)}")
    if hand and not tokens:
        raise RulesError(f"hands[{seat}]: a player with no tokens holds no cards")
    if is_in != bool(hand) and (hand or state.is_over or not tokens):
        raise RulesError(f"in_round[{seat}] does not agree with hands and tokens")
    may_sit_out = rules.on_stuck == "play_on" or has_rulings(rules) or state.is_over
    may_sit_out = may_sit_out or (seat, state.round) in state._memory.joined
    if tokens and not is_in and not may_sit_out:
        raise RulesError(
            f"hands[{seat}]: a player with tokens is out of the round "
            "only when on_stuck is 'play_on'"
        )


def _hand_sizes(state: State) -> tuple[int, int]:
    """Give the fewest and the most cards that a player in the round can hold."""
    playbook, size = state._playbook, state.rules.hand_size
    if playbook.hands_vary or state.rules.drawing == "manual":
        return 0, playbook.largest_hand
    if state.is_over:
        return size - 1, size  # The card that ends a game is not replaced.
    return size, size


def _check_debts(state: State) -> None:
    """Check the plays that are owed and the draws that are due."""
    playbook = state._playbook
    number_between("plays_owed", state.plays_owed, 0, FIRST_OF_TWO)
    if state.plays_owed and (state.is_over or not playbook.may_owe_two):
        raise RulesError("plays_owed: nobody can owe two cards in this game")
    waiting = [seat for seat, count in enumerate(state.draws_due) if count]
    for seat in waiting:
        if seat == state.turn:
            may_wait = playbook.holds_draws_back and state.plays_owed == SECOND_OF_TWO
        else:
            may_wait = state.rules.drawing == "manual" and state.in_round[seat]
        if state.is_over or len(waiting) > 1 or not may_wait:
            raise RulesError(f"draws_due: no draw can be due to seat {seat}")
        most = playbook.most_drawn * (2 if playbook.holds_draws_back else 1)
        number_between(f"draws_due[{seat}]", state.draws_due[seat], 0, most)


def _check_standings(state: State) -> None:
    order = by_tokens(state)
    if sorted(chain(*order)) != list(range(len(state.names))) or not all(order):
        raise RulesError("standings must hold each seat once")
    # A ruling's winners come first, whatever their tokens.
    named = state.winners if has_rulings(state.rules) else ()
    others = without_seats(order, named)
    out = already_out(others, state.tokens)
    is_ranked = others == without_seats(rank_seats(state.tokens, out), named)
    is_ranked = is_ranked and list(named) == sorted(named)
    if not is_ranked or any(state.tokens[seat] for seat in chain(*out)):
        raise RulesError("standings do not agree with tokens")
    # Before format 5, the order by tokens was the only one.
    ranked = state.standings, state._memory
    if state._memory.by_tokens and ranked != with_points_and_teams(state, order):
        raise RulesError("standings do not agree with points and teams")


def _check_outcome(state: State) -> None:
    if not (any(state.tokens) or (state.is_over and has_rulings(state.rules))):
        raise RulesError("tokens: nobody has any")
    decided = is_decided(state.rules, state.tokens)
    if state.winners != (by_tokens(state)[0] if state.is_over else ()):
        raise RulesError("winners do not agree with is_over and tokens")
    if state.is_over:
        if not (decided or has_rulings(state.rules)) and state.round < MAX_IDLE_DEALS:
            raise RulesError("is_over: nothing has ended this game")
        if state.turn != state.winners[0]:
            raise RulesError("turn must be the first winner once the game is over")
    elif decided:
        raise RulesError("is_over: with these tokens the game has ended")
    elif state.in_round.count(True) < 2:
        raise RulesError("hands: a round needs two players")
    elif not (state.rules.referee or legal_plays(state, state.hands[state.turn])):
        raise RulesError(f"turn: seat {state.turn} is on turn, yet has no legal move")
