"""The game layer: states, moves, events, ``apply`` and views."""
