"""Where scenes send the player, said without naming any scene."""
