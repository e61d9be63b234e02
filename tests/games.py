"""Games and house rules for tests to work on."""

import random
from pathlib import Path

from hypothesis import strategies as st

import ninetynine as nn

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests/core/data"
OTHERS = ["9H 2H 3H", "9D 2D 3D"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def cards(text):
    return tuple(map(nn.Card.parse, text.split()))


def every_card_does(effect, **options):
    return nn.Rules(effects=dict.fromkeys(RANKS, effect), **options)


def most_players(rules):
    return min(12, (52 * rules.decks + rules.jokers - 1) // rules.hand_size)


def random_steps(state, seed=0, *, forfeits=0.0, most=2_000):
    """Yield (before, move, after) for each move of a random game."""
    chance = random.Random(seed)
    while not state.is_over and state.ply < most:
        move = chance.choice(nn.legal_moves(state))
        if chance.random() < forfeits:
            seats = [seat for seat, tokens in enumerate(state.tokens) if tokens]
            move = nn.Forfeit(chance.choice(seats))
        after = nn.apply(state, move)
        yield state, move, after
        state = after


def random_states(state, seed=0, **options):
    return [state, *(after for _, _, after in random_steps(state, seed, **options))]


@st.composite
def effect_texts(draw, *, limit=99, doubling=True):
    amount = st.integers(0, max(limit // 3, 2))
    operations = [
        amount.map("+{}".format),
        amount.map("-{}".format),
        st.integers(0, limit + 1).map("={}".format),
    ]
    if doubling:
        operations.append(st.sampled_from(["x2", "x2/2"]))
    actions = [
        "",
        "",
        " reverse",
        " skip",
        " target",
        " reverse skip",
        " reverse target",
    ]
    return draw(st.one_of(operations)) + draw(st.sampled_from(actions))


@st.composite
def house_rules(draw):
    limit = draw(st.sampled_from([1, 5, 12, 30, 98, 99, 150]))
    below_zero = draw(st.sampled_from(["allow", "clamp", "forbid"]))
    alternatives = st.lists(
        effect_texts(limit=limit, doubling=below_zero != "allow").map(nn.Effect.parse),
        min_size=1,
        max_size=3,
        unique=True,
    )
    keys = st.sampled_from([*RANKS, "AS", "KH", "10D"])
    milestone = st.builds(
        nn.Milestone,
        st.integers(1, limit),
        others_pay=st.integers(0, 2),
        crossing_cost=st.integers(0, 2),
        ends_round=st.booleans(),
    )
    return nn.Rules(
        limit=limit,
        hand_size=draw(st.sampled_from([1, 1, 2, 3, 3, 5, 17, 20])),
        tokens=draw(st.integers(1, 5)),
        decks=draw(st.integers(1, 2)),
        jokers=draw(st.integers(0, 3)),
        below_zero=below_zero,
        on_stuck=draw(st.sampled_from(["redeal", "play_on"])),
        stuck_cost=draw(st.integers(1, 3)),
        leader=draw(st.sampled_from(["rotate", "loser", "after_loser"])),
        game_end=draw(st.sampled_from(["last_standing", "first_out"])),
        effects=draw(st.dictionaries(keys, alternatives))
        | {"JOKER": draw(alternatives)},
        milestones=draw(st.lists(milestone, max_size=4, unique_by=lambda m: m.total)),
    )


PRESETS = st.sampled_from([nn.presets.get(name) for name in nn.presets.names()])
ANY_RULES = PRESETS | house_rules()
SEEDS = st.integers(0, 2**32)


@st.composite
def new_games(draw, rules=ANY_RULES):
    chosen = draw(rules)
    players = draw(st.integers(2, most_players(chosen)))
    return nn.new_game(players, rules=chosen, seed=draw(SEEDS))
