"""Keeps files safe from crashes, damage, newer versions and other copies of the game."""
