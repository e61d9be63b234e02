"""The hosting guide's recipe for a fair deal, against hosts who cheat."""

import attrs
import pytest

import ninetynine as nn
from ninetynine.referee import Ruled, Ruling, refer
from tests.games import ROOT
from tests.test_docs import samples

RECIPE = {"nn": nn}
[CODE] = [t for _, t in samples(ROOT / "docs/guides/hosting.md") if "def is_fair" in t]
exec(CODE, RECIPE)
digest, SECRET, WORDS, NAMES = RECIPE["digest"], "secret", ["a", "b"], ["Ava", "Ben"]
RULES = nn.Rules(rulings=True, tokens=2)


def tax_on_kings(now):
    if now.played and now.played.card.rank == "K" and now.tokens[now.played.seat] > 1:
        return Ruling(pay={now.played.seat: 1})
    return None


def deal(rules=RULES, secret=SECRET, words=WORDS):
    return nn.new_game(NAMES, rules=rules, seed=digest(secret, *words))


def played(start, referee=tax_on_kings, bot=None):
    table, bot = nn.Table(start), bot or nn.bots.HeuristicBot()
    while not (state := table.state).is_over:
        table.submit(refer(state, bot(nn.view(state, state.turn)), referee))
    return nn.from_json(nn.to_json(table.record), nn.Record)  # So it does load.


def is_fair(record, secret=SECRET, shown=None, rules=RULES, referee=tax_on_kings):
    return RECIPE["is_fair"](
        record,
        secret,
        promise=digest(SECRET),
        words=WORDS,
        names=NAMES,
        rules=rules,
        seen=[*nn.history(shown or record, 0)],
        referee=referee,
    )


def test_an_honest_game_passes():
    record = played(deal())
    assert any(isinstance(move, Ruled) for move in record.moves)
    assert is_fair(record)
    assert is_fair(played(deal(nn.Rules()), None), rules=nn.Rules(), referee=None)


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


def test_rulings_that_the_referee_would_not_make_are_found():
    def generous(now):
        return tax_on_kings(now) or (now.played and Ruling(note="Good luck!"))

    assert not is_fair(played(deal(), generous))
    assert not is_fair(played(deal(), None))
    assert not is_fair(played(deal()), referee=None)
    assert not is_fair(nn.Record(deal(), [Ruling(pay={0: 1})]))
