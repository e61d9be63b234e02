"""The front layer: the command line and the PettingZoo environment."""
