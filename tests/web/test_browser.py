import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

MARKUP = "<img src=x onerror=alert(1)>"
PLAYABLE = "#hand button:enabled"
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
]

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        places = ["chromium", "chromium-browser", playwright.chromium.executable_path]
        found = [path for place in places if (path := shutil.which(place))]
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium")
        browser = playwright.chromium.launch(executable_path=Path(found[0]), args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def open_page(browser):
    contexts, errors = [], []

    def open_page(url, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


def make_table(page, name, preset, size):
    page.fill("#new-table [name=name]", name)
    page.select_option("[name=preset]", preset)
    page.fill("[name=size]", str(size))
    page.keyboard.press("Enter")
    expect(page.locator(".seat")).to_have_count(size)


def ply(page):
    return int(page.get_attribute("#room", "data-ply"))


def by_mouse(page):
    page.locator(PLAYABLE).first.click()
    if page.locator(".choice").count():
        page.locator(".choice").last.click()


def by_keyboard(page):
    page.keyboard.press("Enter")
    if page.locator(".choice").count():
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")


def play(players, moves):
    """Let whoever is on turn move, until so many have or the game is over."""
    first = next(iter(players))
    for _ in range(20_000):
        if not moves or first.is_visible("#again"):
            return
        for page, move in players.items():
            if page.locator(PLAYABLE).count():
                before = ply(page)
                move(page)
                expect(page.locator("#room")).not_to_have_attribute(
                    "data-ply", str(before)
                )
                moves -= 1
                break
    pytest.fail("the game has stalled")


def test_two_browsers_finish_a_game_across_a_restart(server, open_page):
    ava = open_page(server.url)
    make_table(ava, MARKUP, "classic", 3)
    link = ava.input_value("#link")
    ben = open_page(link, locale="fa-IR", viewport={"width": 360, "height": 740})
    ben.fill("#sit input", "بهرام")
    ben.keyboard.press("Enter")
    expect(ava.locator(".seat .name")).to_have_text([MARKUP, "بهرام", "Empty"])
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

    winner = ava.inner_text(".seat.on-turn .name")
    for page, verdict in (ava, "wins"), (watcher, "wins"), (ben, "برنده شد"):
        expect(page.locator("#status")).to_contain_text(verdict)
        expect(page.locator("#status")).to_contain_text(winner)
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
    expect(page.locator("#status")).to_contain_text("Bot 1\u2069 برنده شد")
