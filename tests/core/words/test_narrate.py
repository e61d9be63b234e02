"""What a seat is told."""

import ast
import random
import re

import pytest

import ninetynine as nn
from ninetynine.referee import Choice, Ruling, action, card_rule, rule
from tests.core.house.test_games import play, table
from tests.games import DATA, ROOT, cards, reloaded
from tests.referees import RULED

NAMES = ["Ava", "Ben", "Cy"]
HANDS = ["9H 8H 7S", "2S 2H 3H", "5S 2D 3D"]
SPANISH = nn.load_language(ROOT / "examples/languages/es.toml")
BUILT_IN = [*(each.name for each in nn.settings.referees()), *nn.presets.names()[15:]]


def after(*moves, hands=HANDS, **options):
    state = nn.position(hands, names=NAMES, seed=0, **options)
    for move in moves:
        state = nn.apply(state, nn.Move.parse(move) if isinstance(move, str) else move)
    return state


def told(state, seat=0, **options):
    return nn.narrate(nn.view(state, seat), **options)


def test_what_is_routine_is_left_out():
    assert told(nn.new_game(NAMES)) == ["Round 1 begins, and Ava leads."]
    assert told(after("8H")) == ["Ava plays the eight of hearts. The total is 8."]
    assert told(after("8H", "draw 0", rules=nn.Rules(drawing="manual"))) == []
    assert told(after("choice 0 knock", referee="knock")) == ["Ava knocks."]


def test_passing_as_each_seat_sees_it():
    moves = [f"choice {n} pass_a_card {hand[:2]}" for n, hand in enumerate(HANDS)]
    waiting = after(moves[0], referee="pass_a_card")
    assert [nn.describe(s) for s in nn.view(waiting, 0).signs] == [
        "Passing: Player 1 (the nine of hearts)"
    ]
    state = after(*moves, referee="pass_a_card")
    assert told(state)[1:] == [
        "Ava passes the nine of hearts to Ben.",
        "Ben passes a card to Cy.",
        "Cy passes the five of spades to Ava.",
    ]
    assert " of " not in "".join(told(state, None))
    assert nn.view(state, 0).signs == nn.view(waiting, 1).signs == ()


def test_a_note_is_followed_by_what_it_did():
    held = Ruling(counters={"zeus": {1: 1}})
    game = table("zeus", "9 1", "2 2", total=99, first=held, names=["Kid", "Mum"])
    assert "Zeus: Mum" in nn.describe(nn.view(game.state, 0)).splitlines()
    assert told(play(game, "9"))[:4] == [
        "Kid plays the 9. The total is 108.",
        "At 100 or more, the round goes to whoever holds Zeus.",
        "Mum now has 1 point.",
        "Round 1 is over.",
    ]
    game = table("five_alive", "5", "1 1", total=7, tokens=[3, 3], names=["Mum", "Kid"])
    assert told(play(game, "5"))[1:3] == [
        "That was Mum's last card, so the others pay.",
        "Kid pays 1 token and has 2 left.",
    ]


def test_a_rule_with_no_note_is_named_once_and_only_if_it_is_worth_telling():
    def tax(now):
        return now.played and [Ruling(pay={1: 1}), Ruling(draw={0: 1, 2: 2})]

    def tally(now):
        return now.played and Ruling(counters={"tally": {0: 1}}, limit=90)

    referee = [tax, rule("tally", tally, omit=["tally", "limit"])]
    assert told(after("8H", referee=referee, stock="2C KC"))[1:] == [
        "House rule: Tax.",
        "Ben pays 1 token and has 2 left.",
        "Ava draws the king of clubs.",
        "Cy draws 2 cards.",
    ]


def test_hidden_cards_are_named_only_to_those_who_saw_them():
    rules = nn.Rules(
        effects={"8": "+0 steal draw 0", "7": "+0 swap draw 0"}, rulings=True
    )
    for move in "8H @1", "7S @1", Ruling(show={1: [0]}), Ruling(hands={0: "KC"}):
        state = after(move, rules=rules)
        assert " of " in told(state, 0)[-1].replace("hand of", "")
        assert " of " not in told(state, 2)[-1].replace("hand of", "")


