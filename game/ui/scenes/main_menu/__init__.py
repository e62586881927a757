"""The main menu, and the screens that start or continue a game from it."""
