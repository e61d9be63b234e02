"""Advice and reviews. The kernel is held to the same tests in tests/extras."""

import pickle
from math import comb

import attrs
import pytest
from hypothesis import given, settings

import ninetynine as nn
from ninetynine.analysis import Advice, Mistake, analyse, review
from ninetynine.analysis._analyse import _surest_first
from ninetynine.bots._playouts import Trial
from tests.games import PLAIN_PRESETS, SEEDS, every_card_does, new_games, random_states

SKIP, PLAIN, SWAP = (nn.Play("[mine]", e) for e in ("+0 skip", "+0", "+0 swap"))
SWAP = attrs.evolve(SWAP, target=1)


@pytest.fixture
def fast():
    return False


def small_game(effect, safe=6, players=2, **options):
    """Everyone holds one card, and whoever is first to hold one of two duds pays."""
    cards = {
        "mine": {"effect": effect, "count": 1},
        "safe": {"effect": "+0", "count": safe},
        "dud": {"effect": "unplayable", "count": 2},
    }
    rules = nn.Rules(decks=0, hand_size=1, cards=cards, **options)
    return nn.position(["[mine]", *["[safe]"] * (players - 1)], rules=rules, seed=0)


def true_risk(my_place, players=2, safe=6):
    """Give the chance that the first dud comes in my place, counting from 1."""
    hidden = safe + 2
    places = range(my_place, hidden, players)
    return sum(hidden - place for place in places) / comb(hidden, 2)


def first_view(state):
    return nn.view(state, state.turn)


@pytest.mark.parametrize("players", [2, 3])
def test_the_risk_is_the_true_one(players, fast):
    view = first_view(small_game("+0 skip or +0", players=players))
    advice = analyse(view, playouts=8_000, fast=fast)
    assert [each.move for each in advice] == [PLAIN, SKIP]
    for each, place in zip(advice, (players, players - 1), strict=True):
        assert each.risk == pytest.approx(true_risk(place, players), abs=0.025)


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 6])  # Risks of 43% and 7%.
def test_the_margin_covers_the_true_risk_about_95_times_in_100(players, fast):
    view, truth = (
        first_view(small_game("+0", players=players)),
        true_risk(players, players),
    )
    seeds = range(3_000 if fast else 500)
    tries = [analyse(view, playouts=100, seed=n, fast=fast)[0] for n in seeds]
    covered = sum(abs(each.risk - truth) <= each.margin for each in tries)
    assert 0.925 <= covered / len(tries) <= 0.99


def test_a_draw_that_is_still_due_is_missed(fast):
    state = small_game("+0", drawing="manual")
    state = nn.position(state.hands, turn=1, rules=state.rules, seed=0)
    state = nn.apply(state, nn.Play("[safe]"))
    # Seat 1 will have no card left to play.
    [advice] = analyse(first_view(state), playouts=200, fast=fast)
    assert advice.risk == 0


def test_what_the_next_deal_costs_is_not_counted(fast):
    # The round ends at once, and most leaders of the next are stuck.
    ends = [nn.Milestone(5, ends_round=True)]
    state = small_game("+5", safe=1, milestones=ends, tokens=9)
    [advice] = analyse(first_view(state), playouts=200, fast=fast)
    assert (advice.total, advice.risk) == (5, 0)
    assert 0 < advice.margin < 0.02


def test_a_move_that_makes_others_pay_is_best_though_its_risk_is_higher(fast):
    costly = [nn.Milestone(5, others_pay=2, player_pays=1, ends_round=True)]
    state = small_game("+0 or +5", milestones=costly)
    best, other = analyse(first_view(state), playouts=200, fast=fast)
    assert (best.total, best.risk) == (5, 1)
    assert other.risk < 0.6


@pytest.mark.parametrize("name", PLAIN_PRESETS)
def test_each_legal_move_has_advice_under_every_preset(name, fast):
    start = nn.new_game(3, rules=nn.presets.get(name), seed=1)
    view = first_view(random_states(start, most=6)[-1])
    advice = analyse(view, playouts=8, fast=fast)
    assert sorted((str(a.move), a.total) for a in advice) == sorted(
        zip(map(str, view.legal_moves), view.totals, strict=True)
    )


def test_a_range_of_101_gets_a_playout_each(fast):
    state = nn.position(["AS 2H 3H", "4H 5H 6H"], rules=nn.presets.ONE_HUNDRED, seed=0)
    view = first_view(state)
    advice = analyse(view, playouts=5, fast=fast)
    assert len(advice) == len(view.legal_moves) > 101
    assert {each.risk for each in advice} <= {0, 1}


