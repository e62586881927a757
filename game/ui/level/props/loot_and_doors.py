"""Draws what stands in a level: loot, the exit, doors and gates."""

import math
from collections.abc import Callable

from pygame import Surface, transform

from game.maze.grid import LEFT, RIGHT, Cell
from game.rules.level import Level
from game.rules.loot import ITEMS, Loot
from game.rules.player.items import hammer_target
from game.rules.state import State
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_svg, render_tile, shine, sprite, stamp, turned
from game.ui.level.camera import Camera, middle_of
from game.ui.level.frame import Frame
from game.ui.level.ground.floor import doorway, way_scale
from game.ui.level.looks.loot import LOOT_LOOKS, SHOWN_IN_THE_DARK
from game.ui.level.props.goal_mark import mark_goal
from game.ui.level.queries import exit_looks_open

_LAMP_PLACES = ((-1, -1), (1, 1), (1, -1), (-1, 1))  # along and across a door; the last goes out first
_SLIDE_TICKS = 8
_GATE_WARNING_TICKS = 60


def loot_on_show(state: State, is_uncovered: Callable[[Cell], bool]) -> dict[Cell, Loot]:
    """All but the sparks, which are baked into the ground's picture, and what the dark hides."""
    return {
        cell: kind
        for kind in Loot
        if kind is not Loot.SPARK
        for cell in state.loot.cells_with(kind)
        if kind in SHOWN_IN_THE_DARK or is_uncovered(cell)
    }


def draw_loot(
    surface: Surface, camera: Camera, cell: Cell, loot: Loot, seconds: float, scale: float = 1
) -> None:
    (x, y), look, size = camera.to_screen(cell), LOOT_LOOKS[loot], round(camera.cell * scale)
    if loot is Loot.KEY:
        mark_goal(surface, (x, y), size * 8 // 10, False, seconds)
    else:
        shine(surface, theme.dimmed(look.colour, 0.2), size * 7 // 10, (x, y))
    if loot in ITEMS:
        stamp(surface, _badge(size * 3 // 4), (x, y))
    bob = 0 if loot in ITEMS else round(math.sin(seconds * 3 + cell[0] + cell[1]) * size * 0.045)
    stamp(surface, sprite(look.sprite, round(size * look.cell_share)), (x, y + bob))


def draw_exit(frame: Frame) -> None:
    """It is small and grey until it opens."""
    cell, pixels = frame.level.exit, round(frame.cell * frame.sizes.goal * 0.88)
    if exit_looks_open(frame.level, frame.state):
        mark_goal(frame.surface, frame.camera.to_screen(cell), pixels * 6 // 5, True, frame.seconds)
        frame.stamp(sprite("exit_open", pixels), cell)
    else:
        frame.stamp(sprite("exit_shut", round(frame.cell * frame.sizes.loot * 0.76)), cell)


def draw_barriers(
    surface: Surface, camera: Camera, level: Level, state: State, is_uncovered: Callable[[Cell], bool]
) -> None:
    tuning, (top, bottom, left, right) = level.tuning, camera.in_sight()
    scale = way_scale(level)
    for door in level.doors:
        row, col = cell = door.side[0]
        if top < row < bottom and left < col < right and is_uncovered(cell):
            due_open, ticks_left = level.door_beat(door, state.clock)
            span = tuning.door_open_ticks if due_open else tuning.door_shut_ticks
            slid = min(_SLIDE_TICKS, span - ticks_left + 2) if state.clock else _SLIDE_TICKS
            is_held_open = not due_open and state.world.maze.can_go(*door.side)
            closure = 0 if is_held_open else _SLIDE_TICKS - slid if due_open else slid
            lamps = math.ceil(len(_LAMP_PLACES) * ticks_left / span)
            image = _door(camera.cell, scale, closure // 2 * 2, lamps, door.side[1] is RIGHT)
            stamp(surface, image, camera.to_screen(doorway(level, door.side)))
    for gate in state.world.gates:
        at, ticks_left = camera.to_screen(doorway(level, gate.side)), gate.until - state.clock
        shrink = 1 if ticks_left > _GATE_WARNING_TICKS else 0.6 + ticks_left * 4 // _GATE_WARNING_TICKS / 10
        shine(surface, theme.dimmed(theme.ICE, 0.3), camera.cell * 7 // 10, at)
        stamp(
            surface,
            sprite("barrier", round(camera.cell * scale * shrink), turned(90 * (gate.side[1] is RIGHT))),
            at,
        )
    for player in state.players:
        if player.item is Loot.HAMMER and (side := hammer_target(state.world, player.runner)):
            stamp(surface, _crack(camera.cell, side[1] in (LEFT, RIGHT)), camera.to_screen(middle_of(side)))


@cached
def _badge(pixels: int) -> Surface:
    return render_tile(
        '<circle cx="50" cy="50" r="46" fill="#141c3a" stroke="#9fb2e6" stroke-width="5"/>', pixels
    )


@cached
def _crack(pixels: int, upright: bool) -> Surface:
    """Marks the wall that the hammer would break."""
    path = '<path d="M22 50l10-9 9 18 9-18 9 18 9-18 10 9" fill="none" stroke="#fff" stroke-width="5"/>'
    return transform.rotate(render_tile(path, pixels), 90 * upright)


@cached
def _door(cell: int, scale: float, closure: int, lamps: int, upright: bool) -> Surface:
    """Two leaves that slide together, and lamps on the posts that go out one by one until they next move."""
    half = 50 * scale  # in hundredths of a cell
    leaf = 26 + (half - 32) * closure / _SLIDE_TICKS
    is_shut = closure > _SLIDE_TICKS // 2
    paint = f'fill="{theme.css(theme.ICE)}" stroke="#0b1124" stroke-width="2"'
    # The rail shows where an open door will shut.
    rail = f'stroke="{theme.css(theme.dimmed(theme.ICE, 0.5))}" stroke-width="9" stroke-dasharray="11 8"'
    parts = [f'<path d="M{6 - half} 0H{half - 6}" {rail}/>'] + [
        f'<rect x="{x}" y="-11" width="{leaf}" height="22" rx="3" {paint}/>'
        for x in (6 - half, half - 6 - leaf)
    ]
    lit = theme.css(theme.DANGER if is_shut else theme.MINT)
    for number, (along, across) in enumerate(_LAMP_PLACES):
        where, colour = (
            f'cx="{along * (half - 12)}" cy="{across * 14}"',
            lit if number < lamps else theme.css(theme.RULE),
        )
        parts.append(f'<circle {where} r="12" fill="#0b1124"/><circle {where} r="9.5" fill="{colour}"/>')
    svg = f'<svg viewBox="{-half} -50 {2 * half} 100">{"".join(parts)}</svg>'
    return transform.rotate(render_svg(svg, round(cell * scale), cell), 90 * upright)
