"""Opponents. A bot is any function from a view to a move."""

from ninetynine._play.bot import Bot, RandomBot, play_out
from ninetynine._play.heuristic import HeuristicBot
from ninetynine._play.search import SearchBot
from ninetynine._rules.publish import publish as _publish

__all__ = ["Bot", "HeuristicBot", "RandomBot", "SearchBot", "play_out"]
_publish(globals())
