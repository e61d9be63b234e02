from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

import ninetynine as nn
from tests.games import SEEDS, new_games, random_states

SVG = "{http://www.w3.org/2000/svg}"


def texts(picture, tag="text"):
    return [each.text for each in ElementTree.fromstring(picture).iter(SVG + tag)]


@settings(max_examples=25)
@given(new_games(), SEEDS)
def test_any_table_is_well_formed_and_has_its_words_as_a_text_alternative(start, seed):
    state = random_states(start, seed, forfeits=0.03, most=30)[-1]
    for seat, lang in (0, "fa"), (None, "en"):
        view = nn.view(state, seat)
        assert texts(nn.svg.table(view, lang=lang), "desc") == [
            nn.describe(view, lang=lang)
        ]
    assert str(state.total) in texts(state._repr_svg_())


def test_names_stay_text():
    names = ["<script>&", '"/><a \uffff']
    picture = nn.svg.table(nn.view(nn.new_game(names, seed=0), 0))
    assert {"<script>&", '"/><a \ufffd'} <= set(texts(picture))
    tags = {
        each.tag.removeprefix(SVG) for each in ElementTree.fromstring(picture).iter()
    }
    assert tags <= {"svg", "title", "desc", "g", "rect", "path", "text", "circle"}


def test_a_view_shows_one_hand_and_a_state_all():
    state = nn.position(["KS KH KD", "QS QH QD"], total=5, seed=0)
    mine, whole = texts(nn.view(state, 0)._repr_svg_()), texts(state._repr_svg_())
    assert (mine.count("K"), mine.count("Q")) == (3, 0)
    assert (whole.count("K"), whole.count("Q")) == (3, 3)


@pytest.mark.parametrize(
    ("card", "lang", "title", "shown"),
    [
        ("10H", "en", "ten of hearts", ["10"]),
        ("10H", "fa", "ده دل", ["۱۰"]),
        ("[double_play]", "en", "double play", ["double", "play"]),
    ],
)
def test_a_card(card, lang, title, shown):
    picture = nn.svg.card(nn.Card.parse(card), lang=lang)
    assert (texts(picture, "title"), texts(picture)) == ([title], shown)
    assert lang != "en" or nn.Card.parse(card)._repr_svg_() == picture


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_an_open_table_shows_every_hand_and_not_the_stock(lang):
    state = nn.new_game(3, seed=0)
    picture = nn.svg.open_table(state, lang=lang)
    shown = [c for c in state.rules.deck if nn.describe(c, lang=lang) in picture]
    assert {*shown} == {card for hand in state.hands for card in hand}
    with pytest.raises(TypeError, match="State"):
        nn.svg.open_table(nn.view(state, 0))
