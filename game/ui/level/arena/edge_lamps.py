"""Lamps all round an arena. They brighten, warm and run faster with the pace, and count the last seconds."""

import math

from pygame import BLEND_ADD, Surface

from game.maze.grid import Maze
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import halo
from game.ui.draw.theme import Colour
from game.ui.level.camera import Camera, Spot

HEAT_STEPS = 9
_OUTSIDE_CELLS = {False: 0.76, True: 1.0}  # from the outermost centres, by whether the maze has blocks
_RADIUS_CELLS = 0.4
_CHASE = (1.0, 0.7, 0.45, 0.3, 0.3, 0.3)  # of each lamp behind a leading one
_SLOWEST_LAMPS_PER_SECOND, _FASTEST_LAMPS_PER_SECOND = 3, 16
_FOLLOW_PER_SECOND = 3.0


class EdgeLamps:
    def __init__(self, maze: Maze, pace_share: float) -> None:
        self.places = _round_about(maze)
        self.heat, self._run_lamps = pace_share, 0.0

    def update(self, pace_share: float, seconds: float, lively: bool) -> None:
        self.heat += (pace_share - self.heat) * min(1.0, _FOLLOW_PER_SECOND * seconds)
        speed = (
            _SLOWEST_LAMPS_PER_SECOND + (_FASTEST_LAMPS_PER_SECOND - _SLOWEST_LAMPS_PER_SECOND) * self.heat
        )
        self._run_lamps += speed * seconds * lively

    def draw(self, surface: Surface, camera: Camera, fuse_share: float | None) -> None:
        """With a `fuse_share`, only that share of them is lit, in red."""
        places, shift = self.places, int(self._run_lamps)
        if fuse_share is None:
            lamps = _chasing_lamps(camera.cell, round(self.heat * HEAT_STEPS))
        else:
            places, lamps = places[: math.ceil(len(places) * fuse_share)], (_fuse_lamp(camera.cell),)
        lit = ((lamps[(shift - number) % len(lamps)], spot) for number, spot in enumerate(places))
        camera.stamp_all(surface, lit, BLEND_ADD)


def pace_colour(share: float) -> Colour:
    """From a dull ember, through gold, to nearly white."""
    if share < 0.6:
        return theme.mix((255, 120, 30), (255, 168, 110), share / 0.6)
    return theme.mix((255, 168, 110), (255, 244, 236), (share - 0.6) / 0.4)


@cached
def _chasing_lamps(cell: int, heat: int) -> tuple[Surface, ...]:
    share = heat / HEAT_STEPS
    colour = theme.dimmed(pace_colour(share), 0.25 + 0.75 * math.sqrt(share))
    return tuple(_lamp(cell, theme.dimmed(colour, light + (1 - light) * share / 2)) for light in _CHASE)


@cached
def _fuse_lamp(cell: int) -> Surface:
    lamp = _lamp(cell, theme.DANGER)
    lamp.blit(lamp.copy(), special_flags=BLEND_ADD)
    return lamp


def _lamp(cell: int, colour: Colour) -> Surface:
    lamp = halo(theme.dimmed(colour, 0.5), max(2, round(cell * _RADIUS_CELLS))).copy()
    bulb = halo(colour, max(1, cell // 8))
    lamp.blit(bulb, bulb.get_rect(center=lamp.get_rect().center), special_flags=BLEND_ADD)
    return lamp


def _round_about(maze: Maze) -> list[Spot]:
    """Clockwise from the middle of the top."""
    rows, cols, near = range(maze.height), range(maze.width), -_OUTSIDE_CELLS[maze.blocks]
    bottom, right = maze.height - 1 - near, maze.width - 1 - near
    places: list[Spot] = [(near, col) for col in cols]
    places += [(row, right) for row in rows]
    places += [(bottom, col) for col in reversed(cols)]
    places += [(row, near) for row in reversed(rows)]
    return places[maze.width // 2 :] + places[: maze.width // 2]
