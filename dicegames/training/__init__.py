"""Getting better: reviews, the analysis board, and puzzles with the days when they are due."""
