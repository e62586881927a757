"""Finds commands that win a level through the real rules."""
