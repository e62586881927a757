"""Drawing basics that know nothing of the game: text, sprites, panels, the theme."""
