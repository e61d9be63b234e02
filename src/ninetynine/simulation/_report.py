"""The results of a simulation."""

import html
from itertools import accumulate
from typing import Literal, TypedDict, final

import attrs

from ninetynine._base.intervals import wilson


class Row(TypedDict):
    kind: Literal["bot", "seat"]
    name: str
    wins: int
    shared_wins: int
    rate: float
    low: float
    high: float
    among_winners: float


@final
@attrs.frozen(kw_only=True)
class Report:
    """What :func:`simulate` found. ``print(report)`` shows it as a table.

    ``sum(wins) + shared + unfinished`` is ``games``. Intervals are Wilson's, at 95%,
    for the share of all games won alone.

    Attributes:
        bots (tuple[str, ...]): A name for each bot, in the order given.
        games (int): How many games were played.
        wins (tuple[int, ...]): The games that each bot won alone.
        shared_wins (tuple[int, ...]): The games whose win each bot shared.
        seat_wins (tuple[int, ...]): The games won alone from each seat.
        seat_shared_wins (tuple[int, ...]): The games whose win each seat shared.
        shared (int): The games with several winners.
        unfinished (int): The games stopped at ``max_moves``.
        lengths (tuple[tuple[int, int], ...]): Each length in moves, shortest first,
            with how many finished games had it.
        cards (int): The cards played in all the finished games.
        rounds (int): The rounds in them.
    """

    bots: tuple[str, ...]
    games: int
    wins: tuple[int, ...]
    shared_wins: tuple[int, ...]
    seat_wins: tuple[int, ...]
    seat_shared_wins: tuple[int, ...]
    shared: int
    unfinished: int
    lengths: tuple[tuple[int, int], ...] = attrs.field(repr=False)
    cards: int = 0
    rounds: int = 0

    @property
    def intervals(self) -> tuple[tuple[float, float], ...]:
        """The low and high bound of each bot's win rate."""
        return tuple(wilson(wins, self.games) for wins in self.wins)

    @property
    def seat_intervals(self) -> tuple[tuple[float, float], ...]:
        """The low and high bound of each seat's win rate."""
        return tuple(wilson(wins, self.games) for wins in self.seat_wins)

    @property
    def mean_length(self) -> float | None:
        """The mean number of moves in a finished game; ``None`` if none finished."""
        return self._mean(sum(length * count for length, count in self.lengths))

    @property
    def mean_cards(self) -> float | None:
        """The same for cards played. Choices and draws are moves too, but no cards."""
        return self._mean(self.cards)

    @property
    def mean_rounds(self) -> float | None:
        """The same for rounds."""
        return self._mean(self.rounds)

    def _mean(self, total: int) -> float | None:
        return total / (self.games - self.unfinished) if self.lengths else None

    def to_dict(self) -> dict[str, object]:
        """Give the report as plain data that ``json.dumps`` takes."""
        fields: dict[str, object] = attrs.asdict(self)
        fields["intervals"] = self.intervals
        fields["seat_intervals"] = self.seat_intervals
        for name in "mean_length", "mean_cards", "mean_rounds":
            fields[name] = getattr(self, name)
        fields["length_spread"] = _spread(self.lengths)
        return {name: _as_lists(value) for name, value in fields.items()}

    def rows(self) -> list[Row]:
        """Give a dict for each bot and then each seat, for ``pandas.DataFrame``.

        The keys are ``kind`` (``"bot"`` or ``"seat"``), ``name``, ``wins``,
        ``shared_wins``, ``rate``, the interval's ``low`` and ``high``, and
        ``among_winners``: the share of games won, alone or not.
        """
        seats = map(str, range(len(self.bots)))
        bots = zip(self.bots, self.wins, self.shared_wins, strict=True)
        by_seat = zip(seats, self.seat_wins, self.seat_shared_wins, strict=True)
        return [self._row("bot", *each) for each in bots] + [
            self._row("seat", *each) for each in by_seat
        ]

    def _row(
        self, kind: Literal["bot", "seat"], name: str, wins: int, tied: int
    ) -> Row:
        low, high = wilson(wins, self.games)
        return Row(
            kind=kind,
            name=name,
            wins=wins,
            shared_wins=tied,
            rate=wins / self.games,
            low=low,
            high=high,
            among_winners=(wins + tied) / self.games,
        )

    def __str__(self) -> str:
        width = max(map(len, ("Seat", *self.bots)))
        lines = []
        for table in self._tables():
            for name, wins, rate, interval, shared, among in table:
                lines.append(
                    f"{name:<{width}} {wins:>8} {rate:>7} {interval:>16} {shared:>8}"
                    f" {among:>14}"
                )
            lines.append("")
        return "\n".join([*lines, *self._summary()])

    def _repr_html_(self) -> str:
        lines = []
        for table in self._tables():
            for index, cells in enumerate(table):
                tag = "td" if index else "th"
                row = "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in cells)
                lines.append(f"<tr>{row}</tr>")
        return f"<table>{''.join(lines)}</table><p>{'<br>'.join(self._summary())}</p>"

    def _tables(self) -> list[list[tuple[str, ...]]]:
        """Give the cells of the bots' table and the seats', each under its heading."""
        return [
            [
                (
                    kind.title(),
                    "Wins",
                    "Rate",
                    "95% interval",
                    "Shared",
                    "Among winners",
                ),
                *(_cells(row) for row in self.rows() if row["kind"] == kind),
            ]
            for kind in ("bot", "seat")
        ]

    def _summary(self) -> list[str]:
        lines = [
            f"Games: {self.games:,}, shared wins: {self.shared:,}, "
            f"unfinished: {self.unfinished:,}"
        ]
        if spread := _spread(self.lengths):
            marks = ", ".join(f"{name} {moves:,}" for name, moves in spread.items())
            lines.append(f"Moves a game: mean {self.mean_length:,.1f}, {marks}")
            lines.append(
                f"Cards a game: mean {self.mean_cards:,.1f}. "
                f"Rounds a game: mean {self.mean_rounds:,.1f}."
            )
        return lines


def _cells(row: Row) -> tuple[str, ...]:
    interval = f"{row['low']:.1%} to {row['high']:.1%}"
    wins, shared = f"{row['wins']:,}", f"{row['shared_wins']:,}"
    rate, among = f"{row['rate']:.1%}", f"{row['among_winners']:.1%}"
    return row["name"], wins, rate, interval, shared, among


def _spread(lengths: tuple[tuple[int, int], ...]) -> dict[str, int]:
    """Give percentiles by nearest rank, or nothing if no game finished."""
    seen = list(accumulate(count for _, count in lengths))
    percents = {"min": 0, "p5": 5, "median": 50, "p95": 95, "max": 100} if seen else {}
    return {
        name: next(
            length
            for (length, _), so_far in zip(lengths, seen, strict=True)
            if so_far * 100 >= percent * seen[-1]
        )
        for name, percent in percents.items()
    }


def _as_lists(value: object) -> object:
    if isinstance(value, tuple | list):
        return [_as_lists(item) for item in value]
    return value
