"""Games in progress, with no Qt: commands go in, and a view comes out."""
