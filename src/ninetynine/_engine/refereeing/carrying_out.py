"""Carrying out a ruling. Every change that it makes, it also reports as an event."""

from itertools import chain

from ninetynine._base.arguments import MAX_SAFE_INTEGER
from ninetynine._base.errors import ErrorCode, IllegalMoveError, RulesError
from ninetynine._engine.play.draft import Draft, replaced
from ninetynine._engine.play.drawing import draw, draw_before_turn, take_draw
from ninetynine._engine.play.payments import pay, rank, round_goes_on
from ninetynine._engine.values import events
from ninetynine._engine.values.playbook import playbook_after
from ninetynine._engine.values.rulings import (
    MAX_COUNTERS,
    MAX_TOKENS,
    Amounts,
    Hands,
    NewCounts,
    Ruling,
    Viewers,
)
from ninetynine._engine.values.seats import (
    already_out,
    next_seat,
    rank_seats,
    without_seats,
)
from ninetynine._engine.values.standings import by_tokens
from ninetynine._engine.values.state import MAX_COUNT, counter_in
from ninetynine._rules.cards import Card
from ninetynine._rules.entries import KEYS, Entries
from ninetynine._rules.rules import Rules, as_ruled, entries_by_key, keys_in_deck


def bad_ruling(field: str, problem: str) -> IllegalMoveError:
    """Name no card in the problem, as a player may be shown it."""
    return IllegalMoveError(ErrorCode.BAD_RULING, f"Bad ruling: {field}: {problem}.")


def carry_out(
    game: Draft, ruling: Ruling, round_is_open: bool, rule: str | None
) -> bool:
    """Tell whether the round is still open afterwards."""
    _check_seats(game, ruling)
    game.events.append(events.RulingMade(ruling.note, rule))
    _change_rules(game, ruling.limit, ruling.effects)
    _change_total(game, ruling.total)
    _gain(game, ruling.gain)
    _replace_hands(game, ruling.hands)
    _draw(game, ruling.draw)
    if round_is_open:
        _rejoin(game)
    _discard(game, ruling.discard)
    _show(game, ruling.show)
    pay(game, dict(ruling.pay), "ruling")
    _set_counters(game, ruling.counters)
    if ruling.direction == -game.direction:
        game.direction = -game.direction
        game.events.append(events.DirectionReversed(game.direction))
    round_is_open = round_is_open and round_goes_on(game)
    if round_is_open:
        _move_turn(game, ruling.turn)
    if ruling.winners:
        game.winners = ruling.winners
        rank(game, (game.winners, *without_seats(by_tokens(game), game.winners)))
    return round_is_open and not (ruling.end_round or ruling.winners)


def give_turn(game: Draft, seat: int) -> None:
    _move_turn(game, seat)
    draw_if_due(game)


def draw_if_due(game: Draft) -> None:
    if game.draws_due[game.turn]:
        draw_before_turn(game)


def blamed_on(rule: str, error: IllegalMoveError) -> IllegalMoveError:
    return IllegalMoveError(error.code, f"{error} It came from {rule}.", rule=rule)


def _check_seats(game: Draft, ruling: Ruling) -> None:
    tables = ("gain", "hands", "draw", "discard", "show", "pay")
    named = {field: [*dict(getattr(ruling, field))] for field in tables}
    named["show"] += [seat for _, viewers in ruling.show for seat in viewers or ()]
    named["counters"] = [seat for _, counts in ruling.counters for seat, _ in counts]
    named["turn"] = [] if ruling.turn is None else [ruling.turn]
    named["winners"] = [*ruling.winners]
    for field, seats in named.items():
        if not all(0 <= seat < len(game.names) for seat in seats):
            raise bad_ruling(field, f"the seats are 0 to {len(game.names) - 1}")


def _require_in_round(game: Draft, field: str, seat: int) -> None:
    if not game.in_round[seat]:
        raise bad_ruling(field, f"seat {seat} is not in the round")


def _require_tokens(game: Draft, field: str, seat: int) -> None:
    if not game.tokens[seat]:
        raise bad_ruling(field, f"seat {seat} has no tokens, so it can hold no cards")


def _change_rules(game: Draft, limit: int | None, effects: Entries) -> None:
    before = game.rules
    if limit not in (None, game.rules.limit):
        game.rules = _changed(game.rules, "limit", limit=limit)
        game.events.append(events.LimitChanged(game.rules.limit))
    if effects:
        _change_effects(game, effects)
    if game.rules is not before:
        game._playbook = playbook_after(game._playbook, game.rules)


