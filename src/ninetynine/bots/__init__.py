"""Opponents. A bot is any function from a view to a move."""

from ninetynine.bots._bot import Bot, Observer, next_move, play_out
from ninetynine.bots._instant import CasualBot, HeuristicBot, RandomBot
from ninetynine.bots._search import SearchBot
from ninetynine.bots._waiting import might_step_in

__all__ = [
    "Bot",
    "CasualBot",
    "HeuristicBot",
    "Observer",
    "RandomBot",
    "SearchBot",
    "might_step_in",
    "next_move",
    "play_out",
]
