"""Carrying out a ruling. Every change that it makes, it also reports as an event."""

from ninetynine._base.arguments import MAX_SAFE_INTEGER
from ninetynine._base.blame import blamed
from ninetynine._base.errors import IllegalMoveError, RulesError
from ninetynine._engine.play.draft import Draft, replaced
from ninetynine._engine.play.drawing import draw_before_turn, take_draw
from ninetynine._engine.play.payments import pay, rank, round_goes_on
from ninetynine._engine.refereeing.asking import bad_ruling
from ninetynine._engine.refereeing.moving_cards import (
    discard_cards,
    draw_cards,
    give_cards,
    rejoin,
    replace_hands,
    require_in_round,
    show_hands,
)
from ninetynine._engine.values import events
from ninetynine._engine.values.memory import Counters
from ninetynine._engine.values.playbook import playbook_after
from ninetynine._engine.values.rulings import (
    MAX_COUNTERS,
    MAX_TOKENS,
    Amounts,
    NewCounts,
    Ruling,
)
from ninetynine._engine.values.seats import (
    already_out,
    next_seat,
    rank_seats,
    without_seats,
)
from ninetynine._engine.values.standings import POINTS, TEAM, by_tokens
from ninetynine._engine.values.state import MAX_COUNT, counter_in
from ninetynine._rules.entries import KEYS, Entries
from ninetynine._rules.rules import Rules, as_ruled, entries_by_key, keys_in_deck


def carry_out(
    game: Draft, ruling: Ruling, round_is_open: bool, rule: str | None
) -> bool:
    """Tell whether the round is still open afterwards."""
    _check_seats(game, ruling)
    game.events.append(made := events.RulingMade(ruling.note, rule))
    # Most rulings use one or two fields, and bots try many, so the rest are skipped.
    if ruling.limit is not None or ruling.total is not None or ruling.effects:
        _change_rules(game, ruling.limit, ruling.effects)
        _change_total(game, ruling.total)
    if ruling.gain:
        _gain(game, ruling.gain)
    if ruling.hands or ruling.give or ruling.draw:
        replace_hands(game, ruling.hands)
        give_cards(game, ruling.give)
        draw_cards(game, ruling.draw)
        if round_is_open:
            rejoin(game)
    if ruling.discard or ruling.show:
        discard_cards(game, ruling.discard)
        show_hands(game, ruling.show)
    if ruling.pay:
        pay(game, dict(ruling.pay), "ruling")
    if ruling.counters:
        _set_counters(game, ruling.counters)
    if ruling.secrets:
        secrets = _counted(game, "secrets", game._memory.secrets, ruling.secrets)
        game._memory = game._memory.changed(secrets=secrets)
    if ruling.direction == -game.direction:
        game.direction = -game.direction
        game.events.append(events.DirectionReversed(game.direction))
    round_is_open = round_is_open and round_goes_on(game)
    if round_is_open:
        _move_turn(game, ruling.turn)
    if ruling.winners:
        game.winners = ruling.winners
        rank(game, (game.winners, *without_seats(by_tokens(game), game.winners)))
    is_an_ending = bool(ruling.end_round or ruling.winners)
    if ruling.secrets and game.events[-1] is made and not (ruling.note or is_an_ending):
        game.events.pop()  # That a secret has changed is a secret too.
    return round_is_open and not is_an_ending


def give_turn(game: Draft, seat: int) -> None:
    _move_turn(game, seat)
    draw_if_due(game)


def draw_if_due(game: Draft) -> None:
    if game.draws_due[game.turn]:
        draw_before_turn(game)


def blamed_on(rule: str, error: IllegalMoveError) -> IllegalMoveError:
    named = IllegalMoveError(error.code, f"{error} It came from {rule}.", rule=rule)
    return blamed(named, rule)


def _check_seats(game: Draft, ruling: Ruling) -> None:
    named = [("winners", seat) for seat in ruling.winners]
    if ruling.turn is not None:
        named.append(("turn", ruling.turn))
    for field in "gain", "hands", "draw", "discard", "show", "pay":
        for seat, _ in getattr(ruling, field):
            named.append((field, seat))
    for field in "give", "counters", "secrets":
        for _, by_seat in getattr(ruling, field):
            named += [(field, seat) for seat, _ in by_seat]
    for source, _ in ruling.give:
        named += [("give", source)] if isinstance(source, int) else []
    for _, viewers in ruling.show:
        named += [("show", seat) for seat in viewers or ()]
    for field, seat in named:
        if not 0 <= seat < len(game.names):
            raise bad_ruling(field, f"the seats are 0 to {len(game.names) - 1}")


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


def _set_counters(game: Draft, changes: NewCounts) -> None:
    for name, counts in changes:
        old = counter_in(game.counters, name, len(game.names))
        game.events += [
            events.CounterChanged(name, seat, value)
            for seat, value in counts
            if old[seat] != value
        ]
    game.counters = _counted(game, "counters", game.counters, changes)
    if any(name in (POINTS, TEAM) for name, _ in changes):
        rank(game, by_tokens(game))


def _counted(game: Draft, field: str, old: Counters, changes: NewCounts) -> Counters:
    counters = dict(old)
    for name, counts in changes:
        values = [*counter_in(old, name, len(game.names))]
        for seat, value in counts:
            values[seat] = value
        counters[name] = tuple(values)
    kept = sorted([pair for pair in counters.items() if any(pair[1])])
    if len(kept) > MAX_COUNTERS:
        raise bad_ruling(field, f"a game has at most {MAX_COUNTERS}")
    return tuple(kept)


def _move_turn(game: Draft, seat: int | None) -> None:
    earlier = game.turn
    if seat is None:
        is_in = game.in_round[earlier]
        seat = earlier if is_in else next_seat(game.in_round, earlier, game.direction)
    require_in_round(game, "turn", seat)
    if seat != earlier:
        game.turn, game.plays_owed = seat, 0
        game.events.append(events.TurnMoved(seat))
        if game.rules.drawing == "auto":
            take_draw(game, earlier)  # It was held back for a second card.
