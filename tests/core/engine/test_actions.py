"""Actions and card rules, with values from the guide."""

import pickle

import attrs
import pytest

import ninetynine as nn
from ninetynine import events as ev
from ninetynine.referee import Choice, Ruling, action, card_rule, refer, rule
from tests.family_rules import TWELVE, guess, snap, vote
from tests.games import OTHERS, cards, reloaded
from tests.referees import knock, no_nine_on_nine

HANDS = ["7S 8H 9S", *OTHERS]


def table(referee, hands=HANDS, **options):
    return nn.position(hands, referee=referee, seed=0, **options)


def play(state, *moves):
    for move in moves:
        state = nn.apply(state, nn.Move.parse(move))
    return state


def moves(state, seat):
    return [*map(str, nn.view(state, seat).moves)]


def offering(answer, **options):
    return action(name="try", **options)(lambda now, seat: seat == 0 and answer)


def test_an_action_is_offered_beside_the_plays_and_to_its_seat_alone():
    state = table(knock)
    assert moves(state, 0) == ["7S +7", "8H +8", "9S +0", "choice 0 knock"]
    assert moves(state, 1) == moves(state, None) == []
    after = play(state, "choice 0 knock")
    assert after.events == (
        ev.ChoiceMade(0, "knock", None, False, "knock", "knock"),
        ev.TurnMoved(1),
        ev.TurnStarted(1),
    )
    for choice in Choice(1, "knock"), Choice(0, "knock", 1), Choice(9, "x"):
        assert nn.check(state, choice).code == "not_offered"
    assert nn.check(state, Choice(0, "knock"), seat=1).code == "wrong_seat"
    assert nn.check(nn.new_game(seed=0), Choice(0, "knock")).code == "not_offered"


@pytest.mark.parametrize(
    ("once", "open"), [(None, [0, 1, 1]), ("round", [0, 0, 1]), ("game", [0, 0, 0])]
)
def test_how_often_an_action_may_be_taken(once, open):
    state = play(
        table(offering(Ruling(), once=once), rules=nn.Rules(rulings=True)),
        "choice 0 try",
    )
    later = [state, play(state, "7S"), nn.apply(state, Ruling(end_round=True))]
    assert [len(nn.view(each, 0).choices) for each in later] == open


def test_a_stuck_player_with_an_action_does_not_pay_yet():
    state = play(table(knock, ["KS 8H 8D", "5H 6H 7H", OTHERS[1]]), "KS")
    assert (state.tokens, state.waiting_for, nn.legal_moves(state)) == (
        (3, 3, 3),
        (1,),
        (),
    )
    assert moves(state, 1) == ["choice 1 knock", "choice 1 stuck"]
    assert nn.check(state, nn.Play("5H")).code == "over_limit"
    assert play(state, "choice 1 stuck").tokens == (3, 2, 3)
    assert play(state, "choice 1 knock").turn == 2


def test_a_must_holds_up_the_game_until_all_have_chosen_in_any_order():
    state = table([TWELVE["vote"], knock])
    assert (state.waiting_for, state.events[-1]) == ((0, 1, 2), ev.ChoiceDue((0, 1, 2)))
    assert moves(state, 0) == ['choice 0 vote "yes"', 'choice 0 vote "no"']
    assert nn.check(state, nn.Play("7S")).code == "choice_due"
    for seat in 2, 0:  # Both were sent from the first view.
        state = nn.apply(state, Choice(seat, "vote", "yes"), seat=seat, ply=0)
    assert (state.waiting_for, moves(state, 0)) == ((1,), [])
    for last in 'choice 1 vote "no"', "forfeit 1":
        done = play(state, last)
        assert (done.total, done.waiting_for) == (30, (0,))
        assert nn.check(done, nn.Play("7S"), ply=0).code == "stale_move"


def test_a_seat_is_asked_one_thing_at_a_time():
    state = play(table([vote, TWELVE["bid"]]), 'choice 0 vote "no"')
    assert (moves(state, 0), nn.view(state, 1).choices[0].action) == ([], "vote")


