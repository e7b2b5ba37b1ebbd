"""Painted building blocks, sized in ems so that they grow with the window and the system font."""
