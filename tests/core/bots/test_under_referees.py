"""Bots and advice play the referee, and know no rule by name."""

import random

import pytest

import ninetynine as nn
from ninetynine.analysis import analyse, review
from ninetynine.bots import CasualBot, HeuristicBot, RandomBot, SearchBot
from ninetynine.bots._playouts import outcome
from ninetynine.referee import Choice, Ruling, action
from tests.games import OTHERS

HANDS = ["9S 8H 2S", *OTHERS]


def nine_wins(now):
    return (
        now.played and now.played.card.rank == "9" and Ruling(winners=[now.played.seat])
    )


def twos_score(now):
    if now.played and now.played.card.rank == "2":
        seat = now.played.seat
        return Ruling(
            counters={"points": {seat: now.counter("points")[seat] + 5}}, end_round=True
        )
    return None


@action
def waste(now, seat):
    return Ruling(pay={seat: 1})


def seen(referee, hands=HANDS, seat=0, **options):
    return nn.view(nn.position(hands, referee=referee, seed=0, **options), seat)


@pytest.mark.parametrize(
    ("referee", "card"),
    [(None, "8H"), (twos_score, "2S"), ([twos_score, nine_wins], "9S"), (waste, "8H")],
)
def test_a_win_comes_first_then_points_then_the_usual_play(referee, card):
    assert str(HeuristicBot()(seen(referee)).card) == card


def test_a_bot_knocks_only_to_save_itself_and_wastes_no_token():
    assert isinstance(HeuristicBot()(seen("knock")), nn.Play)
    stuck = {"hands": ["5H 6H 7H", *OTHERS], "total": 99}
    assert HeuristicBot()(seen([waste, "knock"], **stuck)) == Choice(0, "knock")
    assert HeuristicBot()(seen(waste, **stuck)) == Choice(0, "stuck")
    assert HeuristicBot().interrupt(seen(waste, seat=1)) is None


def test_a_bot_does_not_count_on_the_next_player_being_stuck():
    def reward(now):
        return now.played and now.is_stuck and Ruling(winners=[now.played.seat])

    for other in "235678":
        view = seen(reward, [f"KS {other}S AS", *OTHERS], total=10)
        assert HeuristicBot()(view).card.rank != "K"


def test_a_bot_interrupts_to_win_and_play_out_lets_it():
    @action
    def claim(now, seat):
        return seat == 2 and Ruling(winners=[2])

    start = nn.position(HANDS, referee=claim, seed=0)
    for bot in HeuristicBot(), CasualBot(mistakes=0), SearchBot():
        end = nn.bots.play_out(start, [bot] * 3)
        assert (end.winners, end.ply) == ((2,), 1)


def test_a_bot_wins_for_its_team():
    def twos_hit_the_next(now):
        hit = now.played and now.played.card.rank == "2"
        return hit and Ruling(pay={now.played.seat: 1, now.turn: 1})

    hands, referee = [*HANDS, ""], [twos_hit_the_next, "partners"]
    assert HeuristicBot()(seen(referee, hands, tokens=[1, 1, 1, 0])).card.rank == "2"


def test_with_no_code_a_bot_plays_as_usual_and_advice_is_refused():
    view = nn.from_json(nn.to_json(seen(nine_wins)), nn.View)
    assert str(HeuristicBot()(view).card) == "8H"
    record = nn.Record(nn.position(HANDS, referee=nine_wins, seed=0))
    loaded = nn.from_json(nn.to_json(record), nn.Record)
    for call in (lambda: analyse(view)), (lambda: review(loaded, 0)):
        with pytest.raises(nn.IllegalMoveError, match="nine_wins"):
            call()


def test_a_winning_nine_is_advised_and_is_no_mistake():
    assert analyse(seen(nine_wins), playouts=90)[0].move.card.rank == "9"
    start = nn.position(HANDS, referee=nine_wins, seed=0)
    assert not [*review(nn.Record(start, [nn.Play("9S")]), 0, playouts=300)]
    [mistake] = review(nn.Record(start, [nn.Play("8H")]), 0, playouts=300)
    assert mistake.better.move.card.rank == "9"


def test_advice_in_a_game_for_points_is_in_points():
    best = analyse(seen(twos_score), playouts=60)[0]
    assert (best.move.card.rank, best.points) == ("2", 5)
    assert nn.describe(best).endswith("lead in points at the end of the round is +5.0.")
    assert nn.describe(best, short=True) == "2♠ +2: +5.0 points"
    assert analyse(seen("knock"), playouts=8)[0].points is None


