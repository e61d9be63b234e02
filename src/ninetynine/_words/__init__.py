"""Words: what people read and what they type."""
