"""People who leave, come back, or have a bad line."""

import contextlib
import sqlite3

import pytest
from playwright.sync_api import expect

import ninetynine as nn
from tests.games import OTHERS, every_card_does
from tests.web.pages import PLAYABLE, by_mouse, make_table, set_text, settled


def give_up(page):
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#forfeit")
    expect(page.locator("#forfeit")).to_be_hidden()


def test_one_who_was_away_learns_of_their_win_and_can_join_the_next(server, sit_as):
    server.seat(["Ava", "Ben"], OTHERS)
    ava = sit_as("Ava")
    give_up(ava)
    ava.click("#again")
    expect(ava.locator(".away")).to_have_text("a bot plays")
    ben = sit_as("Ben")
    expect(ben.locator("#again")).to_have_text("Join the next game")
    expect(ben.locator("#status")).to_have_text("Ben wins the game!")
    expect(ben.locator("#log")).to_contain_text("Ava gives up.")
    ben.click("#again")
    expect(ben.locator(".seat.mine .name")).to_have_text("Ben")
    expect(ava.locator(".away")).to_have_count(0)
    assert ben.url == ava.url
    ben.go_back()
    expect(ben.locator("#standings li")).to_have_text(["1Ben● 3", "2Avagave up● 0"])


def test_a_lost_signal_is_told_and_the_page_connects_again(
    server, proxy, open_page, sit_as
):
    server.seat(["Ava", "Ben"], ["2S 3S 5S", OTHERS[0]])
    ava, ben = open_page(f"{proxy.url}/t/t", "Ava"), sit_as("Ben")
    expect(ava.locator("#status")).to_have_text("Your turn!")
    proxy.is_dropping = True
    by_mouse(ava)
    # Sooner than the server would hang up, or any network would.
    expect(ava.locator("#offline")).to_be_visible(timeout=10_000)
    expect(ava.locator("#status")).to_have_text("Connecting to the server…")
    expect(ava.locator(PLAYABLE)).to_have_count(0)
    expect(ben.locator(".seat:has(.away) .name")).to_have_text("Ava")
    proxy.is_dropping = False
    expect(ava.locator("#status")).to_have_text("Your turn!")
    by_mouse(ava)
    expect(ben.locator("#status")).to_have_text("Your turn!")
    assert server.moves() == ["2S +2"]


@pytest.mark.parametrize("closes_the_page", [True, False])
def test_one_who_gave_up_is_waited_for_only_with_a_page_open(
    server, sit_as, closes_the_page
):
    server.restart("--away-wait=600")
    server.seat(["Cy", "Ava", "Ben"], ["2S 3S 5S", *OTHERS], tokens=[3, 3, 1])
    cy, ava, ben = sit_as("Cy"), sit_as("Ava"), sit_as("Ben")
    give_up(cy)
    if closes_the_page:
        cy.close()
        expect(ben.locator(".away")).to_have_count(1)
    give_up(ben)
    ben.click("#again")
    expect(ava.locator("#again")).to_have_text("Join the next game")
    ava.click("#again")
    expect(ava.locator("#log")).to_contain_text("Round 1 begins, and Cy leads.")
    expect(ben.locator(".seat:has(.away) .name")).to_have_text("Cy")
    if closes_the_page:
        expect(ava.locator("#log li", has_text="Cy plays")).to_contain_text(
            "A bot chose"
        )
    else:
        expect(ben.locator(".away")).to_have_text("away")
        cy.click("#again")
        expect(cy.locator("#status")).to_have_text("Your turn!")
        assert server.count("stand_ins") == server.count("stand_in_moves") == 0


@pytest.mark.parametrize("restarts", [False, True], ids=["reload", "restart"])
def test_stand_ins_play_on_and_the_log_says_so(server, sit_as, restarts):
    server.seat(["Ava", "Ben", "Cy"], rules=every_card_does("+0"))
    ava = sit_as("Ava")
    for name in "Ben", "Cy":
        ava.click(f"#stand-ins button:has-text('{name}')")
    expect(ava.locator(".away")).to_have_text(["a bot plays"] * 2)
    for lap in 1, 2:
        if restarts:
            server.restart("--away-wait=600")
        ava.reload()
        by_mouse(ava)
        expect(ava.locator("#room")).to_have_attribute("data-ply", str(3 * lap))
    by_bots = ava.locator("#log li", has_text="A bot chose this move.")
    expect(by_bots).to_contain_text(["Cy plays", "Ben plays"] * 2)
    expect(by_bots).to_have_count(4)


