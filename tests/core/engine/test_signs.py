"""Signs, secrets and ``give``."""

import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ninetynine as nn
from ninetynine import events as ev
from ninetynine.referee import Choice, Ruling, Sign, action, bind, card_rule, rule, sign
from tests.core.engine.invariants import check_refereed_game
from tests.games import OTHERS, SEEDS, cards, reloaded
from tests.referees import RULED
from tests.shown_rules import SHOWN

HANDS = ["7S 8H 8D", *OTHERS]
KING = nn.Card.parse("KS")


def table(referee=None, hands=HANDS, **options):
    return nn.position(hands, referee=referee, seed=0, **options)


def showing(answer):
    return sign(label="it")(lambda now, viewer: answer)


@pytest.mark.parametrize(
    ("answer", "shown", "words"),
    [
        (None, [], []),
        (False, [], []),
        (True, [(None, None)], ["It"]),
        (0, [(None, 0)], ["It: 0"]),
        ("<b>", [(None, "<b>")], ["It: <b>"]),
        (KING, [(None, KING)], ["It: the king of spades"]),
        ((), [(None, ())], ["It: 0 cards"]),
        (
            {2: True, 1: None, 0: [KING]},
            [(0, (KING,)), (2, None)],
            ["It: Player 1 (the king of spades)", "It: Player 3"],
        ),
    ],
)
def test_what_a_sign_may_return(answer, shown, words):
    view = nn.view(table(showing(answer)), 1)
    assert view.signs == tuple(Sign("it", *each) for each in shown)
    assert [nn.describe(each) for each in view.signs] == words
    assert reloaded(view) == view
    assert all(text.replace("<b>", "")[:3] in nn.svg.table(view) for text in words)


@pytest.mark.parametrize("answer", [1.5, {7: 1}, {"Ava": 1}, "x" * 201, [KING] * 22])
def test_a_sign_that_fails_is_left_out_with_a_warning(answer):
    @sign
    def broken(now, viewer):
        return answer

    with pytest.warns(UserWarning, match="the sign broken is left out"):
        view = nn.view(table([broken, showing(1)]), 0)
    assert view.signs == (Sign("it", None, 1),)


def test_only_a_view_calls_a_sign_even_at_the_end_and_only_with_its_code():
    calls = []
    noted = sign(label="it")(lambda now, viewer: calls.append(viewer) or now.total)
    state = nn.apply(table([noted, "pair_skips"]), nn.Play("7S"))
    view = nn.view(state, 1)
    nn.analysis.analyse(view, playouts=6)
    nn.bots.HeuristicBot()(view)
    assert calls == [1]
    over = nn.apply(nn.apply(state, nn.Forfeit(0)), nn.Forfeit(1))
    assert nn.view(over, None).signs == (Sign("it", None, 7),)
    assert nn.view(reloaded(state), 1).signs == ()


def test_a_sign_sees_only_its_viewers_secrets_and_options():
    seen = {}

    @sign
    def spy(now, viewer):
        seen[viewer] = now.secret("bet"), now.chosen("pass_a_card")

    state = table([spy, "pass_a_card"], rules=RULED)
    state = nn.apply(state, Ruling(secrets={"bet": {0: 4, 1: 5}}))
    state = nn.apply(state, Choice(0, "pass_a_card", cards("7S")[0]))
    for viewer in 0, 1, None:
        nn.view(state, viewer)
    assert seen == {
        0: ((4, 0, 0), {0: cards("7S")[0]}),
        1: ((0, 5, 0), {0: None}),
        None: ((0, 0, 0), {0: None}),
    }


def test_a_secret_is_saved_and_replayed_but_never_told():
    def keep(now):
        return now.played and Ruling(secrets={"odd": {1: 98_765}})

    def spend(now):
        return now.played and now.ply == 2 and Ruling(total=now.secret("odd")[1] % 90)

    game = nn.Table(table([spend, keep]))
    state = game.submit(nn.Play("7S"))
    assert ev.RulingMade not in map(type, state.events)
    assert "98765" not in nn.to_json(nn.view(state, 1)) + repr(state)
    assert nn.Table(reloaded(game.record)).state == state
    assert nn.apply(reloaded(state, referee=[spend, keep]), nn.Play("2H")).total == 35
    guess = nn.determinize(nn.view(state, 1), seed=0)
    assert nn.apply(guess, nn.Play("2H")).total == 0


