"""Referees: when they are asked, what they see, and what is recorded."""

import copy
import pickle
from concurrent.futures import ProcessPoolExecutor

import attrs
import pytest

import ninetynine as nn
from ninetynine import events as ev
from ninetynine.referee import Moment, Ruled, Ruling, refer
from tests.games import OTHERS, cards, documented_shuffle
from tests.opponents import crashes_at_ply_5
from tests.referees import RULED, bullseye, fails_at_ply_5

BOTS = [nn.bots.HeuristicBot()] * 3
STUCK_NEXT = ["KS 8H 8D", "5H 6H 7H", OTHERS[1]]


def table(hands=("7S 8H 8D", *OTHERS), total=0, tokens=None, **options):
    return nn.position(
        hands, total=total, tokens=tokens, rules=RULED.evolve(**options), seed=0
    )


def moments(state, move, *others):
    seen = []
    refer(state, move, [seen.append, *others])
    return seen


def play(state, move, referee):
    return nn.apply(state, refer(state, nn.Move.parse(move), referee))


def once(after, **fields):
    return lambda now: Ruling(**fields) if now.after == after else None


def test_a_move_with_no_ruling_is_stored_with_none():
    move = nn.Play("7S")
    assert refer(table(), move, seat=0, ply=0) is move
    assert refer(table(), move, bullseye, seat=0, ply=0) == Ruled(move, [])
    assert refer(table(), move, lambda now: Ruling(total=7, gain={0: 0})).rulings == ()


def test_the_pauses_of_a_play_that_ends_a_round():
    played, stuck, dealt = moments(table(STUCK_NEXT), nn.Play("KS"))
    assert [
        (now.after, now.is_stuck, now.round_is_over) for now in (played, stuck, dealt)
    ] == [
        ("play", True, False),
        ("stuck", False, True),
        ("deal", False, False),
    ]
    assert (played.played.total, played.turn, played.before.total) == (99, 1, 0)
    assert (stuck.played, stuck.loser, stuck.tokens) == (None, 1, (3, 2, 3))
    assert (dealt.round, dealt.move, dealt.events[0]) == (
        2,
        nn.Play("KS"),
        ev.RoundEnded(1),
    )


def test_the_pauses_of_other_moves():
    def afters(state, move):
        return [now.after for now in moments(state, move)]

    assert afters(table(), nn.Forfeit(2)) == ["move"]
    assert afters(table(penalties=True), nn.Penalty(2)) == ["move"]
    assert afters(table(), Ruling()) == ["ruling"]
    assert afters(
        table(total=95, bust=True, hands=["7S 9S 8D", *OTHERS]), nn.Play("7S")
    ) == ["stuck", "deal"]
    ending = table(milestones=[nn.Milestone(7, ends_round=True)])
    first = moments(ending, nn.Play("7S"))[0]
    assert (first.after, first.round_is_over, len(first.hands[0])) == ("play", True, 2)


def test_setting_up_asks_the_referee_and_records_nothing():
    seen = []
    start = nn.new_game(
        2, rules=RULED, referee=[seen.append, once("deal", total=5)], seed=0
    )
    nn.position(OTHERS, rules=RULED, referee=seen.append, seed=0)
    assert [now.after for now in seen] == ["deal", "ruling", "move"]
    assert {(now.before, now.move) for now in seen} == {(None, None)}
    assert (start.total, start.ply) == (5, 0)


def test_any_ruling_brings_one_more_pause_and_only_a_change_brings_another():
    def afters(referee):
        return [now.after for now in moments(table(), nn.Play("7S"), referee)]

    assert afters(lambda now: Ruling()) == ["play", "ruling"]
    assert afters(lambda now: Ruling(note="Hm")) == ["play", "ruling"]
    assert afters(lambda now: Ruling(total=min(10, now.total + 1))) == [
        "play",
        *["ruling"] * 3,
    ]


def test_each_referee_sees_what_those_before_it_ruled_and_a_play_once():
    seen = []
    refer(table(), nn.Play("7S"), [once("play", total=50), seen.append])
    assert [(now.total, bool(now.played)) for now in seen] == [(50, True), (50, False)]


