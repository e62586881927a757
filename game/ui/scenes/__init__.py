"""One module a screen. Scenes never import each other; `game.ui.wiring` joins them."""
