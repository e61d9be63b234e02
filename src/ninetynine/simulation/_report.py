"""The results of a simulation."""

import math
from itertools import accumulate
from typing import final

import attrs

_Z_95 = 1.959963984540054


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
        lengths (tuple[tuple[int, int], ...]): Rising pairs of a length in moves and
            how many finished games had it.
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

    @property
    def intervals(self) -> tuple[tuple[float, float], ...]:
        """The low and high bound of each bot's win rate."""
        return tuple(_wilson(wins, self.games) for wins in self.wins)

    @property
    def seat_intervals(self) -> tuple[tuple[float, float], ...]:
        """The low and high bound of each seat's win rate."""
        return tuple(_wilson(wins, self.games) for wins in self.seat_wins)

    @property
    def mean_length(self) -> float | None:
        """The mean number of moves in a finished game; ``None`` if none finished."""
        moves = sum(length * count for length, count in self.lengths)
        return moves / (self.games - self.unfinished) if self.lengths else None

    def to_dict(self) -> dict[str, object]:
        """Give the report as plain data that ``json.dumps`` takes."""
        fields: dict[str, object] = attrs.asdict(self)
        fields["intervals"] = self.intervals
        fields["seat_intervals"] = self.seat_intervals
        fields["mean_length"] = self.mean_length
        fields["length_spread"] = _spread(self.lengths)
        return {name: _as_lists(value) for name, value in fields.items()}

    def __str__(self) -> str:
        seats = tuple(map(str, range(len(self.bots))))
        width = max(map(len, ("Seat", *self.bots)))
        lines = []
        for title, names, wins, shared in (
            ("Bot", self.bots, self.wins, self.shared_wins),
            ("Seat", seats, self.seat_wins, self.seat_shared_wins),
        ):
            lines.append(f"{title:<{width}}     Wins    Rate     95% interval   Shared")
            for name, won, tied in zip(names, wins, shared, strict=True):
                low, high = _wilson(won, self.games)
                lines.append(
                    f"{name:<{width}} {won:>8,} {won / self.games:>7.1%} "
                    f"{f'{low:.1%} to {high:.1%}':>16} {tied:>8,}"
                )
            lines.append("")
        lines.append(
            f"Games: {self.games:,}, shared wins: {self.shared:,}, "
            f"unfinished: {self.unfinished:,}"
        )
        if spread := _spread(self.lengths):
            marks = ", ".join(f"{name} {moves:,}" for name, moves in spread.items())
            lines.append(f"Moves a game: mean {self.mean_length:,.1f}, {marks}")
        return "\n".join(lines)


def _wilson(wins: int, games: int) -> tuple[float, float]:
    z_squared = _Z_95**2
    centre = (wins + z_squared / 2) / (games + z_squared)
    reach = _Z_95 * math.sqrt(wins * (games - wins) / games + z_squared / 4)
    reach /= games + z_squared
    # The ends are exact, where rounding could leave the rate outside its interval.
    return centre - reach if wins else 0.0, centre + reach if wins < games else 1.0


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
