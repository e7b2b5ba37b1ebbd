"""Playing friends on the same dice: codes, result lines, the rival, and the daily game."""
