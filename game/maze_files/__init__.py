"""Reads and writes mazes in the formats of other programs and of people. `readers.py` lists them."""
