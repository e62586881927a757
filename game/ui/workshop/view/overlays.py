"""What is drawn over the board: the cursor, darkness, guides, routes and numbers."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product

import pygame
from pygame import Rect, Surface

from game.maze.grid import DOWN, LEFT, RIGHT, UP, Cell, Maze
from game.rules.level import Level
from game.ui.draw import text, theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import radial, render_tile, sprite, stamp
from game.ui.level.actors.poses import ghostly
from game.ui.level.ground.chunks import margins
from game.ui.workshop.model.selection import Box
from game.ui.workshop.model.things import HalfCell, is_cell
from game.ui.workshop.tools import ARRANGE, Snap, Tool
from game.ui.workshop.view.editor_camera import EditorCamera

_SMALLEST_OUTLINE_UNITS = 10
_SMALLEST_NUMBERED_UNITS = 28
_SHADE = (92, 88, 124)
_STOPS = ((0.7, theme.WHITE), (1.0, _SHADE))
_MASK_RADIUS_PIXELS = 200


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
    at = camera.to_screen((place[0] / 2, place[1] / 2))
    if is_cell(place) and tool.snap is Snap.CELLS and tool not in ARRANGE.tools:
        preview = ghostly(sprite(tool.sprite, round(camera.cell_pixels * 0.6), (), theme.INK))
        stamp(surface, preview, at)
    draw_outline(surface, camera, place, theme.EMBER)
    if not camera.shows_tiles:  # zoomed out, the outline alone is hard to find
        pygame.draw.aacircle(surface, theme.EMBER, at, 20 * camera.unit, max(1, round(2 * camera.unit)))


def draw_box(surface: Surface, camera: EditorCamera, box: Box, colour: theme.Colour) -> None:
    """Round a selection, with what is in it lightened."""
    left, top = camera.to_screen((box.top - 0.5, box.left - 0.5))
    right, bottom = camera.to_screen((box.bottom + 0.5, box.right + 0.5))
    rect = Rect(left, top, right - left, bottom - top)
    surface.fill(theme.dimmed(colour, 0.12), rect.clip(camera.viewport), pygame.BLEND_ADD)
    pygame.draw.rect(surface, colour, rect, max(1, round(2 * camera.unit)), round(4 * camera.unit))


def draw_cell_dots(surface: Surface, camera: EditorCamera, maze: Maze) -> None:
    """On solid ground, to count cells by while digging."""
    if maze.blocks and camera.shows_tiles:
        for cell in product(*camera.visible_rows_and_cols()):
            if not maze.is_open(cell):
                pygame.draw.aacircle(
                    surface, theme.QUIET, camera.to_screen(cell), max(1, camera.cell_pixels / 24)
                )


def draw_corner_dots(surface: Surface, camera: EditorCamera, maze: Maze) -> None:
    """A dot on each corner that no wall touches, to show where walls can go on an open floor."""
    if maze.blocks or not _has_room_for_labels(camera):
        return
    for row, col in product(*camera.visible_rows_and_cols()):
        sides = *product([(row, col)], (DOWN, RIGHT)), *product([(row + 1, col + 1)], (UP, LEFT))
        if all(maze.can_go(*side) for side in sides):
            corner = camera.to_screen((row + 0.5, col + 0.5))
            pygame.draw.aacircle(surface, theme.FAINT, corner, camera.cell_pixels / 22)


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
        for cell in product(*camera.visible_rows_and_cols()):
            if label := label_of(cell):
                pixels = round(camera.cell_pixels * (0.3 if len(label) < 4 else 0.22))
                stamp(surface, _label(label, pixels), camera.to_screen(cell))


def draw_darkness(surface: Surface, camera: EditorCamera, level: Level) -> None:
    """Shows how far the flame's light reaches in a dark level, leaving the rest fit to edit."""
    if not level.light_cells:
        return
    view, centre = camera.viewport, camera.to_screen(level.start)
    radius = max(1, round((level.light_cells + 0.5) * camera.cell_pixels))
    square = Rect(0, 0, 2 * radius, 2 * radius).move_to(center=centre)
    for margin in margins(view, square):
        surface.fill(_SHADE, margin, pygame.BLEND_MULT)
    if seen := square.clip(view):
        part = seen.left - square.left, seen.top - square.top, *seen.size
        surface.blit(_light(radius, part), seen, None, pygame.BLEND_MULT)
    pygame.draw.circle(surface, theme.dimmed(theme.EMBER, 0.6), centre, radius, max(1, round(camera.unit)))


@cached
def _light(radius: int, part: tuple[int, int, int, int]) -> Surface:
    """Only the part that is in view: zoomed in, the whole would be many times the window's size."""
    mask, scale = radial(_STOPS, _MASK_RADIUS_PIXELS), _MASK_RADIUS_PIXELS / radius
    left, top, width, height = part
    source = Rect(left * scale, top * scale, max(1, width * scale), max(1, height * scale))
    return pygame.transform.smoothscale(mask.subsurface(source.clamp(mask.get_rect())), (width, height))


def _has_room_for_labels(camera: EditorCamera) -> bool:
    return camera.shows_tiles and camera.cell_pixels >= _SMALLEST_NUMBERED_UNITS * camera.unit


@cached
def _disc(pixels: int) -> Surface:
    paint = f'fill="{theme.css(theme.NIGHT)}" stroke="{theme.css(theme.INK)}" stroke-width="8"'
    return render_tile(f'<circle cx="50" cy="50" r="45" {paint}/>', pixels)


@cached
def _label(words: str, pixels: int) -> Surface:
    return text.render_line(words, pixels, theme.INK, True)
