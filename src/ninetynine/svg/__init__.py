"""Pictures of cards and tables, as self-contained SVG text.

A notebook draws a ``Card``, a ``View`` or a ``State`` by itself.
"""

from ninetynine.svg._cards import card
from ninetynine.svg._table import open_table, table

__all__ = ["card", "open_table", "table"]
