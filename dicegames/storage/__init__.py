"""What the player keeps: games, people, settings and training."""
