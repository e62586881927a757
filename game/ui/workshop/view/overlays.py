"""What is drawn over the board: the cursor, guides, routes and numbers."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.maze.grid import DOWN, LEFT, RIGHT, UP, Cell, Maze
from game.ui.draw import text, theme
from game.ui.draw.sprites import render_tile, sprite
from game.ui.level.actors import ghostly, stamp
from game.ui.workshop.model.edits import HalfCell, is_cell
from game.ui.workshop.model.tools import Tool
from game.ui.workshop.view.editor_camera import EditorCamera

_SMALLEST_FRAME_UNITS = 10
_SMALLEST_NUMBERED_UNITS = 28


def draw_frame(surface: Surface, camera: EditorCamera, point: HalfCell, colour: theme.Colour) -> None:
    """An outline in the shape of what is there: a cell, a wall or a post."""
    height, width = (
        max(camera.cell * (0.4 if at % 2 else 0.96), _SMALLEST_FRAME_UNITS * camera.unit) for at in point
    )
    box, line = Rect(0, 0, width, height), max(1, round(2.5 * camera.unit))
    box.center = camera.to_screen((point[0] / 2, point[1] / 2))
    radius = round(camera.cell / 6)
    pygame.draw.rect(surface, theme.BLACK, box.inflate(2, 2), line + 2, radius + 1)
    pygame.draw.rect(surface, colour, box, line, radius)


def draw_cursor(surface: Surface, camera: EditorCamera, point: HalfCell, tool: Tool) -> None:
    if is_cell(point) and not tool.reaches_sides:
        preview = ghostly(sprite(tool.sprite, round(camera.cell * 0.6), (), theme.INK))
        stamp(surface, preview, camera.to_screen((point[0] / 2, point[1] / 2)))
    draw_frame(surface, camera, point, theme.EMBER)
    if not camera.is_close:  # or it would be lost among the walls
        at = camera.to_screen((point[0] / 2, point[1] / 2))
        pygame.draw.aacircle(surface, theme.EMBER, at, 20 * camera.unit, max(1, round(2 * camera.unit)))


def draw_posts(surface: Surface, camera: EditorCamera, maze: Maze) -> None:
    """A dot on each post that no wall touches, or an open floor would not show where walls can go."""
    if maze.blocks or not _has_room_for_labels(camera):
        return
    rows, cols = camera.in_sight()
    for row, col in ((row, col) for row in rows for col in cols):
        if all(maze.can_go((row, col), way) for way in (DOWN, RIGHT)) and all(
            maze.can_go((row + 1, col + 1), way) for way in (UP, LEFT)
        ):
            pygame.draw.aacircle(
                surface, theme.FAINT, camera.to_screen((row + 0.5, col + 0.5)), camera.cell / 22
            )


def cross_out(surface: Surface, camera: EditorCamera, cells: Iterable[Cell], icon_pixels: int) -> None:
    for row, col in cells:
        at = camera.to_screen((row - 0.25, col + 0.25))
        pygame.draw.aacircle(surface, theme.DANGER, at, icon_pixels * 0.3)
        stamp(surface, sprite("tool_no", icon_pixels * 2 // 5, (), theme.NIGHT), at)


def draw_route(surface: Surface, camera: EditorCamera, cells: Sequence[Cell]) -> None:
    points, width = [camera.to_screen(cell) for cell in cells], max(2, round(camera.cell / 12) * 2)
    if len(points) > 1:
        pygame.draw.lines(surface, theme.INK, False, points, width)
    if _has_room_for_labels(camera):  # a bead on each cell, for its number to show on
        for point in filter(camera.viewport.collidepoint, points):
            stamp(surface, _bead(round(camera.cell * 0.68)), point)


def draw_labels(surface: Surface, camera: EditorCamera, label_of: Callable[[Cell], str]) -> None:
    if _has_room_for_labels(camera):
        rows, cols = camera.in_sight()
        for cell in ((row, col) for row in rows for col in cols):
            if label := label_of(cell):
                pixels = round(camera.cell * (0.3 if len(label) < 4 else 0.22))
                stamp(surface, _label(label, pixels), camera.to_screen(cell))


def _has_room_for_labels(camera: EditorCamera) -> bool:
    return camera.is_close and camera.cell >= _SMALLEST_NUMBERED_UNITS * camera.unit


@lru_cache(1)
def _bead(pixels: int) -> Surface:
    paint = f'fill="{theme.css(theme.NIGHT)}" stroke="{theme.css(theme.INK)}" stroke-width="8"'
    return render_tile(f'<circle cx="50" cy="50" r="45" {paint}/>', pixels)


@lru_cache(4096)  # a screenful of numbers would flush the cache that all other text shares
def _label(words: str, pixels: int) -> Surface:
    return text.font(pixels, True).render(words, True, theme.INK)
