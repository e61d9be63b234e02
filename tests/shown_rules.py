"""Family rules that show or hide something, written as the guide teaches."""

from itertools import combinations

import ninetynine as nn
from ninetynine.referee import Ruling, action, card_rule, rule, sign


def just_played(now, seat, rank=None):
    is_theirs = now.played and now.played.seat == seat
    return is_theirs and rank in (None, now.played.card.rank)


@action(must=True, public=True, says="{name} takes {option}.")
def take(now, seat):
    """Three cards lie face up. Draw one of them, or the top of the stock."""
    if just_played(now, seat) and len(now.stock) > 3:
        cards = {"a hidden card": now.stock[3], **{c: c for c in now.stock[:3]}}
        return {k: Ruling(give={"stock": {seat: [c]}}) for k, c in cards.items()}
    return None


@card_rule
def no_usual_draw(now, card, effects):
    return [f"{each} draw 0" for each in effects] if len(now.stock) > 3 else None


@sign
def face_up(now, viewer):
    return now.stock[:3] if len(now.stock) > 3 else None


@sign(label="hand")
def open_hands(now, viewer):
    """All hands are face up."""
    return {seat: now.hands[seat] for seat in now.seats if seat != viewer}


@action(says="{name} turns to the other pile.")
def other_pile(now, seat):
    """There are two piles, each with its own total. Play on either."""
    kept = {"pile": {0: now.total}}
    return seat == now.turn and Ruling(total=now.counter("pile")[0], counters=kept)


def clear_the_other_pile(now):
    return now.after == "deal" and Ruling(counters={"pile": {0: 0}})


@sign(label="other pile")
def other_total(now, viewer):
    return now.counter("pile")[0]


@action(must=True, says="{name} places a bet.")
def bet(now, seat):
    """Before each round, bet in secret on who will lose it, to win a point."""
    return not now.played and {
        now.names[s]: Ruling(secrets={"bet": {seat: s + 1}}) for s in now.seats
    }


def settle_bets(now):
    if now.after == "stuck":
        right = [s for s, on in enumerate(now.secret("bet")) if on == now.loser + 1]
        points = {seat: now.counter("points")[seat] + 1 for seat in right}
        note = "A right bet wins a point." if right else "Nobody bet right."
        cleared = dict.fromkeys(range(len(now.names)), 0)
        return Ruling(counters={"points": points}, secrets={"bet": cleared}, note=note)
    return None


@sign
def your_bet(now, viewer):
    return {s: now.names[on - 1] for s, on in enumerate(now.secret("bet")) if on}


POWERS = {
    "Healer": lambda now, seat: Ruling(gain={seat: 1}),
    "Spy": lambda now, seat: Ruling(show={now.next_seat(seat): [seat]}),
    "Wizard": lambda now, seat: Ruling(total=now.total // 2),
}


@action(once="game", public=True, says="{name} uses the power of the {option}.")
def power(now, seat):
    """Once a game, a healer wins a token, a spy peeks and a wizard halves the total."""
    name = [*POWERS][seat % 3]
    used = Ruling(counters={"used": {seat: 1}})
    return seat == now.turn and {name: [POWERS[name](now, seat), used]}


@sign
def character(now, viewer):
    return {s: [*POWERS][s % 3] for s in now.seats if not now.counter("used")[s]}


def marks(now):
    """Whoever is stuck gets a mark. After twelve rounds, the fewest marks win."""
    if not now.is_stuck:
        return None
    count = {s: now.counter("marks")[s] + (s == now.turn) for s in now.seats}
    best = [s for s in count if count[s] == min(count.values())]
    return Ruling(
        show={now.turn: None},
        counters={"marks": count},
        end_round=True,
        winners=best if now.round == 12 else [],
        note="Being stuck earns a mark.",
    )


def countdown(now):
    """The total counts down from 99, and may never go below 0."""


DOWN = {str(n): -n for n in (2, 3, 5, 6, 7, 8)} | {"A": "-1 or -11", "J": -10, "Q": -10}
COUNTDOWN = nn.Rules(
    start_total=99,
    below_zero="forbid",
    effects=DOWN | {"10": "+10", "K": "=0"},
    limit=999,
    referee=rule("countdown", countdown, omit=["limit"]),
)


@action(must=True, public=True, says="{name} will swap with {option}.")
def swap_with(now, seat):
    """A seven swaps two of your cards for two of another player's, taken blind."""
    others = [now.names[s] for s in now.seats if s != seat]
    return just_played(now, seat, "7") and dict.fromkeys(others)


@action(must=True, says="{name} picks two cards.")
def swap(now, seat):
    name = now.chosen(swap_with).get(seat)
    if name and (other := now.names.index(name)) in now.seats:
        theirs = now.shuffled(now.hands[other])[:2]
        return {
            two: Ruling(give={seat: {other: two}, other: {seat: theirs}})
            for two in combinations(now.hands[seat], 2)
        }
    return None


@action(must=True, public=True, says="{name} challenges {option}.")
def challenge(now, seat):
    """A king names a victim, who answers with a king or a four, or is out."""
    others = [now.names[s] for s in now.seats if s != seat]
    return just_played(now, seat, "K") and dict.fromkeys(others)


@action(must=True, public=True, says="{name} answers with {option}.")
def answer(now, seat):
    for attacker, victim in now.chosen(challenge).items():
        if victim == now.names[seat]:
            out = Ruling(pay={attacker: 99}, note="A king puts the attacker out.")
            answers = {
                card: [Ruling(discard={seat: [card]}, draw={seat: 1})]
                + [out] * (card.rank == "K")
                for card in now.hands[seat]
                if card.rank in "K4"
            }
            return answers | {"nothing": Ruling(pay={seat: 99})}
    return None


def last_one_scores(now):
    """A stuck player leaves the round. The last one in scores a point, and 3 win."""
    if not now.is_stuck:
        return None
    seat, note = now.turn, "A player who is stuck sits out the round."
    out = Ruling(discard={seat: now.hands[seat]}, turn=now.next_seat(seat), note=note)
    last, *more = [s for s in now.seats if now.hands[s] and s != seat] or [seat]
    points = now.counter("points")[last] + 1
    scored = Ruling(
        counters={"points": {last: points}},
        end_round=True,
        winners=[last] * (points == 3),
        note="The last player in the round scores.",
    )
    return [out] if more else [out, scored]


def _with(*functions, **shown):
    return nn.Rules(referee=rule(functions[0].__name__, *functions, **shown))


SHOWN = {
    "market": _with(take, no_usual_draw, face_up),
    "open_hands": _with(open_hands),
    "two_piles": _with(other_pile, clear_the_other_pile, other_total, omit=["pile"]),
    "bets": _with(bet, settle_bets, your_bet),
    "characters": _with(power, character, omit=["used"]),
    "marks": _with(marks, omit=["tokens", "points"]),
    "countdown": COUNTDOWN,
    "swap_two": _with(swap_with, swap, cards={"7": "It adds 7, and swaps two cards."}),
    "challenge": _with(challenge, answer),
    "gronemans": _with(last_one_scores, omit=["tokens"]),
}
