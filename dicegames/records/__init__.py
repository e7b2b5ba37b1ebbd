"""A game as it is stored, and back."""