def test_a_round_that_never_ends_has_no_risk(fast):
    view = first_view(nn.new_game(3, rules=every_card_does("+0 or +0 skip"), seed=0))
    for playouts in None, 40:
        assert {a.risk for a in analyse(view, playouts=playouts, fast=fast)} == {0}


def test_a_round_of_hundreds_of_moves_is_played_to_its_end(fast):
    # All but one of the four must pay.
    view = first_view(nn.new_game(4, rules=nn.presets.TAIWAN, seed=0))
    advice = analyse(view, playouts=60, fast=fast)
    assert sum(each.risk for each in advice) / len(advice) > 0.4


def test_luck_seldom_puts_an_equal_move_before_the_usual_one(fast):
    # A swap of two unseen cards changes each deal's result, but not the chances.
    view = first_view(small_game("+0 or +0 swap"))
    tries = (analyse(view, playouts=40, seed=n, fast=fast) for n in range(100))
    usual = nn.bots.HeuristicBot()(view)
    assert sum(advice[0].move != usual for advice in tries) <= 8


def test_a_clearly_better_move_comes_before_the_usual_one(fast):
    view = first_view(small_game("+0 skip or +0"))
    assert nn.bots.HeuristicBot()(view) == SKIP
    assert true_risk(2) < true_risk(1) - 0.1
    assert [a.move for a in analyse(view, playouts=2_000, fast=fast)] == [PLAIN, SKIP]


def test_the_answer_depends_on_the_view_and_the_seed_alone(fast):
    view = first_view(nn.position(["KS 7H 2D", "5H 6H 8H"], total=80, seed=0))
    twin = first_view(nn.position(["KS 7H 2D", "9H 9D 9S"], total=80, seed=0))
    assert analyse(view, fast=fast) == analyse(twin, seed="0", fast=fast)
    assert analyse(view, fast=fast) != analyse(view, seed=1, fast=fast)


def test_a_view_with_no_move_gets_a_bots_error(fast):
    state = nn.new_game(2, seed=0)
    over = nn.apply(state, nn.Forfeit(1))
    for view, code in (
        (nn.view(state, 1), "not_your_turn"),
        (first_view(over), "game_over"),
    ):
        with pytest.raises(nn.IllegalMoveError) as caught:
            analyse(view, fast=fast)
        assert caught.value.code == code


def test_a_review_finds_a_clear_mistake_and_only_that(fast):
    start = small_game("+0 skip or +0")
    [mistake] = review(nn.Record(start, [SKIP]), 0, playouts=4_000, fast=fast)
    assert (mistake.ply, mistake.played.move, mistake.better.move) == (0, SKIP, PLAIN)
    assert mistake.played.risk == pytest.approx(true_risk(1), abs=0.04)
    assert mistake.better.risk == pytest.approx(true_risk(2), abs=0.04)
    assert not [*review(nn.Record(start, [SKIP]), 1, fast=fast)]
    assert not [*review(nn.Record(start, [PLAIN]), 0, fast=fast)]


@pytest.mark.slow
def test_a_review_flags_almost_none_of_moves_that_are_equal(fast):
    # A swap of two unseen cards changes each deal's result, but not the chances.
    record = nn.Record(small_game("+0 or +0 swap"), [SWAP])
    reviews = (review(record, 0, playouts=80, seed=n, fast=fast) for n in range(300))
    assert sum(len([*each]) for each in reviews) <= 2


def test_a_review_takes_plays_as_they_were_sent(fast):
    rules = nn.Rules(bust=True, effects={"5": "+5 target", "K": "+0"})
    start = nn.position(["KS 5H 8D", "2H 6H 7H"], total=95, rules=rules, seed=0)
    for play in nn.Play("8D"), nn.Play("5H", target=9), nn.Play("5H", call=100):
        [mistake] = review(nn.Record(start, [play]), 0, playouts=400, fast=fast)
        assert (mistake.played.risk, mistake.better.total) == (1, 95)
        assert mistake.played.total > 99


@settings(max_examples=25)
@given(new_games(), SEEDS)
def test_any_rules_can_be_analysed(start, seed):
    state = random_states(start, seed, most=9)[-1]
    for each in () if state.is_over else analyse(first_view(state), playouts=2):
        assert nn.check(state, each.move) is None
        assert 0 <= each.risk <= 1
        assert 0 < each.margin < 1


