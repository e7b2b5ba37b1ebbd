"""What the coach can say about a move: first the facts, and then their words."""