def test_the_draw_for_the_player_on_turn_is_made_before_a_referee_is_asked():
    state, seen = table(drawing="manual"), []
    refer(state, nn.Play("7S"), [seen.append, once("play", turn=0), seen.append])
    assert [len(now.hands[0]) for now in seen[:2]] == [2, 3]


def test_a_referee_saves_a_player_who_is_about_to_be_stuck():
    def mercy(now):
        return Ruling(total=50) if now.is_stuck else None

    state = play(table(STUCK_NEXT), "KS", mercy)
    assert (state.total, state.turn, state.tokens) == (50, 1, (3, 3, 3))


def test_a_referee_saves_a_player_who_has_lost_their_last_token():
    state = table(STUCK_NEXT[:2], tokens=[1, 1])
    assert nn.apply(state, nn.Play("KS")).is_over
    state = play(state, "KS", once("stuck", gain={1: 1}, draw={1: 3}, turn=1))
    assert (state.is_over, state.round, state.standings) == (False, 2, ((0, 1),))


def test_winners_end_the_game_before_another_referee_is_asked():
    state = play(table(), "7S", [once("play", winners=[2, 1]), pytest.fail])
    assert state.events[-2:] == (ev.RoundEnded(1), ev.GameEnded((1, 2)))


def test_a_referee_changes_what_is_legal():
    def no_nine_on_nine(now):
        on_nine = now.discard and now.discard[-1].rank == nn.Rank.NINE
        return Ruling(effects={"9": "unplayable" if on_nine else "+0"})

    state = play(table(["9S 8H 8D", *OTHERS]), "9S", no_nine_on_nine)
    assert [*map(str, nn.view(state, 1).legal_moves)] == ["2H +2", "3H +3"]
    assert play(state, "2H", no_nine_on_nine).rules == RULED


def test_the_hundred_and_first_ruling_is_refused():
    def count_to(most):
        return lambda now: Ruling(total=min(most, now.total + 1))

    assert play(table(limit=999), "7S", count_to(107)).total == 107
    with pytest.raises(nn.IllegalMoveError, match="never rests") as caught:
        play(table(limit=999), "7S", count_to(108))
    assert caught.value.code == "bad_ruling"


def test_rulings_too_large_to_save_are_refused():
    effects = dict.fromkeys("23456789", "-9999..-9880 reverse")
    ruled = Ruled(nn.Play("7S"), [[Ruling(effects=effects)] * 99])
    assert nn.check(table(), ruled).code == "bad_ruling"


@pytest.mark.parametrize(
    "rulings", [[[], [Ruling()]], [[Ruling(winners=[0]), Ruling()]]]
)
def test_a_pause_that_never_comes(rulings):
    assert nn.check(table(), Ruled(nn.Play("7S"), rulings)).code == "bad_ruling"


@pytest.mark.parametrize("move", [Ruling(total=5), Ruled(nn.Play("7S"), [[Ruling()]])])
def test_only_the_host_rules_and_only_where_the_rules_allow(move):
    assert nn.check(table(), move) is None
    assert {nn.check(table(), move, seat=s).code for s in (0, 1, None)} == {
        "wrong_seat"
    }
    assert nn.check(table(rulings=False), move).code == "no_rulings"
    for read in nn.Move.parse, lambda text: nn.parse_move(text, nn.view(table(), 0)):
        with pytest.raises(nn.FormatError):
            read(str(move))


@pytest.mark.parametrize(
    ("between", "code"),
    [
        (nn.Draw(0), None),
        (Ruled(nn.Draw(0), [[Ruling(note="Hm")]]), "stale_move"),
        (Ruling(), "stale_move"),
        (Ruling(draw={0: 1}), "stale_move"),
    ],
)
def test_a_ruling_makes_a_racing_play_stale(between, code):
    state = nn.apply(nn.apply(table(drawing="manual"), nn.Play("7S")), between)
    error = nn.check(state, nn.Play("9H"), ply=1)
    assert (error and error.code) == code


