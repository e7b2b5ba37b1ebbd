"""Five Dice and Doubles. The modules are internal: scripts use the commands and the record."""

__version__ = "1.0.0"
