"""What must hold of every game. It restates the rules, and calls no private code."""

import pickle
import random
from collections import Counter, defaultdict

import attrs

import ninetynine as nn
from ninetynine import events as ev
from tests.core.engine.onlooker import Onlooker, names_a_player, plays_of, raw_total
from tests.games import RANKS, random_steps


def check_game(start, seed, **options):
    """Play a random game from a new deal, checking every step. Give the last state."""
    players = len(start.names)
    onlookers = [
        Onlooker(start.rules, players, seat) for seat in (None, seed % players)
    ]
    check_state(start, *onlookers)
    check_card_moves(None, start, seed % players)
    last, snapshot = start, pickle.dumps(start)
    for before, move, last in random_steps(start, seed, **options):
        assert pickle.loads(snapshot) == before
        snapshot = pickle.dumps(last)
        assert last.ply == before.ply + 1
        if before.rules.rulings or before.rules.referee:
            check_rulings(before, move, last)
        else:
            assert all(map(int.__le__, last.tokens, before.tokens))
        assert nn.apply(before, move) == last
        check_state(last, *onlookers)
        check_card_moves(
            before, last, [None, *range(players)][last.ply % (players + 1)]
        )
    return last


def check_card_moves(before, after, seat):
    """Make the moves on the first view's table, and compare it with the second's."""

    def places(view):
        hands = {s: Counter({None: size}) for s, size in enumerate(view.hand_sizes)}
        hands |= {view.seat: Counter(view.hand)} if view.seat is not None else {}
        piles = {
            "stock": Counter({None: view.stock_size}),
            "discard": Counter(view.discard),
        }
        return defaultdict(Counter, hands | piles)

    first, last = before and nn.view(before, seat), nn.view(after, seat)
    table = defaultdict(Counter, stock=Counter({None: len(after.rules.deck)}))
    table = places(first) if first else table
    moves = nn.card_moves(first, last)
    for move in moves:
        source, goal = (
            move.card if place in (seat, "discard") else None
            for place in (move.source, move.goal)
        )
        assert table[move.source][source] > 0
        table[move.source][source] -= 1
        table[move.goal][goal] += 1
        is_seen = {seat, "discard"} & {move.source, move.goal}
        assert (move.card is not None) == bool(is_seen)
    assert all(table[place] == cards for place, cards in places(last).items())
    assert [move.event for move in moves] == sorted(move.event for move in moves)


def check_rulings(before, move, after):
    """What the referees made live is what a replay makes, and all of it is saved."""
    if before.rules.referee:
        sent = move.move if isinstance(move, nn.referee.Ruled) else move
        table = nn.Table(before)
        assert table.submit(sent) == nn.apply(before, sent) == after
        assert table.record == nn.Record(before, [sent])
        text = nn.to_json(table.record)
        for referee in None, before.rules.referee:
            loaded = nn.from_json(text, nn.Record, referee=referee)
            assert [*nn.replay(loaded)] == [before, after]
        assert nn.apply(loaded.start, sent) == after
    seen = nn.view(after, after.ply % len(after.names))
    for value in after, seen, nn.Record(before, [move]):
        assert nn.from_json(nn.to_json(value), type(value)) == value


def check_cards(state):
    rules = state.rules
    deck = Counter(
        {
            rank + suit: rules.decks
            for rank in RANKS
            for suit in "SHDC"
            if not {rank, rank + suit} & set(rules.without)
        }
    )
    deck["JOKER"] = rules.jokers
    deck.update({f"[{name}]": count for name, count, _ in rules.cards})
    held = [card for hand in state.hands for card in hand]
    assert Counter(map(str, [*held, *state.stock, *state.discard])) == deck
    assert state.total <= rules.limit
    assert state.total >= 0 or rules.below_zero == "allow"
    assert min(state.tokens) >= 0
    assert max(map(len, state.hands)) <= 21


def check_state(state, *onlookers):
    check_cards(state)
    assert bool(nn.legal_moves(state)) != state.is_over
    if not state.is_over:
        check_legal_moves(state)
    closings = [e for e in state.events if isinstance(e, ev.TurnStarted | ev.GameEnded)]
    assert closings == [state.events[-1]]
    for onlooker in onlookers:
        onlooker.follow(nn.view(state, onlooker.seat).events)
        onlooker.compare(state)


def check_legal_moves(state):
    state = attrs.evolve(state, rules=state.rules.evolve(referee=[]))
    rules, listed = state.rules, nn.legal_moves(state)
    hand, sizes = state.hands[state.turn], [*map(len, state.hands)]
    table = (state.total, state.plays_owed, state.turn, state.in_round, sizes)
    assert listed == tuple(plays_of(rules, hand, *table))
    accepted, busts = set(), set()
    for card in {*hand, *state.stock[:1]}:
        for effect in {*rules.effects_of(card)[-9:], nn.Effect.parse("+1")}:
            seats = range(-1, len(state.names) + 1) if names_a_player(effect) else [0]
            for target in [None, *seats]:
                play = nn.Play(card, effect, target=target)
                if accepts(state, play):
                    is_over = raw_total(rules, effect, state.total) > rules.limit
                    (busts if is_over else accepted).add(play)
    assert accepted <= set(listed)
    assert all(play in accepted or accepts(state, play) for play in listed)
    assert rules.bust or not busts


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


def check_refereed_game(start, seed, *, most, forfeits=0.02):
    """Play whatever the views list, under any rules. Give the last state."""
    chance, table = random.Random(seed), nn.Table(start)
    states = [start]
    while not (state := table.state).is_over and state.ply < most:
        views = [nn.view(state, seat) for seat in range(len(state.names))]
        assert state.waiting_for
        assert all(views[seat].moves for seat in state.waiting_for)
        assert {view.waiting_for for view in views} == {state.waiting_for}
        listed = [(view.seat, move) for view in views for move in view.moves]
        for seat, move in chance.sample(listed, min(len(listed), 6)):
            assert nn.check(state, move, seat=seat, ply=state.ply) is None
        for view in chance.choice(views), nn.view(state, None):
            assert nn.from_json(nn.to_json(view), nn.View) == view
            assert nn.describe(view, lang="fa")
        seat, move = chance.choice(listed)
        assert nn.parse_move(str(move), views[seat]) == move
        if chance.random() < forfeits:
            move = nn.Forfeit(seat)
        join = nn.Join(f"Late {state.ply}")
        if chance.random() < 0.05 and not nn.check(state, join):
            states.append(table.submit(move := join))
            assert states[-1].waiting_for == state.waiting_for
            assert states[-1].hands == (*state.hands, ())
        else:
            states.append(table.submit(move, seat=seat))
        check_card_moves(state, states[-1], chance.choice([None, seat]))
        assert states[-1] == nn.apply(state, move)
        check_cards(states[-1])
        assert nn.from_json(nn.to_json(states[-1]), nn.State) == states[-1]
    assert [*nn.replay(nn.from_json(nn.to_json(table.record), nn.Record))] == states
    return table.state
