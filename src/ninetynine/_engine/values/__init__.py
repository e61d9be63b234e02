"""What a game is made of: states, moves, events, seats and the shuffle."""
