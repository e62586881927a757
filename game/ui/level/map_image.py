"""The whole maze at a glance: the minimap, and the full map."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from game.maze.grid import Cell, Maze
from game.rules.goals import is_exit_open
from game.rules.level import Level, Loot
from game.rules.space import CELL_UNITS
from game.rules.state import State
from game.ui.draw.sprites import sprite
from game.ui.draw.theme import Colour, Theme, mix
from game.ui.level.actors import stamp
from game.ui.level.camera import Spot
from game.ui.level.looks import HUNTER_LOOKS, LOOT_LOOKS

_WALL_SHARE = 4  # a cell is this many walls wide


class MapImage:
    def __init__(
        self,
        level: Level,
        state: State,
        theme: Theme,
        room: tuple[int, int],
        explored: bytes | bytearray | None,
    ) -> None:
        self._level, maze = level, level.maze
        self._scale = min(room[0] / maze.width, room[1] / maze.height)
        size = max(1, round(maze.width * self._scale)), max(1, round(maze.height * self._scale))
        wall = mix(theme.ground, theme.edge, 0.8 if self._scale > 8 else 0.55)
        self._whole = _picture(state.world.walls, size, theme.ground, wall)
        self._explored = explored
        self._loot = [(cell, loot) for cell, loot in level.loot.items() if loot in (Loot.KEY, Loot.GEM)]
        self.image = self._whole
        if explored is not None:
            self.image = Surface(size)
            self.image.fill(theme.void)
            self.uncover(divmod(index, maze.width) for index, seen in enumerate(explored) if seen)

    def uncover(self, cells: Iterable[Cell]) -> None:
        scale = self._scale
        for row, col in cells:
            area = Rect(col * scale, row * scale, scale + 2, scale + 2)
            self.image.blit(self._whole, area, area)

    def to_screen(self, box: Rect, spot: Spot) -> tuple[int, int]:
        return box.left + round((spot[1] + 0.5) * self._scale), box.top + round((spot[0] + 0.5) * self._scale)

    def draw(self, surface: Surface, box: Rect, state: State, icon_pixels: int) -> None:
        level = self._level
        surface.blit(self.image, box)
        icons: list[tuple[str, Spot, int]] = [
            (LOOT_LOOKS[loot].sprite, cell, icon_pixels if loot is Loot.KEY else icon_pixels * 2 // 3)
            for cell, loot in self._loot
            if cell in state.loot
        ]
        icons.append(
            ("exit_open" if is_exit_open(level, state.tally) else "exit_shut", level.exit, icon_pixels)
        )
        actors = [(HUNTER_LOOKS[hunter.kind].sprite, hunter.at) for hunter in state.hunters]
        for name, (row, col) in actors + [("flame", player.runner.at) for player in state.players]:
            icons.append((name, (row / CELL_UNITS, col / CELL_UNITS), icon_pixels))
        for name, spot, pixels in icons:
            stamp(surface, sprite(name, pixels), self.to_screen(box, spot))


def _picture(maze: Maze, size: tuple[int, int], floor: Colour, wall: Colour) -> Surface:
    """The maze's tiles as pixels, with the cells widened so that its walls come out thin."""
    rows = [row.encode() for row in maze.tiles()]
    if not maze.blocks and size[0] > 3 * maze.width:
        wide = []
        for number, row in enumerate(rows):
            stretched = bytearray(_WALL_SHARE * maze.width + 1)
            stretched[::_WALL_SHARE] = row[::2]
            for offset in range(1, _WALL_SHARE):
                stretched[offset::_WALL_SHARE] = row[1::2]
            wide += [bytes(stretched)] * (_WALL_SHARE - 1 if number % 2 else 1)
        rows = wide
    image = pygame.image.frombytes(b"".join(rows), (len(rows[0]), len(rows)), "P")
    image.set_palette_at(ord("0"), floor)
    image.set_palette_at(ord("1"), wall)
    whole_times = max(1, size[0] // image.width)  # enlarge without blur first, so the walls stay crisp
    return pygame.transform.smoothscale(pygame.transform.scale_by(image.convert(), whole_times), size)
