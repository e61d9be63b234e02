"""What a form for house rules needs. See :doc:`/guides/settings`."""

from ninetynine.settings._changes import cautions, changes, closest
from ninetynine.settings._form import HouseRule, Option, effects, options, referees

__all__ = [
    "HouseRule",
    "Option",
    "cautions",
    "changes",
    "closest",
    "effects",
    "options",
    "referees",
]
