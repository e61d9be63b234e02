"""Points of the later rules that the worked cases leave open, above all the events."""

import attrs
import pytest

import ninetynine as nn
from ninetynine import events as ev
from tests.games import OTHERS, cards, every_card_does

TWICE = nn.Rules(effects={"J": "+0 twice", "Q": "+0 steal draw 0"}, twice_draw="after")


def play(hand, *moves, total=0, stock="", **options):
    state = nn.position(
        [hand, *OTHERS], total=total, stock=stock, rules=nn.Rules(**options), seed=0
    )
    for move in moves:
        state = nn.apply(state, nn.Move.parse(move))
    return state


def test_a_swap_and_a_theft_are_seen_by_those_two_alone():
    swapped = play("7S 8H 8D", "7S @2", stock="KC", effects={"7": "+0 swap"})
    whole = ev.HandsSwapped(0, 2, cards("8H 8D KC"), cards("9D 2D 3D"))
    robbed = play("7S 8H 8D", "7S @2", effects={"7": "+0 steal"})
    theft = ev.CardStolen(0, 2, robbed.hands[0][-1])
    for state, event, blank in (
        (swapped, whole, ev.HandsSwapped(0, 2, None, None)),
        (robbed, theft, ev.CardStolen(0, 2, None)),
    ):
        seen = [nn.view(state, seat).events[2] for seat in (0, 1, 2, None)]
        assert seen == [event, blank, event, blank]
        assert nn.describe(event) == nn.describe(blank)


def test_a_thief_may_hold_21():
    state = play("7S 8H 8D", "7S @1", effects={"7": "+0 steal draw 20"})
    assert [*map(len, state.hands)] == [21, 2, 3]
    assert nn.from_json(nn.to_json(state), nn.State) == state


def test_a_forfeit_that_leaves_nobody_to_rob_makes_the_thief_stuck():
    rules = every_card_does("+0 steal draw 0", hand_size=1)
    state = nn.position(["JS", "JH", "JD"], rules=rules, seed=0)
    state = nn.apply(nn.apply(state, nn.Play("JS", target=2)), nn.Forfeit(0))
    assert ev.PlayerStuck(1, cards("JH")) in state.events


def test_the_events_of_a_forgotten_draw():
    state = play("2S 8H 8D", "2S", drawing="manual")
    assert state.events[1:] == (ev.DrawDue(0, 1), ev.TurnStarted(1))
    assert nn.apply(state, nn.Play("2H")).events[0] == ev.DrawMissed(0, 1)
    ended = play("KS 8H 8D", "KS", drawing="manual", effects={"9": 9})
    assert (ended.round, ended.draws_due) == (2, (0, 0, 0))
    assert not any(isinstance(event, ev.DrawMissed) for event in ended.events)


@pytest.mark.parametrize(
    ("between", "late", "code"),
    [
        ("draw 0", "2H", None),
        ("draw 0", "forfeit 1", None),
        ("draw 0", "forfeit 2", "stale_move"),
        ("forfeit 2", "2H", "stale_move"),
        ("penalty 2 1", "2H", "stale_move"),
    ],
)
def test_only_a_draw_leaves_a_move_for_the_seat_on_turn_fresh(between, late, code):
    state = play("2S 8H 8D", "2S", between, drawing="manual", penalties=True)
    error = nn.check(state, nn.Move.parse(late), ply=1)
    assert (error and error.code) == code


def test_a_draw_that_waits_for_the_second_card_cannot_be_taken():
    state = nn.position(["2S 3S 5S", *OTHERS], rules=TWICE, plays_owed=2, seed=0)
    state = nn.apply(state, nn.Play("2S"))
    assert state.events[1:] == (ev.DrawDue(0, 1), ev.TurnStarted(0))
    assert nn.check(state, nn.Draw(0)).code == "nothing_to_draw"


def test_the_events_of_a_bust_under_reset():
    state = play("9S 8H 8D", "8H @7 = 1", total=95, bust=True, on_stuck="reset")
    assert state.events == (
        ev.PlayerBusted(0, *cards("8H"), 103),
        ev.PlayerStuck(0, ()),
        ev.TokensLost(0, 1, 2, "stuck"),
        ev.TotalReset(0),
        ev.TurnStarted(1),
    )
    assert (state.hands[0], state.loser) == (cards("9S 8H 8D"), 0)


def test_cards_are_turned_until_a_number_card():
    rules = nn.Rules(turn_up=True, start_total=5)
    state = next(
        state
        for seed in range(99)
        if len((state := nn.new_game(2, rules=rules, seed=seed)).discard) == 3
    )
    assert all(card.rank in ("4", "9", "10", "K") for card in state.discard[:2])
    total = 5 + rules.effects_of(state.discard[2])[0].amount
    turned = [*map(ev.CardTurnedUp, state.discard, (5, 5, total))]
    assert [state.events[0], *state.events[3:6]] == [
        ev.RoundStarted(1, 0, 46, 5),
        *turned,
    ]


