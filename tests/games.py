"""Games and house rules for tests to work on."""

import contextlib
import hashlib
import math
import random
from pathlib import Path
from typing import Literal, get_args, get_origin

import attrs
from hypothesis import strategies as st

import ninetynine as nn
from ninetynine._base.fields import declared_fields, facts, version_of
from tests.referees import random_ruling, whimsical

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests/core/data"
OTHERS = ["9H 2H 3H", "9D 2D 3D"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
NAMES = ["7", "-10", "hold", "double_play", "ببر", "king", "draw"]
GALLERY = sorted((ROOT / "examples/rules").glob("*.toml"))


def cards(text):
    return tuple(map(nn.Card.parse, text.split()))


def reloaded(value, **options):
    return nn.from_json(nn.to_json(value), type(value), **options)


def documented_shuffle(cards, seed, number):
    stream = hashlib.shake_256(f"ninetynine:{number}:{seed}".encode()).digest(8 * 999)
    keys = [int.from_bytes(stream[8 * i : 8 * i + 8], "big") for i in range(len(cards))]
    return [cards[i] for _, i in sorted(zip(keys, range(len(cards)), strict=True))]


def every_card_does(effect, **options):
    return nn.Rules(effects=dict.fromkeys(RANKS, effect), **options)


def play(hand, *moves, total=0, stock="", **options):
    state = nn.position(
        [hand, *OTHERS], total=total, stock=stock, rules=nn.Rules(**options), seed=0
    )
    for move in moves:
        state = nn.apply(state, nn.Move.parse(move))
    return state


def all_that_is_told(state, seat):
    view = nn.view(state, seat)
    return (
        view,
        nn.to_json(view),
        nn.narrate(view),
        nn.describe(view),
        nn.svg.table(view),
    )


def most_players(rules):
    return min(12, (len(rules.deck) - 1) // rules.hand_size)


def random_move(state, chance, forfeits):
    """Pick a legal play or, where the rules take one, a mistake, a draw or a fine."""
    rules, play = state.rules, chance.choice(nn.legal_moves(state))
    anyone = chance.choice([seat for seat, tokens in enumerate(state.tokens) if tokens])
    if chance.random() < forfeits:
        return nn.Forfeit(anyone)
    if rules.penalties and chance.random() < 0.03:
        return nn.Penalty(anyone, chance.randint(1, 2))
    for seat, count in enumerate(state.draws_due):
        if count and seat != state.turn and chance.random() < 0.8:
            return nn.Draw(seat)
    if rules.bust and chance.random() < 0.2:
        careless = nn.Play(chance.choice(state.hands[state.turn]))
        play = play if nn.check(state, careless) else careless
    if rules.wrong_call_cost and chance.random() < 0.1:
        play = attrs.evolve(play, call=state.total)
    return play


def random_steps(state, seed=0, *, forfeits=0.0, most=2_000):
    """Yield (before, move, after) for each move of a random game."""
    chance = random.Random(seed)
    while not state.is_over and state.ply < most:
        move = random_move(state, chance, forfeits)
        if state.rules.rulings:
            ruled = random_ruling(state, chance) if chance.random() < 0.1 else move
            with contextlib.suppress(nn.IllegalMoveError):
                referee = state.rules.referee or [whimsical] * 2
                move = nn.referee.refer(state, ruled, referee)
        if state.rules.referee and (refusal := nn.check(state, move)):
            assert refusal.code == "bad_ruling"  # Not every random one can be made.
            if chance.random() < 0.05:
                return
            continue
        after = nn.apply(state, move)
        yield state, move, after
        state = after


def random_states(state, seed=0, **options):
    return [state, *(after for _, _, after in random_steps(state, seed, **options))]


def values_of(field, most=3, version=math.inf):
    """Give a strategy for a declared option, with numbers small enough to matter."""
    if limits := facts(field).range:
        values = st.integers(limits[0], min(limits[1], max(most, limits[0])))
    elif field.type is bool:
        values = st.booleans()
    else:
        values = st.sampled_from(get_args(field.type))
    return values.filter(lambda value: version_of(field, value) <= version)


def options_of(cls, version=math.inf):
    return {
        field.name: field
        for field in declared_fields(cls)
        if facts(field).range or field.type is bool or get_origin(field.type) is Literal
        if facts(field).since <= version
    }


@st.composite
def effects(draw, *, limit=99, doubling=True, version=math.inf):
    fields = options_of(nn.Effect, version)
    operation = draw(st.just("add") | values_of(fields.pop("operation"), 3, version))
    if operation.startswith("double") and not doubling:
        operation = "add"
    reach = max(limit // 3, 2)
    amounts = {"add": st.integers(-reach, reach), "set": st.integers(0, limit + 1)}
    amount, words = draw(amounts.get(operation, st.just(0))), {}
    for name in draw(st.lists(st.sampled_from(list(fields)), max_size=3)):
        most = limit if name.endswith("total") else draw(st.sampled_from([2, 3, 20]))
        is_switch = fields[name].type is bool
        more = words | {name: is_switch or draw(values_of(fields[name], most, version))}
        with contextlib.suppress(nn.RulesError):  # Some words do not go together.
            if nn.Effect(operation, amount, **more).below_total != 0:
                words = more
    return nn.Effect(operation, amount, **words)


@st.composite
def house_rules(draw, version=math.inf):
    """Draw from every option up to a format version, so that a new one is tested."""
    limit = draw(st.sampled_from([1, 5, 12, 30, 30, 98, 99, 150]))
    own = {
        "limit": st.just(limit),
        "hand_size": st.sampled_from([1, 1, 2, 3, 3, 5, 17, 20]),
        "tokens": st.integers(1, 5),
        "start_total": st.just(0) | st.integers(0, limit),
    }
    options = {
        name: draw(own[name] if name in own else values_of(field, 2, version))
        for name, field in options_of(nn.Rules, version).items()
    }
    effect = effects(
        limit=limit, doubling=options["below_zero"] != "allow", version=version
    )
    some = st.lists(effect, min_size=1, max_size=3, unique=True)
    alternatives = st.one_of(
        some, some, some, st.sampled_from(["unplayable", "-4..+5"])
    )
    milestone = st.builds(
        nn.Milestone,
        **{
            name: values_of(field, limit if name == "total" else 2, version)
            for name, field in options_of(nn.Milestone, version).items()
        },
    )
    keys = st.sampled_from([*RANKS, "AS", "KH", "10D"])
    entry = st.fixed_dictionaries({"count": st.integers(1, 9), "effect": alternatives})
    named = draw(st.dictionaries(st.sampled_from(NAMES), entry, max_size=5))
    # Enough cards for two, whatever else is left out.
    named["1"] = {"count": 2 * options["hand_size"] + draw(st.integers(1, 9))}
    is_plain = options["decks"] and draw(st.booleans())
    return nn.Rules(
        **options,
        effects=draw(st.dictionaries(keys, alternatives))
        | {"JOKER": draw(alternatives)},
        milestones=draw(st.lists(milestone, max_size=4, unique_by=lambda m: m.total)),
        cards={} if is_plain else named,
        without=draw(st.lists(keys, max_size=2)),
    )


PLAIN_PRESETS = [n for n in nn.presets.names() if not nn.presets.get(n).referee]
PRESETS = st.sampled_from([*map(nn.presets.get, PLAIN_PRESETS)])
ANY_RULES = PRESETS | house_rules()
SEEDS = st.integers(0, 2**32)


@st.composite
def new_games(draw, rules=ANY_RULES):
    chosen = draw(rules)
    players = draw(st.integers(2, most_players(chosen)))
    return nn.new_game(players, rules=chosen, seed=draw(SEEDS))
