"""Writes mazes. `writers.py` lists the formats."""