@pytest.mark.parametrize(("count", "total"), [(99, 0), (40, 7)])
def test_no_more_than_50_cards_are_turned(count, total):
    named = {"a": {"count": count, "effect": 0}, "7": {"count": 1}}
    rules = nn.Rules(decks=0, turn_up=True, cards=named)
    deals = [nn.new_game(2, rules=rules, seed=seed) for seed in range(60)]
    assert max(len(state.discard) for state in deals) <= 50
    in_stock = [s for s in deals if cards("[7]")[0] not in s.hands[0] + s.hands[1]]
    assert min(state.total for state in in_stock) == total


def test_a_refusal_holds_the_total_that_its_sentence_keeps_back():
    state = nn.position(["AS 10H 9D", *OTHERS[:1]], total=99, seed=0)
    assert nn.check(state, nn.Play("AS")).total == 110
    assert nn.view(state, 0).total_after(nn.Play("AS")) == 110
    assert nn.check(state, nn.Play("KS")).total is None
    low = play("AS 10H 8D", total=3, below_zero="forbid")
    assert nn.check(low, nn.Play("10H")).total == -7


def test_a_leader_and_a_handicap():
    state = nn.new_game(3, seed=1, leader=2, tokens=[1, 3, 2])
    assert (state.turn, state.leader, state.standings) == (2, 2, ((1,), (2,), (0,)))
    assert state.hands == nn.new_game(3, seed=1).hands
    assert nn.to_dict(state)["version"] == 1


@pytest.mark.parametrize(
    "options",
    [{"leader": 3}, {"tokens": [0, 1, 1]}, {"tokens": [4, 1, 1]}, {"tokens": [1]}],
)
def test_bad_leaders_and_handicaps(options):
    with pytest.raises(nn.RulesError, match=next(iter(options))):
        nn.new_game(3, **options, seed=0)


def test_a_position_takes_only_what_its_rules_can_make():
    assert (
        nn.position(["2S", "2H 3H 4H 5H"], rules=TWICE, plays_owed=1, seed=0).plays_owed
        == 1
    )
    with pytest.raises(nn.RulesError, match="plays_owed"):
        nn.position(OTHERS, plays_owed=2, seed=0)
    with pytest.raises(nn.RulesError, match="at most 3 cards"):
        nn.position(["2S", "2H 3H 4H 5H"], rules=nn.Rules(drawing="manual"), seed=0)


@pytest.mark.parametrize("seat", [None, 0, 1])
@pytest.mark.parametrize(
    ("effect", "forgery"),
    [
        ("+0 twice", {"plays_owed": 2}),
        ("+0 steal draw 0", {"in_round": (True, False, False)}),
        ("+0", {"hand_sizes": (3, 3, 50)}),
    ],
)
def test_a_forged_view_in_which_nobody_can_move_is_refused(seat, effect, forgery):
    state = nn.new_game(3, rules=every_card_does(effect), seed=0)
    forged = attrs.evolve(nn.view(state, seat), **forgery)
    with pytest.raises(nn.RulesError):
        nn.determinize(forged, seed=0)
    with pytest.raises(nn.FormatError):
        nn.from_dict(nn.to_dict(forged), nn.View)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("AS", nn.Play("AS")),
        ("AS =51", nn.Play("AS", "=51")),
        ("AS = -51", nn.Play("AS", call=-51)),
        ("[7] @0", nn.Play("[7]", target=0)),
        (
            "[draw] +0 swap draw 0 @2 = 0",
            nn.Play("[draw]", "+0 swap draw 0", target=2, call=0),
        ),
        ("forfeit 1", nn.Forfeit(1)),
        ("draw 0", nn.Draw(0)),
        ("penalty 2 3", nn.Penalty(2, 3)),
    ],
)
def test_a_moves_text(text, move):
    assert (str(move), nn.Move.parse(text)) == (text, move)


def test_old_and_bad_texts_of_moves():
    for text in "", "draw", "draw 1 2", "penalty 1 0", "AS +1 @x", "A" * 999:
        with pytest.raises(nn.FormatError, match="bad move"):
            nn.Move.parse(text)


@pytest.mark.parametrize("name", nn.presets.names())
def test_every_play_fits_a_chat_button(name):
    rules = nn.presets.get(name)
    plays = [
        nn.Play(card, effect, target=11, call=-9_999)
        for card in rules.deck
        for effect in rules.effects_of(card)
    ]
    assert max(len(str(play).encode()) for play in plays) <= 64


@pytest.mark.parametrize("word", ["swap", "steal"])
@pytest.mark.parametrize(
    ("payer", "tokens"), [("others_pay", [3, 1, 3]), ("player_pays", [1, 3, 3])]
)
def test_no_cards_change_hands_once_either_player_is_out(word, payer, tokens):
    rules = nn.Rules(
        effects={"7": f"+7 {word}"}, milestones=[nn.Milestone(7, **{payer: 1})]
    )
    state = nn.position(
        ["7S 8H 8D", *OTHERS], tokens=tokens, stock="KC", rules=rules, seed=0
    )
    state = nn.apply(state, nn.Play("7S", target=1))
    kept = ["8H 8D KC", ""] if payer == "others_pay" else ["", OTHERS[0]]
    assert state.hands == tuple(map(cards, [*kept, OTHERS[1]]))


