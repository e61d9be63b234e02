"""Languages, sentences and typed moves."""
