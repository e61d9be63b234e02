"""The play layer: bots and simulation."""
