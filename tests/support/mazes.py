"""The worst maze that can be played."""

from game.maze.grid import Maze


def one_long_corridor(width=200, height=125):
    """A thin-walled corridor that winds through every cell. Returns it with its two ends."""
    tiles = ["1" * (2 * width + 1)]
    for row in range(height):
        turn = 2 * width - 1 if row % 2 == 0 else 1
        below = "".join("0" if col == turn and row < height - 1 else "1" for col in range(2 * width + 1))
        tiles += ["1" + "0" * (2 * width - 1) + "1", below]
    return Maze.from_walls(tiles), (0, 0), (height - 1, width - 1 if height % 2 else 0)
