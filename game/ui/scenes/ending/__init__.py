"""Descent's ending."""
