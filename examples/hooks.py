"""Let handlers run a whole game: one plays each turn, and others keep the score."""

import ninetynine as nn
from ninetynine import events

hooks = nn.Hooks()
table = nn.Table(nn.new_game(["Ava", "Ben", "Cyrus"], seed=7), hooks=hooks)
bot = nn.bots.HeuristicBot()


@hooks.on(events.TurnStarted)
def take_turn(event: events.TurnStarted, state: nn.State) -> None:
    table.submit(bot(nn.view(state, event.seat)), seat=event.seat, ply=state.ply)


@hooks.on(events.TokensLost)
def keep_score(event: events.TokensLost, state: nn.State) -> None:
    print(nn.describe(event, state.names))


@hooks.on(events.GameEnded)
def congratulate(event: events.GameEnded, state: nn.State) -> None:
    print(f"After {state.ply} moves: {nn.describe(event, state.names)}")


if __name__ == "__main__":
    table.start()