def test_a_table_repeats_the_question_after_a_restart():
    heard, hooks = [], nn.Hooks()
    hooks.on(ev.Event)(lambda event, state: heard.append(event))
    record = nn.Record(table(vote), [Choice(1, "vote", "no")])
    nn.Table(reloaded(record), hooks=hooks, referee=vote).start()
    assert heard == [ev.ChoiceDue((0, 2))]


def test_a_play_in_an_action_is_real_and_has_a_button_for_each_legal_way():
    seen, hands = [], ["7D 8H 9S", "9H 2H 3H", "AD 8D KD"]
    state = play(table([snap, seen.append], hands, total=85), "7D")
    assert moves(state, 2) == ["choice 2 snap AD", "choice 2 snap KD"]
    state = play(table([snap, seen.append], hands), "7D")
    assert moves(state, 2)[:2] == ['choice 2 snap "AD +1"', 'choice 2 snap "AD +11"']
    after = play(state, 'choice 2 snap "AD +11"')
    assert (after.total, after.turn, len(after.hands[2])) == (18, 0, 3)
    assert (seen[-1].after, seen[-1].played.seat) == ("play", 2)
    assert nn.check(after, nn.Play("2H"), ply=1).code == "stale_move"


def test_a_secret_option_is_seen_by_its_seat_alone_and_guessed_by_determinize():
    state = play(table(guess, ["KS 8H 9S", *OTHERS]), "KS", 'choice 0 guess "♥"')
    assert [nn.view(state, s).chosen(guess) for s in (0, 1)] == [{0: "♥"}, {0: None}]
    assert nn.describe(state.events[0]) == "Player 1 chooses: Guess."
    worlds = [nn.determinize(nn.view(state, 1), seed=n) for n in range(40)]
    assert {world.chosen(guess)[0] for world in worlds} == set("♠♥♦♣")
    assert nn.determinize(nn.view(state, 0), seed=0).chosen(guess) == {0: "♥"}


def test_an_edited_rule_never_jams_a_game():
    stored = nn.to_json(table(vote))
    edited = action(name="vote")(lambda now, seat: None)
    state = nn.from_json(stored, nn.State, referee=edited)
    assert (state.waiting_for, nn.view(state, 0).waiting_for) == ((0,), (0,))
    assert play(state, "7S").total == 7
    absent = nn.from_json(stored, nn.State)
    assert (absent.waiting_for, moves(absent, 0)) == ((0, 1, 2), [])
    barred = rule("vote", card_rule(lambda now, card, effects: "unplayable"))
    state = nn.from_json(stored, nn.State, referee=barred)
    assert moves(state, 0) == ["choice 0 stuck"]


def test_loading_a_view_calls_no_referee():
    seen = nn.view(table([knock, no_nine_on_nine]), 0)
    failing = [rule(name, pytest.fail) for name in ("knock", "no_nine_on_nine")]
    assert reloaded(seen, referee=failing).moves == seen.moves


def test_card_rules_stack_and_last_for_one_turn():
    @card_rule
    def may_halve(now, card, effects):
        return [*effects, f"{-now.total // 2:+}", "+2"] if card.rank == "2" else None

    @card_rule
    def only_the_lowest(now, card, effects):
        lowest = min(play.effect.amount for play in now.plays)
        return [effect for effect in effects if effect.amount == lowest]

    state = play(table([no_nine_on_nine, may_halve], total=40), "9S")
    seen = nn.view(state, 1)
    assert (moves(state, 1), seen.totals) == (
        ["2H +2", "2H -20", "3H +3"],
        (42, 20, 43),
    )
    assert seen.total_after(nn.parse_move("2 -", seen)) == 20
    assert nn.view(state, 2).total_after(nn.Play("9D")) == 40
    assert nn.check(state, nn.Play("9H")).code == "effect_not_allowed"
    assert (state.rules.effects, len(state.events)) == (nn.Rules().effects, 3)
    record = reloaded(nn.Record(state, [nn.Play("2H", "-20")]))
    assert [*nn.replay(record)][-1].total == 20
    state = table([may_halve, only_the_lowest], ["2S 8H 9S", *OTHERS], total=40)
    assert moves(state, 0) == ["2S -20"]