def test_a_refereed_play_is_reviewed():
    note = nn.referee.Ruling(note="Well played!")
    start = small_game("+0 skip or +0", referee=lambda now: now.played and note)
    move = nn.referee.refer(start, SKIP)
    [mistake] = review(nn.Record(start, [move]), 0, playouts=4_000)
    assert mistake.played.move == SKIP != move


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"playouts": 0}, nn.RulesError),
        ({"playouts": 1.5}, TypeError),
        ({"seed": None}, TypeError),
        ({"fast": "yes"}, TypeError),
    ],
)
def test_bad_arguments_are_named_at_once(options, error):
    start, [name] = nn.new_game(2, seed=0), options
    with pytest.raises(error, match=name):
        analyse(first_view(start), **options)
    with pytest.raises(error, match=name):
        review(nn.Record(start), 0, **options)


def test_a_review_needs_a_seat():
    with pytest.raises(nn.RulesError, match="seat"):
        review(nn.Record(nn.new_game(2, seed=0)), 2)


def test_the_words_give_the_figures():
    seven = Advice(nn.Play("7S", "+7"), 47, 0.234, 0.021)
    king = Advice(nn.Play("KS", "=99"), 99, 0.1, 0.0001)
    mistake = Mistake(13, seven, king)
    assert nn.describe(seven) == (
        "Play the seven of spades, which adds 7. The total will be 47. "
        "The risk of paying a token this round is 23% (±3)."
    )
    assert nn.describe(king, short=True) == "K♠ =99: 10% (±1)"
    assert nn.describe(mistake) == (
        "Move 14: 7♠ +7 was played, and its risk of paying a token was 23% (±3). "
        "K♠ =99 was better, with a risk of 10% (±1)."
    )
    for thing in seven, mistake:
        persian = nn.describe(thing, lang="fa")
        assert "۲۳ درصد" in persian
        assert not any(letter.islower() for letter in persian)
        assert pickle.loads(pickle.dumps(thing)) == thing


def test_a_review_confirms_a_mistake_on_deals_that_it_has_not_seen(monkeypatch):
    seeds = []

    def deal(view, *, seed):
        seeds.append(seed)
        return nn.determinize(view, seed=seed)

    monkeypatch.setattr("ninetynine.bots._looking.determinize", deal)
    start = small_game("+0 or +99 skip", safe=1, bust=True)
    start = nn.position(start.hands, total=9, rules=start.rules, seed=0)
    assert [*review(nn.Record(start, [nn.Play("[mine]", "+99 skip")]), 0, playouts=200)]
    assert len(set(seeds)) == len(seeds) == 200


@pytest.mark.parametrize(("moves", "leader"), [(2, 1), (21, 0)])
def test_the_more_moves_are_compared_the_more_one_must_lead_by(moves, leader):
    # Luck passes 2.5 standard errors once in 160, so one of 20 rivals often would.
    trials = [Trial(100, 50, 0, 0), *[Trial(100, 52.5, 0, 1)] * (moves - 1)]
    plays = [nn.Play("AS", f"+{n}") for n in range(moves)]
    assert _surest_first(plays, trials)[0][0] == plays[leader]


@pytest.mark.parametrize(("duds", "is_told"), [(1, False), (20, True)])
def test_a_review_passes_over_a_sure_but_small_risk(duds, is_told):
    # Any 5 ends the round at no cost. A skip first risks drawing a dud.
    cards = {
        "mine": {"effect": "+5 or +0 skip", "count": 1},
        "5": {"count": 39},
        "dud": {"effect": "unplayable", "count": duds},
    }
    ends = [nn.Milestone(5, ends_round=True)]
    rules = nn.Rules(decks=0, hand_size=1, cards=cards, milestones=ends)
    start = nn.position(["[mine]", "[5]"], rules=rules, seed=0)
    assert bool([*review(nn.Record(start, [SKIP]), 0, playouts=3_000)]) == is_told


def test_the_work_of_a_hint_does_not_grow_with_the_number_of_moves(monkeypatch):
    made = []

    def counted(state, move):
        made.append(move)
        return nn.apply(state, move)

    monkeypatch.setattr("ninetynine.bots._playouts.apply", counted)
    analyse(first_view(nn.new_game(4, seed=1)))
    usual, rules = len(made), nn.Rules(effects={"K": "=0..98"}, hand_size=20)
    view = first_view(nn.new_game(2, rules=rules, seed=1))
    advice = analyse(view)
    assert len(made) - usual < 3 * usual
    assert {each.move for each in advice} == set(view.legal_moves)
    assert (advice[-1].risk, advice[-1].margin) == (0.5, 0.5)
