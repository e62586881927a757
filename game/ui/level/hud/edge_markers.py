"""Arrows at the edge of the view, for what is off screen."""

import math
from collections.abc import Iterable
from functools import partial

from pygame import Rect, Surface

from game.maze.grid import Cell
from game.rules.goals import needs_blaze, targets
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.state import Activity, State
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import cropped, sprite, stamp, turned
from game.ui.level.camera import Spot, spot_of
from game.ui.level.frame import Frame
from game.ui.level.labels import boxes_round, hunter_boxes
from game.ui.level.looks.bosses import hunter_look
from game.ui.level.looks.loot import LOOT_LOOKS
from game.ui.level.queries import exit_looks_open
from game.ui.level.twists.flood import nearest_water

_MARKER_UNITS = 24
_DISC_SHARE = 1.3  # the round part of a marker, across
_ANGLES = 24

Mark = tuple[str, Spot, theme.Colour]
"""A sprite's name, where the thing is, and the colour of its arrow."""


def draw_markers(frame: Frame, unit: float, loot: Iterable[Cell]) -> None:
    """They step aside for the `loot` on show. To do so for what the dark hides would give it away."""
    camera, level, state, flame = frame.camera, frame.level, frame.state, frame.flames[0]
    threats = [
        (look.sprite, spot, theme.GOLD if hunter.activity is Activity.STUNNED else look.colour)
        for hunter, spot in zip(state.hunters, frame.hunters, strict=True)
        if hunter.is_present and (look := hunter_look(level, hunter.kind))
    ]
    cell, size, view = frame.cell, round(_MARKER_UNITS * unit), camera.viewport
    edge, disc = view.inflate(-2 * size, -2 * size), Rect((0, 0), (round(size * _DISC_SHARE),) * 2)
    (from_x, from_y), near_view = camera.to_screen(flame), view.inflate(2 * cell, 2 * cell)
    things = camera.in_view((level.exit, *(lantern.cell for lantern in level.lanterns), *loot))
    taken = hunter_boxes(frame) + boxes_round(frame, (flame, *things))
    for name, spot, colour in threats + _goal_marks(level, state, flame):  # the first keep their true places
        x, y = camera.to_screen(spot)
        if view.collidepoint(x, y):
            continue
        angle = round(math.atan2(y - from_y, x - from_x) / math.tau * _ANGLES) % _ANGLES
        if near_view.collidepoint(x, y):  # it backs away as its subject comes into view
            short = boxes_round(frame, [spot])[0].inflate(2 * size, 2 * size).clipline(from_x, from_y, x, y)
            x, y = short[0] if short else (x, y)
        line = edge.clipline(from_x, from_y, x, y)
        disc.center = line[1] if line else Rect(x, y, 0, 0).clamp(edge).topleft
        taken.append(place := _free_place(disc.copy(), edge, taken))
        stamp(frame.surface, _marker(name, colour, size, angle), place.center)


def _free_place(wanted: Rect, edge: Rect, taken: list[Rect]) -> Rect:
    """Slides along the edge, to the nearest place where it neither hides anything nor is hidden."""
    if wanted.collidelist(taken) < 0:
        return wanted
    size, (x, y) = wanted.width, wanted.center
    is_at_side = min(x - edge.left, edge.right - x) < min(y - edge.top, edge.bottom - y)
    room = edge.inflate(size + 2, size + 2)
    lane = wanted.inflate(0, 2 * edge.height) if is_at_side else wanted.inflate(2 * edge.width, 0)
    slides: list[int] = []
    for each in lane.collideobjectsall(taken):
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
def _marker(name: str, colour: theme.Colour, size: int, angle: int) -> Surface:
    marker = sprite("marker", 2 * size, turned(360 * angle / _ANGLES), colour).copy()
    stamp(marker, sprite(name, size * 5 // 6), (size, size))
    return cropped(marker)


def _goal_marks(level: Level, state: State, flame: Spot) -> list[Mark]:
    is_open = exit_looks_open(level, state)
    return [
        ("exit_open" if is_open else "exit_shut", level.exit, theme.GOLD if is_open else theme.FAINT),
        *(("key", key, theme.GOLD) for key in level.keys if key in state.loot),
        *([("queen", spot_of(state.queen.runner.at), theme.GOLD)] if state.queen else []),
        *_lantern_marks(level, state, flame),
        *([("drop", nearest_water(level.breach, state.world, flame), theme.ICE)] if level.breach else []),
    ]


def _lantern_marks(level: Level, state: State, flame: Spot) -> list[Mark]:
    """Each unlit lantern, bright if it is the place to go; or the nearest moth or spark, if they are."""
    if not any(state.tally.needs) and not needs_blaze(level, state.tally):
        return []
    wanted = targets(level, state)
    marks: list[Mark] = [
        ("lantern", lantern.cell, theme.GOLD if lantern.cell in wanted else theme.FAINT)
        for lantern, needs in zip(level.lanterns, state.tally.needs, strict=True)
        if needs
    ]
    if (loot := state.loot.get(wanted[0])) in (Loot.MOTH, Loot.SPARK):
        look = LOOT_LOOKS[loot]
        marks.append((look.sprite, min(wanted, key=partial(math.dist, flame)), look.colour))
    return marks
