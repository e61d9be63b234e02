"""What people do on a page."""

import pytest
from playwright.sync_api import expect

PLAYABLE = "#hand button:enabled:not([aria-disabled=true])"


def card(name):
    return f"#hand button[aria-label^='{name}']"


def make_table(page, name, preset, size):
    page.fill("#new-table [name=name]", name)
    page.select_option("[name=preset]", preset)
    page.fill("[name=size]", str(size))
    page.keyboard.press("Enter")
    expect(page.locator(".seat")).to_have_count(int(size))


def set_text(page, size):
    """Use the widest of the usual fonts, whichever this machine would have chosen."""
    page.evaluate(
        """size => {
            document.documentElement.style.fontSize = size;
            document.body.style.fontFamily = '"DejaVu Sans", Verdana, monospace';
        }""",
        size,
    )


def ply(page):
    return int(page.get_attribute("#room", "data-ply"))


def settled(page, for_keys=False):
    """Wait until new controls take a tap. Playwright would scroll, and try again."""
    guards = f".arriving, .ghost, #shield:not([hidden]) {', .keys-held' * for_keys}"
    page.wait_for_function("guards => !document.querySelector(guards)", arg=guards)
    return page


def enter(page):
    settled(page, for_keys=True).keyboard.press("Enter")


def by_mouse(page):
    expect(page.locator(PLAYABLE).first).to_be_visible()
    settled(page).locator(PLAYABLE).first.click()
    if page.locator(".choice").count():
        settled(page).locator(".choice").last.click()
    if page.locator("button.seat").count():
        settled(page).locator("button.seat").first.click()


def by_keyboard(page):
    for key in "Shift+Tab", "Tab", "Enter":  # After Tab, Enter need not wait.
        page.keyboard.press(key)
    if page.locator(".choice").count():
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")


def play(players, moves):
    """Let whoever is on turn move, until so many have or the game is over."""
    first = next(iter(players))
    for _ in range(10_000):
        if not moves or first.is_visible("#again"):
            return
        for page, move in players.items():
            page.evaluate("document.getElementById('recap-done').click()")
            if page.locator(PLAYABLE).count():
                before = ply(page)
                move(page)
                expect(page.locator("#room")).not_to_have_attribute(
                    "data-ply", str(before)
                )
                moves -= 1
                break
        first.wait_for_timeout(20)
    pytest.fail("the game has stalled")
