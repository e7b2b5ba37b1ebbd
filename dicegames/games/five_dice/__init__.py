"""Five Dice, the score-sheet game."""
