"""Reads a maze from a picture. `reader.py` lists the steps."""
