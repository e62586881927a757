"""Mazes of corridors with solid ground between them: a generator run on a lattice, round set pieces."""
