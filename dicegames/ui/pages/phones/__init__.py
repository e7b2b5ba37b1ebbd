"""The invitation: the code to scan, and who is in."""
