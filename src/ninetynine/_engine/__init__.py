"""The game itself. Here: setting it up, recording it, and checking what is loaded."""