def test_give_moves_cards_all_at_once():
    gifts = {0: {1: "7S", 2: "8H"}, 1: {0: "9H"}, "stock": {2: "KS"}}
    state = nn.apply(table(rules=RULED), ruling := Ruling(give=gifts))
    assert state.hands == (cards("8D 9H"), cards("2H 3H 7S"), cards("9D 2D 3D 8H KS"))
    assert nn.view(state, 2).events[1:-1] == (
        ev.CardsPassed(0, 1, 1, None),
        ev.CardsPassed(0, 2, 1, cards("8H")),
        ev.CardsPassed(1, 0, 1, None),
        ev.CardDrawn(2, KING),
    )
    assert reloaded(ruling) == ruling


def test_give_brings_a_player_back_to_the_round():
    state = table(hands=[*HANDS, ""], tokens=[1] * 4, rules=RULED)
    assert nn.apply(state, Ruling(give={0: {3: "7S"}})).in_round == (True,) * 4


@pytest.mark.parametrize(
    "gifts",
    [
        {0: {1: "7S"}, 1: {2: "7S"}},
        {0: {1: "7S", 2: "7S"}},
        {0: {0: "7S"}},
        {0: {3: "7S"}},
        {0: {9: "7S"}},
        {9: {0: "7S"}},
        {"stock": {0: "7S"}},
        {"stock": {0: table().stock[:19]}},
    ],
)
def test_what_give_cannot_do(gifts):
    error = nn.check(table(hands=[*HANDS, ""], rules=RULED), Ruling(give=gifts))
    assert (error.code, "give" in str(error)) == ("bad_ruling", True)


def all_that_is_told(state, seat):
    view = nn.view(state, seat)
    return (
        view,
        nn.to_json(view),
        nn.narrate(view),
        nn.describe(view),
        nn.svg.table(view),
    )


@given(st.lists(st.integers(0, 2), min_size=8, max_size=8), st.sampled_from([0, None]))
def test_what_others_pass_and_bet_is_hidden(picks, seat):
    """Seat 0 gets its card from seat 3, so only the picks of seats 1 and 2 differ."""
    rules = SHOWN["bets"].evolve(decks=4)
    start = table("pass_a_card", ["7S 8H 8D"] * 4, rules=rules)
    one = other = start
    for number, pick in enumerate(picks):
        mover = number % 4
        choices = nn.view(one, mover).choices
        one = nn.apply(one, choices[0])
        other = nn.apply(other, choices[pick if mover in (1, 2) else 0])
        assert all_that_is_told(one, seat) == all_that_is_told(other, seat)
    assert [type(e) for e in one.events].count(ev.CardsPassed) == 4


@given(SEEDS, st.integers(0, 9))
def test_what_a_sign_shows_to_others_is_hidden(seed, number):
    def shown_to_one(value):
        return sign(label="it")(lambda now, viewer: {0: value} if viewer == 1 else None)

    one, other = (
        nn.new_game(3, referee=shown_to_one(n), seed=seed) for n in (number, 10)
    )
    assert nn.view(one, 1) != nn.view(other, 1)
    for seat in 0, 2, None:
        assert all_that_is_told(one, seat) == all_that_is_told(other, seat)


def test_omit_and_cards_survive_with_no_code_and_change_no_play():
    quiet = rule(
        "r", showing(None), omit=["Tokens", "limit"], cards={"seven": "Lucky!"}
    )
    state = table(quiet)
    for rules in state.rules, reloaded(state.rules):
        sheet = nn.describe(rules)
        assert rules.omitted == ("limit", "tokens")
        assert "Seven: Lucky!" in sheet
        assert "token" not in sheet
        assert "never pass" not in sheet
    view = nn.view(reloaded(state), 0)
    assert (nn.to_dict(view)["omitted"], view.tokens) == (
        ["limit", "tokens"],
        (3, 3, 3),
    )
    assert "Points: Player 1 (0)" in nn.describe(view)
    assert "limit" not in nn.svg.table(view)
    assert bind(view, rule("r", showing(None))).omitted == ()


@pytest.mark.parametrize(
    "declare",
    [
        lambda f: rule("ours", f, omit=[1]),
        lambda f: rule("ours", f, cards={"1X": "No."}),
        lambda f: rule("ours", f, cards={"7": ""}),
        action(says="{nam} knocks."),
        action(says="{name} picks {option}."),
        sign(label=" "),
    ],
)
def test_a_mistake_names_the_function(declare):
    def ours(now, seat):
        return None

    with pytest.raises((nn.NinetyNineError, TypeError), match="ours"):
        declare(ours)


