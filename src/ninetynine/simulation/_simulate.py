"""Playing many games, here or on an executor."""

import contextlib
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, wait
from itertools import islice

from ninetynine._base.arguments import MAX_SAFE_INTEGER, number_between, require
from ninetynine._base.extras import needing
from ninetynine._engine.records import Record
from ninetynine._rules.referees import Referees
from ninetynine._rules.rules import CLASSIC, Rules
from ninetynine._rules.supplying import with_code
from ninetynine.bots._bot import MAX_MOVES, Bot
from ninetynine.simulation._match import Match, Tally
from ninetynine.simulation._report import Report

# Games go out in batches, few enough at a time that memory stays flat.
_MOST_GAMES_IN_A_BATCH = 100
_GAMES_IN_A_FAST_BATCH = (1_000, 10_000)
_MOST_BATCHES_UNDER_WAY = 128


def simulate(
    bots: Iterable[Bot],
    *,
    games: int,
    rules: Rules = CLASSIC,
    seed: int | str = 0,
    max_moves: int = MAX_MOVES,
    executor: Executor | None = None,
    progress: bool = False,
    fast: bool = False,
    referee: Referees = None,
) -> Report:
    """Play many games, moving every bot one seat up after each.

    Game ``n``, from 0, has the seed ``f"{seed}/{n}"`` and fresh copies of the bots,
    so the report is the same on any executor.

    >>> bots = [nn.bots.HeuristicBot(), nn.bots.RandomBot()]
    >>> sum(nn.simulation.simulate(bots, games=20).wins)
    20

    Args:
        bots: One for each player.
        games: How many games. With a multiple of the number of players, each bot sits
            in each seat equally often.
        rules: The house rules.
        seed: Fixes every game.
        max_moves: Where a game is stopped and counted as unfinished.
        executor: Where to play. It is left open. By default, this thread.
        progress: Whether to show a bar on standard error (extra ``sim`` or
            ``batch``).
        fast: Whether to play in the compiled kernel (extra ``batch``). The report is
            the same, but only ``RandomBot``, ``CasualBot`` and ``HeuristicBot`` can
            play.
        referee: House rules to add to those of ``rules``. What one raises gets a note
            of the game's number and the ply.

    Raises:
        BotError: For the first game in which a bot fails.
    """
    rules = with_code(require("rules", rules, Rules), referee, "add")
    match = Match(bots, rules, seed, max_moves, require("fast", fast, bool))
    games = number_between("games", games, 1, MAX_SAFE_INTEGER)
    fewest, most = _GAMES_IN_A_FAST_BATCH if fast else (1, _MOST_GAMES_IN_A_BATCH)
    size = max(fewest, min(most, games // 64))
    if fast:
        match.play(range(0))  # Compiles once, here, and not in every worker.
    batches = (range(n, min(n + size, games)) for n in range(0, games, size))
    tally: Tally = Counter()
    with contextlib.ExitStack() as stack:
        advance = stack.enter_context(_progress_bar(games)) if progress else None
        results: Iterator[Tally] = (match.play(batch) for batch in batches)
        if executor is not None:
            remote = _on(require("executor", executor, Executor), match, batches)
            results = stack.enter_context(contextlib.closing(remote))
        for result in results:
            tally.update(result)
            if advance:
                advance(result["games", 0])
    return match.report(tally)


def records(
    bots: Iterable[Bot],
    *,
    games: int,
    rules: Rules = CLASSIC,
    seed: int | str = 0,
    max_moves: int = MAX_MOVES,
    referee: Referees = None,
) -> Iterator[Record]:
    """Yield the record of each game that :func:`simulate` would play, lazily.

    In game ``n``, the bot at index ``i`` has the seat ``(i + n) % len(bots)``.

    >>> bots = [nn.bots.HeuristicBot(), nn.bots.RandomBot()]
    >>> [record.start.seed for record in nn.simulation.records(bots, games=2)]
    ['0/0', '0/1']

    Raises:
        BotError: On reaching a game in which a bot fails.
    """
    rules = with_code(require("rules", rules, Rules), referee, "add")
    match = Match(bots, rules, seed, max_moves)
    games = number_between("games", games, 1, MAX_SAFE_INTEGER)
    # map() would take a StopIteration from a user's code for the end of the games.
    return (match.record(number) for number in range(games))


def _on(
    executor: Executor, match: Match, batches: Iterator[range]
) -> Generator[Tally, None, None]:
    """Yield results in order. ``Executor.map`` would submit every batch at once."""
    under_way: deque[Future[Tally]] = deque()
    try:
        while True:
            for batch in islice(batches, _MOST_BATCHES_UNDER_WAY - len(under_way)):
                under_way.append(executor.submit(match.play, batch))
            if not under_way:
                return
            # In short steps, since on Windows Ctrl-C does not interrupt a wait.
            while not wait([under_way[0]], timeout=0.2).done:
                pass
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
