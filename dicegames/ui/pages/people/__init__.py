"""The pages about people: who is playing, a seat at the table, and the list of everybody."""