def test_choices_are_advised_on_and_reviewed():
    start = nn.position(["5H 6H 7H", "5S 6S 7S"], total=99, referee="knock", seed=0)
    knock, stuck = analyse(nn.view(start, 0), playouts=200)
    assert (knock.move.action, stuck.move.action, stuck.risk) == ("knock", "stuck", 1)
    assert nn.describe(knock).startswith("Choose: Knock. The risk")
    [mistake] = review(nn.Record(start, [stuck.move]), 0, playouts=400)
    assert mistake.better.move == knock.move


@pytest.mark.parametrize(
    "bot", [RandomBot(), CasualBot(), SearchBot(playouts=8)], ids=repr
)
def test_every_bot_plays_legally_under_rules_that_ask(bot):
    start = nn.new_game(3, referee=["pass_a_card", "jump_in", "last_chance"], seed=0)
    assert nn.bots.play_out(start, [bot] * 3, max_moves=12).ply == 12


def after_a_two(ruling):
    return lambda now: now.played and now.played.card.rank == "2" and ruling


def after_an_eight(ruling):
    return lambda now: now.played and now.played.card.rank == "8" and ruling


@pytest.mark.parametrize(
    "referee",
    [
        after_an_eight(Ruling(winners=[1])),
        after_a_two(Ruling(pay={1: 1})),
        after_an_eight(Ruling(counters={"points": {1: 5}})),
    ],
    ids=["a loss", "their tokens", "their points"],
)
def test_a_bot_minds_what_happens_to_the_others(referee):
    assert HeuristicBot()(seen(None)).card.rank == "8"
    assert HeuristicBot()(seen(referee)).card.rank == "2"


def test_next_move_gives_a_draw_then_a_choice_off_turn_then_a_turn():
    rules = nn.Rules(drawing="manual", referee="jump_in")
    state = nn.position(["8S 9S", "9H 2H", "8H 2D"], rules=rules, seed=0)
    state, bot = nn.apply(state, nn.Play("8S")), HeuristicBot()
    found = [
        nn.bots.next_move(state, dict.fromkeys(s, bot))
        for s in ([1, 2, 0], [1, 2], [1], [])
    ]
    assert [each and (each[0], str(each[1])) for each in found] == [
        (0, "draw 0"),
        (2, "choice 2 jump_in 8H"),
        (1, "2H +2"),
        None,
    ]


@pytest.mark.parametrize(
    ("rules", "hand"),
    [
        (nn.presets.SWAP_STEAL_TEAMS, "JS"),
        (nn.presets.SWAP_STEAL_TEAMS, "7S"),
        (nn.presets.TAIWAN.evolve(referee="partners"), "5S"),
    ],
)
def test_a_bot_and_a_hint_spare_a_partner(rules, hand):
    view = seen(
        None, [f"{hand} 8S", "2S 3S", "2H 3H 4H 6H", "2D 3D"], rules=rules, total=99
    )
    assert {play.target for play in view.legal_moves} == {1, 2, 3}
    assert HeuristicBot()(view).target in (1, 3)
    assert analyse(view, playouts=60)[0].move.target in (1, 3)


@action(must=True)
def take_one(now, seat):
    if seat or now.played:
        return None
    return {c: Ruling(give={"stock": {0: [c]}}) for c in now.stock[:2]}


@action(must=True)
def keep_one(now, seat):
    return not now.played and dict.fromkeys(now.hands[seat])


def pass_the_rest(now):
    kept = now.answers(keep_one)
    rest = {s: {now.next_seat(s): {*now.hands[s]} - {kept[s]}} for s in kept}
    return Ruling(
        give={s: {o: sorted(c) for o, c in to.items()} for s, to in rest.items()}
    )


@pytest.mark.parametrize("order", [1, -1])
def test_a_bot_judges_the_hand_that_it_ends_with(order):
    for total in range(8):
        market = seen(take_one, stock=["KS", "8S"][::order], total=total)
        assert str(HeuristicBot()(market).option) == "KS"
        hands = [["KS", "8S", "7S"][::order], *OTHERS]
        draft = seen([keep_one, pass_the_rest], hands, total=total)
        assert str(HeuristicBot()(draft).option) == "KS"


def test_a_rule_that_fails_on_a_guessed_deal_stops_no_bot_and_no_hint():
    @action
    def stake(now, seat):
        return seat == now.turn == 0 and dict.fromkeys(now.hands[0], Ruling(turn=1))

    def reads_it(now):
        cards = now.before.chosen(stake).values() if now.played else ()
        return [Ruling(note=card.rank) for card in cards]

    start = nn.position(HANDS, referee=[stake, reads_it], seed=0)
    state = nn.apply(start, nn.view(start, 0).choices[0])
    view = nn.view(state, 1)
    usual = HeuristicBot()(nn.from_json(nn.to_json(view), nn.View))
    assert HeuristicBot()(view) == SearchBot(playouts=40)(view) == usual
    assert analyse(view)[0].move == usual
    assert not [*review(nn.Record(state, [nn.Play("9H")]), 1, playouts=8)]


