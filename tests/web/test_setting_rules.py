"""Changing the rules on a phone, with no file."""

import re

import pytest
from playwright.sync_api import expect

import ninetynine as nn
from tests.games import ROOT


@pytest.fixture
def form(server, open_page):
    def form(**options):
        page = open_page(server.url, **options)
        page.fill("#new-table [name=name]", "Ava")
        page.click("#settings > summary")
        return page

    return form


def made_rules(page):
    page.click("#make")
    expect(page.locator("#file")).not_to_have_value("")
    return nn.parse_rules(page.input_value("#file"))


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_three_changes_are_shown_at_once_made_and_remembered(server, form, lang):
    page = form(locale=lang)
    wanted = nn.presets.CHICAGO.evolve(
        tokens=5, effects={"10": "+10 or -10"}, turn_up=True
    )
    page.select_option("[name=preset]", "chicago")
    expect(page.locator("[name='effects.9']")).to_have_value("+0 skip")
    page.fill("[name=tokens]", "۵")
    page.select_option("[name='effects.10']", "+10 or -10")
    expect(page.locator("[name=turn_up]")).to_be_hidden()
    page.click("#settings details summary")
    page.check("[name=turn_up]")
    expect(page.locator("#preview")).to_have_text(nn.describe(wanted, lang=lang))
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert made_rules(page) == wanted
    page.goto(server.url)
    expect(page.locator("[name='effects.10']")).to_have_value("+10 or -10")
    page.click("#undo")
    expect(page.locator("[name='effects.10']")).to_have_value("-10")


def test_a_fault_marks_its_field_and_a_caution_stops_nothing(form):
    page = form()
    page.fill("[name=tokens]", "0")
    expect(page.locator("#fault")).to_have_text("Tokens must be from 1 to 1000, not 0")
    expect(page.locator("[aria-invalid=true]")).to_have_attribute("name", "tokens")
    page.click("#make")
    expect(page.locator("#error")).to_be_visible()
    page.fill("[name=tokens]", "2")
    expect(page.locator("#error")).to_be_hidden()
    page.select_option("[name='effects.Q']", "=99")
    page.fill("[name=limit]", "50")
    expect(page.locator("#fault")).to_contain_text("Q: this card can never be played")
    expect(page.locator("[name=limit]")).to_be_focused()
    page.select_option("[name='effects.Q']", "+10")
    expect(page.locator("#fault")).to_be_empty()
    assert made_rules(page) == nn.Rules(tokens=2, limit=50, effects={"K": "=50"})


def test_jokers_and_named_cards_can_be_set(form):
    page = form()
    page.select_option("[name=preset]", "ono_99")
    page.select_option("[name='cards.hold']", "+1")
    expect(page.locator("[name='effects.K']")).to_have_count(0)
    page.click("#settings details summary")
    page.fill("[name=jokers]", "2")
    expect(page.locator("[aria-invalid=true]")).to_have_attribute("name", "jokers")
    page.select_option("[name='effects.JOKER']", "=0")
    changes = {
        "jokers": 2,
        "effects": {"JOKER": "=0"},
        "cards": {"hold": {"effect": "+1"}},
    }
    assert made_rules(page) == nn.presets.ONO_99.evolve(**changes)


def test_a_file_can_begin_explained_and_its_error_goes_once_it_is_mended(form):
    page = form(locale="fa")
    expect(page.locator("#preview")).not_to_be_empty()
    page.select_option("[name=preset]", "")
    page.click("#explain")
    explained = nn.dump_rules(nn.Rules(), explain=True, lang="fa")
    expect(page.locator("[name=rules]")).to_have_value(explained)
    page.fill("[name=rules]", "tokens = 5,")
    page.click("#make")
    expect(page.locator("#error")).to_contain_text("ویرگول")
    page.fill("[name=rules]", "tokens = 5")
    expect(page.locator("#error")).to_be_hidden()
    expect(page.locator("[name=tokens]")).to_have_value("۵")


