"""The people who play here: their names and figures, and the line-up for the next game."""
