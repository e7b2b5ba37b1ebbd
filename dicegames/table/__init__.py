"""One game in progress, with no Qt: commands go in from any screen, and views come out."""