def test_a_table_offers_its_rules_to_copy_and_to_use_again(server, sit_as):
    server.seat(["Ava", "Ben"], rules=nn.presets.TAIWAN.evolve(tokens=2))
    page = sit_as("Ava", permissions=["clipboard-read", "clipboard-write"])
    page.click("#rules summary")
    page.click("#copy-rules")
    expect(page.locator("#copy-rules")).to_have_text("Copied")
    assert (
        page.evaluate("navigator.clipboard.readText()")
        == 'base = "taiwan"\ntokens = 2\n'
    )
    page.click("#reuse")
    expect(page.locator("[name=hand_size]")).to_have_value("5")


def test_too_many_players_are_told_how_many_fit(form):
    page = form()
    page.select_option("[name=preset]", "taiwan")
    page.fill("[name=size]", "11")
    page.click("#make")
    expect(page.locator("#error")).to_contain_text("at most \u206810\u2069 players")


def test_the_form_knows_no_option_by_name():
    files = "rulebook.py", "static/settings.js", "static/home.js"
    code = "".join(
        (ROOT / "examples/web" / f).read_text(encoding="utf-8") for f in files
    )
    keys = [option.key for option in nn.settings.options()]
    assert not [key for key in keys if f'"{key}"' in code or f".{key}" in code]


def test_every_paste_lands_at_the_cursor_or_replaces_the_selection(server, form):
    def paste(text, after):
        page.evaluate("text => navigator.clipboard.writeText(text)", text)
        page.press("[name=rules]", f"ControlOrMeta+{after}")
        page.keyboard.press("ControlOrMeta+V")

    page = form(permissions=["clipboard-read", "clipboard-write"])
    page.select_option("[name=preset]", "")
    page.click("#make")
    expect(page.locator("#error")).to_contain_text("Paste your rule file first")
    assert server.count("tables") == 0
    page.click("#explain")
    expect(page.locator("[name=rules]")).not_to_have_value("")
    assert page.locator("[name=rules]").evaluate(
        "box => box.scrollWidth <= box.clientWidth"
    )
    for text, after in (
        ("limit = 50", "A"),
        ("tokens = ", "A"),
        ("5\n", "End"),
        ("bust = true", "End"),
    ):
        paste(text, after)
    expect(page.locator("[name=rules]")).to_have_value("tokens = 5\nbust = true")
    assert made_rules(page) == nn.Rules(tokens=5, bust=True)


def test_changes_outlast_a_new_preset_even_one_without_their_cards(form):
    page = form()
    page.fill("[name=tokens]", "7")
    page.select_option("[name='effects.9']", "+9")
    page.select_option("[name=preset]", "ono_99")
    expect(page.locator("#fault")).to_contain_text("your changes to them are set aside")
    expect(page.locator("#summary")).to_contain_text(nn.presets.summary("ono_99"))
    expect(page.locator("#summary")).to_contain_text("With your changes to")
    page.select_option("[name=preset]", "classic")
    expect(page.locator("[name='effects.9']")).to_have_value("+9")
    page.select_option("[name=preset]", "ono_99")
    assert made_rules(page) == nn.presets.ONO_99.evolve(tokens=7)


def test_a_pasted_file_is_what_is_played(form):
    page = form()
    page.fill("[name=limit]", "50")
    expect(page.locator("#summary")).to_contain_text("Limit")
    page.reload()
    expect(page.locator("[name=limit]")).to_have_value("50")
    page.fill("#new-table [name=name]", "Ava")
    page.select_option("[name=preset]", "")
    page.fill("[name=rules]", "tokens = 2")
    expect(page.locator("[name=tokens]")).to_have_value("2")
    page.fill("[name=limit]", "60")
    expect(page.locator("[name='effects.K']")).to_have_value("=60")
    page.fill("[name=rules]", "limit = 99\ntokens = 4")
    assert made_rules(page) == nn.Rules(tokens=4)


def test_a_value_that_is_set_back_is_no_change(form):
    page = form()
    for tokens, king, knock in ("5", "+10", True), ("3", "=99", False):
        page.fill("[name=tokens]", tokens)
        page.select_option("[name='effects.K']", king)
        page.set_checked("[name='referee.knock']", knock)
    expect(page.locator("#summary")).to_have_text(nn.presets.summary("classic"))
    page.select_option("[name=preset]", "ono_99")
    assert made_rules(page) == nn.presets.ONO_99


