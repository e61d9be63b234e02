"""Making a table, and getting to the end of an evening at it."""

import time

from playwright.sync_api import expect

import ninetynine as nn
from tests.games import OTHERS, every_card_does
from tests.web.pages import PLAYABLE, by_keyboard, by_mouse, make_table, play, ply

MARKUP = "<img src=x onerror=alert(1)>"


def test_two_browsers_finish_a_game_across_a_restart(server, open_page):
    ava = open_page(server.url)
    make_table(ava, MARKUP, "classic", 3)
    link = ava.input_value("#link")
    ben = open_page(link, locale="fa-IR", size=(360, 740))
    ben.fill("#sit input", "بهرام")
    ben.keyboard.press("Enter")
    expect(ava.locator(".seat .name")).to_have_text(["بهرام", "Empty", MARKUP])
    ava.click("#add-bot")
    watcher = open_page(link)
    expect(watcher.locator("#status")).to_contain_text("You are watching.")
    expect(ben.locator("html")).to_have_attribute("dir", "rtl")
    players = {ava: by_mouse, ben: by_keyboard}

    play(players, moves=4)
    server.kill()
    for page in players:
        expect(page.locator("#offline")).to_be_visible()
    before = max(map(ply, players))
    server.start()
    ava.reload()
    for page in players:
        expect(page.locator("#offline")).to_be_hidden()
        expect(page.locator("#hand button")).to_have_count(3)
    assert ply(ava) >= before >= 4
    assert ben.evaluate("document.documentElement.scrollWidth") <= 360
    play(players, moves=2_000)

    winner = ava.text_content(".seat.on-turn .name")
    in_persian = winner.replace("Bot 1", "ربات ۱")
    for page, name, verdict in (
        (ava, winner, "wins"),
        (watcher, winner, "wins"),
        (ben, in_persian, "برنده شد"),
    ):
        expect(page.locator("#status")).to_contain_text(verdict)
        expect(page.locator("#status")).to_contain_text(name)
        expect(page.locator("img")).to_have_count(0)
    expect(watcher.locator("#hand button")).to_have_count(0)


def test_switching_language_and_giving_up(server, open_page):
    page = open_page(server.url)
    make_table(page, "Ava", "taiwan", 2)
    page.click("#add-bot")
    expect(page.locator("#hand button")).to_have_count(5)
    page.click("#language")
    expect(page.locator("#status")).to_have_text("نوبت شماست!")
    page.on("dialog", lambda dialog: dialog.accept())
    page.click("#forfeit")
    expect(page.locator("#status")).to_contain_text("ربات ۱\u2069 برنده شد")


def test_a_bot_plays_for_someone_who_left_until_they_return(server, sit_as):
    server.seat(["Cy", "Ava"], rules=every_card_does("+0"))
    cy, ava = sit_as("Cy"), sit_as("Ava")
    expect(ava.locator(".away")).to_have_count(0)
    cy.close()
    expect(ava.locator(".seat:has(.away) .name")).to_have_text("Cy")
    ava.click("#stand-ins button")
    expect(ava.locator("#status")).to_have_text("Your turn!")
    cy = sit_as("Cy")
    expect(ava.locator(".away")).to_have_count(0)
    by_mouse(ava)
    expect(cy.locator("#status")).to_have_text("Your turn!")
    cy.wait_for_timeout(300)
    assert len(server.moves()) == 2


def test_giving_up_while_bots_move_is_never_stale(server, sit_as):
    server.restart("--bot-delay=0.2")
    server.seat([*(f"Bot {n}" for n in range(11)), "Ava"], rules=every_card_does("+0"))
    page = sit_as("Ava")
    page.on("dialog", lambda dialog: (time.sleep(1), dialog.accept()))
    page.click("#forfeit")
    expect(page.locator("#log")).to_contain_text("Ava is out of the game.")
    expect(page.locator("#error")).to_be_hidden()


def test_two_tabs_share_one_seat(server, open_page):
    host = open_page(server.url)
    make_table(host, "Ava", "classic", 4)
    first = open_page(host.url)
    second = first.context.new_page()
    second.goto(host.url)
    for tab in first, second:
        tab.fill("#sit input", f"Ben {id(tab)}")
    first.click("#sit button")
    expect(first.locator(".seat.mine")).to_have_count(1)
    second.evaluate("document.getElementById('sit').requestSubmit()")
    first.reload()
    for tab in first, second:
        expect(tab.locator(".seat.mine .name")).to_have_text(f"Ben {id(first)}")
    expect(host.locator(".seat.absent")).to_have_count(2)


