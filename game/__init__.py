"""Labyrun: an arcade maze game and maze workshop. docs/architecture.md is the tour."""

__version__ = "1.0.0"
