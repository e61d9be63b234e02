"""The published games that need a referee, with values from their rules."""

import random
import re
import runpy
from collections import Counter

import pytest

import ninetynine as nn
from ninetynine.referee import Choice, Ruling
from tests.games import DATA, cards

GAMES = {name: nn.presets.get(name) for name in nn.presets.names()[15:]}
OLD_NAMES = {"ono_99_mattel": "ono_99", "swap_steal_teams": "teams"}


def table(name, *hands, first=None, changes=(), **position):
    """Set a position up. A card that is not a standard one needs no brackets here."""
    rules = GAMES[name].evolve(rulings=True, **dict(changes))
    named = {name for name, *_ in rules.cards}

    def read(text):
        return [f"[{word}]" if word in named else word for word in text.split()]

    piles = {key: read(position.pop(key, "")) for key in ("stock", "discard")}
    state = nn.position([*map(read, hands)], **piles, **position, rules=rules, seed=0)
    return nn.Table(nn.apply(state, first) if first else state)


def play(table, *moves):
    for move in moves:
        table.submit(nn.parse_move(move, nn.view(table.state, table.state.turn)))
    return table.state


def sizes(state):
    return [len(hand) for hand in state.hands]


def deal(name, players):
    return nn.new_game(players, rules=GAMES[name], seed=1)


def test_the_decks():
    assert {name: len(rules.deck) for name, rules in GAMES.items()} == {
        "ono_99_mattel": 112,
        "five_alive": 77,
        "boom_o": 84,
        "zeus": 60,
        "obstacle_race": 32,
        "jubilee": 61,
        "swap_steal_teams": 54,
    }


@pytest.mark.parametrize("name", sorted(GAMES))
@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_each_plays_to_its_end_and_replays_with_no_referee(name, players):
    if (name, players) == ("swap_steal_teams", 3):
        with pytest.raises(nn.RulesError, match="even number"):
            deal(name, players)
        return
    bots = [nn.bots.HeuristicBot(), nn.bots.RandomBot()] * 3
    for record in nn.simulation.records(bots[:players], games=1, rules=GAMES[name]):
        *_, end = nn.replay(nn.from_json(nn.to_json(record), nn.Record))
        assert end.winners
        if name == "jubilee":
            assert (end.total, len(end.discard)) == (189, 61)


def test_ono_99_trades_four_dead_cards_for_the_turn():
    dead = "ono_99 " * 4
    game = table("ono_99_mattel", "play_2 1 1 1", dead, "5 5 5 5", stock="2 3 4 6 7")
    state = play(game, "play_2")
    assert state.hands[1] == cards("[3] [4] [6] [7]")
    assert (state.turn, state.plays_owed, state.tokens) == (2, 0, (1, 1, 1))
    state = play(
        table("ono_99_mattel", "1 1 1 1", "ono_99 " * 3 + "9", "0 5 5 5", total=90), "1"
    )
    assert state.tokens == (1, 0, 1)


@pytest.mark.parametrize(("name", "shield"), [("five_alive", "0"), ("boom_o", "hold")])
def test_a_bomb_takes_a_card_or_a_token(name, shield):
    game = table(name, "bomb 5", f"5 {shield}", "5 skip", total=20, tokens=[3, 3, 3])
    state = play(game, "bomb")
    assert (state.total, sizes(state), state.tokens) == (0, [1, 1, 2], (3, 3, 2))
    state = play(table(name, "bomb 5", shield, "5 skip", tokens=[3, 3, 3]), "bomb")
    assert (sizes(state), state.tokens) == ([GAMES[name].hand_size] * 3, (2, 3, 1))


@pytest.mark.parametrize("name", ["five_alive", "boom_o"])
def test_draw_cards_and_going_out(name):
    game = table(name, "draw_2 5", "draw_1 5", "5 skip", tokens=[3, 3, 3])
    assert sizes(play(game, "draw_2")) == [1, 4, 4]
    assert sizes(play(game, "draw_1")) == [2, 3, 5]
    state = play(table(name, "5", "5", "skip", tokens=[3, 3, 3]), "5")
    assert (state.total, state.tokens) == (0, (3, 2, 2))


