"""Each hunter's route dotted on the floor, and the hint to the next goal."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice, pairwise

from pygame import BLEND_ADD, BLEND_PREMULTIPLIED, Surface, transform

from game.maze.grid import DELTA, DOWN, LEFT, RIGHT, UP, Cell, Direction, direction_to
from game.rules.events import Searched
from game.rules.state import Hunter
from game.ui.draw.sprites import halo, render_svg
from game.ui.draw.theme import GOLD, INK, Colour, css, dimmed
from game.ui.level.camera import Camera
from game.ui.level.looks import HUNTER_LOOKS
from game.work import Work

_LONGEST_DRAWN_STEPS = 300  # a hunter further off than this is minutes away
_PHASES = 10
_MARCHES_PER_SECOND = 1.5
_DOTS_PER_CELL = 2
_FLARE_TICKS = 45
_FLARE_SHADES = 5
_OFFSETS = (0, 0.5, 0.25, 0.75)  # so that the dots of routes in one corridor fall between each other
_ANGLES = {RIGHT: 0, UP: 90, LEFT: 180, DOWN: 270}

_FLIGHT_MARK = '<path d="M-8-7L-1 0-8 7M2-7L9 0 2 7" fill="none" stroke-width="3.6" stroke-linecap="round"/>'
_HINT_MARK = '<path d="M-5-9L5 0-5 9" fill="none" stroke-width="4.5" stroke-linecap="round"/>'


class DottedRoute:
    """One dotted line. It is traced again only when the search's answer may have changed."""

    def __init__(self, mark: str, colour: Colour, offset: float) -> None:
        self._mark, self._colour, self._offset = mark, colour, offset
        self._traced_for: object = None
        self._legs: list[tuple[float, float, Direction]] = []
        self._placed: list[tuple[Direction, int, int]] = []  # the legs, in pixels from the maze's origin
        self._placed_for: tuple[object, int] = None, 0
        self._flare_ticks = 0

    @classmethod
    def of_hunter(cls, hunter: Hunter) -> "DottedRoute":
        look = HUNTER_LOOKS[hunter.kind]
        return cls(look.route_mark, look.colour, _OFFSETS[hunter.id % len(_OFFSETS)])

    @classmethod
    def of_hint(cls) -> "DottedRoute":
        return cls(_HINT_MARK, GOLD, 0)

    def follow(self, searched: Searched, prey: object, maze_has_changed: bool = False) -> None:
        """Call on every tick with a search. A route that a change to the maze has diverted flares up."""
        found = searched.flood
        self._flare_ticks = max(0, self._flare_ticks - 1)
        question = found.maze.exits, found.seeker, found.distance, found.first_step(searched.heading), prey
        if question != self._traced_for:
            self._traced_for, before = question, self._legs
            self.lay(found.walk(searched.heading))
            # The last leg may be new only because the flame has moved on.
            if maze_has_changed and not set(before).issuperset(self._legs[:-1]):
                self._flare_ticks = _FLARE_TICKS

    def clear(self) -> None:
        self._traced_for, self._legs, self._flare_ticks = None, [], 0

    def lay(self, cells: Iterable[Cell]) -> None:
        self._legs = [
            ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2, direction_to(a, b))
            for a, b in pairwise(islice(cells, _LONGEST_DRAWN_STEPS))
        ]

    def render_all(self, cell: int) -> None:
        for phase in range(_PHASES):
            _strips(self._mark, self._colour, cell, phase)

    def draw(self, surface: Surface, camera: Camera, seconds: float, in_flight: bool = False) -> None:
        """Hunters `in_flight` from a blaze all leave the same pale arrows."""
        if not self._legs:
            return
        mark, colour = (_FLIGHT_MARK, INK) if in_flight else (self._mark, self._colour)
        phase = int((seconds * _MARCHES_PER_SECOND + self._offset) * _PHASES) % _PHASES
        cell, x, y = camera.cell, camera.x, camera.y
        strips = _strips(mark, colour, cell, phase)
        if self._flare_ticks:
            self._draw_flare(surface, camera, colour)
        if self._placed_for != (self._legs, cell):
            self._placed_for = self._legs, cell
            halves = {way: image.get_rect().center for way, image in strips.items()}
            self._placed = [
                (way, int(col * cell) - halves[way][0], int(row * cell) - halves[way][1])
                for row, col, way in self._legs
            ]
        dots = [(strips[way], (x + right, y + down)) for way, right, down in self._placed]
        surface.fblits(dots, BLEND_PREMULTIPLIED)

    def _draw_flare(self, surface: Surface, camera: Camera, colour: Colour) -> None:
        cell, (top, bottom, left, right) = camera.cell, camera.in_sight()
        shade, radius = 1 + _FLARE_SHADES * (self._flare_ticks - 1) // _FLARE_TICKS, cell * 2 // 5
        light, x, y = (
            halo(dimmed(colour, 0.45 * shade / _FLARE_SHADES), radius),
            camera.x - radius,
            camera.y - radius,
        )
        spots = [
            (row + DELTA[way][0] * on, col + DELTA[way][1] * on)
            for row, col, way in self._legs
            if top < row < bottom and left < col < right
            for on in (0, 0.5)
        ]
        surface.fblits([(light, (x + col * cell, y + row * cell)) for row, col in spots], BLEND_ADD)


def render_flight_routes(cell: int) -> Work[None]:
    for phase in range(_PHASES):
        yield
        _strips(_FLIGHT_MARK, INK, cell, phase)


@lru_cache(16 * _PHASES)
def _strips(mark: str, colour: Colour, cell: int, phase: int) -> dict[Direction, Surface]:
    """The dots between two centres, for each direction, premultiplied."""
    gap = 100 / _DOTS_PER_CELL
    marks = "".join(
        f'<g transform="translate({12 + gap * (dot + phase / _PHASES)} 12)">{mark}</g>'
        for dot in range(_DOTS_PER_CELL)
    )
    paint = f'fill="{css(colour)}" stroke="{css(colour)}" stroke-width="0"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 124 24"><g {paint}>{marks}</g></svg>'
    strip = render_svg(svg, cell * 124 // 100, cell).premul_alpha()
    return {way: transform.rotate(strip, angle) for way, angle in _ANGLES.items()}
