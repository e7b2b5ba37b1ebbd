"""The rules of Five Dice: frozen states and pure functions. Nothing here throws a die."""