def test_a_card_rule_makes_a_player_stuck_and_a_replay_knows_it():
    start = table(no_nine_on_nine, ["9S 8H 8D", "9H 7H 6H"], total=99)
    record = reloaded(nn.Record(start, [nn.Play("9S")]))
    assert [*nn.replay(record)][-1].tokens == (3, 2)


def test_an_actions_luck_holds_until_the_next_card():
    @action
    def roll(now, seat):
        return {str(now.shuffled(range(12))): None, str(now.shuffled(range(12))): None}

    def options(state):
        return [choice.option for choice in nn.view(state, 2).choices]

    state = table(roll)
    later = nn.apply(state, nn.view(state, 0).choices[0])
    assert len(options(state)) == 2
    assert options(state) == options(later) == options(reloaded(later, referee=roll))
    assert options(play(later, "7S")) != options(state)


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("yes", "must return rulings"),
        ([nn.Play("7S"), Ruling()], "must return rulings"),
        ({5: None, "5": None}, "two options read the same"),
        (dict.fromkeys(range(257)), "at most 256 options"),
        ({1.5: None}, "text, a whole number, a Card or a tuple of cards"),
        ({True: None}, "text, a whole number"),
        ({"x" * 65: None}, "too long"),
        ({2**53: None}, "must be from"),
    ],
    ids=range(8),
)
def test_a_mistake_in_an_action_names_it_and_changes_nothing(answer, message):
    @action
    def faulty(now, seat):
        return now.played and answer

    game = nn.Table(table(faulty))
    with pytest.raises(TypeError, match=f"faulty.*{message}"):
        game.submit(nn.Play("7S"))
    assert game.state.ply == 0


@pytest.mark.parametrize("answer", ["plus two", Ruling(), True])
def test_a_mistake_in_a_card_rule_names_it(answer):
    def faulty(now, card, effects):
        return answer

    with pytest.raises(TypeError, match="faulty"):
        table(card_rule(faulty))


@pytest.mark.parametrize("given", [[knock, knock], [action(name="stuck")(print)]])
def test_an_actions_name_must_be_free(given):
    with pytest.raises(nn.RulesError, match="is taken"):
        nn.Rules(referee=given)


@pytest.mark.parametrize(
    "option", [None, 'a "b"  c', "KS", -5, 0, *cards("KS [hold]"), (), cards("KS 5H")]
)
def test_a_choice_survives_text_json_and_pickle(option):
    choice = Choice(1, "pass on", option, label="Pass")
    assert nn.Move.parse(str(choice)) == reloaded(choice) == choice
    assert pickle.loads(pickle.dumps(choice)).label == reloaded(choice).label == "Pass"


def test_a_senders_label_is_not_stored():
    assert refer(table(knock), Choice(0, "knock", label="Rude")).move.label == "knock"


@pytest.mark.parametrize(
    ("text", "option"),
    [("#2", "♥"), ("Guess: ♥", "♥"), ("hearts", "♥"), ("guess s", "♠"), ("خشت", "♦")],
)
def test_a_choice_is_typed_in_many_ways(text, option):
    seen = nn.view(play(table(guess, ["KS 8H 9S", *OTHERS]), "KS"), 0)
    assert nn.parse_move(text, seen) == Choice(0, "guess", option)
    for unclear in "guess", "8":
        with pytest.raises(nn.FormatError, match=r"#1 \(Guess: ♠\)"):
            nn.parse_move(unclear, seen)


def test_a_language_file_translates_an_authors_texts(tmp_path):
    (tmp_path / "fa.toml").write_text(
        'base = "fa"\n[own]\nvote = "رأی"\nYes = "{بله}"\n'
        '"By everyone at once: vote on whether a round starts at 30." = "همه"',
        encoding="utf-8",
    )
    lang, seen = nn.load_language(tmp_path / "fa.toml"), nn.view(table(vote), 0)
    label = nn.describe(seen.choices[0], lang=lang, short=True)
    assert "رأی" in label
    assert "{بله}" in label
    assert nn.parse_move("رأی {بله}", seen, lang=lang) == seen.choices[0]
    assert "at once" not in nn.describe(seen.rules, lang=lang)
    assert not any(
        map(
            str.islower,
            nn.describe(seen, ["A", "B", "C"], lang=lang)
            .replace("no", "")
            .replace("No", ""),
        )
    )