def test_the_seat_of_one_who_left_before_the_start_can_be_freed(server, open_page):
    ava = open_page(server.url)
    make_table(ava, "Ava", "classic", 3)
    ben = open_page(ava.url)
    ben.fill("#sit input", "Ben")
    ben.click("#sit button")
    expect(ava.locator(".seat.absent")).to_have_count(1)
    expect(ava.locator(".remove")).to_have_count(0)
    ben.close()
    ava.click(".seat[title=Ben] .remove")
    expect(ava.locator(".seat.absent")).to_have_count(2)


def test_a_double_tap_on_a_slow_link_acts_once(server, proxy, open_page):
    def tap_twice(page, selector):
        box = page.locator(selector).bounding_box()
        proxy.delay = 0.6
        for _ in range(2):
            page.touchscreen.tap(box["x"] + 20, box["y"] + 10)
            page.wait_for_timeout(550)
        proxy.delay = 0

    page = open_page(proxy.url)
    page.fill("#new-table [name=name]", "Ava")
    expect(page.locator("#preview")).not_to_be_empty()
    tap_twice(page, "#make")
    expect(page.locator(".seat")).to_have_count(4)
    tap_twice(page, "#add-bot")
    expect(page.locator(".seat.absent")).to_have_count(2)
    assert (server.count("tables"), server.count("seats")) == (1, 2)

    server.seat(["Ava", "Ben"], OTHERS, rules=nn.Rules(drawing="manual"))
    page = open_page(f"{proxy.url}/t/t", "Ava")
    by_mouse(page)
    expect(page.locator("#draw")).to_be_visible()
    tap_twice(page, "#draw")
    expect(page.locator("#hand button")).to_have_count(3)
    page.wait_for_timeout(1_500)
    expect(page.locator("#error")).to_be_hidden(timeout=1)


def test_missed_lines_stay_marked_until_they_are_read(server, sit_as):
    server.seat(["Ava", "Ben"], OTHERS)
    ava, ben = sit_as("Ava"), sit_as("Ben")
    ben.click("h1 a")
    by_mouse(ava)
    expect(ava.locator("#room")).to_have_attribute("data-ply", "1")
    ben.click("#back")
    expect(ben.locator("#log .missed")).to_have_count(1)
    server.restart()
    ben.reload()
    expect(ben.locator("#log .missed")).to_have_count(1)
    ben.click("#missed")
    ben.reload()
    expect(ben.locator("#log li")).to_have_count(1)
    expect(ben.locator("#log .missed")).to_have_count(0)


@pytest.mark.parametrize("locale", ["en", "fa"])
def test_a_small_screen_shows_the_stand_in_button_and_whole_words(
    server, sit_as, locale
):
    names = [
        "Maximiliana-Wolfeschlegel",
        "Bartholomewsson",
        *(f"Guest {n}" for n in range(5)),
    ]
    server.seat([*names, "Ava"])
    page = sit_as("Ava", size=(360, 560), locale=locale)
    set_text(page, "100%")
    first = page.locator("#stand-ins button").first
    expect(first).to_contain_text(names[0])
    for part in first, page.locator("#hand"):
        expect(part).to_be_in_viewport(ratio=1)
    long, short = (page.locator(f".seat[title={n}] .name") for n in (names[1], "Ava"))
    assert long.bounding_box()["height"] == short.bounding_box()["height"]


def test_one_who_was_away_at_the_start_sees_what_they_missed(server, sit_as):
    server.seat(["Ava", "Ben"], OTHERS)
    ava = sit_as("Ava")
    by_mouse(ava)
    expect(ava.locator("#room")).to_have_attribute("data-ply", "1")
    expect(sit_as("Ben").locator("#log .missed", has_text="Ava plays")).to_be_visible()


def test_a_move_that_the_database_refuses_is_told_and_can_be_made_again(server, sit_as):
    server.seat(["Ava", "Ben"], ["2S 3S 5S", OTHERS[0]])
    page = sit_as("Ava")
    with contextlib.closing(sqlite3.connect(server.database)) as database:
        database.execute("BEGIN IMMEDIATE")
        by_mouse(page)
        expect(page.locator("#error")).to_contain_text("could not save")
    by_mouse(page)
    expect(page.locator("#total")).to_have_text("2")


def test_a_freed_seat_is_explained_to_its_owner_and_one_that_was_left_is_not(
    server, open_page
):
    make_table(ava := open_page(server.url), "Ava", "classic", 3)
    ben = open_page(ava.url)
    for has_left in True, False:
        ben.fill("#sit [name=name]", "Ben")
        settled(ben).click("#sit button")
        expect(ben.locator("#leave")).to_be_visible()
        if has_left:
            settled(ben).click("#leave")
        else:
            ben.goto("about:blank")
            ava.click(".seat[title=Ben] .remove")
        expect(ava.locator(".seat[title=Ben]")).to_have_count(0)
        ben.goto(ava.url)
        expect(ben.locator("#sit")).to_be_visible()
        expect(ben.locator("#freed")).to_be_visible(visible=not has_left)