def _change_effects(game: Draft, effects: Entries) -> None:
    rules = game.rules
    if not keys_in_deck(game._playbook.copies).issuperset(dict(effects)):
        raise bad_ruling("effects", "a key matches no card in the deck")
    old = entries_by_key(rules)
    if changes := {key: each for key, each in effects if old.get(key) != each}:
        new = old | changes
        game.rules = _changed(
            rules,
            "effects",
            effects=tuple((key, new[key]) for key in KEYS if key in new),
            cards=tuple((name, n, new[f"[{name}]"]) for name, n, _ in rules.cards),
        )
        game.events += [events.EffectsChanged(*change) for change in changes.items()]


def _changed(rules: Rules, field: str, **changes: object) -> Rules:
    try:
        return as_ruled(rules, **changes)
    except RulesError as error:
        # The cause, which may name a card, is for the referee's author.
        raise bad_ruling(field, "the rules could not then be played") from error


def _change_total(game: Draft, total: int | None) -> None:
    if total is not None:
        if total < -MAX_SAFE_INTEGER:
            raise bad_ruling("total", "it is too far below zero to be saved")
        total = max(total, -MAX_COUNT if game.rules.below_zero == "allow" else 0)
    if total is not None and total != game.total:
        game.total = total
        game.events.append(events.TotalChanged(total))
    if game.total > game.rules.limit:
        field = "limit" if total is None else "total"
        raise bad_ruling(field, "the total would be over the limit")


def _gain(game: Draft, gains: Amounts) -> None:
    for seat, wanted in gains:
        if amount := min(wanted, MAX_TOKENS - game.tokens[seat]):
            out = without_seats(already_out(by_tokens(game), game.tokens), [seat])
            game.tokens = replaced(game.tokens, seat, game.tokens[seat] + amount)
            rank(game, rank_seats(game.tokens, out))
            game.events.append(events.TokensGained(seat, amount, game.tokens[seat]))


def _replace_hands(game: Draft, hands: Hands) -> None:
    if all(game.hands[seat] == hand for seat, hand in hands):
        return
    spare = [*chain.from_iterable(game.hands[seat] for seat, _ in hands)]
    stock = [*game.stock]
    for seat, hand in hands:
        for card in hand:
            _require_tokens(game, "hands", seat)
            source = spare if card in spare else stock
            _take(card, source, "hands", "in those hands or the stock")
        game.hands[seat] = hand
        game.events.append(events.HandReplaced(seat, len(hand), hand))
    game.stock = (*stock, *spare)


def _take(card: Card, cards: list[Card], field: str, where: str) -> None:
    if card not in cards:
        raise bad_ruling(field, f"a card is not {where}")
    cards.remove(card)


def _draw(game: Draft, counts: Amounts) -> None:
    for seat, count in counts:
        _require_tokens(game, "draw", seat)
        draw(game, seat, count)


def _rejoin(game: Draft) -> None:
    for seat, hand in enumerate(game.hands):
        if hand and not game.in_round[seat]:
            game.in_round = replaced(game.in_round, seat, True)
            game.events.append(events.PlayerRejoined(seat))


def _discard(game: Draft, discards: Hands) -> None:
    for seat, cards in discards:
        _require_in_round(game, "discard", seat)
        kept = [*game.hands[seat]]
        for card in cards:
            _take(card, kept, "discard", f"in the hand of seat {seat}")
        game.hands[seat], game.discard = tuple(kept), game.discard + cards
        game.events.append(events.CardsDiscarded(seat, cards))


def _show(game: Draft, shown: Viewers) -> None:
    for seat, viewers in shown:
        _require_in_round(game, "show", seat)
        if viewers is None:
            game.events.append(events.HandRevealed(seat, game.hands[seat]))
        else:
            game.events.append(events.HandShown(seat, viewers, game.hands[seat]))


def _set_counters(game: Draft, changes: NewCounts) -> None:
    counters = dict(game.counters)
    for name, counts in changes:
        counters[name] = counter_in(game.counters, name, len(game.names))
        for seat, value in counts:
            if counters[name][seat] != value:
                counters[name] = replaced(counters[name], seat, value)
                game.events.append(events.CounterChanged(name, seat, value))
    game.counters = tuple(sorted(pair for pair in counters.items() if any(pair[1])))
    if len(game.counters) > MAX_COUNTERS:
        raise bad_ruling("counters", f"a game has at most {MAX_COUNTERS}")
    rank(game, by_tokens(game))


def _move_turn(game: Draft, seat: int | None) -> None:
    earlier = game.turn
    if seat is None:
        is_in = game.in_round[earlier]
        seat = earlier if is_in else next_seat(game.in_round, earlier, game.direction)
    _require_in_round(game, "turn", seat)
    if seat != earlier:
        game.turn, game.plays_owed = seat, 0
        game.events.append(events.TurnMoved(seat))
        if game.rules.drawing == "auto":
            take_draw(game, earlier)  # It was held back for a second card.