def test_five_alive_deals_all_hands_again_from_the_next_player():
    game = table("five_alive", "re-deal 1", "2 2 2 2", "3 3", total=21)
    state = play(game, "re-deal")
    assert (state.total, sizes(state)) == (0, [2, 3, 2])
    assert Counter(card.name for hand in state.hands for card in hand) == Counter(
        "1222233"
    )


def test_five_alive_resets_the_total_for_a_stuck_player():
    state = play(table("five_alive", "set_21 1", "2 2", "3 3"), "set_21")
    assert (state.total, state.turn, state.tokens, state.round) == (0, 2, (5, 4, 5), 1)


@pytest.mark.parametrize("last", ["5", "draw_2", "trade_hands @1"])
def test_in_boom_o_everyone_keeps_their_hand_and_fills_it_up(last):
    game = table("boom_o", last.split()[0], "10 skip", "hold", total=40)
    state = play(game, last)
    assert (state.tokens, state.total, sizes(state)) == ((3, 2, 2), 0, [7, 7, 7])
    assert state.hands[1][:2] + state.hands[2][:1] == cards("[10] [skip] [hold]")


@pytest.mark.parametrize(
    ("card", "before", "after", "takes_zeus"),
    [
        ("7", 23, 30, 1),
        ("7", 24, 31, 0),
        ("3", 24, 27, 1),  # It matches the 3 on the pile.
        ("hermes", 27, 72, 0),
        ("hermes", 5, 50, 1),
        ("aphrodite", 45, 50, 1),
        ("aphrodite", 44, 40, 1),
        ("athena", 40, 40, 0),
        ("poseidon", 4, 0, 1),
        ("ares", 91, 50, 1),
        ("apollo", 33, 33, 1),
        ("hera", 33, 99, 1),
    ],
)
def test_who_takes_zeus(card, before, after, takes_zeus):
    held = Ruling(counters={"zeus": {1: 1}})
    state = play(
        table("zeus", f"{card} 1", "2 2", total=before, discard="3", first=held), card
    )
    assert (state.total, state.counter("zeus")) == (after, (takes_zeus, 1 - takes_zeus))


@pytest.mark.parametrize(("won", "winners"), [(0, ()), (3, (1,))])
def test_zeus_wins_the_round_for_his_holder_and_four_rounds_win(won, winners):
    held = Ruling(counters={"zeus": {1: 1}, "points": {1: won}})
    state = play(table("zeus", "7 1", "2 2", total=95, first=held), "7")
    assert (state.counter("points"), state.counter("zeus")) == ((0, won + 1), (0, 0))
    assert state.winners == winners
    state = play(table("zeus", "7 1", "2 2", total=95), "7")
    assert (state.round, state.counters) == (2, ())


@pytest.mark.parametrize(("total", "points"), [(20, 0), (90, 1)])
def test_another_players_card_is_matched_out_of_turn(total, points):
    game = table("zeus", "7 7", "2 2", "7 3", total=total)
    state = play(game, "7")
    assert [len(nn.view(state, seat).choices) for seat in range(3)] == [0, 0, 1]
    state = game.submit(Choice(2, "match"), seat=2, ply=1)
    assert state.counter("points") == (0, 0, points)
    if not points:
        assert (state.total, state.turn, state.counter("zeus")) == (34, 0, (0, 0, 1))
        assert sizes(state) == [2, 2, 2]


def test_hermes_and_aphrodite_show_the_total_that_they_make():
    seen = nn.view(table("zeus", "hermes aphrodite", "2 2", total=27).state, 0)
    assert seen.totals == (72, 30)


@pytest.mark.parametrize(
    ("name", "tokens"), [("five_alive", (3, 2, 1)), ("boom_o", (3, 2, 2))]
)
def test_a_bomb_as_the_last_card(name, tokens):
    shield = {"five_alive": "0", "boom_o": "hold"}[name]
    game = table(name, "bomb", f"5 {shield}", "5 skip", tokens=[3, 3, 3])
    assert play(game, "bomb").tokens == tokens


