"""One module for each screen. Scenes never import each other; `game.ui.wiring` joins them."""
