"""``apply`` and its steps, with one file for each mechanic."""
