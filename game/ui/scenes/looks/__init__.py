"""The flame's looks: the screen that chooses one, and the card that announces the next."""
