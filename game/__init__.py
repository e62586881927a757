"""Labyrun: an arcade maze game and maze workshop. docs/architecture.md is the tour."""

__version__ = "2.0.0"
