"""The rules said again, as someone at the table who checks each event against them."""

import ninetynine as nn
from ninetynine import events as ev


def raw_total(rules, effect, total):
    """Work out a total from the effect's notation, legal or not."""
    word = str(effect).split()[0]
    if word == "x2/2" and total % 2 == 0 and total > rules.limit / 2:
        total //= 2
    elif word.startswith("x2"):
        total *= 2
    else:
        total = int(word[1:]) if word[0] == "=" else total + int(word)
    return max(total, 0) if rules.below_zero == "clamp" else total


def names_a_player(effect):
    return bool({"target", "swap", "steal"} & set(str(effect).split()))


def plays_of(rules, hand, total, owed, seat, in_round, sizes):
    for card in dict.fromkeys(hand):
        for effect in rules.effects_of(card):
            words, after = str(effect).split(), raw_total(rules, effect, total)
            if after > rules.limit or (after < 0 and rules.below_zero == "forbid"):
                continue
            if "from" in words and total < int(words[words.index("from") + 1]):
                continue
            if "below" in words and total >= int(words[words.index("below") + 1]):
                continue
            may_open = "deflect" in words or not {"skip", "target", "twice"} & {*words}
            if owed == 2 and not may_open:
                continue
            others = [
                other
                for other, is_in in enumerate(in_round)
                if is_in and other != seat and (sizes[other] or "steal" not in words)
            ]
            for target in others if names_a_player(effect) else [None]:
                yield nn.Play(card, effect, target=target)