def test_a_choice_has_its_line_and_its_play_in_a_view_and_not_in_a_record():
    @action
    def gamble(now, seat):
        top = now.stock[0]
        blind = [Ruling(draw={seat: 1}), nn.Play(top)]
        return seat == 1 and {"held": nn.Play("2H"), "blind": blind}

    def first(now):
        """Gamble off turn.

        This is no part of the line.
        """

    game = nn.Table(table(rule("r", first, gamble), stock="5S"))
    view = nn.view(game.state, 1)
    for each in view, reloaded(view):
        assert [c.play for c in each.choices] == [nn.Play("2H", "+2"), None]
        assert {c.line for c in each.choices} == {"Gamble off turn."}
    assert json.dumps(nn.to_dict(view)["choices"]).count("Gamble off turn.") == 1
    game.submit(view.choices[0])
    assert nn.to_dict(game.record)["version"] == 4


def forbidding(name, answer):
    def function(now, card, effects):
        return answer(effects) if card.rank == "A" else None

    function.__doc__ = f"By {name}."
    return rule(name, card_rule(function))


@pytest.mark.parametrize(
    ("answers", "text", "blamed"),
    [
        ([lambda e: "unplayable", lambda e: "unplayable"], "a 1", "b"),
        ([lambda e: "unplayable", list], "a", "a"),
        ([lambda e: "+1", lambda e: []], "a 11", "a"),
        ([lambda e: "+1", lambda e: []], "a 1", "b"),
        ([lambda e: "+90", list], "a", "a"),
    ],
)
def test_a_refusal_names_the_last_rule_that_forbade_the_play(answers, text, blamed):
    referee = [*map(forbidding, "ab", answers)]
    state = table(referee, ["AS 8H 8D", *OTHERS], total=20)
    with pytest.raises(nn.IllegalMoveError) as typed:
        nn.parse_move(text, nn.view(state, 0))
    play = nn.Play("AS", f"+{text[2:]}" if text[2:] else None)
    for error in typed.value, pickle.loads(pickle.dumps(nn.check(state, play))):
        assert error.rule == blamed
        assert str(error).endswith(f" By {blamed}.")
        assert nn.describe(error) == str(error)


def test_a_double_play_as_the_first_of_two_gets_its_reason():
    hands = ["[double_play] [2] [3] [4]", "[5] [6] [7] [8]"]
    state = table(hands=hands, rules=nn.presets.ONO_99, plays_owed=2)
    error = nn.check(state, nn.Play("[double_play]"))
    assert "The first of two cards cannot" in nn.describe(error)
    assert "کارت اول" in nn.describe(error, lang="fa")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", SHOWN)
def test_each_family_rule_that_shows_something(name):
    start = nn.new_game(3, rules=SHOWN[name], seed=name)
    assert check_refereed_game(start, 0, most=30).ply
    bots = [nn.bots.RandomBot(), nn.bots.CasualBot(), nn.bots.HeuristicBot()]
    assert nn.bots.play_out(start, bots).winners


def test_a_ruling_that_sets_a_secret_and_ends_the_round_is_told():
    state = nn.position(["7S 8H 8D", *OTHERS], rules=RULED, seed=0)
    state = nn.apply(state, Ruling(secrets={"bet": {0: 1}}, end_round=True))
    assert state.events[:2] == (ev.RulingMade(None), ev.RoundEnded(1))


def test_cards_that_are_given_count_towards_the_size_of_a_move():
    state = nn.new_game(12, rules=RULED, seed=0)
    shares = {seat: ["2S"] * 21 for seat in range(12)}
    error = nn.check(
        state, Ruling(give=dict.fromkeys(range(8), shares))
    )  # 2,016 cards.
    assert "it is too large" in str(error)


def test_a_failed_signs_warning_points_at_its_own_line():
    broken = sign(lambda now, viewer: 1 / 0)
    with pytest.warns(UserWarning, match="left out") as caught:
        nn.view(nn.new_game(2, referee=broken, seed=0), 0)
    assert (caught[0].filename, caught[0].lineno) == (
        __file__,
        broken.__code__.co_firstlineno,
    )
