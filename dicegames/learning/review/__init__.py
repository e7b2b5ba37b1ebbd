"""A game of Five Dice, looked back on: as a story, and move by move."""
