"""Each Five Dice computer's measured average, as shown on Home. docs/strategy.md has the method."""

AVERAGES = {"beginner": 181, "classic": 220, "expert": 255, "champion": 250}
