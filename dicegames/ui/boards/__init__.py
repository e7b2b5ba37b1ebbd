"""What draws a game's view: a board for each game, and the result beside it."""