def test_says_is_translated_and_with_no_code_the_plain_form_does(tmp_path):
    @action(public=True, says="{name} calls {option}")
    def call(now, seat):
        return dict.fromkeys(["{name}"])

    state = after(Choice(1, "call", "{name}"), referee=call)
    assert told(state) == ["Ben calls {name}."]
    assert told(reloaded(state)) == ["Ben chooses: Call ({name})."]
    file = tmp_path / "xx.toml"
    file.write_text('[own]\n"{name} calls {option}" = "{option}! {name}"')
    assert told(state, lang=nn.load_language(file)) == ["{name}! Ben."]


def test_a_hand_that_was_shown_to_all_is_in_the_views_words():
    state = after(Ruling(show={1: None}), rules=RULED)
    assert "Ben shows the two of spades" in nn.describe(nn.view(state, None))


def test_a_card_that_is_named_like_a_standard_one_is_called_drawn_and_typed_so():
    named, real = cards("[club_q] QC")
    for lang in "en", "fa", SPANISH:
        assert nn.svg.card(named, lang=lang) == nn.svg.card(real, lang=lang)
        assert nn.describe(nn.Play(named), lang=lang) == nn.describe(
            nn.Play(real), lang=lang
        )
    view = nn.view(table("jubilee", "heart_9 2S", "3S", total=20).state, 0)
    for text in "9h", "nine of hearts", "9", "heart 9":
        assert str(nn.parse_move(text, view).card) == "[heart_9]"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", BUILT_IN)
def test_every_line_of_a_built_in_rule_reads_well(name):
    is_a_game = name in nn.presets.names()
    rules = nn.presets.get(name) if is_a_game else nn.Rules(referee=name, tokens=2)
    state, chance = (
        nn.new_game(["۱", "۲", "۳", "۴"], rules=rules, seed=0),
        random.Random(0),
    )
    while not state.is_over and state.ply < 120:
        views = [nn.view(state, seat) for seat in range(4)]
        state = nn.apply(state, chance.choice([m for v in views for m in v.moves]))
        view = nn.view(state, state.ply % 4)
        for line in nn.narrate(view):
            assert line.count(":") < 2
            assert line[-1] in ".!"
            assert "House rule" not in line
            assert not ("tokens" in rules.omitted and re.search("token|limit", line))
        persian = [*nn.narrate(view, lang="fa"), nn.describe(view, lang="fa")]
        assert not re.search("[a-z]", "".join(persian))


def test_every_sentence_in_the_built_in_rules_is_translated():
    for file in (ROOT / "src/ninetynine/_house").glob("*.py"):
        tree = ast.parse(file.read_bytes())
        remarks = {id(n.value) for n in ast.walk(tree) if isinstance(n, ast.Expr)}
        for node in ast.walk(tree):
            text = node.value if isinstance(node, ast.Constant) else None
            text = isinstance(text, str) and text.removeprefix("{effect} ")
            if isinstance(text, str) and text.endswith(".") and id(node) not in remarks:
                for lang in "fa", SPANISH:
                    words = nn.describe(nn.events.RulingMade(text), lang=lang)
                    assert text not in words, (file.name, text)


def test_a_language_of_the_last_release_loads_and_stays_in_its_language():
    old = nn.load_language(DATA / "saved_by_2.0.0/es.toml")
    state = after(Ruling(pay={1: 1}), rules=RULED)
    assert "Ben paga" in told(state, lang=old)[1]
    assert "intercambia las dos cifras" in nn.describe(nn.presets.ZEUS, lang=old)


