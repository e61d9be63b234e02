"""Random rulings, and referees that other processes can import."""

import random

import ninetynine as nn
from ninetynine.referee import Ruling

EFFECTS = [
    "+0",
    "+3 twice",
    "unplayable",
    "-5 steal draw 0",
    "+1 or +2 draw 2",
    "=0 swap",
]


def random_ruling(table, chance):
    """Give a ruling for a state or a moment. Most can be carried out."""
    seats = range(len(table.names))
    playing = [seat for seat in seats if table.in_round[seat]] or [0]
    alive = [seat for seat in seats if table.tokens[seat]]

    def some(items, most=2):
        return chance.sample(items, chance.randint(0, min(most, len(items))))

    def hands():
        chosen = some(alive, 3)
        pool = [*table.stock[:9], *(card for s in chosen for card in table.hands[s])]
        chance.shuffle(pool)
        return {s: pool[n::3][: chance.randint(0, 21)] for n, s in enumerate(chosen)}

    def key():
        card = chance.choice(table.rules.deck)
        return str(card if card.name or chance.random() < 0.3 else card.rank)

    fields = {
        "limit": lambda: max(1, table.rules.limit + chance.randint(-3, 9)),
        "effects": lambda: {key(): chance.choice(EFFECTS)},
        "total": lambda: chance.randint(-1, table.rules.limit),
        "gain": lambda: {s: chance.choice([1, 1, 2, 9_999]) for s in some(seats)},
        "hands": hands,
        "draw": lambda: {s: chance.choice([1, 2, 25]) for s in some(alive)},
        "discard": lambda: {s: some(table.hands[s], 3) for s in some(playing)},
        "show": lambda: {s: chance.choice([None, some(seats)]) for s in some(playing)},
        "pay": lambda: {s: chance.choice([1, 1, 9_999]) for s in some(seats)},
        "counters": lambda: {
            name: {s: chance.randint(-1, 1) for s in some(seats)}
            for name in some(["points", "7", "امتیاز"])
        },
        "direction": lambda: chance.choice([1, -1]),
        "turn": lambda: chance.choice(playing),
        "end_round": lambda: chance.random() < 0.3,
        "winners": lambda: some(seats) if chance.random() < 0.1 else [],
        "note": lambda: "<b>نکته</b> {0}",
    }
    return Ruling(**{name: fields[name]() for name in some([*fields], 4)})


def whimsical(now):
    """Rule at random, but always alike at the same pause of the same game."""
    chance = random.Random(str(now.shuffled(range(12))) + str(len(now.events)))
    return random_ruling(now, chance) if chance.random() < 0.3 else None


def bullseye(now):
    if now.played and now.before.total < now.total == 99:
        return Ruling(counters={"hits": {now.played.seat: now.round}}, note="Bullseye!")
    return None


def fails_at_ply_5(now):
    if now.ply > 5:
        raise KeyError("oops")


RULED = nn.Rules(rulings=True)
