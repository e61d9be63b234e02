"""The game itself: states, moves, events, and one file for each mechanic."""