def test_the_usual_draw_is_not_told_when_a_ruling_gives_its_player_the_turn():
    rules = nn.Rules(drawing="manual", rulings=True)
    state = nn.position(["7S 8H 8D", "9H 2H 3H"], rules=rules, seed=0)
    state = nn.apply(nn.apply(state, nn.Play("7S")), Ruling(turn=0, note="Again!"))
    assert len(state.hands[0]) == 3
    assert nn.narrate(nn.view(state, 0)) == ["Again!", "The turn moves to Player 1."]


def test_a_game_for_points_has_no_word_of_tokens_unless_a_rule_takes_one():
    game = table("zeus", "1", "2", "3", names=NAMES, tokens=[1, 1, 2])
    assert told(game.submit(nn.Forfeit(1))) == [
        "Ben gives up.",
        "Ben is out of the game.",
    ]
    assert "Cy pays 1 token and has 1 left." in told(game.submit(Ruling(pay={2: 1})))


@pytest.mark.parametrize(
    ("rulings", "ending"),
    [
        ([Ruling(pay={1: 1, 2: 1}), Ruling(pay={0: 1})], "Ava wins the game!"),
        ([Ruling(pay={0: 1, 1: 1, 2: 1})], "Ava, Ben and Cy share the win!"),
    ],
)
def test_a_winner_with_no_token_is_explained(rulings, ending):
    state = after("8H", tokens=[1, 1, 1], referee=lambda now: now.played and rulings)
    assert told(state)[-2:] == [
        "Everyone is out, so whoever went out last wins.",
        ending,
    ]


def test_a_card_that_does_not_do_as_the_sheet_says_is_told():
    def story(effect, move="8H", **options):
        ours = card_rule(
            lambda now, card, effects: effect if card.rank == "8" else None
        )
        return told(after(move, total=27, referee=rule("ours", ours, **options)))[0]

    opening = "Ava plays the eight of hearts"
    assert story("-8") == f"{opening}, which subtracts 8. The total is 19."
    assert story("-8", cards={"8": "It subtracts."}) == f"{opening}. The total is 19."
    assert story("+8 or -8", "8H +8") == f"{opening}. The total is 35."
    assert story("+0 target", "8H @2").endswith(
        "as it is, and names Cy. The total is 27."
    )


def test_a_card_that_draws_nothing_says_so_only_where_others_draw():
    rules = nn.Rules(effects={"7": "+7 draw 0"})
    assert told(after("7S", rules=rules), 1)[1:] == ["Ava draws no card."]
    assert len(told(play(table("five_alive", "5 1", "1 1"), "5"))) == 1


@pytest.mark.parametrize("on_stuck", ["redeal", "play_on", "reset"])
def test_a_player_with_no_cards_is_told_to_have_none(on_stuck):
    rules = nn.Rules(on_stuck=on_stuck, rulings=True)
    emptied = after(Ruling(discard={0: HANDS[0]}), total=5, rules=rules)
    assert "Ava has no cards, and so is stuck." in told(emptied, None)
    for tokens in 1, 3:
        stuck = after("9H", total=99, tokens=[3, tokens, 3], rules=rules)
        assert told(stuck)[1].startswith("Ben is stuck")


def test_the_small_jokers_victim_is_left_with_a_card():
    game = table("swap_steal_teams", "small_joker 2S", "2H 3H 4H", names=NAMES[:2])
    assert told(play(game, "small joker"))[-1] == "Ben is left with 1 card."


@pytest.mark.parametrize("name", ["Zeus", "Knock", "Team", "AS +1"])
def test_a_players_name_is_never_translated(name):
    pick = action(name="pick", public=True)(lambda now, seat: dict.fromkeys(now.names))
    state = nn.new_game(["Ava", name], referee=pick, seed=0)
    view, choice = nn.view(state, 0), Choice(0, "pick", name)
    assert name in nn.describe(choice, view, lang="fa", short=True)
    assert name in told(nn.apply(state, choice), lang="fa")[0]


