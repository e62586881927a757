"""The picture of a level in play."""
