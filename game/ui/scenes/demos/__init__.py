"""Small mazes that play themselves, to show how each hunter searches."""
