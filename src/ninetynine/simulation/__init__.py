"""Many games at once: is a house rule fair, and how long does it take?"""

from ninetynine.simulation._plot import plot
from ninetynine.simulation._report import Report
from ninetynine.simulation._simulate import records, simulate

__all__ = ["Report", "plot", "records", "simulate"]
