"""History: the list of games, and whether their dice were fair."""
