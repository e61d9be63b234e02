"""The host layer: hooks, tables, records, JSON, rule files and words."""
