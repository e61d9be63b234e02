"""The manual's recipe for a fair deal, against hosts who cheat."""

import attrs
import pytest

import ninetynine as nn
from ninetynine.referee import Ruling
from tests.games import ROOT
from tests.test_docs import samples

RECIPE = {"nn": nn}
[CODE] = [
    t for _, t in samples(ROOT / "docs/guides/fair-deal.md") if "def is_fair" in t
]
exec(CODE, RECIPE)
digest, SECRET, WORDS, NAMES = RECIPE["digest"], "secret", ["a", "b"], ["Ava", "Ben"]


def tax_on_kings(now):
    if now.played and now.played.card.rank == "K" and now.tokens[now.played.seat] > 1:
        return Ruling(pay={now.played.seat: 1})
    return None


RULES = nn.Rules(tokens=2, referee=tax_on_kings)


def deal(rules=RULES, secret=SECRET, words=WORDS, **options):
    return nn.new_game(NAMES, rules=rules, seed=digest(secret, *words), **options)


def played(start, bot=None):
    table, bot = nn.Table(start), bot or nn.bots.RandomBot(1)
    while not (state := table.state).is_over:
        table.submit(bot(nn.view(state, state.turn)))
    return nn.from_json(nn.to_json(table.record), nn.Record)  # So it does load.


def is_fair(record, secret=SECRET, shown=None, rules=RULES, **agreed):
    shown = nn.referee.bind(shown or record, tax_on_kings)
    notes = {"promise": digest(SECRET), "words": WORDS, "seen": [*nn.history(shown, 0)]}
    return RECIPE["is_fair"](
        record, secret, **notes, players=NAMES, rules=rules, **agreed
    )


@pytest.mark.parametrize("agreed", [{}, {"leader": 1}, {"tokens": [1, 2]}])
@pytest.mark.parametrize("rules", [RULES, nn.Rules()])
def test_an_honest_game_passes(rules, agreed):
    assert is_fair(played(deal(rules, **agreed)), rules=rules, **agreed)


def test_a_card_moved_under_the_honest_seed_is_found():
    honest = deal()
    *rest, last, very_last = honest.stock
    record = played(attrs.evolve(honest, stock=(*rest, very_last, last)))
    assert record.start.seed == honest.seed
    assert not is_fair(record)


@pytest.mark.parametrize(
    "change",
    [{"secret": "luckier"}, {"words": ["a", "c"]}, {"rules": RULES.evolve(tokens=3)}],
    ids=["secret", "word", "rules"],
)
def test_a_deal_that_was_not_agreed_is_found(change):
    assert not is_fair(played(deal(**change)), change.get("secret", SECRET))


def test_another_game_than_the_one_played_is_found():
    real = played(deal())
    assert not is_fair(played(deal(), bot=nn.bots.RandomBot()), shown=real)
    assert not is_fair(nn.Record(real.start, real.moves[:5]), shown=real)


def test_a_forfeit_added_after_the_last_view_is_found():
    real = nn.Record(deal(), played(deal()).moves[:3])
    assert is_fair(real)
    assert not is_fair(nn.Record(deal(), [*real.moves, nn.Forfeit(0)]), shown=real)


def test_rulings_that_the_referee_would_not_make_are_found():
    def generous(now):
        return tax_on_kings(now) or (now.played and Ruling(note="Good luck!"))

    for forged in generous, lambda now: None:
        rules = RULES.evolve(referee=nn.referee.rule("tax_on_kings", forged))
        assert not is_fair(played(deal(rules)))
