"""Dice, seeds and events, and what every game must offer."""
