"""The two ways to begin: a new game, or a position in the middle of a round."""

from collections.abc import Iterable
from itertools import chain

import attrs

from ninetynine._base.arguments import ordered, require, whole_number
from ninetynine._base.errors import FormatError, RulesError
from ninetynine._engine.draft import Draft
from ninetynine._engine.names import MAX_PLAYERS, seat_names
from ninetynine._engine.rounds import deal, end_round, round_goes_on, start_turn
from ninetynine._engine.seats import rank_seats
from ninetynine._engine.shuffle import seed_text, shuffled
from ninetynine._engine.soundness import (
    check_enough_cards,
    check_one_each,
    check_table,
    other_cards,
)
from ninetynine._engine.state import State
from ninetynine._rules.cards import Card
from ninetynine._rules.rules import CLASSIC, Rules, as_card

_MAX_CARDS = 1_000  # More than any deck, so that the error can name the card.


def new_game(
    players: int | Iterable[str] = 4,
    *,
    rules: Rules = CLASSIC,
    seed: int | str | None = None,
) -> State:
    """Shuffle, deal, and give the state in which the first move is due.

    >>> state = nn.new_game(["Ava", "Ben", "Cyrus"], seed=7)
    >>> state.total, state.turn, state.tokens
    (0, 0, (3, 3, 3))

    Args:
        players: 2 to 12 names, or a count, which gives "Player 1" and so on.
        rules: The house rules.
        seed: Fixes every shuffle, for good. ``None`` takes 128 secret random bits;
            use that whenever people play, as a small seed can be guessed.

    Raises:
        RulesError: If these players cannot play by these rules.
    """
    if seed is None:
        import secrets  # Slow to import.

        seed = secrets.token_hex(16)
    game = Draft(_bare_table(seat_names(players), rules, seed))
    deal(game, leader=0)
    if not start_turn(game):
        end_round(game, idle_deals=1)
    return game.finish()


def position(
    hands: Iterable[str | Iterable[Card | str]],
    *,
    total: int = 0,
    turn: int = 0,
    direction: int = 1,
    tokens: Iterable[int] | None = None,
    stock: str | Iterable[Card | str] = "",
    discard: str | Iterable[Card | str] = "",
    rules: Rules = CLASSIC,
    seed: int | str = 0,
    names: Iterable[str] | None = None,
) -> State:
    """Set up a position in the middle of round 1, for a test or a puzzle.

    It is settled like any state: if the player on turn is stuck, they have paid.

    >>> state = nn.position(["KS 8H 8D", "5H 6H 7H", "9D 2D 3D"], total=10)
    >>> nn.apply(state, nn.Play("KS")).tokens
    (3, 2, 3)

    Args:
        hands: Each seat's full hand, as ``"KS 5H 2C"`` or as cards. An empty hand
            is out of the round.
        total: The running total.
        turn: Who is to play, and who counts as the round's leader.
        direction: 1 or -1.
        tokens: Each seat's tokens. By default all that the rules give, but none for
            an empty hand unless ``on_stuck`` is ``"play_on"``.
        stock: The top of the stock, next draw first. Cards named nowhere go under
            it, shuffled.
        discard: The discard pile, top card last.
        rules: The house rules.
        seed: Fixes every shuffle.
        names: One for each hand.

    Raises:
        RulesError: If the position is impossible.
        FormatError: If a card cannot be read.
    """
    if isinstance(hands, str):
        raise RulesError("hands must be a list with a hand for each seat, not a string")
    held = tuple(
        _cards(f"hands[{seat}]", hand)
        for seat, hand in enumerate(ordered("hands", hands, MAX_PLAYERS))
    )
    table = _bare_table(seat_names(len(held) if names is None else names), rules, seed)
    check_one_each("names", table.names, len(held))
    top, pile = _cards("stock", stock), _cards("discard", discard)
    rest = other_cards(rules, chain(*held, top, pile), "hands, stock and discard")
    counts = _tokens(tokens, held, rules)
    turn = whole_number("turn", turn)
    table = attrs.evolve(
        table,
        hands=held,
        stock=top + shuffled(rest, table.seed, 0),
        discard=pile,
        total=whole_number("total", total),
        turn=turn,
        direction=whole_number("direction", direction),
        tokens=counts,
        round=1,
        leader=turn,
        shuffles=1,
        standings=rank_seats(counts),
    )
    check_table(table)
    game = Draft(table)
    if not (round_goes_on(game) and start_turn(game)):
        end_round(game)
    return game.finish()


def _bare_table(names: tuple[str, ...], rules: Rules, seed: int | str) -> State:
    check_enough_cards(require("rules", rules, Rules), len(names))
    tokens = (rules.tokens,) * len(names)
    return State(
        rules=rules,
        names=names,
        hands=((),) * len(names),
        stock=(),
        discard=(),
        total=0,
        turn=0,
        direction=1,
        tokens=tokens,
        round=0,
        leader=0,
        loser=None,
        ply=0,
        seed=seed_text(seed),
        shuffles=0,
        events=(),
        is_over=False,
        winners=(),
        standings=rank_seats(tokens),
    )


def _cards(name: str, cards: str | Iterable[Card | str]) -> tuple[Card, ...]:
    given = cards.replace(",", " ").split() if isinstance(cards, str) else cards
    try:
        return tuple(map(as_card, ordered("cards", given, _MAX_CARDS)))
    except (TypeError, FormatError, RulesError) as error:
        raise type(error)(f"{name}: {error}") from None


def _tokens(
    tokens: Iterable[int] | None, hands: tuple[tuple[Card, ...], ...], rules: Rules
) -> tuple[int, ...]:
    if tokens is None:
        plays_on = rules.on_stuck == "play_on"
        return tuple(rules.tokens if hand or plays_on else 0 for hand in hands)
    return tuple(
        whole_number(f"tokens[{seat}]", count)
        for seat, count in enumerate(ordered("tokens", tokens, MAX_PLAYERS))
    )
