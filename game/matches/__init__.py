"""Levels and runs that programs play. `game.api` starts them."""
