"""A host's rule with a mistake in it, code that has gone, and damaged rows."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.games import OTHERS, ROOT
from tests.web.pages import PLAYABLE, by_mouse, make_table

THREE = ["Ava", "Ben", "Cy"]
WAVE = """
    @action
    def wave(now, seat):
        return {}
    referee = rule("ours", wave)
"""
NO_SEVENS = """
    def ours(now):
        return now.played and now.played.card.rank == "7" and Ruling(pay={9: 1})
    referee = ours
"""


def tick(page, name):
    page.click("#settings > summary")
    page.check(f"[name='referee.{name}.own']")


def test_a_rule_that_raises_on_the_form_is_named_and_can_be_unticked(server, open_page):
    server.restart_with("def ours(now):\n    return 1 / 0\nreferee = ours")
    page = open_page(server.url)
    page.fill("#new-table [name=name]", "Ava")
    tick(page, "ours")
    expect(page.locator("#fault")).to_contain_text("“\u2068ours\u2069” has a mistake")
    page.click("#make")
    expect(page.locator("#error")).to_contain_text("ours")
    page.uncheck("[name='referee.ours.own']")
    expect(page.locator("#error")).to_be_hidden()
    make_table(page, "Ava", "classic", 2)
    assert "ZeroDivisionError" in server.take_log()


def test_a_rule_that_raises_at_the_deal_leaves_the_lobby_open(server, open_page):
    server.restart_with(
        'def ours(now):\n    assert "Ava" not in now.names\nreferee = ours'
    )
    page = open_page(server.url)
    tick(page, "ours")
    make_table(page, "Ava", "classic", 2)
    page.click("#add-bot")
    expect(page.locator("#error")).to_contain_text("ours")
    expect(page.locator(".seat.absent")).to_have_count(1)
    assert "AssertionError" in server.take_log()


def test_a_table_whose_rule_was_edited_and_raises_can_be_read(server, sit_as):
    server.seat(
        THREE, ["2S 3S 5S", *OTHERS], rules=server.restart_with(WAVE.format(None))
    )
    by_mouse(ava := sit_as("Ava"))
    expect(ava.locator("#total")).to_have_text("2")
    server.restart_with(WAVE.format("1 / 0"))
    page = sit_as("Ben")
    expect(page.locator("#broken")).to_contain_text("“ours” has a mistake")
    expect(page.locator("#log")).to_contain_text("Ava plays the two of spades")
    expect(page.locator("#room button:visible:enabled")).to_have_text(["Copy"])
    assert "ZeroDivisionError" in server.take_log()


@pytest.mark.parametrize("row", ["{", '{"type": "play", "card": "KD"}'])
def test_a_game_is_read_as_far_as_its_rows_load(server, join, row):
    server.seat(THREE, ["2S 3S 5S", *OTHERS])
    good = '{"type": "play", "card": "2S", "effect": "+2"}'
    server.change(f"INSERT INTO moves VALUES ('t', 0, '{good}'), ('t', 1, '{row}')")
    ben = join("t")
    table = ben.table("Ben")
    assert (table["view"]["total"], table["options"]) == (2, [])
    assert table["fault"] == "Part of this table could not be loaded."
    forfeit = {"type": "forfeit", "seat": 1}
    assert ben.refusal(type="move", move=forfeit, ply=1) == "damaged"
    assert server.count("moves") == 2
    assert "the table t does not load\nTraceback" in server.take_log()


def test_a_table_with_no_readable_deal_says_so(server, open_page):
    server.seat(THREE)
    server.change("UPDATE tables SET start = '{'")
    page = open_page(f"{server.url}/t/t")
    expect(page.locator("#lost")).to_contain_text("This table is damaged")
    expect(page.locator("#offline")).to_be_hidden()
    assert "FormatError" in server.take_log()


def test_a_bad_ruling_is_named_and_logged_and_a_bot_tries_another_move(server, join):
    rules = server.restart_with(NO_SEVENS)
    # At 92, a bot wants the seven: it makes 99, and keeps the king.
    hands = ["7S 9S 5S", "KH 7H 8H"]
    server.seat(["Ava", "Bot 1"], hands, total=92, rules=rules)
    ava = join("t")
    ava.table("Ava")
    ava.send(type="move", move={"type": "play", "card": "7S"}, ply=0)
    assert ava.next("error") == {"type": "error", "code": "rule_failed", "rule": "ours"}
    assert "pay: " in server.take_log()
    ava.send(type="move", move={"type": "play", "card": "9S"}, ply=0)
    assert ava.next("error")["rule"] == "ours"
    assert server.moves()[1].startswith("KH")
    server.take_log()


def test_the_form_drops_a_rule_whose_file_has_gone_and_says_so(server, open_page):
    server.restart_with('def knock(now):\n    """Ours."""\nreferee = knock')
    page = open_page(server.url)
    tick(page, "knock")
    expect(page.locator("#referees bdi", has_text="Knock")).to_have_text(
        ["Knock", "\u2068Knock\u2069 (this server's own)"]
    )
    make_table(page, "Ava", "classic", 2)
    server.restart()
    page.reload()
    expect(page.locator("#broken")).to_contain_text("knock")
    expect(page.locator("#add-bot")).to_be_hidden()
    page.goto(server.url)
    expect(page.locator("#fault")).to_contain_text("no longer has these house rules")
    make_table(page, "Ava", "classic", 2)
    page.click("#add-bot")
    expect(page.locator(PLAYABLE)).to_have_count(3)


def test_a_bots_failed_move_is_told_as_the_bots_until_the_rule_is_mended(
    server, sit_as
):
    rules = server.restart_with(NO_SEVENS)
    server.seat(["Ava", "Bot 1"], ["2S 3S 5S", "7H 7D 7C"], turn=1, rules=rules)
    page = sit_as("Ava")
    expect(page.locator("#error")).to_contain_text("a bot could not make its move")
    server.restart_with(NO_SEVENS.replace("9: 1", "1: 1"))
    expect(page.locator("#total")).to_have_text("7")
    expect(page.locator("#error")).to_be_hidden()
    server.take_log()


@pytest.mark.parametrize("name", ["no/folder.sqlite3", "notes.txt", "."])
def test_a_database_that_cannot_be_opened_gets_one_line(tmp_path, name):
    (tmp_path / "notes.txt").write_text("These are not tables. " * 9)
    command = [sys.executable, ROOT / "examples/web/server.py", f"--database={name}"]
    done = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)
    assert f"error: {name}: " in done.stderr
