"""The hunters and bosses that the player has met, and the record against each."""
