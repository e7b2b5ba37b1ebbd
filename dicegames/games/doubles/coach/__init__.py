"""What the coach can say about a choice of dice: first the facts, and then their words."""
