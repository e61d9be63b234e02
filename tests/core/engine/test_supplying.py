"""``referee=`` never drops or swaps a rule."""

import builtins
import pickle
import subprocess
import sys
import typing
from functools import partial

import pytest

import ninetynine as nn
from ninetynine.referee import Choice, Ruling, bind, load, refer, rule
from tests.games import OTHERS, reloaded

SEVEN = nn.Play("7S")
BOTS = [nn.bots.RandomBot()] * 3


def tax(now):
    """Every card costs a token."""
    return now.played and Ruling(pay={now.played.seat: 1})


def pay(now, n):
    return now.played and Ruling(pay={now.played.seat: n})


def costing(n, line):
    function = partial(pay, n=n)
    function.__doc__ = line
    return function


def table(referee, **options):
    return nn.position(["7S 8H 8D", *OTHERS], referee=referee, seed=0, **options)


def names(state):
    return [each.name for each in state.rules.referee]


def cost(state):
    return 3 - nn.apply(state, SEVEN).tokens[0]


def test_dealing_adds_to_the_rules():
    rules = nn.Rules(referee=["jump_in", "knock"])
    [record] = nn.simulation.records(BOTS, games=1, rules=rules, referee=tax)
    new = nn.new_game(3, rules=rules, referee=tax)
    for state in new, table(tax, rules=rules), record.start:
        assert names(state) == ["jump_in", "knock", "tax"]
    report = nn.simulation.simulate(BOTS, games=1, rules=rules, referee=tax)
    assert report.mean_length == len(record.moves)


@pytest.mark.parametrize("held", [tax, rule("levy", tax), "own:tax"])
def test_a_function_that_is_held_or_named_is_played_once(held):
    assert cost(table([tax, "knock"], rules=nn.Rules(referee=[held, "knock"]))) == 1


def test_another_function_of_a_held_name_is_added():
    assert (
        cost(table(partial(pay, n=1), rules=nn.Rules(referee=partial(pay, n=1)))) == 2
    )


@pytest.mark.parametrize(
    "go_on",
    [
        lambda state, given: nn.Table(state, referee=given),
        lambda state, given: nn.Table(nn.Record(state), referee=given),
        lambda state, given: nn.bots.play_out(state, BOTS, referee=given),
        lambda state, given: refer(state, nn.Forfeit(0), given),
    ],
)
def test_a_game_under_way_takes_no_other_rule(go_on):
    asking = nn.apply(table("pass_a_card"), Choice(0, "pass_a_card", SEVEN.card))
    for state in reloaded(asking), table("knock"), nn.apply(table(None), SEVEN):
        with pytest.raises(nn.RulesError, match=r"'tax'.*deal a new game"):
            go_on(state, [tax])
    go_on(table(None), [tax])


def test_a_table_keeps_the_rules_that_it_is_not_given():
    live = table(["knock", tax])
    for state in live, reloaded(live):
        kept = nn.Table(state, referee=tax).state
        assert (names(kept), cost(kept)) == (["knock", "tax"], 1)


def test_functions_of_one_name_go_by_line_and_then_by_order():
    one, two = costing(1, "One."), costing(2, "Two.")
    assert cost(reloaded(table(two), referee=[one, two])) == 2
    assert cost(reloaded(table(two), referee=[one, one])) == 1  # It has been edited.
    both = reloaded(table([one, two]), referee=[two, costing(1, "Edited.")])
    assert [each.line for each in both.rules.referee] == ["Edited.", "Two."]
    with pytest.raises(nn.RulesError, match="'pay'"):
        nn.Table(reloaded(table(two)), referee=[one, two])


@pytest.mark.parametrize("line", [None, "Pay."])
def test_functions_that_cannot_be_told_apart_are_refused(line):
    given = [costing(1, line), costing(2, line)]
    saved = reloaded(table(given[1]))
    for call in partial(bind, saved, given), partial(reloaded, saved, referee=given):
        with pytest.raises(nn.RulesError, match=r"referee\.rule\("):
            call()


FILE = """\
import players
from helpers.deep import COST
import ninetynine as nn

class Note:
    text: "Text"

Text = str

def referee(now):
    import players as late
    return now.played and nn.referee.Ruling(pay={0: COST}, note=late.NAME)

referee.Note = Note
"""


def folder_with(folder, name, cost):
    (folder / "helpers").mkdir(parents=True)
    (folder / "players.py").write_text(f"NAME = {name!r}\nCOST = {cost}")
    (folder / "helpers/deep.py").write_text("from players import COST")
    (folder / "ours.py").write_text(FILE)
    return folder / "ours.py"


