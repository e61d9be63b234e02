"""Playing house rules that the page has never heard of."""

import contextlib
import importlib
import json
import sqlite3

import pytest
from playwright.sync_api import expect

import ninetynine as nn
from tests.family_rules import TWELVE
from tests.games import OTHERS, ROOT
from tests.web.pages import PLAYABLE, by_mouse, card, make_table

THREE = ["Ava", "Ben", "Cy"]


@pytest.fixture
def hosting(server, tmp_path, monkeypatch):
    """Restart the server with some of the family rules as the host's own."""

    def hosting(*names):
        file = tmp_path / "ours.py"
        lines = ["from tests.family_rules import TWELVE"]
        lines += [f"referee = [TWELVE[name] for name in {names}]"]
        file.write_text("\n".join(lines))
        monkeypatch.setenv("PYTHONPATH", str(ROOT))
        server.restart(f"--referee={file}")
        return nn.Rules(referee=[TWELVE[name] for name in names])

    return hosting


def stored_rules(server):
    with contextlib.closing(sqlite3.connect(server.database)) as database:
        [(text,)] = database.execute("SELECT rules FROM tables")
    return json.loads(text)


def test_built_in_and_own_rules_are_boxes_to_tick(server, hosting, open_page):
    hosting("buy_ten")
    page = open_page(server.url)
    page.click("#settings > summary")
    expect(page.locator("#referees label")).to_have_count(11)
    page.check("[name='referee.knock']")
    own = page.locator("#referees label", has_text="pay a token to take ten off")
    own.locator("input").check()
    expect(page.locator("#preview")).to_contain_text("pay a token to take ten off")
    make_table(page, "Ava", "classic", 2)
    page.click("#add-bot")
    expect(page.locator("#offers button")).to_contain_text(["Buy ten"])
    page.click("#offers button:has-text('Buy ten')")
    expect(page.locator("#total")).to_have_text("-10")
    expect(page.locator("#log")).to_contain_text("Buy ten")
    assert len(stored_rules(server)["referee"]) == 2


def test_cards_are_chosen_by_tapping_them(server, hosting, sit_as):
    rules = hosting("trade_two")
    server.seat(THREE, ["2S 3S 5S", *OTHERS], stock="KH KD", rules=rules)
    page = sit_as("Ava")
    page.click("#offers button")
    page.click(card("five"))
    expect(page.locator(".card.chosen")).to_have_count(1)
    page.click(card("two"))
    expect(page.locator(card("king"))).to_have_count(2)
    expect(page.locator(card("three"))).to_have_count(1)
    expect(page.locator("#offers button")).to_have_count(0)


def test_two_choose_at_once_and_a_reload_loses_nothing(server, hosting, join, sit_as):
    server.seat(THREE, rules=hosting("vote"))
    cy, ava, ben = sit_as("Cy"), join("t"), join("t")
    expect(cy.locator(".on-turn")).to_have_count(3)
    tables = ava.table("Ava"), ben.table("Ben")
    for voter, table in zip((ava, ben), tables, strict=True):
        [yes] = [each["move"] for each in table["choices"] if "yes" in each["text"]]
        voter.send(type="move", move=yes, ply=0)
    expect(cy.locator(".on-turn .name")).to_have_text(["Cy"])
    assert "yes" not in json.dumps(join("t").table("Cy")["log"])
    cy.reload()
    cy.click("#offers button:has-text('no')")
    expect(cy.locator("#total")).to_have_text("30")


def test_bots_and_stand_ins_choose_and_so_does_a_hint(server, hosting, sit_as):
    server.seat(["Ava", "Ben", "Bot 1"], rules=hosting("vote"))
    page = sit_as("Ava")
    page.click("#stand-ins button")
    expect(page.locator(".on-turn .name")).to_have_text(["Ava"])
    page.click("#hint")
    page.click("#offers .hinted")
    expect(page.locator("#room")).to_have_attribute("data-ply", "3")
    expect(page.locator("#log li", has_text="A bot chose")).to_contain_text("Ben")


@pytest.mark.parametrize(("held", "times"), [("7D", 4), ("8D", 1)])
def test_a_bot_waits_longer_for_one_who_can_jump_in(monkeypatch, held, times):
    monkeypatch.syspath_prepend(ROOT / "examples/web")
    hands = ["7S 2S 3S", "5H 6H 8H", f"{held} 2D 3D"]
    state = nn.apply(nn.position(hands, referee="jump_in", seed=0), nn.Play("7S"))
    assert importlib.import_module("pacing").slowness(state, {0, 1}) == times


def test_a_person_can_jump_in_before_a_bot_moves(server, join):
    server.restart("--bot-delay=600")
    hands = ["7S 2S 3S", "5H 6H 8H", "7D 2D 3D"]
    server.seat(["Ava", "Bot 1", "Cy"], hands, rules=nn.Rules(referee="jump_in"))
    ava, cy = join("t"), join("t")
    ava.table("Ava")
    ava.send(type="move", move={"type": "play", "card": "7S"}, ply=0)
    ava.next("table")
    [offer] = cy.table("Cy")["choices"]
    cy.send(type="move", move=offer["move"], ply=1)
    assert cy.next("table")["view"]["total"] == 14


def test_counters_are_on_the_table(server, hosting, sit_as):
    server.seat(THREE, ["KS 2S 3S", "9H 5H 6H", "9D 5D 6D"], rules=hosting("guess"))
    ava, ben = sit_as("Ava"), sit_as("Ben")
    ava.click(card("king"))
    ava.click("#offers button:has-text('♥')")
    by_mouse(ben)
    for page in ava, ben:
        expect(page.locator(".seat[title=Ava] .counter")).to_have_text("points 1")


def test_a_table_whose_code_is_absent_says_so_and_can_be_read(server, hosting, sit_as):
    server.seat(THREE, ["2S 3S 5S", *OTHERS], rules=hosting("buy_ten"))
    page = sit_as("Ava")
    by_mouse(page)
    expect(page.locator("#total")).to_have_text("2")
    server.restart()
    page = sit_as("Ben")
    expect(page.locator("#broken")).to_contain_text("buy_ten")
    expect(page.locator("#log")).to_contain_text("Ava plays the two of spades")
    expect(page.locator(PLAYABLE)).to_have_count(0)
    hosting("buy_ten")
    expect(page.locator(PLAYABLE)).to_have_count(3)


@pytest.mark.parametrize("preset", nn.presets.names()[-7:])
def test_bots_finish_each_game_with_a_referee(server, join, preset):
    rules = nn.presets.get(preset)
    assert rules.referee
    server.seat(["Ava", "Bot 1", "Bot 2", "Bot 3"], rules=rules)
    ava = join("t")
    ava.table("Ava")
    ava.send(type="move", move={"type": "forfeit", "seat": 0}, ply=0)
    while not (view := ava.next("table")["view"])["is_over"]:
        pass
    assert view["winners"]


def test_the_form_offers_no_control_that_does_nothing(server, open_page):
    page = open_page(server.url)
    page.click("#settings > summary")
    page.click("#settings details summary")
    expect(page.locator("#allow-hints")).to_be_visible()
    expect(page.locator("[name=rulings], [name=penalties]")).to_have_count(0)
    page.check("[name=bust]")
    expect(page.locator("#allow-hints")).to_be_hidden()
