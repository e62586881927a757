"""The zones in cross-section, from the sky down. The map of levels and the ending are both set in it."""
