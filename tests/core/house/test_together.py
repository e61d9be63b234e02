"""What must hold of the built-in rules, with any preset and with each other."""

import contextlib
import random
import shutil
from itertools import combinations

import pytest

import ninetynine as nn
from ninetynine import settings
from tests.core.cli.terminal import run_apart
from tests.games import ROOT, most_players

NAMES = [each.name for each in settings.referees()]
PAIRS = [*combinations(NAMES, 2)]
FOR_POINTS = ("zeus", "obstacle_race", "jubilee")
NUMBERS = {
    "limit": [150, 300],
    "hand_size": [1, 2, 4, 7],
    "tokens": [1, 2],
    "start_total": [10, 50, 99, 110],
    "stuck_cost": [2],
    "wrong_call_cost": [1],
    "decks": [2],
    "jokers": [0],
}


def from_the_form(rules, chance):
    """Change a few options and cards, to values that the form offers."""
    options = [each for each in settings.options() if not each.is_for_host]
    for _ in range(chance.randint(0, 4)):
        option, card = chance.choice(options), chance.choice(rules.deck)
        values = NUMBERS.get(option.key) or [*dict(option.choices)] or [True]
        effect = chance.choice(settings.effects(rules, card))[0]
        key = card.name or str(card.rank)
        change = chance.choice(
            [
                {option.key: chance.choice(values)},
                {"cards": {key: {"effect": effect}}}
                if card.name
                else {"effects": {key: effect}},
            ]
        )
        with contextlib.suppress(nn.RulesError):
            rules = rules.evolve(**change)
    return rules


def expected_standings(state, out_at):
    """Work them out from the rule, and from when each player was seen to go out."""
    points, teams = state.counter("points"), state.counter("team")
    rest = [seat for seat in range(len(teams)) if seat not in state.winners]

    def place(seat):
        if state.tokens[seat]:
            return 0, -points[seat], -state.tokens[seat]
        return 1, -out_at[seat], 0

    return {
        seat: min(place(s) for s in rest if s == seat or teams[s] == teams[seat] != 0)
        for seat in rest
    }


def check_standings(state, out_at):
    places = expected_standings(state, out_at)
    groups = state.standings[bool(state.winners) :]
    assert not state.winners or state.standings[0] == state.winners
    found = [{places[seat] for seat in group} for group in groups]
    assert all(len(each) == 1 for each in found)
    found = [each.pop() for each in found]
    assert found == sorted(found)
    # Those who go out in one move may still have gone one after the other.
    still_in = [each for each in found if not each[0]]
    assert len(still_in) == len(set(still_in))


def check_pair(preset, pair, seed, most):
    """Play one game under both orders. Tell whether the table was accepted."""
    chance = random.Random(f"{preset} {pair} {seed}")
    rules = from_the_form(nn.presets.get(preset), chance)
    players = min(chance.choice([2, 3, 4, 4, 6]), most_players(rules))
    try:
        state, twin = (
            nn.new_game(
                players, rules=rules, referee=order, seed=chance.random() and seed
            )
            for order in (pair, pair[::-1])
        )
    except nn.RulesError as error:
        assert error.key.startswith("referee.")  # noqa: PT017
        return False
    gave_up, out_at = set(), {}
    while not state.is_over and state.ply < most:
        views = [nn.view(state, seat) for seat in range(players)]
        assert [nn.view(twin, v.seat).moves for v in views] == [v.moves for v in views]
        assert all(views[seat].moves for seat in state.waiting_for)
        seat, move = chance.choice([(v.seat, m) for v in views for m in v.moves])
        if chance.random() < 0.01:
            move = nn.Forfeit(seat)
            gave_up.add(seat)
        state, twin = (nn.apply(each, move, seat=seat) for each in (state, twin))
        for field in "events", "hands", "stock", "tokens", "counters", "standings":
            assert getattr(state, field) == getattr(twin, field)
        for event in state.events:
            if isinstance(event, nn.events.PlayerEliminated):
                out_at[event.seat] = state.ply
        out = {seat for seat in range(players) if not state.tokens[seat]}
        assert out == gave_up if preset in FOR_POINTS else out >= gave_up
        assert not gave_up & {*state.waiting_for}
        check_standings(state, out_at)
    assert nn.from_json(nn.to_json(state), nn.State) == state
    if state.is_over and any(teams := state.counter("team")) and any(state.tokens):
        assert len({teams[seat] for seat in state.winners}) == 1 or state.round >= 10
    return True


@pytest.mark.parametrize("preset", nn.presets.names())
def test_some_pairs_with_each_preset(preset):
    pairs = [("jump_in", "knock"), *random.Random(preset).sample(PAIRS, 5)]
    assert any([check_pair(preset, pair, 0, 60) for pair in pairs])  # noqa: C419


@pytest.mark.slow
@pytest.mark.parametrize("preset", nn.presets.names())
def test_every_pair_with_each_preset(preset):
    assert any([check_pair(preset, pair, 1, 100) for pair in PAIRS])  # noqa: C419


@pytest.mark.parametrize("name", NAMES)
def test_a_copy_of_a_rule_plays_as_the_rule_does(name, tmp_path):
    copy = shutil.copy(ROOT / f"src/ninetynine/_house/{name}.py", tmp_path / "ours.py")
    assert "_house" not in copy.read_text(encoding="utf-8")
    rules = nn.referee.load(copy)
    assert nn.describe(rules) == nn.describe(nn.Rules(referee=name))
    bots = [nn.bots.RandomBot()] * 4
    ours, theirs = (
        next(nn.simulation.records(bots, games=1, rules=each, max_moves=150)).moves
        for each in (rules, nn.Rules(referee=name))
    )
    assert ours == theirs


def test_the_copies_play_together_in_the_terminal(tmp_path):
    house = ROOT / "src/ninetynine/_house"
    copies = [shutil.copy(house / f"{name}.py", tmp_path) for name in NAMES]
    done = run_apart("play", "--watch", "--seed=0", *(f"--referee={c}" for c in copies))
    assert "share the win" in done.stdout
