"""What house rules show on the page."""

import pytest
from playwright.sync_api import expect

import ninetynine as nn
from tests.games import OTHERS
from tests.web.pages import card, make_table, set_text, settled

THREE = ["Ava", "Ben", "Cy"]


def test_signs_lie_where_they_belong_for_those_who_may_see_them(server, sit_as):
    rules = server.restart_with("""
        @sign
        def trump(now, viewer):
            return "♥"
        @sign
        def next_card(now, viewer):
            return {1: now.hands[1][:1]} if viewer == 0 else None
        referee = [trump, next_card]
    """)
    server.seat(THREE, ["2S 3S 5S", "QH 2H 3H", "2D 3D 5D"], rules=rules)
    ava, cy = sit_as("Ava"), sit_as("Cy")
    expect(ava.locator(".seat[title=Ben] .sign svg title")).to_have_text(
        "queen of hearts"
    )
    expect(cy.locator("#signs .sign")).to_have_text("Trump: ♥")
    expect(cy.locator("#signs .red")).to_have_text("♥")
    assert "queen" not in cy.content()


def test_a_game_for_points_shows_points_and_no_tokens_or_limit(server, sit_as):
    server.seat(THREE, rules=nn.presets.ZEUS)
    page = sit_as("Ava")
    expect(page.locator(".seat .counter")).to_have_text(["points 0"] * 3)
    expect(page.locator(".tokens, #limit:visible")).to_have_count(0)


def test_a_card_with_a_rule_of_its_own_is_explained_on_your_turn(server, sit_as):
    server.seat(THREE[:2], ["[artemis] [1]", "[2] [3]"], rules=nn.presets.ZEUS)
    expect(sit_as("Ava").locator("#lines p")).to_contain_text(["It takes Zeus."])
    expect(sit_as("Ben").locator("#lines")).to_be_hidden()


def test_teams_are_seen_in_the_lobby_at_the_table_and_at_the_end(server, open_page):
    page = open_page(server.url)
    page.click("#settings > summary")
    page.check("[name='referee.partners']")
    make_table(page, "Ava", "classic", 2)
    expect(page.locator(".seat.mine .sign")).to_have_text("Team \u20681\u2069")
    expect(page.locator(".seat.absent .sign")).to_have_text("Team \u20682\u2069")
    page.click("#add-bot")
    expect(page.locator(".seat.mine .sign")).to_have_text("Team: 1")
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#forfeit")
    expect(page.locator("#standings .sign")).to_contain_text(["2", "1"])


def test_a_question_shows_its_line_and_a_pass_its_cards(server, sit_as):
    server.seat(["Ava", "Bot 1"], rules=nn.Rules(referee="pass_a_card"))
    page = sit_as("Ava")
    expect(page.locator("#lines")).to_contain_text("Before the first card of a round")
    expect(page.locator(".on-turn .name")).to_have_text(["Ava"])
    name = page.locator("#hand svg title").first.text_content()
    settled(page).tap(card(name))
    expect(page.locator("#recap")).to_contain_text(f"Ava passes the {name} to Bot 1.")
    expect(page.locator("#recap svg")).to_have_count(2)
    for caption in "You gave", "You got":
        expect(page.locator("#recap")).to_contain_text(caption)


def test_a_grey_card_says_why_it_cannot_be_played(server, sit_as):
    rules = server.restart_with('''
        @card_rule
        def no_twos(now, card, effects):
            """Twos are never played."""
            return "unplayable" if card.rank == "2" else None
        referee = no_twos
    ''')
    server.seat(THREE, ["2S 8S 9S", *OTHERS], total=95, rules=rules)
    ava, ben = sit_as("Ava"), sit_as("Ben")
    for page, selector, reason in (
        (ava, card("two"), "Twos are never played."),
        (ava, card("eight"), "limit"),
        (ben, ".card", "not your turn"),
    ):
        settled(page).locator(selector).first.tap(force=True)
        expect(page.locator("#lines")).to_contain_text(reason)
    assert not server.count("moves")


def test_a_hint_marks_the_seat_that_it_names(server, sit_as):
    rules = nn.Rules(effects={"5": "+0 target"})
    server.seat(THREE, ["5S 8H 8D", *OTHERS], total=95, rules=rules)
    page = sit_as("Ava")
    page.tap("#hint")
    named = page.locator(".seat.hinted .name").text_content()
    expect(page.locator("#advice-text")).to_contain_text(named)


@pytest.mark.parametrize("size", [(320, 568), (740, 340)])
def test_the_hand_and_all_four_suits_are_in_view_on_a_small_screen(
    server, sit_as, size
):
    hands = ["8S 7H KD", "9H 2H 3H", "9D 2D 3D", "9C 2C 3C"]
    server.seat(
        ["Ava", "Ben", "Cy", "Dee"], hands, rules=nn.Rules(referee="name_a_suit")
    )
    set_text(page := sit_as("Ava", size=size), "16px")
    for group, count in ("#hand", 3), ("#offers", 4):
        expect(page.locator(f"{group} button")).to_have_count(count)
        for each in [*page.locator(f"{group} button").all(), page.locator("#total")]:
            expect(each).to_be_in_viewport(ratio=0.99)
        if group == "#hand":
            settled(page).tap(card("eight"))