def test_a_moment_is_frozen_and_has_a_states_fields_but_no_seed_or_outcome():
    [now] = moments(attrs.evolve(table(), seed="the secret"), nn.Forfeit(1))
    lacking = {
        n for n in attrs.fields_dict(nn.State) if n[0] != "_" and not hasattr(now, n)
    }
    assert lacking == {"seed", "is_over", "winners"}
    assert "the secret" not in repr(now)
    assert pickle.loads(pickle.dumps(now)) == now
    assert (now.next_seat(0), now.next_seat(2), now.next_seat(0, -1)) == (2, 0, 2)
    assert attrs.evolve(now, in_round=(False,) * 3).next_seat(1) == 1
    assert not issubclass(Moment, nn.State)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        now.total = 5


def test_shuffled_is_fixed_by_the_pause_and_leaves_later_deals_alone():
    state, move = table(STUCK_NEXT), nn.Play("KS")
    orders = [now.shuffled(range(30)) for now in moments(state, move)]
    assert orders == [now.shuffled(range(30)) for now in moments(state, move)]
    assert len(set(orders)) == 3
    assert sorted(orders[0]) == list(range(30))
    ruled = play(state, "KS", lambda now: Ruling(note=str(now.shuffled([1, 2]))))
    assert ruled.hands == nn.apply(state, move).hands


def test_a_table_asks_once_keeps_the_rulings_and_tells_its_hooks():
    asked, heard, hooks = [], [], nn.Hooks()
    hooks.on(ev.RulingMade)(lambda event, state: heard.append(event.note))
    game = nn.Table(
        table(["KS 8H 8D", *OTHERS]), hooks=hooks, referee=[asked.append, bullseye]
    )
    game.start()
    state = game.submit(nn.Play("KS"), seat=0, ply=0)
    assert ([now.after for now in asked], heard) == (["play", "ruling"], ["Bullseye!"])
    record = nn.from_json(nn.to_json(game.record), nn.Record)
    assert [*nn.replay(record)][-1] == nn.Table(record).state == state
    assert [view.counter("Hits") for view in nn.history(record, 1)] == [
        (0, 0, 0),
        (1, 0, 0),
    ]


def test_a_copy_of_a_table_keeps_its_referee():
    game = nn.Table(table(["KS 8H 8D", *OTHERS]), referee=bullseye)
    for twin in copy.copy(game), pickle.loads(pickle.dumps(game)):
        assert twin.submit(nn.Play("KS")).counter("hits") == (1, 0, 0)


@pytest.mark.parametrize(
    ("referee", "error"),
    [(lambda now: {}["oops"], KeyError), (lambda now: "KS", TypeError)],
)
def test_what_a_referee_raises_goes_to_the_caller_and_changes_nothing(referee, error):
    game = nn.Table(table(), referee=referee)
    start = game.state
    with pytest.raises(error):
        game.submit(nn.Play("7S"))
    assert (game.state, game.record.moves) == (start, ())


def test_a_simulation_adds_the_game_and_ply_and_still_blames_a_bad_bot():
    options = {"games": 2, "rules": RULED}
    with ProcessPoolExecutor(1) as pool, pytest.raises(KeyError) as caught:
        nn.simulation.simulate(BOTS, **options, referee=fails_at_ply_5, executor=pool)
    assert caught.value.__notes__ == ["at ply 5", "in game 0 of the simulation"]
    with pytest.raises(nn.BotError):
        nn.simulation.simulate([crashes_at_ply_5] * 2, **options, referee=bullseye)
    with pytest.raises(nn.BotError, match="host"):
        nn.simulation.simulate([lambda view: Ruling()] * 2, **options, referee=bullseye)


def test_records_replay_with_no_referee_to_the_end_that_play_out_reaches():
    rules = RULED.evolve(drawing="manual")
    for record in nn.simulation.records(BOTS, games=3, rules=rules, referee=bullseye):
        end = nn.bots.play_out(record.start, BOTS, referee=bullseye)
        assert [*nn.replay(record)][-1] == end
        assert any(end.counter("hits"))


def test_a_table_without_rulings_pays_nothing_in_json():
    assert "rulings" not in nn.to_json(nn.new_game(seed=0))
    assert nn.to_dict(table()).keys() == nn.to_dict(nn.new_game(seed=0)).keys()
    assert nn.to_dict(table())["version"] == 3


