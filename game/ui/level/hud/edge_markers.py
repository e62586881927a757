"""Arrows at the edge of the view, for what is off screen."""

import math
from collections.abc import Callable
from functools import partial

from pygame import BLEND_PREMULTIPLIED, Rect, Surface

from game.maze.grid import Cell
from game.rules.goals import needs_blaze, targets
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.state import Activity, State
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import cropped, sprite, stamp, turned
from game.ui.level.camera import Camera, Spot
from game.ui.level.labels import box_round, hunter_boxes
from game.ui.level.looks.bosses import hunter_look
from game.ui.level.looks.loot import LOOT_LOOKS, SHOWN_IN_THE_DARK
from game.ui.level.queries import exit_looks_open
from game.ui.level.twists.flood import nearest_water

_MARKER_UNITS = 24
_DISC_SHARE = 1.3  # the round part of a marker, across
_ANGLES = 24

Mark = tuple[str, Spot, theme.Colour]
"""A sprite's name, where the thing is, and the colour of its arrow."""


class Markers:
    def __init__(self, level: Level, unit: float, is_uncovered: Callable[[Cell], bool]) -> None:
        self._level, self._size, self._is_uncovered = level, round(_MARKER_UNITS * unit), is_uncovered
        self._goals: list[Mark] = []
        self._on_floor: list[Rect] = []
        self._found_for: object = None

    def draw(self, surface: Surface, camera: Camera, state: State, flame: Spot, hunters: list[Spot]) -> None:
        self._find_goals(state, flame, camera.cell)
        threats = [
            (look.sprite, spot, theme.GOLD if hunter.activity is Activity.STUNNED else look.colour)
            for hunter, spot in zip(state.hunters, hunters, strict=True)
            if hunter.is_present and (look := hunter_look(self._level, hunter.kind))
        ]
        cell, size, view = camera.cell, self._size, camera.viewport.move(-camera.x, -camera.y)
        edge, disc = view.inflate(-2 * size, -2 * size), Rect((0, 0), (round(size * _DISC_SHARE),) * 2)
        from_x, from_y, near_view = flame[1] * cell, flame[0] * cell, view.inflate(2 * cell, 2 * cell)
        taken, blits = [*hunter_boxes(state, cell), box_round(flame, cell), *self._on_floor], []
        for name, spot, colour in threats + self._goals:  # the first keep their true places
            x, y = spot[1] * cell, spot[0] * cell
            if view.collidepoint(x, y):
                continue
            angle = round(math.atan2(y - from_y, x - from_x) / math.tau * _ANGLES) % _ANGLES
            if near_view.collidepoint(x, y):  # it backs away as its subject comes into view
                short = box_round(spot, cell).inflate(2 * size, 2 * size).clipline(from_x, from_y, x, y)
                x, y = short[0] if short else (x, y)
            line = edge.clipline(from_x, from_y, x, y)
            disc.center = line[1] if line else Rect(x, y, 0, 0).clamp(edge).topleft
            taken.append(place := _free_place(disc.copy(), edge, taken))
            image, right, down = _marker(name, colour, size, angle)
            blits.append((image, (camera.x + place.centerx + right, camera.y + place.centery + down)))
        surface.fblits(blits, BLEND_PREMULTIPLIED)

    def _find_goals(self, state: State, flame: Spot, cell: int) -> None:
        """This looks through all the loot, so it is done only when its answer may have changed."""
        carried = [(player.train.moths, player.blaze.sparks) for player in state.players]
        question = round(flame[0]), round(flame[1]), carried, len(state.loot), state.tally, state.world
        if question != self._found_for:
            self._found_for, self._goals = question, _goal_marks(self._level, state, flame)
            things = things_on_floor(self._level, state, self._is_uncovered)
            self._on_floor = [box_round(thing, cell) for thing in things]


def _free_place(wanted: Rect, edge: Rect, taken: list[Rect]) -> Rect:
    """Slides along the edge, to the nearest place where it neither hides anything nor is hidden."""
    if wanted.collidelist(taken) < 0:
        return wanted
    size, (x, y) = wanted.width, wanted.center
    is_at_side = min(x - edge.left, edge.right - x) < min(y - edge.top, edge.bottom - y)
    room = edge.inflate(size + 2, size + 2)
    lane = wanted.inflate(0, 2 * edge.height) if is_at_side else wanted.inflate(2 * edge.width, 0)
    taken = [taken[index] for index in lane.collidelistall(taken)]
    slides: list[int] = []
    for each in taken:
        if is_at_side:
            slides += each.top - wanted.bottom, each.bottom - wanted.top
        else:
            slides += each.left - wanted.right, each.right - wanted.left
    for slide in sorted(slides, key=abs):
        place = wanted.move(0, slide) if is_at_side else wanted.move(slide, 0)
        if room.contains(place) and place.collidelist(taken) < 0:
            return place
    return wanted


@cached
def _marker(name: str, colour: theme.Colour, size: int, angle: int) -> tuple[Surface, int, int]:
    marker = sprite("marker", 2 * size, turned(360 * angle / _ANGLES), colour).copy()
    stamp(marker, sprite(name, size * 5 // 6), (size, size))
    return cropped(marker.premul_alpha())


def _goal_marks(level: Level, state: State, flame: Spot) -> list[Mark]:
    is_open = exit_looks_open(level, state)
    return [
        ("exit_open" if is_open else "exit_shut", level.exit, theme.INK if is_open else theme.FAINT),
        *(("key", key, theme.GOLD) for key in level.keys if key in state.loot),
        *_lantern_marks(level, state, flame),
        *([("drop", nearest_water(level.breach, state.world, flame), theme.ICE)] if level.breach else []),
    ]


def _lantern_marks(level: Level, state: State, flame: Spot) -> list[Mark]:
    """Each unlit lantern, bright if it is the place to go; or the nearest moth or spark, if they are."""
    if not any(state.tally.needs) and not needs_blaze(level, state.tally):
        return []
    wanted = targets(level, state)
    marks: list[Mark] = [
        ("lantern", lantern.cell, theme.MINT if lantern.cell in wanted else theme.FAINT)
        for lantern, needs in zip(level.lanterns, state.tally.needs, strict=True)
        if needs
    ]
    if (loot := state.loot.get(wanted[0])) in (Loot.MOTH, Loot.SPARK):
        look = LOOT_LOOKS[loot]
        marks.append((look.sprite, min(wanted, key=partial(math.dist, flame)), look.colour))
    return marks


def things_on_floor(level: Level, state: State, is_uncovered: Callable[[Cell], bool]) -> list[Cell]:
    """Not what the dark hides, or a marker that stepped aside would give it away."""
    spark = Loot.SPARK
    return [
        level.exit,
        *(lantern.cell for lantern in level.lanterns),
        *(
            cell
            for cell, loot in state.loot.items()
            if loot is not spark and (loot in SHOWN_IN_THE_DARK or is_uncovered(cell))
        ),
    ]