def test_the_work_of_a_bot_and_of_a_hint_does_not_grow_with_the_square_of_the_options():
    def options_built(call, options):
        built = []

        @action(must=True)
        def bid(now, seat):
            built.append(options)
            return dict.fromkeys(range(options))

        view = nn.view(nn.new_game(6, referee=[bid, lambda now: None], seed=0), 0)
        built.clear()
        call(view)
        return sum(built)

    assert options_built(HeuristicBot(), 250) == 10 * options_built(HeuristicBot(), 25)
    assert options_built(analyse, 250) < 2 * options_built(analyse, 25)


@action(must=True)
def pay_for_them(now, seat):
    if now.is_stuck and seat != now.turn:
        return {"yes": Ruling(pay={seat: 1}), "no": None}
    return None


@pytest.mark.parametrize("total", range(95, 100))
@pytest.mark.parametrize("hand", ["2S 3S 5S", "KS 9S 4S", "AS AH 10S"])
def test_bots_and_hints_deal_until_their_choices_are_on_offer(total, hand):
    view = seen(pay_for_them, [hand, "JH QH 8D"], total=total, turn=1, tokens=[1, 1])
    assert HeuristicBot()(view).option == "no"
    assert analyse(view, playouts=20)[0].move.option == "no"


def test_a_hint_weighs_a_choice_on_deals_that_offer_it():
    view = seen(pay_for_them, ["2S 3S 5S", "JH QH 8D"], total=99, turn=1, tokens=[1, 1])
    risks = {each.move.option: each.risk for each in analyse(view, playouts=20)}
    assert risks == {"no": 0, "yes": 1}


@pytest.mark.parametrize(("direction", "first"), [(1, 1), (-1, 2)])
def test_bots_step_in_in_the_order_of_play(direction, first):
    class Eager:
        __call__ = interrupt = staticmethod(lambda view: view.choices[0])

    state = nn.position(HANDS, direction=direction, referee=waste, seed=0)
    assert nn.bots.next_move(state, {1: Eager(), 2: Eager()})[0] == first


@pytest.mark.parametrize(
    ("winners", "share"), [([0, 2], 1), ([2], 1), ([1, 2], 0.5), ([1], 0)]
)
def test_a_playout_gives_a_team_its_share_of_the_win(winners, share):
    def referee(now):
        return Ruling(
            counters={"team": {0: 1, 2: 1}}, winners=winners if now.played else ()
        )

    world = nn.position(HANDS, referee=referee, seed=0)
    assert outcome(world, 0, nn.Play("9S"), 10, 100).share == share


@pytest.mark.parametrize(
    "rules",
    [
        nn.Rules(referee="jump_in"),
        nn.Rules(referee=["jump_in", "name_a_suit"]),
        nn.presets.ZEUS,
    ],
)
def test_a_wait_for_people_goes_by_what_all_see_and_misses_nobody(rules):
    chance, state, answers = (
        random.Random(0),
        nn.new_game(3, rules=rules, seed=0),
        set(),
    )
    while not state.is_over and state.ply < 150:
        answers.add(waits := nn.bots.might_step_in(state, [0, 1]))
        for twin in state, nn.determinize(nn.view(state, None), seed=state.ply):
            assert nn.bots.might_step_in(twin, [0, 1]) == waits
            assert waits or not any(
                nn.view(twin, s).choices for s in {0, 1} - {*twin.waiting_for}
            )
        state = nn.apply(
            state, chance.choice(nn.view(state, state.waiting_for[0]).moves)
        )
    assert answers == {True, False}


def test_the_last_unseen_seven_is_waited_for_wherever_it_is():
    for hand in "7D 2D 3D", "4D 2D 3D":
        state = nn.position(
            [*OTHERS[:1], "5H 6H 8H", hand],
            discard="7H 7C 7S",
            played_by=0,
            turn=1,
            referee="jump_in",
            seed=0,
        )
        assert nn.bots.might_step_in(state, [0, 2])
    state = nn.position(
        OTHERS, discard="7H 7C 7D 7S", played_by=1, referee="jump_in", seed=0
    )
    assert not nn.bots.might_step_in(state, [0, 1])
