"""Pictures of the flood. Shallows are a plain wash on the floor; deep water is solid waves."""

import math
from itertools import product

from pygame import Surface

from game.maze.grid import DOWN, LEFT, RIGHT, UP, Direction
from game.rules.level import Level
from game.ui.draw.cache import cached
from game.ui.draw.sprites import cropped, render_tile
from game.ui.draw.theme import Theme, css
from game.ui.level.ground.floor import way_scale
from game.ui.level.ground.svg_shapes import Paints, box, fill, line, oval, placed
from game.work import Work

FOAM = (168, 218, 250)  # bluer than a moth, which may stand in it
DEEP, SHALLOW = (3, 20, 86), (0, 41, 76)
FRAMES = 4
STRAINS = 6
_DEGREES = {RIGHT: 0, DOWN: 90, LEFT: 180, UP: 270}
_BUBBLES = ((26, 28, 4), (72, 74, 3))


@cached
def cover(is_deep: bool, cell: int) -> Surface:
    """A whole cell of water, which joins up with its neighbours."""
    whole = box(-5, -5, 110, 110)
    if not is_deep:
        bubbles = "".join(line(oval(*bubble), css((70, 130, 176)), 1.6) for bubble in _BUBBLES)
        return render_tile(fill(whole, css(SHALLOW), 0.8) + bubbles, cell)
    waves = "".join(
        line(_wave(left, y + 5), css((1, 10, 56)), 8) + line(_wave(left, y), css((20, 60, 166)), 3.4)
        for left, y in ((-50, -4), (-25, 21), (-50, 46), (-25, 71), (-50, 96))
    )
    return render_tile(fill(whole, css(DEEP)) + waves, cell)


def _wave(left: int, y: int) -> str:
    return f"M{left} {y}" + "c8 13 42 13 50 0" * 4


@cached
def front(cell: int, way: Direction, is_deep: bool, frame: int) -> Surface:
    """One scalloped line across a corridor: thin ahead of the shallows, and thick ahead of the deep."""
    swells = (10 + 3 * math.sin((number / 3 + frame / FRAMES) * math.tau) for number in range(3))
    crest = "M-4-33" + "".join(f"q{swell:.1f} 11 0 22" for swell in swells)
    svg = line(crest, css(FOAM), 8 if is_deep else 3.5)
    return _facing(svg, cell, way)


@cached
def ripple(cell: int, way: Direction) -> Surface:
    """One of the rings that run out from the breach through deep water."""
    return _facing(line("M0-24Q14 0 0 24", "#5c9cf0", 4.5), cell, way)


@cached
def straining(theme: Theme, cell: int, strain: int, frame: int) -> Surface:
    """A bolted hatch that bulges, splits and spurts. Its ring fills until it bursts."""
    paints, share, foam = Paints(theme), (strain + 1) / STRAINS, css(FOAM)
    bolts = "".join(placed(fill(oval(19, 0, 2.2), paints.wall(-0.7)), degrees=45 * n) for n in range(8))
    lid = fill(oval(0, 0, 24), paints.wall(0.5)) + fill(oval(0, 0, 15), css(DEEP)) + bolts
    lid += line("M-10-3q5 6 10 0q5 6 10 0M-10 4q5 6 10 0q5 6 10 0", foam, 2.4)
    spurts = "".join(
        placed(_drop(30 + 5 * ((jet + frame) % 2), 0.5 + 0.5 * share), degrees=137 * jet - 70)
        for jet in range(2 + strain)
    )
    gauge = "".join(
        placed(line("M-13-36Q0-41 13-36", foam if n <= strain else "#27406c", 5), degrees=360 * n / STRAINS)
        for n in range(STRAINS)
    )
    hatch = fill(oval(0, 0, 34), "#04102c") + placed(lid, 0, 0, (frame * 2 - 1) * strain, 1 + 0.15 * share)
    return render_tile(placed(hatch + gauge + spurts, 50, 50, 0, 0.85), cell * 6 // 5)


@cached
def gushing(cell: int, frame: int) -> Surface:
    age, foam = frame / FRAMES, css(FOAM)
    rings = "".join(
        f'<g opacity="{1 - out:.2f}">{line(oval(0, 0, 16 + 26 * out), "#9cd0ff", 4)}</g>'
        for out in (age / 2, age / 2 + 0.5)
    )
    drops = "".join(
        placed(_drop(15 + 24 * (out := (age + jet * 0.37) % 1), 1.1 - 0.6 * out), degrees=36 * jet)
        for jet in range(10)
    )
    boil = "".join(
        placed(fill(oval(8, 0, 7 + (n + frame) % 2 * 2), foam), degrees=72 * n + 18 * frame) for n in range(5)
    )
    svg = fill(oval(0, 0, 27), "#04184c") + rings + drops + boil + fill(oval(0, 0, 5), "#7fb4ff")
    return render_tile(placed(svg, 50, 50), cell * 6 // 5)


@cached
def moth_shadow(cell: int) -> Surface:
    svg = fill(oval(50, 50, 30, 12), "#000", 0.5) + line(oval(50, 50, 44, 19), "#7fb4ff", 4)
    return render_tile(svg, cell // 2)


def preload_flood(level: Level, cell: int) -> Work[None]:
    """These are small, but the breach needs a dozen of them in one frame."""
    pixels = round(cell * way_scale(level))
    for frame, way in product(range(FRAMES), _DEGREES):
        yield
        ripple(pixels, way)
        front(pixels, way, False, frame)
        front(pixels, way, True, frame)


def _facing(svg: str, cell: int, way: Direction) -> Surface:
    return cropped(render_tile(placed(svg, 50, 50, _DEGREES[way]), cell))


def _drop(out: float, size: float) -> str:
    return placed(fill("M-9 0Q0-5 4-4a4 4 0 0 1 0 8Q0 5-9 0z", css(FOAM)), out, 0, 0, size)
