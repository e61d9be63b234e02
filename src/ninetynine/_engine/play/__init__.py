"""The steps of ``apply``, with one file for each mechanic."""
