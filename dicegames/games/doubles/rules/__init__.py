"""The rules of Doubles: frozen states and pure functions. Nothing here throws a die."""
