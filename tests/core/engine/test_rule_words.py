"""What a rule omits, and the lines that it gives cards, choices and refusals."""

import json
import pickle

import pytest

import ninetynine as nn
from ninetynine.referee import Ruling, action, bind, card_rule, rule, sign
from tests.games import OTHERS, reloaded

HANDS = ["7S 8H 8D", *OTHERS]


def table(referee=None, hands=HANDS, **options):
    return nn.position(hands, referee=referee, seed=0, **options)


def showing(answer):
    return sign(label="it")(lambda now, viewer: answer)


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