def test_each_file_imports_its_own_neighbours(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "players", pytest)
    loaded = [load(folder_with(tmp_path / n, n, c)) for n, c in (("a", 1), ("b", 2))]
    for rules, name, tokens in zip(loaded, "ab", (2, 1), strict=True):
        state = nn.apply(table(None, rules=rules), SEVEN)
        assert nn.events.RulingMade(name, "ours") in state.events
        assert state.tokens[0] == tokens
    assert sys.modules["players"] is pytest


def test_a_files_classes_and_functions_pickle_even_to_another_process(tmp_path):
    rules = load(folder_with(tmp_path, "a", 2))
    note = rules.referee[0]._parts[0].function.Note
    assert type(pickle.loads(pickle.dumps(note()))) is note
    assert typing.get_type_hints(note) == {"text": str}
    assert tokens_in_another_process(rules) == 1


def test_a_file_needs_rules_or_a_referee(tmp_path):
    file = tmp_path / "house rules.v2.py"
    start = "import ninetynine as nn\nfrom ninetynine import referee\n"
    for tokens in 5, 6:
        file.write_text(f"{start}RULES = nn.Rules(tokens={tokens}, referee='knock')")
        assert load(file) == nn.Rules(tokens=tokens, referee="knock")
    file.write_text(start)
    with pytest.raises(nn.RulesError, match="must define 'referee'"):
        load(file)
    with pytest.raises(FileNotFoundError):
        load(tmp_path / "none.py")


def tokens_in_another_process(rules):
    program = (
        "import pickle, sys, ninetynine as nn\n"
        "print(nn.apply(pickle.load(sys.stdin.buffer), nn.Play('7S')).tokens[0])"
    )
    sent = pickle.dumps(table(None, rules=rules))
    return int(subprocess.check_output([sys.executable, "-c", program], input=sent))


def test_each_load_reads_the_disk_and_earlier_rules_still_play_and_pickle(tmp_path):
    file = folder_with(tmp_path, "a", 1)
    first = load(file)
    (tmp_path / "players.py").write_text("NAME = 'a'\nCOST = 2")
    second = load(file)
    file.write_text("1 / 0")
    with pytest.raises(ZeroDivisionError):
        load(file)
    for rules, tokens in (first, 2), (second, 1):
        state = table(None, rules=pickle.loads(pickle.dumps(rules)))
        assert nn.apply(state, SEVEN).tokens[0] == tokens
    file.write_text(FILE)
    assert tokens_in_another_process(first) == 1


def test_a_file_that_raised_halfway_is_not_imported_half_run(tmp_path):
    (tmp_path / "half.py").write_text("def referee(now): pass\n1 / 0")
    (tmp_path / "ours.py").write_text("from half import referee")
    for name in "half.py", "ours.py":
        with pytest.raises(ZeroDivisionError):
            load(tmp_path / name)


def test_a_file_with_a_dot_in_its_name_unpickles_in_another_process(tmp_path):
    file = folder_with(tmp_path, "a", 2).rename(tmp_path / "rules.v2.py")
    (tmp_path / "rules_v2.py").write_text("1 / 0")
    assert tokens_in_another_process(load(file)) == 1


def test_a_file_sees_what_is_added_to_the_builtins(tmp_path, monkeypatch):
    monkeypatch.setattr(builtins, "_", None, raising=False)  # As in a console.
    (tmp_path / "ours.py").write_text(
        "import gettext, ninetynine as nn\ngettext.install('ours')\n"
        "def referee(now): return now.played and nn.referee.Ruling(note=_(LATER))"
    )
    state = table(None, rules=load(tmp_path / "ours.py"))
    with pytest.raises(NameError, match="LATER"):
        nn.apply(state, SEVEN)
    monkeypatch.setattr(builtins, "LATER", "Hello", raising=False)
    assert nn.events.RulingMade("Hello", "ours") in nn.apply(state, SEVEN).events


def test_every_rule_whose_code_is_missing_is_named():
    with pytest.raises(nn.IllegalMoveError) as caught:
        bind(nn.Rules(referee=["own:one", "own:tax", "own:two"]), [tax])
    for words in str(caught.value), nn.describe(caught.value, lang="fa"):
        assert [name in words for name in ("'one'", "'tax'", "'two'")] == [
            True,
            False,
            True,
        ]
