"""Puzzles, and when each is due."""
