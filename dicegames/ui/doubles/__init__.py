"""The Doubles table."""
