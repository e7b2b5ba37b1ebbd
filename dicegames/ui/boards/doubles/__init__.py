"""The Doubles board, and its words."""
