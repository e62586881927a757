"""Builds the game for people with no Python, and tests it on Windows."""
