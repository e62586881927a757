"""Playing what a player made or was sent: single levels, packs and challenges."""
