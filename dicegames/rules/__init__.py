"""The rules of both games: frozen states and pure functions. Nothing here throws a die."""
