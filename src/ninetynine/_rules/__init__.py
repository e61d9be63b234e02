"""What a table agrees on: cards, effects, options and presets."""
