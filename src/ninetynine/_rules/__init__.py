"""The rules layer: cards, effects, house rules, presets and errors."""
