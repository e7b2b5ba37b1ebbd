"""Screens in a browser: the server, its page, and who holds which seat. See docs/network.md."""
