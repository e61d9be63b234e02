"""Hooks, and the table that calls them."""
