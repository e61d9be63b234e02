"""The JSON format: reading it strictly, writing it, and its schema."""
