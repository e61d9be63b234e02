"""Pauses, the time to step in, and taps or keys that come too late."""

import asyncio
import importlib
import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

import ninetynine as nn
from tests.games import OTHERS, ROOT
from tests.web.pages import PLAYABLE, card, enter, make_table, settled

STUCK = ["KS 8H 8D", "5H 6H 7H", "5D 6D 7D"]


def play(client, card, ply=0):
    client.send(type="move", move={"type": "play", "card": card}, ply=ply)
    return client.next("table")


def stop_the_clock(page):
    """Make what follows come close together, on any machine."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)


def test_one_who_goes_out_gets_the_usual_pause(server, sit_as):
    hands = ["5H 6H 7H", "5D 6D 7D", "KS KH KD"]
    server.seat(["Ava", "Bot 1", "Bot 2"], hands, turn=2, tokens=[1, 3, 3])
    page = sit_as("Ava")
    expect(page.locator("#recap")).to_contain_text("Ava is out of the game.")
    expect(page.locator("#status")).to_contain_text("You are out.")
    assert server.count("moves") == 1
    page.click("#recap-done")
    expect(page.locator("#again")).to_be_visible()


def test_bots_do_not_hurry_while_one_stands_in(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples/web")
    slowness, state = importlib.import_module("pacing").slowness, nn.new_game(3, seed=0)
    state = nn.apply(state, nn.Forfeit(0))
    assert slowness(state, {1, 2}, stand_ins={2}) == 1
    assert slowness(state, {0, 1, 2}, stand_ins={0}) < 0.1


@pytest.mark.parametrize("restarts", [False, True], ids=["reload", "restart"])
def test_a_pause_holds_across_a_reload_or_a_restart(server, join, restarts):
    server.seat(["Ava", "Bot 1"], STUCK[:2])
    ava = join("t")
    ava.table("Ava", pauses=True)
    assert play(ava, "KS")["is_paused"]
    server.restart() if restarts else ava.socket.close()
    ava = join("t")
    table = ava.table("Ava", pauses=True)
    assert (table["is_paused"], table["view"]["ply"]) == (True, 1)
    assert "Bot 1 is stuck" in table["recap"]["lines"][1]
    ava.send(type="go_on")
    assert ava.next("table")["view"]["ply"] == 2


def test_a_second_tab_does_not_hold_up_a_pause(server, join):
    server.seat(["Ava", "Bot 1"], STUCK[:2])
    first, second = join("t"), join("t")
    for tab in first, second:
        tab.table("Ava", pauses=True)
    assert play(first, "KS")["is_paused"]
    first.send(type="go_on")
    assert first.table("Ava", pauses=True)["is_paused"] is False


def test_only_one_who_can_step_in_is_shown_the_time_left(server, join, sit_as):
    server.restart("--bot-delay=600")
    hands = ["7S 2S 3S", "5H 6H 8H", "7D 2D 3D"]
    server.seat(
        ["Ava", "Bot 1", "Cy"], hands, rules=nn.Rules(referee="jump_in"), stock="2C"
    )
    ava, cy = join("t"), sit_as("Cy")
    ava.table("Ava")
    assert play(ava, "7S")["time_left"] is None
    expect(cy.locator("#time-left")).to_be_visible()
    expect(cy.locator(PLAYABLE)).to_have_count(1)
    cy.tap(card("seven"))
    expect(cy.locator("#total")).to_have_text("14")


@pytest.mark.parametrize("aim", ["#offers button:has-text('Jump in')", card("seven")])
def test_a_late_tap_on_jump_in_does_nothing_else(server, join, sit_as, aim):
    hands = ["7S 2S 3S", "5H 6H 8H", "7D 2D 3D"]
    rules = nn.Rules(referee=["jump_in", "knock"])
    server.seat(["Ava", "Ben", "Cy"], hands, rules=rules, stock="2C 3C")
    ava, ben, cy = join("t"), join("t"), sit_as("Cy")
    cy.clock.install()
    ava.table("Ava")
    play(ava, "7S")
    expect(cy.locator("#total")).to_have_text("7")
    box = settled(cy).locator(aim).bounding_box()
    stop_the_clock(cy)
    ben.table("Ben")
    play(ben, "5H", 1)
    expect(cy.locator("#total")).to_have_text("12")
    cy.clock.run_for(600)
    for share in 0.1, 0.5, 0.9:
        cy.touchscreen.tap(
            box["x"] + box["width"] * share, box["y"] + box["height"] / 2
        )
    cy.clock.resume()
    settled(cy).tap(card("two"))
    expect(cy.locator("#total")).to_have_text("14")
    assert server.count("moves") == 3


@pytest.mark.parametrize("button", ["#recap-done", "#add-bot"])
def test_a_second_enter_plays_no_card(server, sit_as, open_page, button):
    if button == "#add-bot":
        make_table(page := open_page(server.url), "Ava", "classic", 2)
    else:
        server.seat(["Ava", "Bot 1"], STUCK[:2])
        (page := sit_as("Ava")).tap(card("king"))
    page.clock.install()
    expect(page.locator(button)).to_be_visible()
    page.focus(button)
    settled(page, for_keys=True)
    stop_the_clock(page)
    page.keyboard.press("Enter")
    expect(page.locator(PLAYABLE).first).to_be_focused()
    page.clock.run_for(600)
    page.keyboard.press("Enter")
    assert page.locator(PLAYABLE).count()
    assert not page.locator(".choice").count()
    page.clock.resume()
    enter(page)
    expect(page.locator(PLAYABLE)).to_have_count(0)


def test_the_focus_stays_on_its_card_when_someone_else_draws(server, join, sit_as):
    server.seat(["Ava", "Ben"], OTHERS, rules=nn.Rules(drawing="manual"))
    ava, ben = join("t"), sit_as("Ben")
    play(ava, ava.table("Ava")["view"]["hand"][0])
    expect(ben.locator(PLAYABLE)).to_have_count(3)
    ben.locator(PLAYABLE).last.focus()
    ava.send(type="move", move={"type": "draw", "seat": 0}, ply=1)
    expect(ben.locator("#room")).to_have_attribute("data-ply", "2")
    expect(ben.locator(PLAYABLE).last).to_be_focused()


def test_bots_go_on_from_a_move_that_was_made_but_could_not_be_shown(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples/web")
    start = nn.position(["5S 6S 7S", "5H 6H 7H"])
    bots, told = dict.fromkeys((0, 1), nn.bots.HeuristicBot()), []

    async def next_ply():
        second = asyncio.get_running_loop().create_future()

        def play(seat, move, ply):
            if told:
                second.set_result(ply)
                return
            autoplay.wake(nn.apply(start, move), bots, ())
            raise nn.RulesError("could not be shown")

        autoplay = importlib.import_module("autoplay").Autoplay(0, play, told.append)
        autoplay.wake(start, bots, ())
        return await second

    # In a thread, as Playwright keeps a loop running in this one.
    with ThreadPoolExecutor() as pool:
        assert pool.submit(asyncio.run, next_ply()).result() == 1
    assert len(told) == 1


@pytest.mark.parametrize("hand", ["7D 2D 3D", "4D 2D 3D"])
def test_a_bot_waits_alike_whether_or_not_one_of_two_people_can_step_in(
    server, join, hand
):
    server.restart("--bot-delay=0.5")
    hands, rules = ["7S 2S 3S", "5H 6H 8H", hand], nn.Rules(referee="jump_in")
    server.seat(["Ava", "Bot 1", "Cy"], hands, rules=rules, discard="7H 7C", stock="2C")
    ava = join("t")
    ava.table("Ava")
    start = time.monotonic()
    play(ava, "7S")
    assert ava.next("table")["view"]["ply"] == 2
    assert time.monotonic() - start > 1.9  # A slow machine only makes it longer.


def test_two_people_who_tap_play_again_together_both_go_to_the_new_game(server, sit_as):
    server.seat(["Ava", "Ben"], STUCK[:2], tokens=[1, 1])
    ava, ben = sit_as("Ava"), sit_as("Ben")
    ben.clock.install()
    ava.tap(card("king"))
    expect(ben.locator("#again")).to_have_text("Play again")
    settled(ben).locator("#again").scroll_into_view_if_needed()
    box = ben.locator("#again").bounding_box()
    stop_the_clock(ben)
    settled(ava).tap("#again")
    expect(ben.locator("#again")).to_have_text("Join the next game")
    ben.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(ava).not_to_have_url(f"{server.url}/t/t")
    expect(ben).to_have_url(ava.url)


def test_nothing_of_the_next_round_is_shown_until_the_pause_ends(server, sit_as):
    server.seat(["Ava", "Ben", "Cy"], STUCK)
    ava, ben = sit_as("Ava"), sit_as("Ben")
    ava.tap(card("king"))
    expect(ava.locator("#recap")).to_contain_text("Ben is stuck")
    settled(ava).tap("#recap-done")
    expect(ava.locator("#status")).to_have_text("Waiting for the others to read.")
    for page in ava, ben:
        assert not re.search("Round 2|'s turn", page.inner_text("#room"))
        assert not page.locator("#hand button").count()
    settled(ben).tap("#recap-done")
    expect(ava.locator("#status")).to_have_text("It is Ben's turn.")
    expect(ava.locator("#hand button")).to_have_count(3)
    expect(ava.locator("#log li").first).to_be_visible()


def test_the_headline_keeps_what_concerns_its_reader(server, join):
    names, hands = (
        ["Ava", "Ben", "Cy", "Dee"],
        ["[bomb] [5]", "[5]", "[hold] [5]", "[5]"],
    )
    server.seat(names, hands, rules=nn.presets.BOOM_O)
    ava = join("t")
    ava.table("Ava")
    play(ava, "[bomb]")
    assert "Ben pays 1 token" in join("t").table("Ben")["latest"]
    assert "Cy discards the hold card" in join("t").table("Cy")["latest"]
