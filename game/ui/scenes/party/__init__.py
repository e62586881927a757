"""Party: its lobby and standings, and what it adds to the level and the pause menu."""
