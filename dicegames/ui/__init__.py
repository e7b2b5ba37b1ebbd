"""The window. This is the only home of Qt."""
