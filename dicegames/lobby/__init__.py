"""What happens between games: starting, opening, and what may follow a result."""
