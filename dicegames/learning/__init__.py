"""Getting better: reviews, levels, habits, training and the analysis board."""
