"""Many games at once: is a house rule fair, and how long does it take?"""

from ninetynine._play.plot import plot
from ninetynine._play.report import Report
from ninetynine._play.simulate import simulate

__all__ = ["Report", "plot", "simulate"]
