"""Five Dice's computers, and the exact solver."""
