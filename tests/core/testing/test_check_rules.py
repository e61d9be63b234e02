"""The checker finds each kind of fault, and tells what correct rules did."""

import pickle
import random
import re
from functools import partial

import pytest

import ninetynine as nn
from ninetynine.referee import Ruling, action, card_rule, rule, sign
from ninetynine.testing import RuleFault, check_rules


def checked(*referee, games=8, **options):
    return check_rules(nn.Rules(referee=referee), games=games, **options)


def fault_in(*referee, **options):
    with pytest.raises(RuleFault) as caught:
        checked(*referee, **options)
    return caught.value


def idle(now):
    """Nothing happens."""


def below_zero(now):
    return now.total < 0 and int("no")


def returns_text(now):
    return now.played and "pay"


def pays_a_stranger(now):
    return now.played and Ruling(pay={9: 1})


@action
def gives_a_stranger_the_turn(now, seat):
    return Ruling(turn=9)


@card_rule
def sideways(now, card, effects):
    return "sideways" if now.played else None


def minds_a_forfeit(now):
    return now.gave_up and 1 / 0


def minds_a_latecomer(now):
    return len(now.names) > 4 and 1 / 0


def asks_for_the_plays(now):
    return now.is_stuck and None


FAULTY = {
    below_zero: ValueError,
    returns_text: TypeError,
    pays_a_stranger: nn.IllegalMoveError,
    gives_a_stranger_the_turn: nn.IllegalMoveError,
    sideways: TypeError,
    minds_a_forfeit: ZeroDivisionError,
    minds_a_latecomer: ZeroDivisionError,
}


@pytest.mark.parametrize("function", FAULTY)
def test_a_fault_names_its_function_and_can_be_made_again(function):
    fault = fault_in(
        "knock", rule("ours", asks_for_the_plays, function, idle), games=50
    )
    assert (fault.rule, isinstance(fault.__cause__, FAULTY[function])) == ("ours", True)
    assert re.match(
        rf"{re.escape(__file__)}, line \d+: {function.__name__}\b", str(fault)
    )
    table = nn.Table(pickle.loads(pickle.dumps(fault)).record)
    for card in table.state.hands[table.state.turn]:
        assert nn.describe(card) in str(fault)
    assert nn.narrate(nn.view(table.state, None))[-1] in str(fault)
    with pytest.raises(FAULTY[function]) as again:
        table.submit(fault.move)
    assert str(again.value) == str(fault.__cause__)


def test_a_fault_gives_the_line_that_raised():
    line = below_zero.__code__.co_firstlineno + 1
    assert f"line {line}: below_zero: ValueError" in str(fault_in(below_zero))


@pytest.mark.parametrize(
    "ours", [lambda now: 1 / 0, rule("x", idle, check=lambda *_: 1 / 0)]
)
def test_a_fault_at_the_first_deal_has_no_record(ours):
    fault = fault_in(ours)
    assert (fault.record, fault.move, type(fault.__cause__)) == (
        None,
        None,
        ZeroDivisionError,
    )


@pytest.mark.parametrize("viewer", [None, 3])
@pytest.mark.parametrize("ply", [0, 5])
@pytest.mark.parametrize("answer", [lambda: 1 / 0, object])
def test_a_sign_that_fails_for_one_viewer(viewer, ply, answer):
    @sign
    def shown(now, seat):
        return answer() if (seat, now.ply) == (viewer, ply) else None

    fault = fault_in(shown)
    table = nn.Table(fault.record)
    state = table.submit(fault.move) if ply else table.state
    assert (fault.rule, state.ply, fault.move is None) == ("shown", ply, not ply)
    with pytest.warns(UserWarning, match="shown"):
        nn.view(state, viewer)


