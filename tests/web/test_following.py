"""Following a game on a phone, and playing each rule by touch and by keyboard."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

import ninetynine as nn
from tests.games import OTHERS, every_card_does
from tests.web.pages import PLAYABLE, by_mouse, card, enter, set_text

THREE = ["Ava", "Ben", "Cy"]
both_ways = pytest.mark.parametrize("is_touch", [True, False], ids=["touch", "keys"])


def press(page, selector, is_touch):
    """Tap a control, or reach it with Tab and press Enter."""
    control = page.locator(selector).first
    expect(control).to_be_enabled()
    if is_touch:
        control.tap()
        return
    for _ in range(40):
        if control.evaluate("element => element === document.activeElement"):
            break
        page.keyboard.press("Tab")
    enter(page)


def test_a_stuck_hand_stays_in_view_long_enough_to_read(server, sit_as):
    server.seat(["Ava", "Bot 1"], ["KS 8H 8D", "5H 6H 7H"])
    page = sit_as("Ava")
    page.tap(card("king"))
    expect(page.locator("#recap")).to_be_visible()
    page.wait_for_timeout(3_000)
    shown = page.locator("#recap svg title").all_text_contents()
    assert shown == [
        "king of spades",
        "five of hearts",
        "six of hearts",
        "seven of hearts",
    ]
    expect(page.locator("#recap")).to_contain_text("The total is 99.")
    expect(page.locator("#recap")).to_contain_text("Bot 1 pays 1 token")
    expect(page.locator("#recap")).to_be_in_viewport(ratio=1)
    expect(page.locator("#total")).to_be_visible()


@pytest.mark.parametrize("text_size", ["100%", "120%"])
@pytest.mark.parametrize("locale", ["en", "fa"])
@pytest.mark.parametrize(
    ("size", "seats"),
    [((375, 553), 4), ((320, 568), 4), ((375, 553), 12), ((320, 568), 12)],
)
def test_the_last_move_is_in_view_and_nothing_overlaps(
    server, sit_as, size, seats, locale, text_size
):
    names = ["Alexandria", *(f"Bot Maria {n}" for n in range(1, seats))]
    server.seat(names, rules=every_card_does("+1"))
    page = sit_as("Alexandria", size=size, locale=locale)
    set_text(page, text_size)
    by_mouse(page)
    expect(page.locator("#room")).to_have_attribute("data-ply", str(seats))
    expect(page.locator(PLAYABLE)).to_have_count(3)
    expect(page.locator("#latest")).to_contain_text(names[-1])
    for part in "#latest", "#total", "#hand":
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    parts = page.locator(".seat, .pile, #count, #latest, #status, .card, header > *")
    for a, b in combinations([part.bounding_box() for part in parts.all()], 2):
        assert any(
            one[start] + one[length] <= other[start] + 0.5
            for one, other in [(a, b), (b, a)]
            for start, length in [("x", "width"), ("y", "height")]
        )
    is_cut = "e => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight + 2"
    assert not any(name.evaluate(is_cut) for name in page.locator(".seat").all())
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]


def test_a_double_tap_plays_one_card(server, sit_as):
    server.seat(["Ava", "Ben"], ["9S 8H 8D", "5H 6H 7H"], rules=nn.presets.CHICAGO)
    page = sit_as("Ava")
    box = page.locator(card("nine")).bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        page.wait_for_timeout(120)
    expect(page.locator(PLAYABLE)).to_have_count(3)
    assert server.moves() == ["9S +0 skip"]


@both_ways
@pytest.mark.parametrize(
    ("effect", "question"),
    [("+0 target", "Who plays next?"), ("+0 swap", "Swap hands")],
)
def test_a_player_is_named_by_their_seat_and_escape_cancels(
    server, sit_as, effect, question, is_touch
):
    server.seat(THREE, ["5S 8H 8D", *OTHERS], rules=nn.Rules(effects={"5": effect}))
    page = sit_as("Ava")
    press(page, card("five"), is_touch)
    expect(page.locator("button.seat .name")).to_have_text(["Ben", "Cy"])
    expect(page.locator("#status")).to_contain_text(question)
    page.tap(".cancel") if is_touch else page.keyboard.press("Escape")
    expect(page.locator("button.seat")).to_have_count(0)
    press(page, card("five"), is_touch)
    press(page, "button.seat[title=Cy]", is_touch)
    expect(page.locator("#latest")).to_contain_text("names Cy")
    assert server.moves() == [f"5S {effect} @2"]


@both_ways
def test_a_range_a_call_and_a_draw_by_hand(server, sit_as, is_touch):
    rules = nn.Rules(effects={"A": "=0..99"}, wrong_call_cost=1, drawing="manual")
    server.seat(THREE, ["AS 8H 8D", *OTHERS], rules=rules)
    page = sit_as("Ava")
    press(page, card("ace"), is_touch)
    for answer in "۵۷", "58":
        expect(page.locator("#choices input")).to_be_focused()
        page.keyboard.insert_text(answer)
        press(page, "#choices form button", is_touch)
    expect(page.locator("#latest")).to_contain_text("for a wrong call")
    expect(page.locator("#draw")).to_be_visible()
    press(page, "#draw", is_touch)
    expect(page.locator("#hand button")).to_have_count(3)
    assert server.moves() == ["AS =57 = 58", "draw 0"]


@both_ways
def test_two_named_cards_in_a_row(server, sit_as, is_touch):
    hands = ["[2] [3] [double_play] [ono_99]", "[5] [6] [7] [8]"]
    server.seat(THREE[:2], hands, rules=nn.presets.ONO_99, plays_owed=2)
    page = sit_as("Ava")
    expect(page.locator("#status")).to_contain_text("play two cards")
    expect(page.locator(PLAYABLE)).to_have_count(2)
    press(page, card("2"), is_touch)
    expect(page.locator("#status")).to_contain_text("second card")
    press(page, card("double play"), is_touch)
    expect(page.locator("#latest")).to_contain_text("Ben must play two cards.")


@both_ways
def test_under_bust_no_card_looks_safer_than_another(server, sit_as, is_touch):
    server.seat(THREE, ["AS 8H 9S", *OTHERS], total=95, rules=nn.Rules(bust=True))
    page = sit_as("Ava")
    expect(page.locator(PLAYABLE)).to_have_count(3)
    expect(page.locator(".makes")).to_have_text(["", "", ""])
    press(page, card("ace"), is_touch)
    expect(page.locator(".choice")).to_have_text(["adds 1", "adds 11"])
    press(page, ".choice:has-text('11')", is_touch)
    expect(page.locator("#recap")).to_contain_text("Ava goes bust")


def test_coming_back_gives_the_whole_log_with_what_was_missed_marked(server, sit_as):
    server.seat(["Ava", *(f"Bot {n}" for n in range(11))], rules=every_card_does("+0"))
    page = sit_as("Ava")
    for lap in range(1, 5):
        by_mouse(page)
        expect(page.locator("#room")).to_have_attribute("data-ply", str(12 * lap))
    page.goto(server.url)
    elsewhere = sit_as("Ava")
    by_mouse(elsewhere)
    expect(elsewhere.locator("#room")).to_have_attribute("data-ply", "60")
    page.goto(elsewhere.url)
    expect(page.locator("#log li", has_text=" plays ")).to_have_count(60)
    expect(page.locator("#log li.missed", has_text=" plays ")).to_have_count(12)
    expect(page.locator("#missed")).to_be_visible()


def test_nothing_moves_and_nobody_is_asked_behind_a_pause(server, sit_as):
    server.seat(["Ava", "Bot 1"], ["KS 8H 8D", "5H 6H 7H"])
    page = sit_as("Ava")
    page.tap(card("king"))
    expect(page.locator("#recap")).to_be_visible()
    page.wait_for_timeout(600)
    assert len(server.moves()) == 1  # The bot leads the next round, and has no delay.
    assert not page.locator(PLAYABLE).count()
    enter(page)
    expect(page.locator("#status")).to_have_text("Your turn!")
    expect(page.locator("#total")).to_be_visible(timeout=1)
    assert len(server.moves()) == 2


def test_a_wrong_call_that_takes_the_last_token_is_told(server, sit_as):
    rules = nn.Rules(wrong_call_cost=1, tokens=1)
    server.seat(THREE, ["7S 8H 8D", *OTHERS], total=40, rules=rules)
    ava, ben = sit_as("Ava"), sit_as("Ben")
    ava.tap(card("seven"))
    ava.fill("#choices input", "48")
    ava.keyboard.press("Enter")
    for page in ava, ben:
        expect(page.locator("#recap li")).to_contain_text(
            ["The total is 47. The call was 48.", "Ava pays", "Ava is out"]
        )


def test_a_missed_draw_and_a_theft_pause_and_the_play_stays_on_top(server, sit_as):
    rules = nn.Rules(drawing="manual", effects={"J": "+0 steal"})
    hands = ["2S 3S 5S", "JH 2H 3H", "6D 7D 8D"]
    server.seat(THREE, hands, rules=rules, stock="2C")
    ava, ben, cy = map(sit_as, THREE)
    by_mouse(ava)
    ben.tap(card("jack"))
    expect(ben.locator("#status")).to_contain_text("Steal a card from whom?")
    expect(ben.locator(".card.chosen")).to_have_attribute(
        "aria-label", "jack of hearts 2"
    )
    ben.tap("button.seat[title=Cy]")
    for page in ava, ben, cy:
        expect(page.locator("#recap")).to_contain_text("Ava misses the draw")
        assert page.text_content("#latest").startswith("Ben plays the jack of hearts")
        titles = page.locator("#recap svg title").all_text_contents()
        assert sum("diamonds" in title for title in titles) == (page is not ava)


def test_a_range_asks_for_the_total_that_its_card_shows(server, sit_as):
    rules = nn.Rules(effects={"Q": "+0..+10 or -10"})
    server.seat(THREE, ["QS 8H 8D", *OTHERS], total=40, rules=rules)
    page = sit_as("Ava")
    page.tap(card("queen"))
    expect(page.locator("#choices input")).to_have_attribute(
        "placeholder", "30, 40 … 50"
    )
    page.fill("#choices input", "35")
    page.keyboard.press("Enter")
    expect(page.locator("#error")).to_be_visible()
    page.tap(".cancel")
    expect(page.locator("#error")).to_be_hidden()
    page.tap(card("queen"))
    page.fill("#choices input", "45")
    page.keyboard.press("Enter")
    expect(page.locator("#total")).to_have_text("45")


def test_a_hint_marks_its_card_until_the_turn_is_over(server, sit_as):
    server.seat(THREE[:2], ["KS 7H 2D", "9H 6H 8H"], total=92)
    page = sit_as("Ava", size=(360, 560))
    page.tap("#hint")
    expect(page.locator("#advice-text")).to_contain_text("seven of hearts")
    expect(page.locator("#advice-text")).not_to_contain_text("%")
    page.tap("#figures summary")
    expect(page.locator("#figures-text")).to_contain_text("%")
    page.tap("#figures summary")
    expect(page.locator("#hand")).to_be_in_viewport(ratio=1)
    page.tap(".card.hinted")
    expect(page.locator("#status")).to_have_text("It is Ben's turn.")
    expect(page.locator(".hinted, #hint:visible, #advice:visible")).to_have_count(0)


def double_tap(page, selector):
    control = page.locator(selector).first
    control.tap(trial=True)
    box = control.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("twice", [card("ace"), ".cancel", "#stand-ins button"])
def test_a_second_tap_lands_on_nothing_that_has_just_come(server, sit_as, twice):
    server.seat(THREE, ["AS 8H 8D", *OTHERS], turn=2 if "stand" in twice else 0)
    page = sit_as("Ava")
    page.clock.install()
    if twice == ".cancel":
        page.tap(card("ace"))
    page.locator(twice).first.tap(trial=True)
    # With the page's clock stopped, the taps are close together on any machine.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    spot = double_tap(page, twice)
    assert page.evaluate("at => document.elementFromPoint(...at).id", spot) == "shield"
    page.clock.resume()
    expect(page.locator(".choice" if "ace" in twice else PLAYABLE)).not_to_have_count(0)
    assert len(server.moves()) == ("stand" in twice)


def test_a_blank_answer_asks_for_a_number(server, sit_as):
    server.seat(THREE, ["7S 8H 8D", *OTHERS], rules=nn.Rules(wrong_call_cost=1))
    page = sit_as("Ava")
    press(page, card("seven"), True)
    press(page, "#choices form button", True)
    expect(page.locator("body")).to_contain_text("Type a number.")
    assert server.moves() == []
