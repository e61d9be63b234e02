"""The rules carry their referee: through JSON, tables, caches and older games."""

import functools
import pickle
import threading

import pytest

import ninetynine as nn
from ninetynine.referee import Ruled, Ruling, bind, refer, rule
from tests.games import DATA, OTHERS, documented_shuffle, reloaded
from tests.referees import RULED, bullseye

BOTS = [nn.bots.HeuristicBot()] * 3
SEVEN = nn.Play("7S")


def tax(now):
    """Every card costs
    a token.

    This is not on the sheet.
    """
    return now.played and Ruling(pay={now.played.seat: 1})


def from_five(now):
    return now.after == "deal" and Ruling(total=5)


def table(referee=tax, **options):
    return nn.position(["7S 8H 8D", *OTHERS], referee=referee, seed=0, **options)


def code_of(call, *arguments, **options):
    with pytest.raises(nn.IllegalMoveError) as caught:
        call(*arguments, **options)
    return caught.value.code


def giving(tokens):
    def gift(now):
        return now.played and Ruling(gain={0: tokens}, effects={"9": "+9"}, limit=90)

    return gift


def test_apply_alone_plays_the_rule_and_a_generator_is_not_used_up():
    state = nn.apply(nn.apply(table(each for each in [tax]), SEVEN), nn.Play("2H"))
    assert (state.tokens, state.rules.rulings) == ((2, 2, 3), False)
    assert nn.check(state, Ruling(total=5)).code == "no_rulings"
    assert nn.describe(state.events[-3]) == "House rule: Tax."


def test_names_and_lines():
    class Umpire:
        def __call__(self, now):
            return None

    given = [tax, lambda now: None, functools.partial(tax), Umpire(), rule("r", tax)]
    rules = nn.Rules(referee=given)
    names = ["own:tax", "own:lambda", "own:tax", "own:Umpire", "own:r"]
    line = "Every card costs a token."
    assert nn.to_dict(rules)["referee"] == names
    assert [each.line for each in reloaded(rules).referee] == [line, "", line, "", line]
    assert f"Tax: {line}" in nn.describe(reloaded(rules))
    assert reloaded(rules) == rules == nn.parse_rules(nn.dump_rules(rules))
    assert (
        rules.evolve(referee=from_five).referee == nn.Rules(referee=from_five).referee
    )


def test_two_functions_of_one_name_are_never_mixed_up():
    one, two = table(giving(1)), table(giving(2))
    assert one == two
    for state, tokens in (one, 5), (two, 7), (reloaded(one, referee=giving(3)), 9):
        assert nn.apply(nn.apply(state, SEVEN), nn.Play("2H")).tokens[0] == tokens
    assert code_of(nn.apply, reloaded(one), SEVEN) == "referee_missing"
    both = reloaded(table([giving(1), giving(2)]), referee=[giving(4), tax, giving(5)])
    assert [e.amount for e in nn.apply(both, SEVEN).events if hasattr(e, "amount")] == [
        4,
        5,
    ]


def test_with_no_code_a_game_replays_and_saves_but_does_not_go_on():
    record = nn.Record(table(), [SEVEN])
    loaded = reloaded(record)
    assert nn.to_json(loaded) == nn.to_json(record)
    assert [state.tokens[0] for state in nn.replay(loaded)] == [3, 2]
    with pytest.raises(nn.IllegalMoveError, match="'tax'"):
        nn.Table(loaded).submit(nn.Play("2H"))
    assert code_of(reloaded, record, referee=from_five) == "referee_missing"
    for game in nn.Table(loaded, referee=tax), nn.Table(bind(loaded, [from_five, tax])):
        assert game.submit(nn.Play("2H")).tokens == (2, 2, 3)
    for game in loaded, loaded.start:
        with pytest.raises(nn.RulesError, match="from_five"):
            nn.Table(game, referee=[tax, from_five])


def test_loading_never_adds_a_rule():
    assert reloaded(table(None, rules=RULED), referee=tax).rules == RULED
    rules = nn.parse_rules('referee = ["own:tax"]', referee=[from_five, tax])
    assert nn.apply(table(None, rules=rules), SEVEN).tokens == (2, 3, 3)


def test_apply_holds_a_stored_move_to_the_referee_and_a_replay_trusts_it():
    state, forged = table(), Ruled(SEVEN, [[Ruling(gain={0: 1})]])
    assert nn.apply(state, refer(state, SEVEN)) == nn.apply(state, SEVEN)
    assert code_of(nn.apply, state, forged) == "bad_ruling"
    assert [*nn.replay(nn.Record(state, [forged]))][-1].tokens[0] == 4
    assert nn.apply(reloaded(state), forged).tokens[0] == 4


def test_undo_keeps_the_rule():
    record = nn.Record(table(), [SEVEN, nn.Play("2H")])
    undone = nn.Table(nn.Record(record.start, record.moves[:1]))
    assert undone.submit(nn.Play("3H")).tokens == (2, 2, 3)


def test_a_game_of_format_3_goes_on_with_the_referee_that_is_given():
    text = (DATA / "format_3/record.rulings.json").read_bytes()
    whole = nn.from_json(text, nn.Record)
    count = [*map(type, whole.moves)].index(Ruled) + 1
    record = nn.Record(whole.start, whole.moves[:count])
    *_, state = nn.replay(record)
    play = nn.legal_moves(state)[0]
    assert code_of(nn.Table(record).submit, play) == "referee_missing"
    game = nn.Table(record, referee=tax)
    assert (game.state.hands, game.state.tokens) == (state.hands, state.tokens)
    assert game.submit(play).tokens[state.turn] == state.tokens[state.turn] - 1
    assert nn.Table(reloaded(game.record)).state == game.state