def unsteady():
    """Give rules that use chance, or keep something, in each kind of function."""
    chance, kept = random.Random(0), {}

    def dice(now):
        return now.played and Ruling(counters={"roll": {0: chance.randrange(6)}})

    def pairs(now):
        # A repeat at once gets the same answer.
        if now.played:
            kept[now.ply % 2] = now.played.card.rank
            return kept.get(0) == kept.get(1) and Ruling(note="A pair!")
        return None

    def only_once(now):
        return now.ply == 9 and kept.setdefault("first", now) is now and Ruling(total=0)

    @card_rule
    def wild(now, card, effects):
        return chance.choice(["+0", None])

    @action
    def sometimes(now, seat):
        return chance.random() < 0.5 and Ruling()

    @sign
    def flickers(now, viewer):
        return chance.randrange(9)

    return dice, pairs, only_once, wild, sometimes, flickers


@pytest.mark.parametrize("number", range(6))
def test_a_rule_that_gives_two_results(number):
    function, steady = unsteady()[number], card_rule(lambda *_: None)
    fault = fault_in(idle, rule("steady", steady), function)
    assert fault.rule == function.__name__
    assert f"{function.__name__} gave two results" in str(fault)


def royal_tax(now):
    if now.played and now.played.card.rank == "Q":
        return Ruling(pay={now.played.seat: 1})
    return None


@action(once="round", label="Rap")
def knock(now, seat):
    """Pass, for a token."""
    return seat == now.turn and Ruling(pay={seat: 1}, turn=now.next_seat(seat))


@card_rule
def low_eights(now, card, effects):
    return "-8" if card.rank == "8" else effects


@sign
def lucky(now, viewer):
    return viewer == 0 and 7


def changes_nothing(now):
    return now.played and Ruling(total=now.total)


def test_the_report_tells_what_each_function_did():
    found = checked(
        royal_tax, knock, rule("two", low_eights, lucky), changes_nothing, "jump_in"
    )
    assert {name: count > 0 for name, count in found.acted.items()} == {
        **dict.fromkeys(["royal_tax", "knock", "low_eights", "lucky"], True),
        "changes_nothing": False,
    }
    for pattern in (
        r"royal_tax acted \d+ times.*\n.*the queen of",
        r"knock acted .*\n    Rap\n",
        r"low_eights acted .*\n.*the eight of \w+ subtracts 8\.",
        r"lucky acted .*\n    Lucky: 7\n",
        "changes_nothing never acted",
        "royal_tax has no line for the sheet",
        "royal_tax moves tokens and does not say why",
    ):
        assert re.search(pattern, str(found))
    assert not re.search("knock (has no|moves)", str(found))


def test_a_referee_acts_once_for_each_move_that_it_rules_on():
    def tally(now):
        return now.played and Ruling(counters={"plays": {0: now.ply}})

    assert checked(tally, games=3, max_moves=2).acted == {"tally": 6}


def test_big_hands_and_endless_games_are_told_and_not_judged():
    def more(now):
        is_short = now.played and len(now.hands[now.played.seat]) < 7
        return now.played and Ruling(total=0, draw={now.played.seat: int(is_short)})

    found = checked(more, games=3, max_moves=40, players=["Ava", "Ben"])
    assert (found.games, found.largest_hand, found.unfinished) == (3, 7, 3)
    found = checked(more, games=4, max_moves=400, players=8)
    assert "Unfinished: 3 of the 3 in which nobody gave up." in str(found)


def test_functions_of_one_name_are_told_apart_and_a_seed_fixes_all():
    def pay(now, rank):
        return (
            now.played and now.played.card.rank == rank and Ruling(pay={0: 1}, note="!")
        )

    ours = (
        partial(pay, rank="2"),
        partial(pay, rank="JOKER"),
        rule("x", lambda now: None),
    )
    found = checked(*ours)
    assert [(name, bool(n)) for name, n in found.acted.items()] == [
        ("pay", True),
        ("pay (2)", False),
        ("x", False),
    ]
    assert checked(*ours) == found != checked(*ours, seed=1)


def test_a_table_that_cannot_be_dealt_is_no_fault_of_a_rule():
    with pytest.raises(nn.RulesError, match="even number"):
        checked("partners", players=3)
    with pytest.raises(nn.IllegalMoveError, match="is missing"):
        checked("own:ours")
