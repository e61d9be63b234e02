"""Bots for tests and benchmarks, at module level so that other processes find them."""

import ninetynine as nn


def thrifty(view):
    """Make the highest total, with a 4, 9, 10 or king only as a last resort."""
    options = list(zip(view.legal_moves, view.totals, strict=True))
    plain = [o for o in options if o[0].card.rank not in ("4", "9", "10", "K")]
    return max(plain or options, key=lambda option: option[1])[0]


def quitter(view):
    return nn.Forfeit(view.seat)


def crashes_at_ply_5(view):
    if view.ply >= 5:
        raise KeyError("oops")
    return view.legal_moves[0]


class FailsWhenReused:
    def __init__(self):
        self.last_ply = -1

    def __call__(self, view):
        if view.ply <= self.last_ply:
            raise AssertionError("this bot has played an earlier game")
        self.last_ply = view.ply
        return view.legal_moves[0]


class Diary(nn.bots.Observer):
    def __init__(self):
        self.views = []

    def observe(self, view):
        self.views.append(view)

    def __call__(self, view):
        assert self.views[-1] == view
        return view.legal_moves[0]