class Onlooker:
    """Rebuilds the public table, and one seat's hand, from that seat's events alone."""

    def __init__(self, rules, players, seat=None):
        self.rules, self.seat, self.hand = rules, seat, []
        self.tokens = [rules.tokens] * players
        self.sizes = [0] * players
        self.round, self.winners = 0, ()
        self.leader = self.loser = self.played = self.busted = None
        self.expected, self.counters = [], {}

    def follow(self, events):
        opening = (ev.CardDrawn, ev.StockReshuffled, ev.TurnStarted)
        if isinstance(events[0], opening):
            self.waiting = None  # Only a Draw begins so.
        self.is_ruling = self.was_ruled = False
        for event in events:
            self.see(event)

    def after(self, seat, direction, present):
        ring = [
            (seat + direction * n) % len(present) for n in range(1, len(present) + 1)
        ]
        return next(other for other in ring if present[other])

    def due_leader(self):
        if self.round == 0:
            return 0
        if self.rules.leader == "rotate" or self.loser is None:
            return self.after(self.leader, 1, self.tokens)
        step_back = self.rules.leader == "loser"
        return self.after(self.loser - step_back, 1, self.tokens)

    def is_decided(self):
        out = self.tokens.count(0)
        is_first_out = self.rules.game_end == "first_out"
        return out >= (1 if is_first_out else len(self.tokens) - 1)

    def close_draws(self, may_be_over=False):
        """A draw that does not wait has been made, as far as there were cards."""
        for seat, count in enumerate(self.draws_due):
            if count and seat != self.waiting:
                is_dry = not self.stock_size and len(self.discard) < 2
                if self.sizes[seat] >= 20 or is_dry or not self.in_round[seat]:
                    self.draws_due[seat] = 0
                else:  # No event tells at once that a ruling has ended the round.
                    assert may_be_over

    def pass_turn(self):
        """Work out who is on turn and what they owe, once a play is settled."""
        if self.played is None:
            if not self.in_round[self.turn]:
                self.plays_owed = 0
                self.turn = self.after(self.turn, self.direction, self.in_round)
            return
        self.check_payments()
        assert not self.ends_round
        (seat, effect, target), self.played = self.played, None
        was_first = self.plays_owed == 2
        if was_first and not effect.deflect and self.in_round[seat]:
            self.plays_owed = 1
            return
        start = target - self.direction if effect.target else seat
        self.turn = self.after(start, self.direction, self.in_round)
        if effect.skip:
            self.expected.append(ev.TurnSkipped(self.turn))
            self.turn = self.after(self.turn, self.direction, self.in_round)
        self.plays_owed = 2 if effect.twice or (was_first and effect.deflect) else 0
        if self.plays_owed:
            self.expected.append(ev.MustPlayTwice(self.turn))

    def check_payments(self):
        """Charge the milestones afresh, on the tokens as they were after the call."""
        seat, before = self.played[0], self.total_before
        paid, self.tokens = self.tokens, list(self.tokens_before)
        is_rising, self.ends_round = self.total > before, False
        for stone in self.rules.milestones[:: 1 if is_rising else -1]:
            low, high = sorted([before, self.total])
            is_met = low <= stone.total <= high and stone.total != before
            if not (is_met and (is_rising or stone.downward)):
                continue
            if not self.tokens[seat] or self.is_decided():
                break
            cost = stone.crossing_cost
            if stone.total == self.total:
                self.tokens = [
                    max(0, count - (other != seat) * stone.others_pay)
                    for other, count in enumerate(self.tokens)
                ]
                cost = 0 if self.is_decided() else stone.player_pays
                self.ends_round = stone.ends_round
            self.tokens[seat] = max(0, self.tokens[seat] - cost)
        assert self.tokens == paid

    def begin_turn(self, seat):
        self.pass_turn()
        assert (seat, self.expected) == (self.turn, [])
        assert sum(self.in_round) > 1
        assert not self.is_decided()
        self.draw_for_the_turn()

    def draw_for_the_turn(self, may_be_over=False):
        self.is_ruling = False
        is_held_back = self.plays_owed == 1 and self.rules.twice_draw == "after"
        if self.waiting == self.turn and not is_held_back:
            self.waiting = None
        self.close_draws(may_be_over)

    def sees(self, secret, *seats):
        assert (secret is not None) == (self.seat in seats)
        return secret is not None

    def see(self, event):
        rules = self.rules
        match event:
            case ev.RoundStarted(number, leader, stock_size, total):
                assert (number, leader) == (self.round + 1, self.due_leader())
                assert total == rules.start_total
                self.round, self.leader, self.stock_size = number, leader, stock_size
                self.total, self.direction, self.discard = total, 1, ()
                self.turn, self.loser, self.waiting = leader, None, None
                self.is_ruling = self.round_is_over = False
                self.in_round = [count > 0 for count in self.tokens]
                self.plays_owed, self.draws_due = 0, [0] * len(self.tokens)
            case ev.HandDealt(seat, count, cards):
                assert self.tokens[seat]
                assert count == rules.hand_size
                self.sizes[seat] = count
                if self.sees(cards, seat):
                    self.hand = list(cards)
            case ev.CardTurnedUp(card, total):
                first = [*map(str, rules.effects_of(card)), ""][0]
                number = int(first) if first[:1] == "+" and " " not in first else 0
                fits = rules.start_total + number <= rules.limit
                assert rules.turn_up
                assert self.total == rules.start_total
                assert total == self.total + (number if fits else 0)
                self.total, self.discard = total, (*self.discard, card)
                self.stock_size -= 1
            case ev.CardPlayed(seat, card, effect, target, total):
                assert seat == self.turn
                assert self.waiting in (None, seat)
                assert total == raw_total(rules, effect, self.total)
                self.played, self.waiting = (seat, effect, target), None
                self.total_before, self.tokens_before = self.total, list(self.tokens)
                self.total, self.discard = total, (*self.discard, card)
                self.sizes[seat] -= 1
                self.draws_due[seat] += effect.draw
                if seat == self.seat:
                    self.hand.remove(card)
            case ev.DirectionReversed(direction):
                assert self.is_ruling or self.played[1].reverse
                assert direction == -self.direction
                self.direction = direction
            case ev.StockReshuffled(stock_size):
                assert (self.stock_size, stock_size) == (0, len(self.discard) - 1)
                self.stock_size, self.discard = stock_size, self.discard[-1:]
            case ev.CardDrawn(seat, card):
                assert self.draws_due[seat] > 0 or self.is_ruling
                assert self.sizes[seat] < 20 + self.is_ruling
                self.draws_due[seat] -= not self.is_ruling
                self.sizes[seat] += 1
                self.stock_size -= 1
                if self.sees(card, seat):
                    self.hand.append(card)
            case ev.DrawDue(seat, 0):
                assert rules.rulings or rules.referee
                assert self.waiting == seat
                self.waiting = None
            case ev.DrawDue(seat, count):
                effect = self.played[1]
                is_first = self.plays_owed == 2 and not effect.deflect
                is_held_back = is_first and rules.twice_draw == "after"
                assert rules.drawing == "manual" or is_held_back
                assert not effect.swap
                assert not effect.steal
                assert count == self.draws_due[seat] > 0
                self.waiting = seat
            case ev.DrawMissed(seat, count):
                if self.played:  # Out by their own card, which then draws nothing.
                    self.draws_due[seat] -= self.played[1].draw
                assert count == self.draws_due[seat] > 0
                self.draws_due[seat], self.waiting = 0, None
            case ev.HandsSwapped(seat, target, gave, got):
                self.close_draws()
                self.sizes[seat], self.sizes[target] = (
                    self.sizes[target],
                    self.sizes[seat],
                )
                if self.sees(gave, seat, target) & self.sees(got, seat, target):
                    old, new = (gave, got) if seat == self.seat else (got, gave)
                    assert self.hand == list(old)
                    self.hand = list(new)
            case ev.CardStolen(seat, target, card):
                self.close_draws()
                self.sizes[seat] += 1
                self.sizes[target] -= 1
                if self.sees(card, seat, target):
                    (self.hand.append if seat == self.seat else self.hand.remove)(card)
            case ev.TurnSkipped() | ev.MustPlayTwice():
                self.pass_turn()
                assert event == self.expected.pop(0)
            case ev.PlayerBusted(seat, card, total):
                assert rules.bust
                assert total > rules.limit
                self.busted = card
            case ev.PlayerStuck(seat, cards):
                self.begin_turn(seat)
                self.see_stuck(seat, cards)
            case ev.TotalReset(total):
                assert self.total != total == rules.start_total
                self.total, self.plays_owed = total, 0
                self.turn = self.after(self.loser, self.direction, self.in_round)
            case ev.TokensLost(seat, amount, left, reason):
                assert 0 < amount == self.tokens[seat] - left
                cost = {"stuck": rules.stuck_cost, "wrong_call": rules.wrong_call_cost}
                assert amount == min(cost.get(reason, amount), self.tokens[seat])
                self.tokens[seat] = left
                if reason == "wrong_call":
                    self.tokens_before = list(self.tokens)
            case ev.PlayerEliminated(seat):
                assert not self.tokens[seat]
                self.stock_size += self.sizes[seat]
                self.leave_round(seat)
            case ev.Event(_since=3) | ev.CardsPassed():
                self.see_ruling(event)
            case ev.TurnStarted(seat):
                self.begin_turn(seat)
            case ev.RoundEnded():
                if self.played:
                    self.check_payments()
                    assert (
                        self.ends_round or self.is_decided() or sum(self.in_round) < 2
                    )
                self.played = None
            case ev.GameEnded(winners):
                best = max(self.tokens)
                assert self.was_ruled or winners == tuple(
                    seat for seat, tokens in enumerate(self.tokens) if tokens == best
                )
                self.winners, self.turn = winners, winners[0]
                self.in_round = [size > 0 for size in self.sizes]
                self.plays_owed, self.draws_due = 0, [0] * len(self.tokens)

    def pause(self):
        """Finish all that comes before a ruling, as far as the round goes on."""
        self.round_is_over |= self.is_decided() or sum(self.in_round) < 2
        if self.played:
            self.check_payments()
            if self.ends_round or self.round_is_over:
                seat, effect, _ = self.played
                self.draws_due[seat] -= effect.draw
                self.played, self.round_is_over = None, True
        if not self.round_is_over:
            self.pass_turn()
            self.draw_for_the_turn(may_be_over=self.was_ruled)
        self.is_ruling = self.was_ruled = True

    def see_ruling(self, event):
        assert self.rules.rulings or self.rules.referee
        match event:
            case ev.RulingMade():
                self.pause()
            case ev.LimitChanged(limit):
                self.rules = self.rules.evolve(limit=limit)
            case ev.EffectsChanged(key, effects) if key.startswith("["):
                self.rules = self.rules.evolve(cards={key[1:-1]: {"effect": effects}})
            case ev.EffectsChanged(key, effects):
                self.rules = self.rules.evolve(effects={key: effects})
            case ev.TotalChanged(total):
                self.total = total
            case ev.TokensGained(seat, amount, left):
                assert 0 < amount == left - self.tokens[seat]
                self.tokens[seat] = left
            case ev.HandReplaced(seat, count, cards):
                self.stock_size += self.sizes[seat] - count
                self.sizes[seat] = count
                if self.sees(cards, seat):
                    self.hand = list(cards)
            case ev.CardsPassed(seat, target, count, cards):
                self.sizes[seat] -= count
                self.sizes[target] += count
                for card in cards if self.sees(cards, seat, target) else ():
                    (self.hand.remove if seat == self.seat else self.hand.append)(card)
            case ev.PlayerRejoined(seat):
                assert self.tokens[seat]
                self.in_round[seat] = True
            case ev.CardsDiscarded(seat, cards):
                self.sizes[seat] -= len(cards)
                self.discard += cards
                for card in cards if seat == self.seat else ():
                    self.hand.remove(card)
            case ev.HandShown(seat, viewers, cards):
                if self.sees(cards, seat, *viewers):
                    assert len(cards) == self.sizes[seat]
            case ev.HandRevealed(seat, cards):
                assert len(cards) == self.sizes[seat]
            case ev.CounterChanged(name, seat, value):
                self.counters.setdefault(name, [0] * len(self.tokens))[seat] = value
            case ev.TurnMoved(seat):
                self.turn, self.plays_owed, self.is_ruling = seat, 0, False
                if self.rules.drawing == "auto":
                    self.waiting = None

    def see_stuck(self, seat, cards):
        known = self.hand if seat == self.seat else cards
        table = (self.total, self.plays_owed, seat, self.in_round, self.sizes)
        assert self.busted or not [*plays_of(self.rules, known, *table)]
        self.loser, self.busted = seat, None
        starts_over = (
            self.rules.on_stuck == "reset" and self.total == self.rules.start_total
        )
        self.round_is_over = starts_over or self.rules.on_stuck == "redeal"
        if self.rules.on_stuck == "reset":
            assert cards == ()
        else:
            assert len(cards) == self.sizes[seat]
            self.discard = cards + self.discard
            self.leave_round(seat)

    def leave_round(self, seat):
        self.sizes[seat], self.in_round[seat] = 0, False
        if seat == self.seat:
            self.hand = []

    def compare(self, state):
        for name in "total turn direction round leader loser discard winners".split():  # noqa: SIM905
            assert getattr(self, name) == getattr(state, name), name
        for name in "tokens", "in_round", "draws_due":
            assert tuple(getattr(self, name)) == getattr(state, name), name
        assert (self.plays_owed, self.rules) == (state.plays_owed, state.rules)
        counters = {
            name: tuple(each) for name, each in self.counters.items() if any(each)
        }
        assert counters == dict(state.counters)
        assert self.sizes == [len(hand) for hand in state.hands]
        assert self.stock_size == len(state.stock)
        assert tuple(self.hand) == nn.view(state, self.seat).hand