def test_a_picture_shows_choices_as_text():
    state = table(offering({"<b>": None}, must=True))
    picture = nn.svg.table(nn.view(state, 0)).partition("</desc>")[2]
    assert "Try (&lt;b&gt;)" in picture
    assert "Try" not in nn.svg.table(nn.view(state, 1))


def test_a_forged_view_is_refused():
    seen = nn.view(table(knock), 0)
    for change in (
        {"choices": (Choice(1, "knock"),)},
        {"legal_moves": (nn.Play("KS", "=99"),)},
    ):
        with pytest.raises(nn.FormatError):
            reloaded(attrs.evolve(seen, **change))


def test_an_actions_play_names_only_the_target_that_it_gives():
    aim = action(name="aim")(lambda now, seat: seat == 1 and nn.Play("5H", target=2))
    rules = nn.Rules(effects={"5": "+0 target"}, referee=aim)
    state = nn.position(["7S 8H 8D", "5H 2H 3H", "9D 2D 3D"], rules=rules, seed=0)
    assert nn.view(state, 1).choices == (Choice(1, "aim"),)
    assert nn.apply(state, Choice(1, "aim")).turn == 2


def test_a_card_rule_gets_the_same_luck_for_each_card():
    orders = []
    note = card_rule(lambda now, card, effects: orders.append(now.shuffled(range(30))))
    nn.position(["7S 8H 8D", "5H 2H 3H"], referee=note, seed=0)
    assert (len(orders), len(set(orders))) == (3, 1)


def test_being_stuck_is_not_remembered_as_an_action():
    rules = nn.Rules(on_stuck="reset", referee="knock")
    state = nn.position(["7S 8H 8D", "5H 2H 3H"], total=99, rules=rules, seed=0)
    assert nn.apply(state, Choice(0, "stuck")).chosen("stuck") == {}


def test_with_no_code_not_even_a_draw_is_offered():
    rules = nn.Rules(drawing="manual", referee=lambda now: None)
    state = nn.position(["7S 8H 8D", "5H 2H 3H"], rules=rules, seed=0)
    state = nn.apply(state, nn.Play("7S"))
    assert nn.view(state, 0).moves == (nn.Draw(0),)
    assert nn.view(nn.from_json(nn.to_json(state), nn.State), 0).moves == ()


def test_options_that_play_one_card_in_several_ways_stay_apart():
    @action
    def ace(now, seat):
        return seat == 0 and {
            "pay": [Ruling(pay={0: 1}), nn.Play("AS")],
            "gain": [Ruling(gain={0: 1}), nn.Play("AS")],
        }

    state = nn.position(["AS 8H 8D", "5H 2H 3H"], referee=ace, seed=0)
    results = {
        nn.describe(choice, short=True): (after.tokens[0], after.total)
        for choice in nn.view(state, 0).choices
        if (after := nn.apply(state, nn.Move.parse(str(choice))))
    }
    assert results == {
        "Ace: pay, A♠ +1": (2, 1),
        "Ace: pay, A♠ +11": (2, 11),
        "Ace: gain, A♠ +1": (4, 1),
        "Ace: gain, A♠ +11": (4, 11),
    }


def test_no_later_question_is_asked_while_an_earlier_one_is_open():
    @action(must=True)
    def trade_one(now, seat):
        return not now.played and {
            card: Ruling(discard={seat: [card]}, draw={seat: 1})
            for card in now.hands[seat]
        }

    state = nn.new_game(2, referee=["pass_a_card", trade_one], seed=0)
    asked = []
    while state.waiting_for != (0,) or not nn.legal_moves(state):
        choice = nn.view(state, state.waiting_for[0]).choices[0]
        asked.append((choice.action, state.waiting_for))
        state = nn.apply(state, choice)
    assert [seats for _, seats in asked] == [(0, 1), (1,)] * 2
    assert [name for name, _ in asked] == ["pass_a_card"] * 2 + ["trade_one"] * 2
    assert [*map(len, state.hands)] == [3, 3]
