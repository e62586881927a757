"""Blends the flames' light and a blaze's glow onto the ground, in strips that last from frame to frame."""