@pytest.mark.parametrize("name", sorted(GAMES))
def test_a_preset_deals_and_plays_as_the_file_of_its_game(name):
    """The files are those of release 1.2.0, which users have copied."""
    file = runpy.run_path(DATA / f"variants_1.2.0/{OLD_NAMES.get(name, name)}.py")
    for seed in range(3):
        ours = nn.new_game(4, rules=GAMES[name], seed=seed)
        theirs = nn.new_game(4, rules=file["RULES"], referee=file["referee"], seed=seed)
        chance = random.Random(seed)
        while not theirs.is_over:
            place = chance.randrange(len(nn.legal_moves(theirs)))
            if name == "five_alive" and theirs.hands[theirs.turn] == cards("[bomb]"):
                break
            if name == "boom_o" and min(sizes(theirs)) < 2:
                break  # That file deals again when someone goes out.
            ours, theirs = (
                nn.apply(s, nn.legal_moves(s)[place]) for s in (ours, theirs)
            )
            for field in "hands", "stock", "total", "turn", "tokens", "winners":
                assert getattr(ours, field) == getattr(theirs, field)
            assert ours.counter("points") == theirs.counter(
                "rounds" if name == "zeus" else "points"
            )


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("name", ["zeus", "obstacle_race", "jubilee"])
def test_the_sheet_of_a_game_for_points_tells_of_points_and_not_tokens(name, lang):
    sheet = nn.describe(GAMES[name], lang=lang)
    assert re.search("points|امتیاز", sheet)
    assert not re.search("token|stuck|توکن|گیر افت", sheet)


@pytest.mark.parametrize(
    ("players", "size"), [(2, 15), (3, 10), (4, 8), (5, 6), (6, 5)]
)
def test_obstacle_race_deals_every_card(players, size):
    state, worth = deal("obstacle_race", players), {"A": 11, "K": 4, "Q": 3, "J": 2}
    assert (sizes(state), state.stock) == ([size] * players, ())
    assert state.total == sum(int(worth.get(c.rank, c.rank)) for c in state.discard)


@pytest.mark.parametrize(
    ("move", "total", "before", "after"),
    [
        ("7", 48, 3, 4),
        ("7", 50, 3, 2),
        ("7", 50, 0, 0),
        ("Q -3", 58, 3, 3),
        ("7", 55, 3, 3),
        ("7", 113, 3, 8),
        ("A", 110, 3, 7),
        ("7", 104, 14, 15),
    ],
)
def test_obstacle_race_scores(move, total, before, after):
    points = Ruling(counters={"points": {0: before}})
    state = play(
        table("obstacle_race", "7S QS AS", "7H 8H", total=total, first=points), move
    )
    assert (state.counter("points")[0], state.is_over) == (after, after == 15)
    assert state.round == (2 if total >= 110 else 1)


@pytest.mark.parametrize(
    ("move", "total", "points"),
    [
        ("AS", 10, 10),
        ("AC", 99, 20),
        ("AS", 20, -5),
        ("heart_k", 30, -5),
        ("heart_k", 60, 10),
        ("joker", 50, 0),
        ("heart_k", 10, 0),
    ],
)
def test_jubilee_scores_and_refills(move, total, points):
    state = play(table("jubilee", "AS AC heart_k JOKER", "2S 3S", total=total), move)
    assert (state.counter("points"), sizes(state)) == ((points, 0), [4, 2])


def test_jubilee_shows_the_hand_of_a_player_who_must_pass():
    state = play(table("jubilee", "2S 3S", "heart_9", "4S"), "2S")
    assert nn.events.HandRevealed(1, cards("[heart_9]")) in state.events
    assert (state.turn, state.tokens) == (2, (1, 1, 1))


def test_the_big_joker_brings_a_partner_back_or_fills_their_hand():
    for partner in "", "5S 5H":
        tokens = [1, 1, int(bool(partner)), 1]
        state = play(
            table(
                "swap_steal_teams", "big_joker 2S", "3S", partner, "4S", tokens=tokens
            ),
            "big_joker",
        )
        assert (state.tokens[2], state.in_round[2], sizes(state)[2]) == (1, True, 5)


def test_the_small_joker_leaves_the_next_opponent_one_card():
    game = table(
        "swap_steal_teams", "small_joker 2S", "", "5S", "3S 4S 6S", tokens=[1, 0, 1, 1]
    )
    state = play(game, "small_joker")
    assert sorted(state.hands[3] + state.stock[-2:]) == list(cards("3S 4S 6S"))


