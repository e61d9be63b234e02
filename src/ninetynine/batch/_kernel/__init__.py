"""The rules again, for numba: the steps of ``_engine`` under the same names.

Tests hold this copy to ``apply``. It makes no events, and a step changes its game in
place.
"""
