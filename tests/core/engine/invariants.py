"""What must hold of every game. It restates the rules, and calls no private code."""

import pickle
from collections import Counter

import ninetynine as nn
from ninetynine import events as ev
from tests.games import RANKS, random_steps


def check_game(start, seed, **options):
    """Play a random game from a new deal, checking every step. Give the last state."""
    onlooker = Onlooker(start.rules, len(start.names))
    check_state(start, onlooker)
    last, snapshot = start, pickle.dumps(start)
    for before, move, last in random_steps(start, seed, **options):
        assert pickle.loads(snapshot) == before
        snapshot = pickle.dumps(last)
        assert last.ply == before.ply + 1
        assert all(map(int.__le__, last.tokens, before.tokens))
        assert nn.apply(before, move) == last
        check_state(last, onlooker)
    return last


def check_state(state, onlooker):
    rules = state.rules
    deck = Counter({rank + suit: rules.decks for rank in RANKS for suit in "SHDC"})
    deck["JOKER"] = rules.jokers
    held = [card for hand in state.hands for card in hand]
    assert Counter(map(str, [*held, *state.stock, *state.discard])) == deck
    assert state.total <= rules.limit
    assert state.total >= 0 or rules.below_zero == "allow"
    assert min(state.tokens) >= 0
    assert bool(nn.legal_moves(state)) != state.is_over
    if not state.is_over:
        assert {len(hand) for hand in state.hands} <= {0, rules.hand_size}
        check_legal_moves(state)
    closings = [e for e in state.events if isinstance(e, ev.TurnStarted | ev.GameEnded)]
    assert closings == [state.events[-1]]
    for event in nn.view(state, None).events:
        onlooker.see(event)
    onlooker.compare(state)


def check_legal_moves(state):
    rules, listed = state.rules, nn.legal_moves(state)
    assert len(set(listed)) == len(listed)
    hand = state.hands[state.turn]
    accepted = set()
    for card in {*hand, *state.stock[:1]}:
        for effect in {*rules.effects_of(card), nn.Effect.parse("+1")}:
            seats = range(-1, len(state.names) + 1) if effect.target else [0]
            for target in [None, *seats]:
                play = nn.Play(card, effect, target=target)
                if accepts(state, play):
                    accepted.add(play)
    assert accepted == set(listed)
    assert {(play.card, play.effect) for play in listed} == {
        (card, effect)
        for card in hand
        for effect in rules.effects_of(card)
        if new_total(rules, effect, state.total) is not None
    }


def accepts(state, play):
    verdict = nn.check(state, play)
    try:
        nn.apply(state, play)
    except nn.IllegalMoveError as error:
        raised = error.code
    else:
        raised = None
    assert raised == (verdict and verdict.code)
    return raised is None


def new_total(rules, effect, total):
    """Work out a total from the effect's notation; None if it is illegal."""
    word = str(effect).split()[0]
    if word == "x2/2" and total % 2 == 0 and total > rules.limit / 2:
        total //= 2
    elif word.startswith("x2"):
        total *= 2
    else:
        total = int(word[1:]) if word[0] == "=" else total + int(word)
    if total < 0 and rules.below_zero != "allow":
        return 0 if rules.below_zero == "clamp" else None
    return total if total <= rules.limit else None


class Onlooker:
    """Rebuilds the public table from a spectator's events, and follows the turn."""

    def __init__(self, rules, players):
        self.rules = rules
        self.tokens = [rules.tokens] * players
        self.sizes = [0] * players
        self.round = 0
        self.leader = self.loser = None
        self.winners = ()

    def after(self, seat, direction, present):
        ring = [
            (seat + direction * n) % len(present) for n in range(1, len(present) + 1)
        ]
        return next(other for other in ring if present[other])

    def due(self):
        """Give the seat that the rules put on turn."""
        seat, may_stay = self.turn_from
        if may_stay and self.sizes[seat]:
            return seat
        return self.after(seat, self.direction, self.sizes)

    def due_leader(self):
        if self.round == 0:
            return 0
        if self.rules.leader == "rotate" or self.loser is None:
            return self.after(self.leader, 1, self.tokens)
        step_back = self.rules.leader == "loser"
        return self.after(self.loser - step_back, 1, self.tokens)

    def see(self, event):
        match event:
            case ev.RoundStarted(number, leader, stock_size):
                assert (number, leader) == (self.round + 1, self.due_leader())
                self.round, self.leader, self.stock_size = number, leader, stock_size
                self.total, self.direction, self.discard, self.loser = 0, 1, (), None
                self.turn_from, self.skip_due = (leader, True), False
            case ev.HandDealt(seat, count, cards):
                assert cards is None
                assert self.tokens[seat]
                self.sizes[seat] = count
            case ev.CardPlayed(seat, card, effect, target, total):
                assert seat == self.turn
                assert total == new_total(self.rules, effect, self.total)
                self.sizes[seat] -= 1
                self.discard += (card,)
                self.total, self.skip_due = total, effect.skip
                self.turn_from = (seat, False) if target is None else (target, True)
            case ev.DirectionReversed(direction):
                assert direction == -self.direction
                self.direction = direction
            case ev.StockReshuffled(stock_size):
                assert (self.stock_size, stock_size) == (0, len(self.discard) - 1)
                self.stock_size, self.discard = stock_size, self.discard[-1:]
            case ev.CardDrawn(seat, card):
                assert card is None
                self.sizes[seat] += 1
                self.stock_size -= 1
            case ev.TurnSkipped(seat):
                assert self.skip_due
                assert seat == self.due()
                self.turn_from, self.skip_due = (seat, False), False
            case ev.PlayerStuck(seat, cards):
                assert seat == self.due()
                assert not self.skip_due
                for card in cards:
                    for effect in self.rules.effects_of(card):
                        assert new_total(self.rules, effect, self.total) is None
                self.sizes[seat], self.loser = 0, seat
                self.discard = cards + self.discard
                self.turn_from = (seat, False)
            case ev.TokensLost(seat, amount, left, _):
                assert 0 < amount == self.tokens[seat] - left
                self.tokens[seat] = left
            case ev.PlayerEliminated(seat):
                assert not self.tokens[seat]
                self.stock_size += self.sizes[seat]
                self.sizes[seat] = 0
            case ev.TurnStarted(seat):
                assert seat == self.due()
                assert not self.skip_due
                self.turn, self.turn_from = seat, (seat, True)
            case ev.GameEnded(winners):
                best = max(self.tokens)
                assert winners == tuple(
                    seat for seat, tokens in enumerate(self.tokens) if tokens == best
                )
                self.winners, self.turn = winners, winners[0]

    def compare(self, state):
        for name in [
            "total",
            "turn",
            "direction",
            "round",
            "leader",
            "loser",
            "discard",
            "winners",
        ]:
            assert getattr(self, name) == getattr(state, name), name
        assert tuple(self.tokens) == state.tokens
        assert self.sizes == [len(hand) for hand in state.hands]
        assert self.stock_size == len(state.stock)
