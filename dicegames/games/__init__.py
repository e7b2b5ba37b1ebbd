"""A folder for each game, and the one table of them."""
