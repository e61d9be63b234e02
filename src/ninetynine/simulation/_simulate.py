"""Playing many games, here or on an executor."""

import contextlib
import copy
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future
from itertools import islice

import attrs

from ninetynine._base.arguments import MAX_SAFE_INTEGER, number_between, require
from ninetynine._base.extras import needing
from ninetynine._engine.names import seat_names
from ninetynine._engine.setup import new_game
from ninetynine._engine.shuffle import seed_text
from ninetynine._engine.soundness import check_enough_cards
from ninetynine._rules.rules import CLASSIC, Rules
from ninetynine.bots._bot import MAX_MOVES, Bot, checked_bots, checked_cap, play_out
from ninetynine.simulation._report import Report

# Games go out in batches, few enough at a time that memory stays flat.
_MOST_GAMES_IN_A_BATCH = 100
_MOST_BATCHES_UNDER_WAY = 128

# Counts by (what is counted, for which bot, seat or length). As all are whole
# numbers, the sum is the same however the games were shared out.
Tally = Counter[tuple[str, int]]


def simulate(
    bots: Iterable[Bot],
    *,
    games: int,
    rules: Rules = CLASSIC,
    seed: int | str = 0,
    max_moves: int = MAX_MOVES,
    executor: Executor | None = None,
    progress: bool = False,
) -> Report:
    """Play many games, moving every bot one seat up after each.

    Game ``n``, from 0, has the seed ``f"{seed}/{n}"`` and fresh copies of the bots,
    so the report is the same on any executor.

    >>> bots = [nn.bots.HeuristicBot(), nn.bots.RandomBot()]
    >>> sum(nn.simulation.simulate(bots, games=20).wins)
    20

    Args:
        bots: One for each player.
        games: How many games; a multiple of the players gives each every seat alike.
        rules: The house rules.
        seed: Fixes every game.
        max_moves: Where a game is stopped and counted as unfinished.
        executor: Where to play. It is left open. By default, this thread.
        progress: Whether to show a bar on standard error (extra ``sim``).

    Raises:
        BotError: For the first game in which a bot fails.
    """
    match = _Match(
        checked_bots(bots),
        require("rules", rules, Rules),
        seed_text(seed),
        checked_cap(max_moves),
    )
    players = len(seat_names(len(match.bots)))
    check_enough_cards(rules, players)
    games = number_between("games", games, 1, MAX_SAFE_INTEGER)
    size = max(1, min(_MOST_GAMES_IN_A_BATCH, games // 64))
    batches = (range(n, min(n + size, games)) for n in range(0, games, size))
    tally: Tally = Counter()
    with contextlib.ExitStack() as stack:
        advance = stack.enter_context(_progress_bar(games)) if progress else None
        results: Iterator[Tally] = map(match.play, batches)
        if executor is not None:
            remote = _on(require("executor", executor, Executor), match, batches)
            results = stack.enter_context(contextlib.closing(remote))
        for result in results:
            tally.update(result)
            if advance:
                advance(result["games", 0])
    return _report(match.bots, tally)


@attrs.frozen
class _Match:
    bots: tuple[Bot, ...]
    rules: Rules
    seed: str
    max_moves: int

    def play(self, numbers: range) -> Tally:
        players = len(self.bots)
        tally: Tally = Counter({("games", 0): len(numbers)})
        for number in numbers:
            seating = [(seat - number) % players for seat in range(players)]
            bots = [copy.deepcopy(self.bots[index]) for index in seating]
            start = new_game(players, rules=self.rules, seed=f"{self.seed}/{number}")
            end = play_out(start, bots, max_moves=self.max_moves)
            if not end.is_over:
                tally["unfinished", 0] += 1
                continue
            tally["length", end.ply] += 1
            tally["shared", 0] += end.winner is None
            kind = "shared_wins" if end.winner is None else "wins"
            for seat in end.winners:
                tally[kind, seating[seat]] += 1
                tally[f"seat_{kind}", seat] += 1
        return tally


def _on(
    executor: Executor, match: _Match, batches: Iterator[range]
) -> Generator[Tally, None, None]:
    """Yield results in order. ``Executor.map`` would submit every batch at once."""
    under_way: deque[Future[Tally]] = deque()
    try:
        while True:
            for batch in islice(batches, _MOST_BATCHES_UNDER_WAY - len(under_way)):
                under_way.append(executor.submit(match.play, batch))
            if not under_way:
                return
            yield under_way.popleft().result()
    finally:
        for future in under_way:
            future.cancel()


@contextlib.contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], object]]:
    with needing("sim", "a progress bar"):
        from tqdm import tqdm
    with tqdm(total=games, unit="game") as bar:
        yield bar.update


def _report(bots: tuple[Bot, ...], tally: Tally) -> Report:
    def for_each(kind: str) -> tuple[int, ...]:
        return tuple(tally[kind, index] for index in range(len(bots)))

    lengths = ((n, count) for (kind, n), count in tally.items() if kind == "length")
    return Report(
        bots=tuple(getattr(bot, "__name__", type(bot).__name__) for bot in bots),
        games=tally["games", 0],
        wins=for_each("wins"),
        shared_wins=for_each("shared_wins"),
        seat_wins=for_each("seat_wins"),
        seat_shared_wins=for_each("seat_shared_wins"),
        shared=tally["shared", 0],
        unfinished=tally["unfinished", 0],
        lengths=tuple(sorted(lengths)),
    )
