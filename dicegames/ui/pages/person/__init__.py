"""A person's page: their level, training and scores, and their name and emblem."""
