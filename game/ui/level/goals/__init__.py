"""The goals that have pictures of their own: the queen, the vigil and the beacon."""
