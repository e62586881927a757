"""A level in play, and the scenes that lie on top of it."""