def test_one_button_plays_again_with_the_same_people_and_rules(server, sit_as):
    rules = nn.presets.CHICAGO
    server.seat(["Ava", "Ben"], ["KS 8H 8D", "5H 6H 7H"], tokens=[2, 1], rules=rules)
    ava, ben = sit_as("Ava"), sit_as("Ben")
    by_mouse(ava)
    expect(ben.locator("#standings li")).to_have_text(["1Ava● 2", "2Ben● 0"])
    ava.click("#again")
    expect(ben.locator("#again")).to_have_text("Join the next game")
    assert ben.url == f"{server.url}/t/t"  # Nobody is moved unasked.
    ben.click("#again")
    expect(ben.locator("#status")).to_have_text("Your turn!")  # The loser leads.
    for page, name in (ava, "Ava"), (ben, "Ben"):
        page.wait_for_url(ben.url)
        expect(page.locator(".seat.mine .name")).to_have_text(name)
        expect(page.locator("#rules-title")).to_have_text("Chicago")


def test_a_double_click_adds_one_bot_and_seats_can_be_freed(server, open_page):
    page = open_page(server.url)
    make_table(page, "Ava", "classic", 3)
    page.dblclick("#add-bot", delay=80)
    page.wait_for_timeout(600)
    expect(page.locator(".seat.absent")).to_have_count(1)
    page.click(".seat .remove")
    expect(page.locator(".seat.absent")).to_have_count(2)
    page.wait_for_timeout(600)
    page.click("#leave")
    expect(page.locator(".seat.absent")).to_have_count(3)
    expect(page.locator("#sit")).to_be_visible()
    page.goto(server.url)
    expect(page.locator("#new-table")).to_be_visible()
    expect(page.locator("#back")).to_be_hidden()


def test_a_dead_server_looks_dead_and_a_bad_link_leads_on(server, sit_as, open_page):
    server.seat(["Ava", "Ben"], OTHERS)
    page = sit_as("Ava")
    server.kill()
    expect(page.locator("#status")).to_have_text("Connecting to the server…")
    expect(page.locator(PLAYABLE)).to_have_count(0)
    server.start()
    expect(page.locator(PLAYABLE)).to_have_count(3)
    for path in "/t/nowhere", "/t/", "/what":
        lost = open_page(server.url + path)
        lost.click("#lost a")
        expect(lost.locator("#new-table")).to_be_visible()


def test_making_a_table_in_persian(server, open_page):
    page = open_page(
        server.url, locale="fa-IR", permissions=["clipboard-read", "clipboard-write"]
    )
    titles = [nn.presets.title(name, lang="fa") for name in nn.presets.names()]
    expect(page.locator("option")).to_contain_text(titles)
    expect(page.locator("#summary")).to_have_text(
        nn.presets.summary("classic", lang="fa")
    )
    make_table(page, "آوا", "ono_99", "۳")
    page.click("#add-bot")
    expect(page.locator(".seat:has(.remove) .name")).to_have_text("ربات ۱")
    expect(page.locator("#rules-title")).to_have_text("اونو ۹۹")
    page.click("#copy")
    expect(page.locator("#copy")).to_have_text("کپی شد")
    assert page.evaluate("navigator.clipboard.readText()") == page.url


def test_a_pasted_rule_file_shows_its_sheet_or_its_fault(server, open_page):
    page = open_page(server.url)
    page.select_option("[name=preset]", "")
    page.fill("[name=rules]", "tokns = 5")
    expect(page.locator("#fault")).to_have_text(
        "unknown key 'tokns'; did you mean 'tokens'?"
    )
    page.fill("[name=rules]", "tokens = 5")
    expect(page.locator("#preview")).to_contain_text("starts with 5 tokens")
    make_table(page, "Ava", "", 2)
    expect(page.locator("#rules-title")).to_have_text("House rules")
    expect(page.locator("#sheet")).to_contain_text("starts with 5 tokens")
