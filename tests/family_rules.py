"""Twelve family rules in which someone chooses, written as the guide teaches."""

from itertools import combinations

import ninetynine as nn
from ninetynine.referee import Ruling, action, card_rule, rule


def players(now):
    return [seat for seat, is_in in enumerate(now.in_round) if is_in]


def just_played(now, seat, rank):
    return now.played and now.played.seat == seat and now.played.card.rank == rank


@action(once="game")
def buy_ten(now, seat):
    """On turn: pay a token to take ten off the total."""
    if seat == now.turn and now.tokens[seat] > 1:
        return Ruling(pay={seat: 1}, total=now.total - 10)
    return None


@action
def snap(now, seat):
    """Off turn: play a card of the same suit at once."""
    if now.played and seat != now.turn:
        suit = now.played.card.suit
        return {card: nn.Play(card) for card in now.hands[seat] if card.suit == suit}
    return None


@action(must=True, public=True)
def accuse(now, seat):
    """About a player: whoever plays a jack makes someone show their hand."""
    if just_played(now, seat, "J"):
        return {now.names[s]: Ruling(show={s: None}) for s in players(now) if s != seat}
    return None


@action(must=True, public=True)
def nudge(now, seat):
    """About a number: whoever plays a two takes 1 to 3 off the total."""
    if just_played(now, seat, "2"):
        return {n: Ruling(total=now.total - n) for n in (1, 2, 3)}
    return None


@action(once="round")
def trade_two(now, seat):
    """About cards: once a round, change two cards."""
    if seat == now.turn:
        pairs = combinations(now.hands[seat], 2)
        return {
            two: [Ruling(discard={seat: two}), Ruling(draw={seat: 2})] for two in pairs
        }
    return None


@action(must=True)
def vote(now, seat):
    """By everyone at once: vote on whether a round starts at 30."""
    return None if now.played else dict.fromkeys(["yes", "no"])


def count_votes(now):
    votes = [*now.answers(vote).values()]
    return 2 * votes.count("yes") > len(votes) and Ruling(total=30)


@action(must=True)
def guess(now, seat):
    """In secret: after a king, its player guesses the next suit, for a point."""
    return just_played(now, seat, "K") and dict.fromkeys("♠♥♦♣")


def score_guess(now):
    for seat, suit in now.before.chosen(guess).items() if now.played else ():
        if "♠♥♦♣".index(suit) == "SHDC".index(now.played.card.suit):
            return Ruling(counters={"points": {seat: now.counter("points")[seat] + 1}})
    return None


@action(must=True, public=True)
def pick_a_friend(now, seat):
    """In two steps: whoever plays a six picks a player, and then a card to give."""
    if just_played(now, seat, "6") and len(now.hands[seat]) > 1:
        return dict.fromkeys(now.names[s] for s in players(now) if s != seat)
    return None


@action(must=True)
def give(now, seat):
    name, hand = now.chosen(pick_a_friend).get(seat), now.hands[seat]
    if name and now.in_round[friend := now.names.index(name)]:
        return {
            card: Ruling(
                hands={seat: set_aside(hand, card), friend: [*now.hands[friend], card]}
            )
            for card in hand
        }
    return None


def set_aside(hand, card):
    return [each for each in hand if each != card]


@action
def say_last(now, seat):
    """Catching someone out: say so when you make 99, or another may fine you."""
    return now.played and now.played.seat == seat and now.total == 99 and Ruling()


@action
def catch(now, seat):
    is_late = now.played and now.total == 99 and now.played.seat != seat
    if is_late and not (now.chosen(say_last) or now.chosen(catch)):
        return Ruling(pay={now.played.seat: 1})
    return None


@action(must=True, public=True)
def high_or_low(now, seat):
    """Changing cards: whoever plays a seven says if the next card is high or low."""
    return just_played(now, seat, "7") and dict.fromkeys(["high", "low"])


@card_rule
def as_called(now, card, effects):
    for call in now.chosen(high_or_low).values():
        fits = [
            p.card for p in now.plays if (p.card.rank in "JQKA") == (call == "high")
        ]
        if fits and card not in fits:
            return "unplayable"
    return None


@action(once="round")
def roll(now, seat):
    """By luck: when stuck, roll a die, and on a 5 or 6 the total drops by 20."""
    if seat == now.turn and now.is_stuck:
        die = now.shuffled(range(1, 7))[0]
        return Ruling(total=now.total - 20 * (die > 4), note=f"The die shows {die}.")
    return None


@action(must=True)
def bid(now, seat):
    """A sealed bid: the highest number that nobody else bids leads the round."""
    return None if now.played else dict.fromkeys(range(1, 4))


def highest_leads(now):
    bids = now.answers(bid)
    alone = [seat for seat in bids if [*bids.values()].count(bids[seat]) == 1]
    return alone and Ruling(turn=max(alone, key=bids.get))


TWELVE = {
    "buy_ten": buy_ten,
    "snap": snap,
    "accuse": accuse,
    "nudge": nudge,
    "trade_two": trade_two,
    "vote": rule("vote", vote, count_votes),
    "guess": rule("guess", guess, score_guess),
    "give": rule("gift", pick_a_friend, give),
    "catch": rule("catch", say_last, catch),
    "high_or_low": rule("high_or_low", high_or_low, as_called),
    "roll": roll,
    "bid": rule("auction", bid, highest_leads),
}
