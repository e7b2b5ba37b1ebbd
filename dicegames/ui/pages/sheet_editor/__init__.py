"""The page on which a family makes, names and keeps its own sheet."""
