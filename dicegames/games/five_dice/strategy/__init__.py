"""Five Dice: the computers, the exact solver and the coach."""
