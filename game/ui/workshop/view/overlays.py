"""What is drawn over the board: the cursor, guides, routes and numbers."""

from collections.abc import Callable, Iterable, Sequence

import pygame
from pygame import Rect, Surface

from game.maze.grid import DOWN, LEFT, RIGHT, UP, Cell, Maze
from game.ui.draw import text, theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile, sprite, stamp
from game.ui.level.actors.poses import ghostly
from game.ui.workshop.model.edits import HalfCell, is_cell
from game.ui.workshop.model.tools import Tool
from game.ui.workshop.view.editor_camera import EditorCamera

_SMALLEST_OUTLINE_UNITS = 10
_SMALLEST_NUMBERED_UNITS = 28


def draw_outline(surface: Surface, camera: EditorCamera, place: HalfCell, colour: theme.Colour) -> None:
    """An outline in the shape of what is there: a cell, a wall or a corner."""
    height, width = (
        max(camera.cell_pixels * (0.4 if at % 2 else 0.96), _SMALLEST_OUTLINE_UNITS * camera.unit)
        for at in place
    )
    box, line = Rect(0, 0, width, height), max(1, round(2.5 * camera.unit))
    box.center = camera.to_screen((place[0] / 2, place[1] / 2))
    radius = round(camera.cell_pixels / 6)
    pygame.draw.rect(surface, theme.BLACK, box.inflate(2, 2), line + 2, radius + 1)
    pygame.draw.rect(surface, colour, box, line, radius)


def draw_cursor(surface: Surface, camera: EditorCamera, place: HalfCell, tool: Tool) -> None:
    if is_cell(place) and not tool.works_on_sides:
        preview = ghostly(sprite(tool.sprite, round(camera.cell_pixels * 0.6), (), theme.INK))
        stamp(surface, preview, camera.to_screen((place[0] / 2, place[1] / 2)))
    draw_outline(surface, camera, place, theme.EMBER)
    if not camera.shows_tiles:  # zoomed out, the outline alone is hard to find
        at = camera.to_screen((place[0] / 2, place[1] / 2))
        pygame.draw.aacircle(surface, theme.EMBER, at, 20 * camera.unit, max(1, round(2 * camera.unit)))


def draw_corner_dots(surface: Surface, camera: EditorCamera, maze: Maze) -> None:
    """A dot on each corner that no wall touches, to show where walls can go on an open floor."""
    if maze.blocks or not _has_room_for_labels(camera):
        return
    rows, cols = camera.visible_rows_and_cols()
    for row, col in ((row, col) for row in rows for col in cols):
        if all(maze.can_go((row, col), way) for way in (DOWN, RIGHT)) and all(
            maze.can_go((row + 1, col + 1), way) for way in (UP, LEFT)
        ):
            pygame.draw.aacircle(
                surface, theme.FAINT, camera.to_screen((row + 0.5, col + 0.5)), camera.cell_pixels / 22
            )


def cross_out(surface: Surface, camera: EditorCamera, cells: Iterable[Cell], icon_pixels: int) -> None:
    for row, col in cells:
        at = camera.to_screen((row - 0.25, col + 0.25))
        pygame.draw.aacircle(surface, theme.DANGER, at, icon_pixels * 0.3)
        stamp(surface, sprite("tool_no", icon_pixels * 2 // 5, (), theme.NIGHT), at)


def draw_route(surface: Surface, camera: EditorCamera, cells: Sequence[Cell]) -> None:
    points, width = [camera.to_screen(cell) for cell in cells], max(2, round(camera.cell_pixels / 12) * 2)
    if len(points) > 1:
        pygame.draw.lines(surface, theme.INK, False, points, width)
    if _has_room_for_labels(camera):  # a dark disc on each cell keeps its number readable
        for point in filter(camera.viewport.collidepoint, points):
            stamp(surface, _disc(round(camera.cell_pixels * 0.68)), point)


def draw_labels(surface: Surface, camera: EditorCamera, label_of: Callable[[Cell], str]) -> None:
    if _has_room_for_labels(camera):
        rows, cols = camera.visible_rows_and_cols()
        for cell in ((row, col) for row in rows for col in cols):
            if label := label_of(cell):
                pixels = round(camera.cell_pixels * (0.3 if len(label) < 4 else 0.22))
                stamp(surface, _label(label, pixels), camera.to_screen(cell))


def _has_room_for_labels(camera: EditorCamera) -> bool:
    return camera.shows_tiles and camera.cell_pixels >= _SMALLEST_NUMBERED_UNITS * camera.unit


@cached
def _disc(pixels: int) -> Surface:
    paint = f'fill="{theme.css(theme.NIGHT)}" stroke="{theme.css(theme.INK)}" stroke-width="8"'
    return render_tile(f'<circle cx="50" cy="50" r="45" {paint}/>', pixels)


@cached
def _label(words: str, pixels: int) -> Surface:
    return text.font(pixels, True).render(words, True, theme.INK)
