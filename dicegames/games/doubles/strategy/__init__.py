"""Doubles: exact odds and the computers."""
