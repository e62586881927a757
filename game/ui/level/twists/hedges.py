"""Dry hedges: a tangle of thorns with the floor showing through, unlike any zone's solid wall."""

from collections.abc import Callable
from functools import cache, partial

from pygame import BLEND_ADD, Surface, transform

from game.maze.dice import Dice
from game.maze.grid import RIGHT, Cell, Side, beside
from game.ui.draw.cache import cached
from game.ui.draw.sprites import halo, render_svg, stamp
from game.ui.draw.theme import Theme, css, dimmed
from game.ui.level.camera import middle_of
from game.ui.level.frame import Frame
from game.ui.level.ground.materials.material import Paints, box, fill, line, placed
from game.ui.level.twists.flipbooks import FRAMES, Flipbooks, fire

STRAW = (222, 188, 120)
GLOW_SHADES = 3
_DRY = ("#8a6236", "#b98d4c", css(STRAW))  # from the back to the front
_ALIGHT = ("#d8401a", "#ff9a26", "#ffeaa0")
_CHARRED = ("#2c2422", "#5c4a44", "#ff7a2a")
_GLOW = (255, 176, 52)
_BURN_SECONDS = 0.75
_ASH_SECONDS = 2.4
_SPLINTER_SECONDS = 0.45
_SHIMMERS_PER_SECOND = 1.5


def draw_alight(frame: Frame, theme: Theme, is_seen: Callable[[Cell], bool]) -> None:
    """Over the dry ones that the terrain shows. They glow, even in the dark, in a wave across the maze."""
    top, bottom, left, right = frame.camera.in_sight()
    for side in frame.state.world.hedges:
        (row, col), way = side
        if top < row < bottom and left < col < right and (is_seen(side[0]) or is_seen(beside(*side))):
            beat = (frame.seconds * _SHIMMERS_PER_SECOND + (row + col) / 7) % 1
            light = alight(theme, frame.cell, way is RIGHT, int(abs(2 * beat - 1) * 0.99 * GLOW_SHADES))
            frame.stamp(light, middle_of(side), BLEND_ADD)


def burn(flipbooks: Flipbooks, side: Side) -> None:
    is_upright, (row, col) = side[1] is RIGHT, middle_of(side)
    flipbooks.play(partial(remains, is_upright, True), (row, col), _ASH_SECONDS)
    for along, lasts in ((-0.34, 1.2), (0, 0.8), (0.34, 1)):
        spot = (row + along - 0.15, col) if is_upright else (row - 0.15, col + along)
        flipbooks.play(fire, spot, _BURN_SECONDS * lasts)


def trample(flipbooks: Flipbooks, side: Side) -> None:
    flipbooks.play(partial(remains, side[1] is RIGHT, False), middle_of(side), _SPLINTER_SECONDS)


@cached
def picture(theme: Theme, cell: int, is_upright: bool) -> Surface:
    return _along_wall(_hedge(theme, _DRY), cell, is_upright, 60)


@cached
def alight(theme: Theme, cell: int, is_upright: bool, shade: int) -> Surface:
    """Light, to be added."""
    length, girth = cell * 4 // 3, cell
    glow = halo(dimmed(_GLOW, 0.55 + 0.15 * shade), length // 2)
    light = transform.smoothscale(glow, (girth, length) if is_upright else (length, girth))
    stamp(light, _along_wall(_hedge(theme, _ALIGHT), cell, is_upright, 60), light.get_rect().center)
    return light


def _hedge(theme: Theme, colours: tuple[str, str, str]) -> str:
    """Bound at each end with the stuff of the zone's walls."""
    paints = Paints(theme)
    thorns = "".join(
        placed(line(twig, "#120a04", 7), x, y, turn) + placed(line(twig, colours[depth], 3.6), x, y, turn)
        for twig, x, y, turn, depth in _twigs()
    )
    ties = "".join(
        fill(box(x - 6, -13, 12, 26, 3), paints.wall(-0.7))
        + fill(box(x - 4, -11, 8, 22, 2), paints.wall(0.6))
        for x in (-46, 46)
    )
    return line("M-40 3H40", "#120a04", 20) + thorns + ties


@cached
def remains(is_upright: bool, is_burnt: bool, cell: int, frame: int) -> Surface:
    """Twigs that char and crumble where they lie, or that fly apart."""
    age, twigs = frame / FRAMES, []
    for twig, x, y, turn, depth in _twigs():
        if is_burnt:
            colour = _CHARRED[depth if frame < 3 else depth % 2]
            twigs.append(placed(line(twig, colour, 7), x, y * 1.6, turn, 0.42 - 0.25 * age))
        else:
            flung = (y + (depth - 1) * 3) * (1 + 5 * age)
            twigs.append(placed(line(twig, _DRY[depth], 4), x, flung, turn * (1 + 3 * age), 0.8 - 0.5 * age))
    return _along_wall(f'<g opacity="{1 - age * 0.8}">{"".join(twigs)}</g>', cell, is_upright, 110)


@cache
def _twigs() -> list[tuple[str, int, int, int, int]]:
    """Each with its place, its angle and its depth. Those in front cross like a lattice."""
    dice, forked = Dice("hedge"), "M-19 0H19M-6 0l6-7M6 0l6 7"
    behind = [(forked, x, dice.below(13) - 6, dice.below(50) - 25, 0) for x in range(-30, 31, 10)]
    return behind + [
        (forked, x + shift, dice.below(5) - 2, turn + dice.below(17) - 8, depth)
        for depth, turn, shift in ((1, 52, -2), (2, -52, 2))
        for x in range(-30, 31, 20)
    ]


def _along_wall(svg: str, cell: int, is_upright: bool, girth: int) -> Surface:
    view = f'viewBox="-55 {-girth / 2} 110 {girth}"'
    image = render_svg(f"<svg {view}>{svg}</svg>", cell * 110 // 100, cell * girth // 100)
    return transform.rotate(image, 90 * is_upright)