@pytest.mark.parametrize(
    ("preset", "advice"),
    [
        ("lobo_77", "^These rules use the total 66.*Raise the limit above 66$"),
        ("zeus", "^This game cannot be played with a lower limit. Set the limit back"),
    ],
)
def test_too_low_a_limit_is_told_beside_the_limit(form, preset, advice):
    page = form()
    page.select_option("[name=preset]", preset)
    limit = page.locator("[name=limit]")
    expect(limit).to_have_value(str(nn.presets.get(preset).limit))
    limit.fill("50")
    expect(page.locator("label:has([name=limit]) #fault")).to_have_text(
        re.compile(advice)
    )


def test_an_effect_for_jokers_that_are_not_there_gets_a_caution(form):
    page = form()
    page.select_option("[name='effects.JOKER']", "=0")
    expect(page.locator("#fault")).to_contain_text("there are no jokers")


def test_cards_that_made_the_old_limit_make_the_new_one(form):
    page = form()
    page.fill("[name=limit]", "50")
    expect(page.locator("[name='effects.K']")).to_have_value("=50")
    page.keyboard.press("Enter")  # It finishes the field, and makes no table.
    assert made_rules(page) == nn.Rules(limit=50, effects={"K": "=50"})


def test_changes_made_with_no_network_reach_the_table(form):
    page = form()
    expect(page.locator("[name=tokens]")).to_be_visible()
    page.context.set_offline(True)
    page.fill("[name=tokens]", "6")
    page.select_option("[name=preset]", "taiwan")
    expect(page.locator("#fault")).to_have_text("Connecting to the server…")
    page.context.set_offline(False)
    expect(page.locator("[name=hand_size]")).to_have_value("5")
    assert made_rules(page) == nn.presets.TAIWAN.evolve(tokens=6)


@pytest.mark.parametrize(
    ("limit", "ace"), [(50, "=0..50"), (120, "=0..120"), (150, "=23..150")]
)
def test_a_range_that_ended_at_the_limit_moves_with_it(form, limit, ace):
    page = form()
    page.select_option("[name=preset]", "one_hundred")
    expect(page.locator("[name=limit]")).to_have_value("100")
    page.fill("[name=limit]", str(limit))
    expect(page.locator("[name='effects.AS']")).to_have_value(ace)
    effects = {"AS": ace, "AC": ace, "10": f"={limit}"}
    assert made_rules(page) == nn.presets.ONE_HUNDRED.evolve(
        limit=limit, effects=effects
    )


def test_a_table_that_cannot_be_dealt_has_the_real_reason_beside_the_field(
    server, form
):
    server.restart_with("@action\ndef knock(now, seat): pass\nreferee = knock")
    page = form()
    page.fill("[name=size]", "1")
    expect(page.locator("label:has([name=size]) .fault")).to_have_text(
        "A table is for 2 to 12 players."
    )
    page.fill("[name=size]", "2")
    page.check("[name='referee.knock']")
    page.check("[name='referee.knock.own']")
    expect(
        page.locator("label:has([name='referee.knock.own']) .fault")
    ).to_contain_text("are both called 'knock'")
    page.click("#make")
    expect(page.locator("#error")).to_contain_text("Untick one")


def test_each_message_stays_at_its_own_field_and_making_goes_to_the_first(form):
    page = form()
    page.fill("[name=tokens]", "five")
    at_tokens = page.locator("label:has([name=tokens]) .fault")
    expect(at_tokens).to_contain_text("Tokens must be")
    page.select_option("[name='effects.K']", "+10")
    page.fill("[name=hand_size]", "0")
    expect(page.locator("label:has([name=hand_size]) .fault")).to_contain_text(
        "1 to 20"
    )
    expect(at_tokens).to_contain_text("Tokens must be")
    page.click("#make")
    expect(page.locator("[name=hand_size]")).to_be_focused()
    expect(page.locator("[name=hand_size]")).to_be_in_viewport()


def test_using_a_tables_rules_again_keeps_its_hints_off(form):
    page = form()
    page.uncheck("[name=hints]")
    made_rules(page)
    page.click("#rules summary")
    page.click("#reuse")
    expect(page.locator("[name=rules]")).not_to_have_value("")
    expect(page.locator("[name=hints]")).not_to_be_checked()
