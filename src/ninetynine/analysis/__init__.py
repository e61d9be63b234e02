"""Hints and reviews, found by playing each move out many times."""

from ninetynine._engine.values.advice import Advice, Mistake
from ninetynine.analysis._analyse import analyse
from ninetynine.analysis._review import review

__all__ = ["Advice", "Mistake", "analyse", "review"]