def test_a_team_wins_together_when_the_other_is_out():
    game = table("swap_steal_teams", "KS 2S", "3S", "", "5S", tokens=[1, 1, 0, 1])
    assert play(game, "KS").winners == (0, 2)


def test_the_big_joker_does_not_bring_back_a_partner_who_gave_up():
    game = table("swap_steal_teams", "big_joker 2S", "3S", "5S", "4S")
    game.submit(nn.Forfeit(2))
    assert play(game, "big_joker").tokens == (1, 1, 0, 1)


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("swap_steal_teams", {"game_end": "first_out"}),
        ("zeus", {"wrong_call_cost": 1}),
        ("zeus", {"start_total": 100}),
        ("jubilee", {"bust": True}),
        ("jubilee", {"game_end": "first_out"}),
        ("obstacle_race", {"milestones": [nn.Milestone(50, others_pay=1)]}),
    ],
)
def test_what_would_spoil_a_game_is_refused_in_either_language(name, changes):
    with pytest.raises(nn.RulesError, match=f"referee.{name}") as caught:
        nn.new_game(4, rules=GAMES[name].evolve(**changes))
    assert not re.search("[A-Z]", nn.describe(caught.value, lang="fa"))


@pytest.mark.parametrize(
    ("name", "hands", "changes"),
    [
        ("obstacle_race", ["7S", "8S 8H"], {}),
        ("zeus", ["7", "8 8"], {"drawing": "manual"}),
    ],
)
def test_in_a_game_for_points_an_empty_hand_passes(name, hands, changes):
    game = table(name, *hands, changes=changes)
    state = play(game, hands[0], hands[1].split()[0])
    assert (state.turn, state.tokens, state.round) == (1, (1, 1), 1)
    if name == "obstacle_race":
        assert (play(game, "8").round, game.state.tokens) == (2, (1, 1))


@pytest.mark.parametrize("changes", [{"effects": {"K": "=99"}}, {"start_total": 110}])
def test_the_cards_left_over_never_pass_the_end_of_the_race(changes):
    rules = GAMES["obstacle_race"].evolve(**changes)
    assert all(nn.new_game(3, rules=rules, seed=n).total < 120 for n in range(60))


def test_jubilees_hearts_have_a_rank_and_a_suit():
    hands = "8S 9S", "heart_2 3S", "heart_8 heart_9"
    game = table("jubilee", *hands, total=30, changes={"referee": "jump_in"})
    assert [str(c.option) for c in nn.view(play(game, "8S"), 2).choices] == [
        "[heart_8]"
    ]
    game = table("jubilee", *hands, total=30, changes={"referee": "name_a_suit"})
    play(game, "8S")
    state = game.submit(Choice(0, "name_a_suit", "♥"))
    assert [str(move.card) for move in nn.legal_moves(state)] == ["[heart_2]"]


def test_in_jubilee_a_pair_skips_before_anyone_passes():
    hands = "2S 5S", "heart_2 3S", "heart_9", "4S"
    game = table("jubilee", *hands, changes={"referee": "pair_skips"})
    state = play(game, "2S", "heart_2")
    assert state.turn == 3
    assert nn.events.HandRevealed not in map(type, state.events)


@pytest.mark.parametrize(("had", "has"), [(0, 5), (1, 5), (3, 7)])
def test_obstacle_race_takes_a_point_only_from_a_player_who_has_one(had, has):
    first = Ruling(counters={"points": {0: had}})
    race = table("obstacle_race", "AS 7S", "7H 8H", total=110, first=first)
    assert play(race, "AS").counter("points") == (has, 0)


def test_zeus_leaves_the_seat_of_a_holder_who_gives_up():
    game = table("zeus", "10 1", "2 3", "4 5")
    holders = [
        [each.seat for each in nn.view(state, None).signs if each.label == "zeus"]
        for state in (play(game, "10"), game.submit(nn.Forfeit(0)))
    ]
    assert holders == [[0], []]


def test_a_card_that_was_thrown_away_is_not_matched_for_zeus():
    game = table("zeus", "1 7", "7 3", changes={"referee": "new_hand"})
    assert str(game.submit(Choice(0, "new_hand")).discard[-1]) == "[7]"
    assert play(game, "7").counter("zeus") == (0, 0)
