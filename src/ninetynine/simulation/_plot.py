"""Drawing reports."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ninetynine._base.arguments import require, wrong_type
from ninetynine._base.extras import needing
from ninetynine.simulation._report import Report

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_BINS = 40


def plot(reports: Report | Mapping[str, Report], path: str | os.PathLike[str]) -> None:
    """Save a picture of the wins by bot and by seat, and of the game lengths.

    It needs the ``sim`` extra, and no screen.

    >>> report = nn.simulation.simulate([nn.bots.RandomBot()] * 2, games=10)
    >>> nn.simulation.plot({"Classic": report}, "classic.png")

    Args:
        reports: One report, or several by name to draw one above another.
        path: Where to save it; the suffix (``.png``, ``.svg``, ``.pdf``) picks the
            format. A name with none gets a PNG.
    """
    with needing("sim", "a plot"):
        from matplotlib.figure import Figure

    named = {"": reports} if isinstance(reports, Report) else reports
    if not isinstance(named, Mapping) or not named:
        raise wrong_type("reports", "a Report, or at least one by name", reports)
    figure = Figure(figsize=(13, 3.6 * len(named)), layout="constrained")
    rows = figure.subplots(len(named), 3, sharex="col", squeeze=False)
    for (name, report), (bots, seats, lengths) in zip(named.items(), rows, strict=True):
        games = require("a report", report, Report).games
        numbers = [f"Seat {seat}" for seat in range(len(report.bots))]
        _draw_rates(bots, report.bots, report.wins, report.intervals, games)
        _draw_rates(seats, numbers, report.seat_wins, report.seat_intervals, games)
        _draw_shared(bots, report.wins, report.shared_wins, games)
        _draw_shared(seats, report.seat_wins, report.seat_shared_wins, games)
        _draw_lengths(lengths, report)
        titles = ("Wins by bot", "Wins by seat", f"Length of {games:,} games")
        for axes, title in zip((bots, seats, lengths), titles, strict=True):
            axes.set_title(f"{name}: {title}" if name else title, parse_math=False)
            axes.tick_params(labelbottom=True)
            axes.spines[["top", "right"]].set_visible(False)
    # Left to choose, matplotlib would add ".png" to the name.
    figure.savefig(path, format=None if Path(path).suffix else "png")


def _draw_rates(
    axes: "Axes",
    labels: Sequence[str],
    wins: Sequence[int],
    intervals: Sequence[tuple[float, float]],
    games: int,
) -> None:
    places = range(len(labels))
    axes.barh(places, [100 * won / games for won in wins], color="#5b9a7b")
    lows, highs = (
        [100 * bound for bound in side] for side in zip(*intervals, strict=True)
    )
    axes.hlines(places, lows, highs, color="black")
    axes.axvline(100 / len(labels), color="grey", linestyle=":")
    axes.set_yticks(places, labels, parse_math=False)
    axes.invert_yaxis()
    axes.set_xlabel("% won alone, with 95% interval (dots: an equal share)")


def _draw_shared(
    axes: "Axes", alone: Sequence[int], shared: Sequence[int], games: int
) -> None:
    if any(shared):
        starts, widths = ([100 * n / games for n in each] for each in (alone, shared))
        axes.barh(range(len(alone)), widths, left=starts, color="#b7d6c6")
        axes.set_xlabel("% won alone, with 95% interval (pale: shared)")


def _draw_lengths(axes: "Axes", report: Report) -> None:
    if report.lengths:
        moves, counts = zip(*report.lengths, strict=True)
        # Bins of a whole number of moves, or some would catch more lengths than others.
        width = (moves[-1] - moves[0]) // _MOST_BINS + 1
        bins = range(moves[0], moves[-1] + width + 1, width)
        axes.hist(moves, bins=bins, weights=counts, color="#5b7f9a")
    axes.set_xlabel(f"moves ({report.unfinished:,} unfinished games left out)")
    axes.set_ylabel("games")
