"""What the player keeps: games, settings and practice."""
