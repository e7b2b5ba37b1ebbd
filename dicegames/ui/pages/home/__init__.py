"""Home: one click starts a game, and under the games is what is going on."""