def test_a_shown_hand_reaches_its_viewers_alone_and_once():
    state = nn.apply(table(), Ruling(show={1: [2]}))
    seen = [nn.view(state, seat).events[1].cards for seat in (0, 1, 2, None)]
    assert seen == [None, cards(OTHERS[0]), cards(OTHERS[0]), None]
    assert "nine" not in nn.describe(state.events[1])
    told = ["nine of hearts" in nn.describe(nn.view(state, seat)) for seat in (0, 2)]
    assert told == [False, True]
    assert "nine of hearts" in nn.describe(
        nn.apply(state, Ruling(show={1: None})).events[1]
    )


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_words_and_pictures_show_counters_and_notes_as_text(lang):
    ruling = Ruling(counters={"high score": {1: 42}}, note="<b>{x}</b>")
    view, number = nn.view(nn.apply(table(), ruling), 0), "42" if lang == "en" else "۴۲"
    words, picture = nn.describe(view, lang=lang), nn.svg.table(view, lang=lang)
    drawn = picture.partition("</desc>")[2]
    assert all(part in words for part in ("<b>{x}</b>", "High score", f"({number})"))
    assert all(part in drawn for part in ("&lt;b&gt;{x}", "High score", f"({number})"))
    assert "<b>" not in picture
    assert "<b>{x}</b>" in nn.describe(ruling, lang=lang)


def test_the_luck_of_a_pause_follows_from_the_ply_the_pause_and_the_lap():
    state = nn.apply(table(), nn.Play("7S"))
    first, again = moments(state, nn.Play("2H"), once("play", note="Again"))
    assert [[*now.shuffled(range(30))] for now in (first, again)] == [
        documented_shuffle(range(30), f"pause:2:1:{lap}:0", 0) for lap in (0, 1)
    ]


def test_cards_do_not_bring_a_player_back_to_a_round_that_is_over():
    rescue = once("stuck", draw={1: 3})
    state = play(table(STUCK_NEXT), "KS", rescue)
    assert ev.CardDrawn in map(type, state.events[4:])
    assert ev.PlayerRejoined not in map(type, state.events)


def test_a_new_hand_takes_a_card_from_the_old_hand_before_the_stock():
    rules = RULED.evolve(decks=2)
    start = nn.position(["7S 8H 8D", *OTHERS], stock="7S", rules=rules, seed=0)
    state = nn.apply(start, Ruling(hands={0: "7S"}))
    assert state.stock == start.stock + cards("8H 8D")


def test_another_seat_does_not_owe_the_two_cards_that_the_seat_on_turn_does():
    seen = []
    rules = nn.Rules(effects={"2": "+0 twice", "3": "+0 skip"})
    hands = ["7S 8H 8D", "3H 3D 3C"]
    nn.position(
        hands,
        plays_owed=2,
        rules=rules,
        seed=0,
        referee=lambda now: seen.append(now.plays_of(1)),
    )
    assert [str(play.card) for play in seen[0]] == hands[1].split()


def moment(total, **rules):
    seen = []
    nn.position(
        OTHERS, total=total, rules=nn.Rules(**rules), referee=seen.append, seed=0
    )
    return seen[0]


def test_the_total_after_an_effect():
    now, free = moment(60, below_zero="clamp"), moment(5)
    effects = ["x2", "x2/2", "-70", "+0 reverse", "99", 7, nn.Effect.parse("=3")]
    assert [*map(now.total_after, effects)] == [120, 30, 0, 60, 99, 67, 3]
    assert (now.total_after("x2", 4), now.total_after("+1", total=0)) == (8, 1)
    assert (free.total_after("-10"), free.total_after("=-8", 20)) == (-5, -8)
    for bad in "+1 or +11", "unplayable", "sideways", ["+1"], None:
        with pytest.raises((nn.NinetyNineError, TypeError), match="effect"):
            now.total_after(bad)


@pytest.mark.parametrize(("total", "effect"), [(-10, "+5"), (-1, "+0"), (10, "=5")])
def test_a_card_rule_may_set_a_total_below_zero(total, effect):
    half = nn.referee.card_rule(lambda now, card, effects: f"={now.total // 2} reverse")
    table = nn.Table(nn.position(OTHERS, total=total, referee=half, seed=0))
    assert table.submit(nn.Play("2H")).total == total // 2
    assert str(table.state.last_play.effect) == f"{effect} reverse"
    assert (
        nn.Table(nn.from_json(nn.to_json(table.record), nn.Record)).state == table.state
    )
