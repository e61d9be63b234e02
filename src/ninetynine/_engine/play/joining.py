"""Seating a latecomer."""

import contextlib
from collections.abc import Iterator

from ninetynine._base.arguments import number_between
from ninetynine._base.blame import rule_at_fault
from ninetynine._base.errors import ErrorCode, RulesError, refusal_for
from ninetynine._base.problems import Problem, message_of, problem
from ninetynine._engine.play.draft import Draft
from ninetynine._engine.play.payments import rank
from ninetynine._engine.values.events import Event, PlayerJoined
from ninetynine._engine.values.memory import Counters
from ninetynine._engine.values.moves import Join
from ninetynine._engine.values.rulings import MAX_TOKENS
from ninetynine._engine.values.seats import (
    MAX_PLAYERS,
    already_out,
    rank_seats,
    seat_names,
)
from ninetynine._engine.values.standings import by_tokens
from ninetynine._engine.values.state import State
from ninetynine._rules.referees import refuse_unsuitable
from ninetynine._rules.rules import Rules, has_rulings, too_few_cards


def most_tokens(rules: Rules) -> int:
    return MAX_TOKENS if has_rulings(rules) else rules.tokens


def judge_join(state: State, join: Join) -> None:
    """Judge a new latecomer. A replay does not, so a stored one keeps their seat."""
    if reason := _why_nobody_can_join(state):
        raise refusal_for(ErrorCode.CANNOT_JOIN, problem(f"{reason}_to_join"))
    with _as_a_refusal():
        refuse_unsuitable(
            state.rules.referee, state.rules, len(_names_with(state, join))
        )


def _why_nobody_can_join(state: State) -> str | None:
    """A latecomer must not pay while they wait, and a next deal must be on its way."""
    rules, seats = state.rules, len(state.names)
    if "tokens" in rules.omitted:
        return "no_tokens"
    if any(milestone.others_pay for milestone in rules.milestones):
        return "others_pay"
    if rules.game_end == "first_out":
        return "first_out"
    if rules.on_stuck == "reset":
        return "reset"
    survivors = sum(tokens > rules.stuck_cost for tokens in state.tokens)
    if rules.on_stuck == "play_on" and survivors < 2:
        return "last_round"
    is_full = seats == MAX_PLAYERS or too_few_cards(rules, seats + 1, len(rules.deck))
    return "no_seat" if is_full and 0 in state.tokens else None


def seat_latecomer(game: Draft, join: Join, closing: Event) -> None:
    rules, seat = game.rules, len(game.names)
    tokens = min(filter(None, game.tokens)) if join.tokens is None else join.tokens
    with _as_a_refusal():
        game.names = _names_with(game, join)
        number_between("tokens", tokens, 1, most_tokens(rules))
        if fault := too_few_cards(rules, seat + 1, len(game._playbook.deck)):
            raise RulesError(fault)
    out, memory = already_out(by_tokens(game), game.tokens), game._memory
    game.hands.append(())
    game.tokens += (tokens,)
    game.in_round += (False,)
    game.draws_due += (0,)
    game.counters = _with_one_more(game.counters)
    game._memory = memory.changed(
        secrets=_with_one_more(memory.secrets),
        joined=(*memory.joined, (seat, game.round)),
    )
    rank(game, rank_seats(game.tokens, out))
    game.events += [PlayerJoined(seat, join.name, tokens), closing]
    game._plays = ()


def _names_with(table: State | Draft, join: Join) -> tuple[str, ...]:
    return seat_names([*table.names, join.name])


def _with_one_more(counters: Counters) -> Counters:
    return tuple((name, (*values, 0)) for name, values in counters)


@contextlib.contextmanager
def _as_a_refusal() -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        if rule_at_fault(error):
            raise
        reason = message_of(error)
        rule = None
        if isinstance(reason, Problem) and reason.phrase == "at":
            rule = reason.values["place"].partition("referee.")[2] or None
            reason = reason.values["problem"]
        elif isinstance(reason, Problem) and "place" in reason.values:
            # The player gave a name, and knows nothing of its place in a list.
            reason = problem(
                reason.phrase, **reason.values | {"place": problem("the_name")}
            )
        raise refusal_for(ErrorCode.CANNOT_JOIN, reason, rule=rule) from None
