"""What is drawn over the board: the cursor, guides, routes and numbers."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.maze.grid import DOWN, LEFT, RIGHT, UP, Cell, Maze
from game.ui.draw import text, theme
from game.ui.draw.sprites import render_tile, sprite
from game.ui.view.actors import ghostly, stamp
from game.ui.workshop.edits import Point, is_cell
from game.ui.workshop.lens import Lens
from game.ui.workshop.tools import Tool

_SMALLEST_FRAME_UNITS = 10
_SMALLEST_NUMBERED_UNITS = 28


def draw_frame(surface: Surface, lens: Lens, point: Point, colour: theme.Colour) -> None:
    """An outline in the shape of what is there: a cell, a wall or a post."""
    height, width = (
        max(lens.cell * (0.4 if at % 2 else 0.96), _SMALLEST_FRAME_UNITS * lens.unit) for at in point
    )
    box, line = Rect(0, 0, width, height), max(1, round(2.5 * lens.unit))
    box.center = lens.to_screen((point[0] / 2, point[1] / 2))
    radius = round(lens.cell / 6)
    pygame.draw.rect(surface, theme.BLACK, box.inflate(2, 2), line + 2, radius + 1)
    pygame.draw.rect(surface, colour, box, line, radius)


def draw_cursor(surface: Surface, lens: Lens, point: Point, tool: Tool) -> None:
    if is_cell(point) and not tool.reaches_sides:
        preview = ghostly(sprite(tool.sprite, round(lens.cell * 0.6), (), theme.INK))
        stamp(surface, preview, lens.to_screen((point[0] / 2, point[1] / 2)))
    draw_frame(surface, lens, point, theme.EMBER)
    if not lens.is_close:  # or it would be lost among the walls
        at = lens.to_screen((point[0] / 2, point[1] / 2))
        pygame.draw.aacircle(surface, theme.EMBER, at, 20 * lens.unit, max(1, round(2 * lens.unit)))


def draw_posts(surface: Surface, lens: Lens, maze: Maze) -> None:
    """A dot on each post that no wall touches, or an open floor would not show where walls can go."""
    if maze.blocks or not _has_room_for_labels(lens):
        return
    rows, cols = lens.in_sight()
    for row, col in ((row, col) for row in rows for col in cols):
        if all(maze.can_go((row, col), way) for way in (DOWN, RIGHT)) and all(
            maze.can_go((row + 1, col + 1), way) for way in (UP, LEFT)
        ):
            pygame.draw.aacircle(surface, theme.FAINT, lens.to_screen((row + 0.5, col + 0.5)), lens.cell / 22)


def cross_out(surface: Surface, lens: Lens, cells: Iterable[Cell], icon_pixels: int) -> None:
    for row, col in cells:
        at = lens.to_screen((row - 0.25, col + 0.25))
        pygame.draw.aacircle(surface, theme.DANGER, at, icon_pixels * 0.3)
        stamp(surface, sprite("tool_no", icon_pixels * 2 // 5, (), theme.NIGHT), at)


def draw_route(surface: Surface, lens: Lens, cells: Sequence[Cell]) -> None:
    points, width = [lens.to_screen(cell) for cell in cells], max(2, round(lens.cell / 12) * 2)
    if len(points) > 1:
        pygame.draw.lines(surface, theme.INK, False, points, width)
    if _has_room_for_labels(lens):  # a bead on each cell, for its number to show on
        for point in filter(lens.viewport.collidepoint, points):
            stamp(surface, _bead(round(lens.cell * 0.68)), point)


def draw_labels(surface: Surface, lens: Lens, label_of: Callable[[Cell], str]) -> None:
    if _has_room_for_labels(lens):
        rows, cols = lens.in_sight()
        for cell in ((row, col) for row in rows for col in cols):
            if label := label_of(cell):
                pixels = round(lens.cell * (0.3 if len(label) < 4 else 0.22))
                stamp(surface, _label(label, pixels), lens.to_screen(cell))


def _has_room_for_labels(lens: Lens) -> bool:
    return lens.is_close and lens.cell >= _SMALLEST_NUMBERED_UNITS * lens.unit


@lru_cache(1)
def _bead(pixels: int) -> Surface:
    paint = f'fill="{theme.css(theme.NIGHT)}" stroke="{theme.css(theme.INK)}" stroke-width="8"'
    return render_tile(f'<circle cx="50" cy="50" r="45" {paint}/>', pixels)


@lru_cache(4096)  # a screenful of numbers would flush the cache that all other text shares
def _label(words: str, pixels: int) -> Surface:
    return text.font(pixels, True).render(words, True, theme.INK)