def test_a_referee_that_is_given_late_is_asked_about_a_fresh_deal():
    bare = nn.new_game(3, rules=RULED, seed=1)
    dealt = nn.new_game(3, rules=RULED, seed=1, referee=from_five)
    assert dealt.total == 5
    for game in bare, nn.Record(bare), dealt:
        assert nn.Table(game, referee=from_five).state == dealt
    assert nn.bots.play_out(bare, BOTS, max_moves=0, referee=from_five) == dealt


def test_a_simulation_refuses_rulings_with_no_referee():
    with pytest.raises(nn.RulesError, match="referee"):
        nn.simulation.simulate(BOTS, games=1, rules=RULED)


def test_a_referee_may_give_several_rulings_or_anything_false():
    def twice(now):
        return [Ruling(total=50), None, Ruling(limit=60)] if now.played else []

    state = nn.apply(table([twice, lambda now: 0]), SEVEN)
    assert (state.total, state.rules.limit) == (50, 60)


def test_every_shuffle_of_a_pause_is_new_and_the_first_is_the_documented_one():
    orders = []

    def roll(now):
        orders.extend(
            [[*now.shuffled(range(30))] for _ in range(2)] if now.played else []
        )

    nn.apply(table([roll, roll]), SEVEN)
    assert orders == [
        documented_shuffle(range(30), "pause:1:1:0:0", n) for n in range(4)
    ]


def test_a_referee_can_read_its_table_from_any_thread_and_cannot_move_at_it():
    seen = []

    def reader(now):
        if now.played:
            other = threading.Thread(
                target=lambda: seen.append(game.record), daemon=True
            )
            other.start()
            other.join(30)
            seen.append(game.record)

    def meddler(meddle, now):
        return now.played and meddle(game)

    game = nn.Table(table(reader))
    game.submit(SEVEN)
    assert seen == [nn.Record(table(reader))] * 2
    for meddle in (lambda it: it.submit(nn.Forfeit(1))), nn.Table.start:
        game = nn.Table(table(functools.partial(meddler, meddle)))
        with pytest.raises(RuntimeError, match="return a Ruling"):
            game.submit(SEVEN)
        assert game.record.moves == ()


def test_stop_iteration_from_a_referee_is_not_swallowed():
    options = {"games": 2, "referee": lambda now: next(iter([]))}
    with pytest.raises(RuntimeError, match="StopIteration"):
        [*nn.simulation.records(BOTS, **options)]
    with pytest.raises(RuntimeError, match="StopIteration"):
        nn.simulation.simulate(BOTS, **options)


def test_those_who_lose_their_last_token_together_share_the_win():
    start = table(None, rules=RULED, tokens=[1, 1, 1])
    state = nn.apply(nn.apply(start, nn.Forfeit(2)), Ruling(pay={0: 1, 1: 1}))
    assert (state.winners, state.standings) == ((0, 1), ((0, 1), (2,)))
    assert reloaded(state) == state
    assert reloaded(nn.view(state, 0)) == nn.view(state, 0)


@pytest.mark.parametrize(
    ("option", "total"), [("clamp", 0), ("forbid", 0), ("allow", -2)]
)
def test_a_ruled_total_stops_at_the_lowest_allowed(option, total):
    state = table(None, total=3, rules=RULED.evolve(below_zero=option))
    assert nn.apply(state, Ruling(total=-2)).total == total


def test_a_ruling_too_large_to_save_is_refused_but_a_stored_one_replays():
    state = table(None, rules=RULED)
    large = Ruling(counters={f"c{n}": {0: 0} for n in range(2_001)})
    assert nn.check(state, large).code == "bad_ruling"
    assert nn.Table(reloaded(nn.Record(state, [large]))).state.ply == 1


def test_under_a_referee_no_two_cards_are_alike():
    view = nn.view(nn.position(["QH QS 8D", *OTHERS], referee=tax, seed=0), 0)
    with pytest.raises(nn.FormatError, match=r"QH \+10 or QS \+10"):
        nn.parse_move("q", view)


@pytest.mark.parametrize("move", [Ruling(total=5), Ruled(SEVEN, [])])
def test_rulings_have_no_text_form(move):
    with pytest.raises(nn.FormatError, match="no text form, and travel as JSON"):
        nn.Move.parse(str(move))


@pytest.mark.parametrize("move", [SEVEN, nn.Choice(0, "offer")])
def test_a_stored_move_is_taken_whatever_its_notes_say(move):
    def state(cost, note):
        ruling = Ruling(pay={0: cost}, note=note)
        offer = nn.referee.action(name="offer")(lambda now, seat: ruling)
        ours = nn.referee.rule("ours", lambda now: now.played and ruling, offer)
        return nn.position(["7S 8H 8D", *OTHERS], referee=ours, seed=0)

    stored = nn.referee.refer(state(1, "Old words."), move)
    for note in "New words.", None:
        assert nn.apply(state(1, note), stored) == nn.apply(state(1, note), move)
    assert nn.check(state(2, "Old words."), stored).code == "bad_ruling"


def test_equal_rules_each_keep_their_own_code_through_pickle():
    def cost(function):
        state = nn.position(
            ["7S 8H 8D", *OTHERS], referee=nn.referee.rule("x", function), seed=0
        )
        copy = pickle.loads(pickle.dumps(state))
        assert (copy, hash(copy)) == (state, hash(state))
        return 3 - nn.apply(copy, SEVEN).tokens[0]

    assert [cost(tax), cost(bullseye), cost(tax)] == [1, 0, 1]
