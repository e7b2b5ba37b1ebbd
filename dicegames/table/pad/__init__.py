"""The score pad: games whose dice are real, so that people enter what fell."""
