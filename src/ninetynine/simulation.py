"""Many games at once: is a house rule fair, and how long does it take?"""

from ninetynine._play.plot import plot
from ninetynine._play.report import Report
from ninetynine._play.simulate import simulate
from ninetynine._rules.publish import publish as _publish

__all__ = ["Report", "plot", "simulate"]
_publish(globals())
