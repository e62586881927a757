"""A route dotted on the floor: a hunter's, or the hint to the next goal."""

import math
from collections.abc import Iterable
from itertools import islice, pairwise

from pygame import BLEND_ADD, Surface, transform

from game.maze.grid import DOWN, LEFT, RIGHT, UP, Cell, Direction, direction_to
from game.maze.solve import SEARCHES, Search
from game.rules import events
from game.rules.events import Searched
from game.rules.goals import targets
from game.rules.loot import Loot
from game.rules.replay import Run
from game.rules.state import Hunter
from game.ui.draw.cache import cached
from game.ui.draw.sprites import halo, render_svg, sprite
from game.ui.draw.theme import GOLD, INK, RED, Colour, css, dimmed
from game.ui.level.camera import Spot, between
from game.ui.level.frame import Frame
from game.ui.level.looks.hunters import HUNTER_LOOKS

_LONGEST_DRAWN_STEPS = 300  # a hunter further off than this is minutes away
NEAR_STEPS = 4
_PHASES = 10
_MARCHES_PER_SECOND = 1.5
_DOTS_PER_CELL = 2
_NEAR_SHADES, _ARROW_CELLS = 8, 0.42
_FLARE_TICKS = 45
_FLARE_SHADES = 5
_OFFSETS = (0, 0.5, 0.25, 0.75)  # so that the dots of routes in one corridor fall between each other
_ANGLES = {RIGHT: 0, UP: 90, LEFT: 180, DOWN: 270}

_FLEEING_MARK = '<path d="M-8-7L-1 0-8 7M2-7L9 0 2 7" fill="none" stroke-width="3.6" stroke-linecap="round"/>'
_HINT_MARK = '<path d="M-5-9L5 0-5 9" fill="none" stroke-width="4.5" stroke-linecap="round"/>'


class DottedRoute:
    """One dotted line. It is traced again only when the search's answer may have changed."""

    def __init__(self, mark: str, colour: Colour, offset: float) -> None:
        self._mark, self._colour, self._offset = mark, colour, offset
        self._traced_for: object = None
        self._cells: list[Cell] = []
        self._legs: list[tuple[Spot, Direction]] = []  # the middle and the way of each step
        self._flare_ticks = 0

    @classmethod
    def of_hunter(cls, hunter: Hunter) -> "DottedRoute":
        look = HUNTER_LOOKS[hunter.kind]
        return cls(look.route_mark, RED if hunter.kind.catches else INK, _OFFSETS[hunter.id % len(_OFFSETS)])

    def follow(self, searched: Searched, prey: object, is_whole: bool, maze_has_changed: bool) -> None:
        """Call on every tick with a search. A route that a change to the maze has diverted flares up."""
        found = searched.found
        self._flare_ticks = max(0, self._flare_ticks - 1)
        question = found.maze.exits, found.seeker, found.distance, found.first_step(searched.heading), prey
        if (question, is_whole) != self._traced_for:
            self._traced_for, before = (question, is_whole), self._cells
            self.lay(islice(found.walk(searched.heading), None if is_whole else NEAR_STEPS + 2))
            # The last leg may be new only because the flame has moved on.
            if (
                is_whole
                and maze_has_changed
                and not set(pairwise(before)).issuperset(pairwise(self._cells[:-1]))
            ):
                self._flare_ticks = _FLARE_TICKS

    def clear(self) -> None:
        self._traced_for, self._flare_ticks = None, 0
        self.lay(())

    def lay(self, cells: Iterable[Cell]) -> None:
        self._cells = list(islice(cells, _LONGEST_DRAWN_STEPS))
        self._legs = [(between(*ends, 0.5), direction_to(*ends)) for ends in pairwise(self._cells)]

    def draw(self, frame: Frame, is_fleeing: bool = False) -> None:
        """Hunters that flee from a blaze all leave the same pale arrows."""
        mark, colour = (_FLEEING_MARK, INK) if is_fleeing else (self._mark, self._colour)
        if self._flare_ticks:
            shade = 1 + _FLARE_SHADES * (self._flare_ticks - 1) // _FLARE_TICKS
            light = halo(dimmed(colour, 0.45 * shade / _FLARE_SHADES), frame.cell * 2 // 5)
            spots = (*self._cells[1:], *(middle for middle, _ in self._legs))
            frame.camera.stamp_all(frame.surface, ((light, spot) for spot in spots), BLEND_ADD)
        phase = int((frame.seconds * _MARCHES_PER_SECOND + self._offset) * _PHASES) % _PHASES
        strips = _strips(mark, colour, frame.cell, phase)
        frame.camera.stamp_all(frame.surface, ((strips[way], middle) for middle, way in self._legs))

    def draw_start(self, frame: Frame, hunter: Spot, strength: float) -> None:
        """An arrow on each of its first few steps, the fainter the further it is from the hunter."""
        if not self._legs:
            return
        is_past_first = math.dist(hunter, self._cells[1]) <= 1
        to_first = math.dist(hunter, self._cells[0]) * (-1 if is_past_first else 1)
        for step, (middle, way) in enumerate(self._legs):
            fade = strength * min(1.0, 1.4 * (1 - (to_first + step + 0.5) / (NEAR_STEPS + 0.5)))
            if (shade := round(_NEAR_SHADES * fade)) > 0:
                frame.stamp(_arrow(round(frame.cell * frame.sizes.loot * _ARROW_CELLS), way, shade), middle)


@cached
def _arrow(pixels: int, way: Direction, shade: int) -> Surface:
    fade = (("body", f'opacity="{shade / _NEAR_SHADES}"'),)
    return transform.rotate(sprite("route", pixels, fade), _ANGLES[way])


@cached
def _strips(mark: str, colour: Colour, cell: int, phase: int) -> dict[Direction, Surface]:
    """The dots between two centres, for each direction."""
    gap = 100 / _DOTS_PER_CELL
    marks = "".join(
        f'<g transform="translate({12 + gap * (dot + phase / _PHASES)} 12)">{mark}</g>'
        for dot in range(_DOTS_PER_CELL)
    )
    paint = f'fill="{css(colour)}" stroke="{css(colour)}" stroke-width="0"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 124 24"><g {paint}>{marks}</g></svg>'
    strip = render_svg(svg, cell * 124 // 100, cell)
    return {way: transform.rotate(strip, angle) for way, angle in _ANGLES.items()}


class RouteHint:
    """The assist's arrows, from a lone flame to whatever it needs next."""

    def __init__(self, run: Run) -> None:
        self._run, self.route = run, DottedRoute(_HINT_MARK, GOLD, 0)
        self._laid_from: Cell | None = None

    def forget(self) -> None:
        self._laid_from = None

    def react(self, event: events.Event) -> None:
        match event:
            case events.Gathered(_, Loot.SPARK):
                pass
            case events.Gathered() | events.Delivered() | events.Scattered() | events.WallsChanged():
                self.forget()

    def follow(self, flame: Cell) -> None:
        if flame != self._laid_from:
            self._laid_from, state = flame, self._run.state
            goals = targets(self._run.level, state)
            self.route.lay(Search(state.world.walls, flame, goals, SEARCHES["bfs"]).finished() or ())
