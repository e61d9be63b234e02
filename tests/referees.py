"""Random rulings, and referees that other processes can import."""

import random

import ninetynine as nn
from ninetynine.referee import Ruling, action, card_rule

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

    def gifts():
        shares = {
            s: {o: table.hands[s][:1] for o in some(alive, 1) if o != s}
            for s in some(playing)
        }
        return shares | {"stock": dict.fromkeys(some(alive, 1), table.stock[-1:])}

    def key():
        card = chance.choice(table.rules.deck)
        return str(card if card.name or chance.random() < 0.3 else card.rank)

    fields = {
        "limit": lambda: max(1, table.rules.limit + chance.randint(-3, 9)),
        "effects": lambda: {key(): chance.choice(EFFECTS)},
        "total": lambda: chance.randint(-1, table.rules.limit),
        "gain": lambda: {s: chance.choice([1, 1, 2, 9_999]) for s in some(seats)},
        "hands": hands,
        "give": gifts,
        "secrets": lambda: {"bet": {s: chance.randint(0, 2) for s in some(seats)}},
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
    chosen = {name: fields[name]() for name in some([*fields], 4)}
    if "secrets" in chosen:
        chosen["note"] = "Hush"  # With none, an onlooker could not tell where it began.
    return Ruling(**chosen)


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


@card_rule
def no_nine_on_nine(now, card, effects):
    if card.rank == "9" and now.played and now.played.card.rank == "9":
        return "unplayable"
    return None


@action(once="round")
def knock(now, seat):
    return Ruling(turn=now.next_seat(seat)) if seat == now.turn else None


RULED = nn.Rules(rulings=True)


def _chance(now, *more):
    return random.Random(str((now.shuffled(range(12)), now.total, more)))


def _safe_ruling(now, seat, chance):
    """Give a ruling that can always be carried out, on its own or after another."""
    return chance.choice(
        [
            Ruling(turn=now.next_seat(seat)),
            Ruling(total=chance.randint(-3, now.rules.limit)),
            Ruling(draw={seat: 1}, note="Drawn"),
            Ruling(hands={seat: now.hands[seat][1:]}),
            Ruling(pay={seat: 1}),
            Ruling(show={seat: [0]}, end_round=chance.random() < 0.2),
            Ruling(),
        ]
    )


def random_action(name, rate, **options):
    """Make an action whose offers depend on the seat's own hand."""

    def offer(now, seat):
        hand = now.hands[seat]
        chance = _chance(now, seat, hand)
        outcomes = [None, *map(nn.Play, hand), *[_safe_ruling(now, seat, chance)] * 2]
        outcomes += [[Ruling(total=0), nn.Play(card)] for card in hand[:1]]
        keys = ["x", 7, *hand[:1], *[hand[:2]] * (len(hand) > 1)]
        menu = {key: chance.choice(outcomes) for key in chance.sample(keys, 2)}
        return chance.random() < rate and chance.choice([menu, *outcomes])

    return action(name=name, **options)(offer)


@card_rule
def random_card_rule(now, card, effects):
    return _chance(now, card).choice([None] * 9 + EFFECTS + [[*effects[:2], "x2"]])


RANDOM_RULES = [
    random_action("must", 0.15, must=True),
    random_action("told", 0.1, must=True, public=True, once="round"),
    random_action("may", 0.3),
    random_action("rare", 0.5, once="game"),
    random_card_rule,
    no_nine_on_nine,
]
