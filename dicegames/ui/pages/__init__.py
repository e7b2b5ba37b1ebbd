"""Home and the small pages round it."""