@pytest.mark.parametrize("name", ["Ava", "Zeus", "e", "{name}", "سارا"])
@pytest.mark.parametrize(("card", "total"), [("hera", 1), ("5", 15)])
def test_whoever_takes_zeus_is_named_in_any_language(name, card, total):
    state = play(table("zeus", "hera 5", "1 2", total=total, names=[name, "2"]), card)
    for lang, verb in (
        ("en", "takes Zeus"),
        ("fa", "زئوس را گرفت"),
        (SPANISH, "toma a Zeus"),
    ):
        line = re.sub("[\u200e\u200f\u2068\u2069]", "", told(state, lang=lang)[1])
        assert (line.startswith(f"{name} "), verb in line) == (True, True)


@pytest.mark.parametrize(
    ("name", "hands", "total", "lines"),
    [
        ("zeus", ["1", "2"], 0, ["Round ends at: 100", "Points to win: 4"]),
        ("jubilee", ["2S", "3S"], 25, ["Next total that scores: 50"]),
        ("obstacle_race", ["7S", "8S"], 55, ["Next total that scores: 66"]),
        ("obstacle_race", ["7S", "8S"], 111, ["Next total that scores: 120"]),
    ],
)
def test_a_game_for_points_has_its_goal_on_the_table(name, hands, total, lines):
    view = nn.view(table(name, *hands, total=total).state, None)
    assert [nn.describe(each) for each in view.signs] == lines


def test_the_table_says_who_plays_with_whom():
    state = nn.new_game([*NAMES, "Dee"], referee="partners", seed=0)
    assert "\nTeams: Ava and Cy against Ben and Dee\n" in nn.describe(nn.view(state, 0))
    state = after(Ruling(counters={"team": {1: 7, 2: 7}}), rules=RULED)
    assert "\nTeams: Ava against Ben and Cy\n" in nn.describe(nn.view(state, 0))


def test_a_table_with_no_cards_left_has_no_empty_list():
    state = play(table("jubilee", "2S", "3S"), "2S")
    state = nn.apply(state, Ruling(discard=dict(enumerate(state.hands))))
    assert state.is_over
    assert not re.search("(?m)[,:] $", nn.describe(nn.view(state, 0)))


def test_a_draw_that_was_held_back_is_not_said_to_be_missed():
    rules = nn.Rules(effects={"7": "+0 twice"}, twice_draw="after")
    state = after(
        "7S", "2S", total=97, rules=rules, hands=["7S 8H 8D", "2S 5H 6H", "5S 2D 3D"]
    )
    assert nn.events.DrawMissed(1, 1) in state.events
    assert "misses" not in "".join(told(state))


def test_a_hint_says_behind_and_not_a_lead_below_zero():
    advice = nn.analysis.Advice(nn.Play("7S"), 7, 0, 0.1, -65.9)
    assert nn.describe(advice).endswith("about 66 points behind.")


def test_each_line_comes_with_the_first_event_that_it_tells_of():
    tax = rule("tax", lambda now: now.played and Ruling(draw={2: 2}))
    view = nn.view(after("9H", total=99, referee=tax), None)
    lines = nn.narrate(view, by_event=True)
    assert [line for _, line in lines] == nn.narrate(view)
    assert [(index, type(view.events[index]).__name__) for index, _ in lines] == [
        *((0, "CardPlayed"), (2, "RulingMade"), (3, "CardDrawn"), (5, "PlayerStuck")),
        *((6, "TokensLost"), (7, "RoundEnded"), (8, "RoundStarted")),
    ]


def test_the_words_of_a_rule_for_a_card_a_choice_and_a_counter():
    view = nn.view(
        table("boom_o", "draw_1 5", "10", changes={"referee": "knock"}).state, 0
    )
    words = [
        nn.referee.words_for(each, view)
        for each in (*view.hand, *view.choices, "My_Pot")
    ]
    assert words == [
        *("Draw 1: Every other player draws a card.", ""),
        *(nn.settings.referees()[1].help, "my pot"),
    ]
    assert nn.referee.words_for("points", view, lang=SPANISH) == "puntos"
