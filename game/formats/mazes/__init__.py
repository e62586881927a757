"""Maze files, a module a format."""