@pytest.mark.parametrize(("number", "total"), [(9, 99), (10, 90)])
def test_a_card_is_turned_only_if_it_fits_above_the_starting_total(number, total):
    named = {str(number): {"count": 20}, "pass": {"count": 20, "effect": 0}}
    rules = nn.Rules(decks=0, cards=named, turn_up=True, start_total=90, hand_size=9)
    assert nn.new_game(2, rules=rules, seed=0).total == total


def test_the_duty_to_play_twice_binds_only_the_seat_on_turn():
    state = nn.position(
        ["JS 2S 3S", "JH 2H 3H"], total=40, rules=TWICE, plays_owed=2, seed=0
    )
    assert nn.view(state, 1).total_after(nn.Play("JH")) == 40
    for seat in 0, None:
        with pytest.raises(nn.IllegalMoveError, match="The first of two cards"):
            nn.view(state, seat).total_after(nn.Play("JS"))


def test_only_a_theft_needs_its_target_to_hold_a_card():
    effects = {"J": "+0 steal draw 0", "5": "+5 swap", "7": "+0 steal or +7"}
    rules = nn.Rules(effects=effects | {"9": "+0 skip"})
    state = nn.position(["JS 9S 5S 7S", "2H"], rules=rules, seed=0)
    state = nn.apply(state, nn.Play("JS", target=1))
    assert ev.PlayerStuck(1, ()) in state.events
    rules = rules.evolve(effects={"J": "+0 steal skip draw 0"})
    state = nn.position(["JS 5S 7S", "2H"], rules=rules, seed=0)
    state = nn.apply(state, nn.Play("JS", target=1))
    assert [*map(str, nn.legal_moves(state))] == ["5S +5 swap @1", "7S +7", "2H +2"]
    assert nn.apply(state, nn.Play("7S")).events[0].total == 7


def test_a_thief_draws_at_once_even_by_hand():
    state = play("7S 8H 8D", "7S @1", drawing="manual", effects={"7": "+0 steal"})
    assert (len(state.hands[0]), state.draws_due) == (4, (0, 0, 0))


@pytest.mark.parametrize(
    ("twice_draw", "owed", "card", "held"),
    [("between", 2, "2S", 3), ("after", 2, "2S", 2), ("after", 0, "9S", 3)],
)
def test_a_turn_that_stays_is_drawn_for_unless_held_back(twice_draw, owed, card, held):
    rules = TWICE.evolve(
        drawing="manual", twice_draw=twice_draw, effects={"9": "+0 skip"}
    )
    state = nn.position(["2S 9S 5S", OTHERS[0]], rules=rules, plays_owed=owed, seed=0)
    state = nn.apply(state, nn.Play(card))
    assert (state.turn, len(state.hands[0])) == (0, held)


def test_a_card_that_sets_the_total_is_not_turned():
    rules = every_card_does("=50", turn_up=True)
    assert nn.new_game(2, rules=rules, seed=0).total == 0


def test_a_player_put_out_by_the_first_of_two_cards_owes_and_draws_nothing():
    rules = TWICE.evolve(wrong_call_cost=3)
    state = nn.position(["2S 3S 5S", *OTHERS], rules=rules, plays_owed=2, seed=0)
    state = nn.apply(state, nn.Play("2S", call=1))
    assert (state.turn, state.plays_owed, state.draws_due) == (1, 0, (0, 0, 0))


def test_a_swap_does_not_name_who_plays_twice():
    state = play("7S 8H 8D", "7S @2", effects={"7": "+0 swap twice"})
    assert (state.turn, state.plays_owed) == (1, 2)


def test_no_draw_is_made_for_a_round_that_is_over():
    state = nn.position(
        ["2S 8H 8D", OTHERS[0]], rules=nn.Rules(drawing="manual"), seed=0
    )
    state = nn.apply(nn.apply(state, nn.Play("2S")), nn.Forfeit(1))
    assert (state.is_over, state.hands[0]) == (True, cards("8H 8D"))


@pytest.mark.parametrize(
    "number", [-(10**17), -1, 5, 2**53 - 1, 2**53, 10**5000], ids=range(6)
)
@pytest.mark.parametrize(
    ("card", "field"), [("7S", "call"), ("7S", "target"), ("9S", "call")]
)
def test_any_move_that_is_accepted_can_be_saved_and_told(card, field, number):
    rules = nn.Rules(bust=True, wrong_call_cost=1)
    state = nn.position(["7S 9S 8D", OTHERS[0]], total=95, rules=rules, seed=0)
    move = nn.Play(card, **{field: number})
    if abs(number) >= 2**53:
        assert nn.check(state, move).code in ("wrong_call", "bad_target")
        return
    record = nn.Record(state, [move])
    assert nn.from_json(nn.to_json(record), nn.Record) == record
    for short in True, False:
        assert "Player" not in nn.describe(move, state.names, short=short)
