"""A user's programs pass mypy at its strictest, and their mistakes do not."""

import subprocess
import sys

import pytest

from tests.games import ROOT

PROGRAM = """\
from typing import assert_type

import ninetynine as nn
from ninetynine import events
from ninetynine import pydantic as fields

rules = nn.presets.get("japan").evolve(tokens=2, effects={"10": "+10 or -10", "K": 10})
state = nn.position(["KS 5H 2C", "KH 5D 2D"], rules=nn.Rules(effects={nn.Rank.KING: 1}))
hooks = nn.Hooks()

@hooks.on(events.TokensLost)
async def lost(event: events.TokensLost, state: nn.State) -> None: ...

@hooks.on(events.CardPlayed)
@hooks.on(events.PlayerStuck)
async def either(event: events.CardPlayed | events.PlayerStuck, state: nn.State) -> int:
    return event.seat

async def relay(event: events.CardPlayed, stuck: events.PlayerStuck) -> int:
    return await either(event, state) + await either(stuck, state)

changes: dict[nn.Rank, str] = {nn.Rank.NINE: "+9"}
nn.referee.Ruling(effects=changes), nn.Rules(effects=changes)
mixed = [nn.bots.HeuristicBot(), nn.bots.RandomBot()]
nn.bots.play_out(state, mixed)

@hooks.on(events.CardPlayed)
def logged(event: events.CardPlayed, state: nn.State, prefix: str = "") -> None: ...

def relay_with_more(event: events.CardPlayed) -> None:
    logged(event, state, "> ")
    logged(event, state, prefix="> ")

hooks.off(lost)
table = nn.Table(nn.Record(state, [nn.Play("KS")]), hooks=hooks)
move = assert_type(nn.from_json("{}", nn.Move), nn.Move)
assert_type(nn.from_dict(nn.to_dict(state), nn.State), nn.State)
nn.from_json("{}", events.Event), nn.json_schema(nn.View)["title"]
match nn.parse_move("k", nn.view(nn.determinize(nn.view(state, 0), seed=1), None)):
    case nn.Play(card, effect):
        assert_type(card, nn.Card)
        assert_type(effect, nn.Effect | None)
try:
    table.submit(move, seat={"ava": 0}.get("ben"), ply=0)
except nn.IllegalMoveError as error:
    print(error.code is nn.ErrorCode.OVER_LIMIT, nn.describe(error))
bots: list[nn.bots.Bot] = [nn.bots.RandomBot(1), nn.bots.SearchBot(2, playouts=9)]
assert_type(nn.simulation.simulate(bots, games=1).wins, tuple[int, ...])

view = next(nn.history(nn.Record(state), 0, since=1))
assert_type((view.in_round, view.plays_owed), tuple[tuple[bool, ...], int])
spanish = assert_type(nn.load_language("es.toml"), nn.Language)
nn.svg.table(view, lang=spanish), nn.describe(nn.Move.parse("draw 0"), short=True)
nn.Rules(decks=0, cards={"a": {"count": 9, "effect": "+0"}}, without=["2"]).deck[0].name
assert_type(nn.simulation.simulate(bots, games=1).rows()[0]["rate"], float)
env = nn.rl.env(finish="together")
assert_type(env.action_of(bots[0](env.view("player_0"))), int)

games, gym = nn.batch.Games(3), nn.rl.gym_env(bots)
print(games.step([0, 0, 0]).winners, games.observation, gym.action_masks(), gym.step(0))

def bullseye(now: nn.referee.Moment) -> nn.referee.Ruling | None:
    order = assert_type(now.shuffled(now.hands[0]), tuple[nn.Card, ...])
    return now.played and nn.referee.Ruling(
        gain={now.played.seat: now.counter("a")[0]}, hands={0: order, 1: "5S"},
        show={0: None, 1: [0]}, counters={"a": {0: 1}}, effects={"9": "+0"},
    )

nn.Table(nn.Record(state, tags={"a": "b"}), referee=[bullseye])
nn.apply(state, nn.referee.refer(state, move, bullseye, seat=0))

@nn.referee.action(must=True)
def pick(now: nn.referee.Moment, seat: int) -> dict[nn.Card, nn.Play | None]:
    return {card: nn.Play(card) for card in now.hands[seat]}

@nn.referee.card_rule
def more(
    now: nn.referee.Moment, card: nn.Card, old: tuple[nn.Effect, ...]
) -> list[nn.Effect | str]:
    return [*old, "+1"] if now.chosen("pick") else [*old]

@nn.referee.sign
def holder(now: nn.referee.Moment, viewer: int | None) -> dict[int, bool]:
    return {seat: True for seat in now.seats if now.secret("a")[seat]}

@nn.referee.sign(label="Top")
def top(now: nn.referee.Moment, viewer: int | None) -> tuple[nn.Card, ...] | None:
    return now.stock[:3] or None

nn.referee.rule("shown", holder, top, omit=["tokens"], cards={"7": "Lucky."})
gifts: dict[int | str, dict[int, str]] = {0: {1: "9H"}, "stock": {0: "5S"}}
passed = {0: {1: view.hand}}
nn.referee.Ruling(give=gifts, secrets={"a": {0: 1}}), nn.referee.Ruling(give=passed)
nn.referee.Ruling(give={0: {1: "9H"}, "stock": {0: view.hand}})
assert_type(nn.narrate(view), list[str]), nn.describe(view.signs[0], view)
nn.referee.sign(bullseye)  # type: ignore[type-var]

ours = [bullseye, pick, more, "knock"]
nn.Rules(referee=ours).evolve(referee=nn.referee.rule("both", pick, more))

def handle(move: fields.Move) -> fields.View:
    return nn.view(nn.apply(state, assert_type(move, nn.Move)), 0)

# Under --strict, each of these is an error unless mypy finds the mistake.
state.total = 5  # type: ignore[misc]
rules.evolve(token=1)  # type: ignore[call-arg]
nn.apply(state, "KS")  # type: ignore[arg-type]
hooks.on(events.CardPlayed)(lost)  # type: ignore[arg-type]
nn.Rules(drawing="by hand")  # type: ignore[arg-type]
events.CardDrawn(0)  # type: ignore[call-arg]
nn.referee.Ruling(gain=[1])  # type: ignore[arg-type]
nn.referee.action(bullseye)  # type: ignore[type-var]
nn.new_gam  # type: ignore[attr-defined]
"""


@pytest.mark.slow
def test_users_see_no_any(tmp_path):
    pytest.importorskip("pettingzoo")
    (tmp_path / "program.py").write_text(PROGRAM)
    examples = [ROOT / f"examples/{name}.py" for name in ("quickstart", "hooks")]
    command = [sys.executable, "-m", "mypy", "--strict", "--disallow-any-expr"]
    done = subprocess.run(
        [*command, "program.py", *examples],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout
