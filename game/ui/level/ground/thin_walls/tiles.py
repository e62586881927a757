"""Pictures of walls and floor, one tile for each wall post.

A tile is centred on its post and reaches the centres of the four cells around it. Only the four
walls that meet there can cross it or glow on it, so a few dozen tiles draw any maze.
"""

from functools import cache

import pygame
from pygame import Rect, Surface

from game.maze.grid import DOWN, LEFT, RIGHT, SOLID, UP
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile, tinted
from game.ui.draw.theme import Colour, Theme
from game.ui.level.ground.svg_shapes import line
from game.ui.level.ground.thin_walls.pieces import Pieces

ROCK = SOLID
VOID = 2 * SOLID
"""What a cell can be, besides a floor with its exits."""

Corners = tuple[int, int, int, int]
"""The cells to the north-west, north-east, south-west and south-east of a post."""

Covers = tuple[Surface | None, ...]
"""What lies on the floor of each of those cells, such as water."""

BARE: Covers = (None,) * 4
_QUADRANTS = ((0, 0), (1, 0), (0, 1), (1, 1))
# For each arm: where its path ends, and the two cells it parts with their sides that face it.
_ARMS = (
    ("V-9", (0, RIGHT), (1, LEFT)),
    ("V109", (2, RIGHT), (3, LEFT)),
    ("H-9", (0, DOWN), (2, UP)),
    ("H109", (1, DOWN), (3, UP)),
)
_STRAIGHT = ((True, True, False, False), (False, False, True, True))
_GLOW_PIXELS = 28
_GLOW_WIDTHS = range(96, 20, -10)


class Tiles:
    """Each tile is put together from the zone's pieces the first time it is needed."""

    def __init__(self, theme: Theme, pixels: int) -> None:
        self.theme, self.pixels = theme, pixels
        self.pieces = Pieces(theme, pixels)

    def tile(self, corners: Corners, chequer: int, is_ornate: bool, covers: Covers = BARE) -> Surface:
        """`chequer` alternates from post to post. `is_ornate` asks for the ornament, if walls meet here."""
        arms, kinds = _shape(corners)
        return self._compose(arms, kinds, chequer, is_ornate and _is_joint(arms), covers)

    @cached
    def _compose(
        self, arms: tuple[bool, ...], kinds: tuple[int, ...], chequer: int, is_ornate: bool, covers: Covers
    ) -> Surface:
        pieces, half = self.pieces, self.pixels // 2
        tile = Surface((self.pixels, self.pixels))
        for (x, y), kind in zip(_QUADRANTS, kinds, strict=True):
            if kind == VOID:
                tile.fill(self.theme.void, Rect(x * half, y * half, half, half))
            else:
                cell = pieces.rock if kind == ROCK else pieces.floors[(x + y + chequer) % 2]
                tile.blit(cell, ((2 * x - 1) * half, (2 * y - 1) * half))
        for (x, y), kind, cover in zip(_QUADRANTS, kinds, covers, strict=True):
            if cover and not kind:
                tile.blit(cover, ((2 * x - 1) * half, (2 * y - 1) * half))
        if not any(arms):
            return tile
        # Beside rock, a glow would make the floor look like more. On water, it would outshine the actors.
        if ROCK not in kinds and any(self.theme.glow) and not all(covers):
            tile.blit(_glow(arms, self.theme.glow, self.pixels), (0, 0), special_flags=pygame.BLEND_ADD)
        self._add_walls(tile, arms, chequer)
        if arms not in _STRAIGHT:
            post = pieces.end if sum(arms) == 1 else pieces.ornament if is_ornate else pieces.joint
            tile.blit(post, post.get_rect(center=(half, half)))
        return tile

    def _add_walls(self, tile: Surface, arms: tuple[bool, ...], chequer: int) -> None:
        """A wall's picture is two cells long, and neighbouring tiles take alternate halves of it."""
        pieces, half, band = self.pieces, self.pixels // 2, self.pieces.band
        side, start = half - band // 2, chequer * self.pixels
        for along, is_wall in zip((0, half), arms[2:], strict=True):
            if is_wall:
                tile.blit(pieces.across, (along, side), (start + along, 0, half, band))
        for along, is_wall in zip((0, half), arms[:2], strict=True):
            if is_wall:
                tile.blit(pieces.upright, (side, along), (0, start + along, band, half))


tiles_for = cached(Tiles)


@cache
def _shape(corners: Corners) -> tuple[tuple[bool, ...], tuple[int, ...]]:
    """Which of a post's four arms are walls, and which of its cells are rock or void."""
    arms = (_is_wall(corners[a], a_side, corners[b], b_side) for _, (a, a_side), (b, b_side) in _ARMS)
    return tuple(arms), tuple(cell & (ROCK | VOID) for cell in corners)


def _is_wall(first: int, first_side: int, second: int, second_side: int) -> bool:
    if first < ROCK or second < ROCK:
        return not (first & first_side or second & second_side)
    return first != second


def _is_joint(arms: tuple[bool, ...]) -> bool:
    return sum(arms) > 1 and arms not in _STRAIGHT


@cached
def _glow(arms: tuple[bool, ...], colour: Colour, pixels: int) -> Surface:
    """Nested faint strokes, small. Stretched, they pass for a blur at a fraction of its cost."""
    path = "".join(f"M50 50{arm[0]}" for arm, is_wall in zip(_ARMS, arms, strict=True) if is_wall)
    strokes = (
        f'<g opacity="{0.02 + 0.011 * ring}">{line(path, "#fff", width)}</g>'
        for ring, width in enumerate(_GLOW_WIDTHS)
    )
    mask = Surface((_GLOW_PIXELS, _GLOW_PIXELS))
    mask.blit(render_tile("".join(strokes), _GLOW_PIXELS), (0, 0))
    return pygame.transform.smoothscale(tinted(mask, colour), (pixels, pixels))
