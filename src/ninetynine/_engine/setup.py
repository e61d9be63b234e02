"""The two ways to begin: a new game, or a position in the middle of a round."""

from collections.abc import Iterable, Mapping
from itertools import chain

import attrs

from ninetynine._base.arguments import number_between, ordered, require, whole_number
from ninetynine._base.errors import IllegalMoveError, RulesError
from ninetynine._engine.play.draft import Draft, draft_of, finish
from ninetynine._engine.play.joining import most_tokens
from ninetynine._engine.play.payments import round_goes_on
from ninetynine._engine.play.rounds import deal
from ninetynine._engine.play.settling import After, settle
from ninetynine._engine.refereeing.carrying_out import carry_out
from ninetynine._engine.refereeing.hearing import Hearing
from ninetynine._engine.soundness import (
    check_enough_cards,
    check_one_each,
    check_table,
    other_cards,
)
from ninetynine._engine.values.events import CardPlayed
from ninetynine._engine.values.rulings import MAX_COUNTER, Ruling
from ninetynine._engine.values.seats import MAX_PLAYERS, rank_seats, seat_names
from ninetynine._engine.values.shuffle import game_seed, shuffled
from ninetynine._engine.values.state import State
from ninetynine._rules.cards import Card, as_cards
from ninetynine._rules.referees import Referees, referee_missing, refuse_unsuitable
from ninetynine._rules.rules import CLASSIC, Rules, has_rulings, panel_of
from ninetynine._rules.supplying import with_code


def new_game(
    players: int | Iterable[str] = 4,
    *,
    rules: Rules = CLASSIC,
    seed: int | str | None = None,
    leader: int = 0,
    tokens: Iterable[int] | None = None,
    referee: Referees = None,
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
        leader: Who leads the first round, such as the loser of the last game.
        tokens: Each seat's starting tokens, from 1 to the rules', as a handicap.
        referee: House rules to add to those of ``rules``.

    Raises:
        RulesError: If these players cannot play by these rules.
    """
    rules = with_code(require("rules", rules, Rules), referee, "add")
    game = draft_of(_bare_table(seat_names(players), rules, seed))
    seats = len(game.tokens)
    if tokens is not None:
        game.tokens = _tokens(tokens, 1, rules)
        check_one_each("tokens", game.tokens, seats)
        game.standings = rank_seats(game.tokens)
    deal(game, number_between("leader", leader, 0, seats - 1))
    return begin(game, True, "deal")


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
    seed: int | str | None = None,
    names: Iterable[str] | None = None,
    plays_owed: int = 0,
    played_by: int | None = None,
    counters: Mapping[str, Mapping[int, int]] = {},
    secrets: Mapping[str, Mapping[int, int]] = {},
    round: int = 1,
    referee: Referees = None,
) -> State:
    """Set up a position in the middle of a round, for a test or a puzzle.

    If the player on turn is stuck, they pay at once and the game goes on from there.

    >>> state = nn.position(["KS 8H 8D", "5H 6H 7H", "9D 2D 3D"], total=10)
    >>> nn.apply(state, nn.Play("KS")).tokens
    (3, 2, 3)

    Args:
        hands: Each seat's hand, as ``"KS 5H 2C"`` or as cards. It may be short or
            long only where the rules can make it so. An empty one is out of the round.
        total: The running total.
        turn: Who is to play, and who counts as the round's leader.
        direction: 1 or -1.
        tokens: Each seat's tokens. By default, as many as the rules give. A seat with
            an empty hand then gets none, unless ``on_stuck`` is ``"play_on"``.
        stock: The top of the stock, next draw first. Any cards that you place
            nowhere are shuffled and go under it.
        discard: The discard pile, top card last.
        rules: The house rules.
        seed: Fixes every shuffle. ``None`` takes 128 secret random bits.
        names: One for each hand.
        plays_owed: 2 if the first of two cards is due, or 1 for the second.
        played_by: Who played the top discard, by its first printed effect. House rules
            see it as the round's last play. The effect is not carried out, and no
            referee is asked about it.
        counters: Counters, as in a ruling: ``{"points": {0: 3}}``.
        secrets: Secrets, likewise.
        round: The round's number.
        referee: House rules to add to those of ``rules``.

    Raises:
        RulesError: If the position is impossible.
        FormatError: If a card cannot be read.
    """
    if isinstance(hands, str):
        raise RulesError("hands must be a list with a hand for each seat, not a string")
    held = tuple(
        as_cards(f"hands[{seat}]", hand)
        for seat, hand in enumerate(ordered("hands", hands, MAX_PLAYERS))
    )
    rules = with_code(require("rules", rules, Rules), referee, "add")
    table = _bare_table(seat_names(len(held) if names is None else names), rules, seed)
    check_one_each("names", table.names, len(held))
    top, pile = as_cards("stock", stock), as_cards("discard", discard)
    rest = other_cards(rules, chain(*held, top, pile), "hands, stock and discard")
    if tokens is None:
        plays_on = rules.on_stuck == "play_on"
        tokens = [rules.tokens if hand or plays_on else 0 for hand in held]
    counts = _tokens(tokens, 0, rules)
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
        round=number_between("round", round, 1, MAX_COUNTER),
        leader=turn,
        shuffles=1,
        standings=rank_seats(counts),
        in_round=tuple(map(bool, held)),
        plays_owed=whole_number("plays_owed", plays_owed),
    )
    check_table(table)
    game = draft_of(table)
    if played_by is not None:
        _remember_play(game, number_between("played_by", played_by, 0, len(held) - 1))
    if counters or secrets:
        _set_counts(game, Ruling(counters=counters, secrets=secrets))
    return begin(game, round_goes_on(game), "move")


def _remember_play(game: Draft, seat: int) -> None:
    if not game.discard:
        raise RulesError("played_by: give the card that was played, as discard")
    if not (effects := game.rules.effects_of(card := game.discard[-1])):
        raise RulesError(f"played_by: the top discard, {card}, is unplayable")
    if game.rules.referee:
        played = CardPlayed(seat, card, effects[0], None, game.total)
        game._memory = game._memory.after(played, 0)


def _set_counts(game: Draft, ruling: Ruling) -> None:
    if not has_rulings(game.rules):
        raise RulesError("counters and secrets need a referee, or rulings=True")
    try:
        carry_out(game, ruling, False, None)
    except IllegalMoveError as error:
        raise RulesError(str(error).removeprefix("Bad ruling: ")) from None
    game.events.clear()


def check_referee(rules: Rules, players: int) -> None:
    if absent := rules.referee and panel_of(rules).absent:
        raise referee_missing(absent)
    refuse_unsuitable(rules.referee, rules, players)


def begin(game: Draft, round_is_open: bool, after: After) -> State:
    hearing = Hearing(panel_of(game.rules), None, None) if game.rules.referee else None
    return finish(settle(game, round_is_open, after, hearing))


def _bare_table(names: tuple[str, ...], rules: Rules, seed: int | str | None) -> State:
    if seed is None:
        import secrets  # Slow to import.

        seed = secrets.token_hex(16)
    check_enough_cards(rules, len(names))
    check_referee(rules, len(names))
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
        seed=game_seed(seed),
        shuffles=0,
        events=(),
        is_over=False,
        winners=(),
        standings=rank_seats(tokens),
    )


def _tokens(tokens: Iterable[int], fewest: int, rules: Rules) -> tuple[int, ...]:
    return tuple(
        number_between(f"tokens[{seat}]", count, fewest, most_tokens(rules))
        for seat, count in enumerate(ordered("tokens", tokens, MAX_PLAYERS))
    )
