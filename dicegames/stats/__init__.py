"""Figures derived from the stored games. All of them can be deleted and made again."""
