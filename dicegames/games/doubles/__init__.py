"""Doubles, the three-dice game."""
