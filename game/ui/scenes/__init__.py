"""The game's screens, a folder for each part of the game. A scene opens another through `game.ui.wiring`."""
