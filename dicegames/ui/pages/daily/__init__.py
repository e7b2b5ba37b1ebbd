"""The daily game, day by day."""
