"""Refusing states that play could not have led to, naming the field at fault."""

from collections import Counter
from collections.abc import Iterable, Sequence, Sized
from itertools import chain

from ninetynine._base.arguments import MAX_SAFE_INTEGER, number_between, quote
from ninetynine._base.errors import RulesError
from ninetynine._engine.events import Event, GameEnded, TurnStarted
from ninetynine._engine.legality import legal_moves
from ninetynine._engine.names import seat_names
from ninetynine._engine.payments import is_decided
from ninetynine._engine.rounds import MAX_IDLE_DEALS
from ninetynine._engine.seats import already_out, rank_seats
from ninetynine._engine.shuffle import seed_text
from ninetynine._engine.state import State
from ninetynine._rules.cards import Card
from ninetynine._rules.rules import Rules, deck_of


def check_enough_cards(rules: Rules, players: int) -> None:
    needed, held = players * rules.hand_size + 1, len(deck_of(rules))
    if needed > held:
        raise RulesError(
            f"too few cards: {players} players with a hand_size of {rules.hand_size} "
            f"need {needed}, one to draw included, and the deck has {held}"
        )


def other_cards(rules: Rules, used: Iterable[Card], place: str) -> list[Card]:
    """Give the rest of the deck in its own order, refusing a card used too often."""
    deck = deck_of(rules)
    to_skip = Counter(used)
    rest = []
    for card in deck:
        if to_skip.get(card):
            to_skip[card] -= 1
        else:
            rest.append(card)
    for card, extra in to_skip.items():
        if extra:
            held = deck.count(card)
            raise RulesError(
                f"{place}: {card} is used more often ({held + extra}) "
                f"than the deck holds it ({held})"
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
    check_one_each("hands", state.hands, players)
    check_one_each("tokens", state.tokens, players)
    floor = -MAX_SAFE_INTEGER if rules.below_zero == "allow" else 0
    if state.total > rules.limit:
        raise RulesError(
            f"total: {quote(state.total)} is over the limit of {rules.limit}"
        )
    number_between("total", state.total, floor, rules.limit)
    number_between("turn", state.turn, 0, players - 1)
    number_between("leader", state.leader, 0, players - 1)
    if state.direction not in (1, -1):
        raise RulesError(f"direction must be 1 or -1, not {quote(state.direction)}")
    if not (state.hands[state.turn] or state.is_over):
        raise RulesError(f"turn: seat {state.turn} is out, and cannot be on turn")
    place = "hands, stock and discard"
    cards = chain(*state.hands, state.stock, state.discard)
    missing = other_cards(rules, cards, place)
    for seat in range(players):
        _check_seat(state, seat)
    if missing:
        raise RulesError(f"{place}: {missing[0]} is missing")


def check_state(state: State) -> None:
    """Check a whole state that came from outside."""
    players = len(seat_names(state.names))
    seed_text(state.seed)
    check_table(state)
    for name, lowest in (("round", 1), ("ply", 0), ("shuffles", 1)):
        number_between(name, getattr(state, name), lowest, MAX_SAFE_INTEGER)
    if state.loser is not None:
        number_between("loser", state.loser, 0, players - 1)
        if state.hands[state.loser]:
            raise RulesError(f"loser: seat {state.loser} was stuck, yet holds cards")
    _check_standings(state)
    _check_outcome(state)
    for index, event in enumerate(state.events):
        check_event(event, players, f"events[{index}].")
    closing = GameEnded(state.winners) if state.is_over else TurnStarted(state.turn)
    closings = [e for e in state.events if isinstance(e, GameEnded | TurnStarted)]
    if closings != [closing] or state.events[-1] != closing:
        raise RulesError(f"events must end with {closing}, and hold no other like it")


def check_event(event: Event, players: int, prefix: str = "") -> None:
    for name in ("seat", "target", "leader", "winners"):
        value = getattr(event, name, None)
        seats: Sequence[int | None] = value if isinstance(value, tuple) else [value]
        if not seats:
            raise RulesError(f"{prefix}{name} is empty")
        for seat in seats:
            if seat is not None:
                number_between(prefix + name, seat, 0, players - 1)
    for name in ("round", "stock_size", "count", "amount", "left"):
        number_between(prefix + name, getattr(event, name, 0), 0, MAX_SAFE_INTEGER)
    if getattr(event, "direction", 1) not in (1, -1):
        raise RulesError(f"{prefix}direction must be 1 or -1")


def _check_seat(state: State, seat: int) -> None:
    rules, hand = state.rules, state.hands[seat]
    tokens = number_between(f"tokens[{seat}]", state.tokens[seat], 0, rules.tokens)
    # The card that ends a game is not replaced.
    sizes = (0, rules.hand_size, rules.hand_size - state.is_over)
    if len(hand) not in sizes:
        raise RulesError(
            f"hands[{seat}] must hold {rules.hand_size} cards (the hand_size) "
            f"or none, not {len(hand)}"
        )
    if hand and not tokens:
        raise RulesError(f"hands[{seat}]: a player with no tokens holds no cards")
    if tokens and not hand and rules.on_stuck == "redeal" and not state.is_over:
        raise RulesError(
            f"hands[{seat}]: a player with tokens is out of the round "
            "only when on_stuck is 'play_on'"
        )


def _check_standings(state: State) -> None:
    seats = sorted(chain(*state.standings))
    if seats != list(range(len(state.names))) or not all(state.standings):
        raise RulesError("standings must hold each seat once")
    out = already_out(state.standings, state.tokens)
    is_ranked = state.standings == rank_seats(state.tokens, out)
    if not is_ranked or any(state.tokens[seat] for seat in chain(*out)):
        raise RulesError("standings do not agree with tokens")


def _check_outcome(state: State) -> None:
    players, out = len(state.tokens), state.tokens.count(0)
    if out == players:
        raise RulesError("tokens: nobody has any")
    decided = is_decided(state.rules, state.tokens)
    if state.winners != (state.standings[0] if state.is_over else ()):
        raise RulesError("winners do not agree with is_over and tokens")
    if state.is_over:
        if not decided and state.round < MAX_IDLE_DEALS:
            raise RulesError("is_over: nothing has ended this game")
        if state.turn != state.winners[0]:
            raise RulesError("turn must be the first winner once the game is over")
    elif decided:
        raise RulesError("is_over: with these tokens the game has ended")
    elif players - state.hands.count(()) < 2:
        raise RulesError("hands: a round needs two players")
    elif not legal_moves(state):
        raise RulesError(f"turn: seat {state.turn} is on turn, yet has no legal move")
