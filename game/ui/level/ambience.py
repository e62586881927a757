"""What moves in a zone besides its actors. It is drawn over the terrain and under everything else."""

from pygame import Surface

from game.maze.grid import Maze
from game.ui.draw.theme import Theme
from game.ui.level.camera import Camera


class Ambience:
    def __init__(self, theme: Theme, maze: Maze) -> None:
        self._theme, self._maze = theme, maze
        self._seconds = 0.0

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def draw(self, surface: Surface, camera: Camera) -> None:
        """No zone has any motes yet."""
