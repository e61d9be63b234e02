"""The ways in for stored values and language files."""
