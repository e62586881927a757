"""Paints a dark level's veil, the light that lifts it, and a blaze's glow on any ground."""
