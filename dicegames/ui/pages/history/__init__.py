"""The History page and its tabs."""
