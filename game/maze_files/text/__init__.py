"""Mazes as text: a module a format, and the steps that the formats share."""
