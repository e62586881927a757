"""Draws lanterns: what each still needs, and whether the train would light it."""

import math
from collections.abc import Collection, Sequence

from pygame import Surface

from game.maze.grid import Cell
from game.rules.level import Level
from game.ui.draw import text, theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import Pose, render_svg, render_tile, shine, sprite, stamp
from game.ui.level.camera import Camera
from game.ui.level.labels import SMALLEST_PIXELS
from game.ui.level.props.goal_mark import mark_goal
from game.ui.level.queries import good_train
from game.ui.level.sizes import sizes_in

_FILL_STEPS = 12
_FULLEST = 0.75  # of the glass, so that a lantern that needs one more moth is plainly not full
_FLICKER_FRAMES = 6
_QUIET_SIZE = 0.78  # of a goal's
_LIT_LIGHT = (62, 28, 8)
IRON: Pose = (("metal", 'fill="#77819f" stroke="#77819f"'),)
NO_EMBLEM: Pose = (("emblem", 'display="none"'),)


def draw_lanterns(
    surface: Surface,
    camera: Camera,
    level: Level,
    needs: Sequence[int],
    goals: Collection[Cell],
    train: int = 0,
    seconds: float = 0,
) -> None:
    """`needs` is what each still needs, and `train` the length of the longest. Only the `goals` are gold."""
    size = camera.cell * sizes_in(level).goal
    for lantern, still in zip(level.lanterns, needs, strict=True):
        (x, y), is_goal = camera.to_screen(lantern.cell), lantern.cell in goals
        pixels = round(size if is_goal else size * _QUIET_SIZE)
        if not (still or is_goal):
            shine(surface, _LIT_LIGHT, pixels * 3 // 2, (x, y))
            stamp(surface, sprite("lantern", pixels, IRON + NO_EMBLEM + burning(seconds)), (x, y))
            continue
        if is_goal:  # an arena's lanterns need nothing, and take any train
            would_light = train >= (still or max(1, good_train(level)))
            mark_goal(surface, (x, y), pixels, would_light, seconds)
            y -= round(abs(math.sin(seconds * 5)) * pixels * 0.07 * would_light)
        pose = (() if is_goal else IRON) + (_filled(1 - still / lantern.needs) if still else ())
        stamp(surface, sprite("lantern", pixels, pose), (x, y))
        if still:  # under the moth on its glass, so that it reads as a count of moths
            stamp(surface, _need_plate(still, pixels), (x, y + pixels * 38 // 100))
        if level.stats.moth_sparks and not is_goal:  # a delivery charges the blaze
            stamp(surface, sprite("blaze", pixels * 4 // 10), (x - pixels * 4 // 10, y - pixels * 2 // 10))


@cached
def _need_plate(still: int, lantern_pixels: int) -> Surface:
    pixels = max(SMALLEST_PIXELS, lantern_pixels * 34 // 100)
    figures = text.render_digits(f"×{still}", pixels, theme.WHITE)
    width, height = figures.width + pixels // 5, pixels
    shape = f'<rect width="{width}" height="{height}" rx="{pixels / 4}" fill="{theme.css(theme.NIGHT)}"/>'
    plate = render_svg(f'<svg width="{width}" height="{height}">{shape}</svg>', width, height)
    stamp(plate, figures.subsurface(figures.get_bounding_rect()), plate.get_rect().center)
    return plate


def _filled(share: float) -> Pose:
    share = _FULLEST * math.ceil(_FILL_STEPS * share) / _FILL_STEPS
    return (("fill", f'transform="translate(0 79) scale(1 {share:.2f}) translate(0 -79)"'),) if share else ()


def burning(seconds: float, size: float = 1) -> Pose:
    sway = 9 * math.sin(math.tau * (int(seconds * 7) % _FLICKER_FRAMES) / _FLICKER_FRAMES)
    tip = f"translate(50 76) skewX({sway:.0f}) scale({size:.2f}) translate(-50 -76)"
    return ("fire", ""), ("tip", f'transform="{tip}"')


@cached
def needs_badge(still: int, pixels: int, would_light: bool) -> Surface:
    """For a map's small lanterns: pale figures on dark, or dark on gold once the train is long enough."""
    fill, ink = (theme.GOLD, theme.NIGHT) if would_light else (theme.NIGHT, theme.INK)
    rim = theme.css(theme.NIGHT if would_light else theme.QUIET)
    disc = f'<circle cx="50" cy="50" r="46" fill="{theme.css(fill)}" stroke="{rim}" stroke-width="7"/>'
    badge = render_tile(disc, pixels * 14 // 10)
    figures = text.render_line(str(still), pixels if still < 10 else pixels * 85 // 100, ink, True)
    stamp(badge, figures, badge.get_rect().center)
    return badge
