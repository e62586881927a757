"""Rush's arenas. They need no proof, since a Rush cannot be lost."""
