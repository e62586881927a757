"""Charms in a level. Nothing here names one: it all follows from their rows and their events."""
