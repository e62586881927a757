"""Pictures of walls and floor, one tile for each wall post.

A tile is centred on its post and reaches the centres of the four cells around it. Only the four
walls that meet there can cross it or glow on it, so a few dozen tiles draw any maze.
"""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.maze.grid import DOWN, LEFT, RIGHT, SOLID, UP
from game.ui.draw.sprites import render_tile, tinted
from game.ui.draw.theme import Theme, css, mix

ROCK = SOLID
VOID = 2 * SOLID
"""What a cell can be, besides a floor with its exits."""

Corners = tuple[int, int, int, int]
"""The cells to the north-west, north-east, south-west and south-east of a post."""

FLOOR_MARKS = 4
_QUADRANTS = ((0, 0), (1, 0), (0, 1), (1, 1))
# For each arm: its angle, where its path ends, and the two cells it parts with their sides that face it.
_ARMS = (
    (270, "V-9", (0, RIGHT), (1, LEFT)),
    (90, "V109", (2, RIGHT), (3, LEFT)),
    (180, "H-9", (0, DOWN), (2, UP)),
    (0, "H109", (1, DOWN), (3, UP)),
)
_WALL_WIDTH, _CORE_WIDTH = 19, 11
_GLOW_PIXELS = 28
_GLOW_WIDTHS = range(96, 20, -10)


class Tiles:
    """Each tile is drawn the first time it is needed."""

    def __init__(self, theme: Theme, pixels: int) -> None:
        self.theme, self.pixels = theme, pixels
        self._shapes: dict[Corners, tuple[tuple[bool, ...], tuple[int, ...]]] = {}
        self._tiles: dict[object, Surface] = {}
        self._layers: dict[object, tuple[Surface, Surface]] = {}
        self._marks: dict[int, Surface] = {}

    def tile(self, corners: Corners, chequer: int, mark: int) -> Surface:
        """`mark` turns the zone's floor pattern by that many quarters. FLOOR_MARKS means no pattern."""
        if (shape := self._shapes.get(corners)) is None:
            arms = tuple(
                _is_wall(corners[a], a_side, corners[b], b_side) for _, _, (a, a_side), (b, b_side) in _ARMS
            )
            shape = self._shapes[corners] = arms, tuple(cell & (ROCK | VOID) for cell in corners)
        if any(shape[1]) and shape[1] != (VOID,) * 4:
            mark = FLOOR_MARKS  # the pattern needs an unbroken floor
        key = shape, chequer, mark
        if (tile := self._tiles.get(key)) is None:
            tile = self._tiles[key] = self._compose(*shape, chequer, mark)
        return tile

    def _compose(self, arms: tuple[bool, ...], kinds: tuple[int, ...], chequer: int, mark: int) -> Surface:
        theme, half = self.theme, self.pixels // 2
        tile = Surface((self.pixels, self.pixels))
        for (x, y), kind in zip(_QUADRANTS, kinds, strict=True):
            floor = mix(theme.ground, theme.glow, 0.045) if (x + y + chequer) % 2 else theme.ground
            tile.fill(theme.void if kind == VOID else floor, Rect(x * half, y * half, half, half))
        if mark < FLOOR_MARKS and theme.floor:
            if mark not in self._marks:
                self._marks[mark] = self._render(
                    f'<g transform="rotate({90 * mark} 50 50)">{theme.floor}</g>'
                )
            tile.blit(self._marks[mark], (0, 0))
        rock = tuple(kind == ROCK for kind in kinds)
        if any(rock):  # with no glow, which would make the floor look like more rock
            tile.blit(self._walls(arms, rock), (0, 0))
        elif any(arms):
            if arms not in self._layers:
                self._layers[arms] = self._glow(arms), self._walls(arms, rock)
            glow, walls = self._layers[arms]
            tile.blit(glow, (0, 0), special_flags=pygame.BLEND_ADD)
            tile.blit(walls, (0, 0))
        return tile

    def _glow(self, arms: tuple[bool, ...]) -> Surface:
        small = tinted(_glow_mask(arms).copy(), self.theme.glow)
        return pygame.transform.smoothscale(small, (self.pixels, self.pixels))

    def _walls(self, arms: tuple[bool, ...], rock: tuple[bool, ...]) -> Surface:
        theme = self.theme
        present = [arm for arm, is_wall in zip(_ARMS, arms, strict=True) if is_wall]
        parts = [
            f'<g transform="translate(0 7)" opacity=".5">{_stroke(arms, "#000", _WALL_WIDTH, theme.cap)}</g>',
            _stroke(arms, "{edge}", _WALL_WIDTH, theme.cap),
            _stroke(arms, "{core}", _CORE_WIDTH, theme.cap),
            *(f'<g transform="rotate({angle} 50 50)">{theme.arm}</g>' for angle, *_ in present),
            *(
                f'<rect x="{x * 50 - 1}" y="{y * 50 - 1}" width="52" height="52" fill="{{core}}"/>'
                for (x, y), is_rock in zip(_QUADRANTS, rock, strict=True)
                if is_rock
            ),
            theme.post
            if len(present) > 1 and arms not in ((True, True, False, False), (False, False, True, True))
            else "",
        ]
        return self._render("".join(parts))

    def _render(self, svg: str) -> Surface:
        theme = self.theme
        return render_tile(
            svg.format(edge=css(theme.edge), core=css(theme.core), glow=css(theme.glow)), self.pixels
        )


tiles_for = lru_cache(3)(Tiles)


def _is_wall(first: int, first_side: int, second: int, second_side: int) -> bool:
    if first < ROCK or second < ROCK:
        return not (first & first_side or second & second_side)
    return first != second


def _stroke(arms: tuple[bool, ...], colour: str, width: int, cap: str = "round") -> str:
    path = "".join(f"M50 50{arm[1]}" for arm, is_wall in zip(_ARMS, arms, strict=True) if is_wall)
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}"/>'


@lru_cache(16)
def _glow_mask(arms: tuple[bool, ...]) -> Surface:
    """Nested faint strokes, small. Stretched, they pass for a blur at a fraction of its cost."""
    strokes = (
        f'<g opacity="{0.02 + 0.011 * ring}">{_stroke(arms, "#fff", width)}</g>'
        for ring, width in enumerate(_GLOW_WIDTHS)
    )
    mask = Surface((_GLOW_PIXELS, _GLOW_PIXELS))
    mask.blit(render_tile("".join(strokes), _GLOW_PIXELS), (0, 0))
    return mask
