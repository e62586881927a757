"""A boss's sprite in its poses, and what goes with a charge: the lane, the dust and the stars of a stun."""

import math
from itertools import pairwise, product
from typing import NamedTuple

from pygame import Surface, transform

from game.maze.grid import DELTA, LEFT, OPPOSITE, RIGHT, Direction, direction_to
from game.rules.level import Level
from game.rules.space import nearest_cell
from game.rules.state import Activity, Hunter, Outcome
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import Pose, render_tile, sprite, turned
from game.ui.draw.theme import Colour
from game.ui.level.actors.gauges import RING_STEPS, ring
from game.ui.level.actors.poses import RUN_FRAME_SECONDS, Mood, actor, ghostly, rimmed
from game.ui.level.camera import Spot
from game.ui.level.frame import Frame
from game.ui.level.looks.bosses import boss_look, marks
from game.ui.level.queries import STIR_TICKS, is_stirring
from game.work import Work

MENACE = (150, 26, 30)  # red, so that a boss stands out from its zone
_RING_CELLS = 0.76  # wider than the body
_MOST_LOWERED_CELLS = 1.5  # so that one which is out of view stays out
_STRIDES = 3
_STRIDES_PER_SECOND = 9
_STARS = 3
_DUST_PUFFS = 5


class Stance(NamedTuple):
    """How a picture of a boss differs from its sprite as it walks."""

    marks: Pose = ()
    sprite: str = ""  # another, with the same groups
    is_mirrored: bool = False


_WALKING = Stance()


def boss_picture(
    level: Level,
    wounds: int,
    pixels: int,
    mood: Mood,
    side: Direction | None = None,
    stride: int | None = None,
    stance: Stance = _WALKING,
) -> Surface:
    """With no `stride` it stands still."""
    seconds = RUN_FRAME_SECONDS[(stride or 0) * len(RUN_FRAME_SECONDS) // _STRIDES]
    name, worn = stance.sprite or boss_look(level).sprite, marks(level, wounds) + stance.marks
    if stance.is_mirrored:
        return _mirrored(
            actor(name, pixels, side and OPPOSITE[side], stride is not None, mood, seconds, worn)
        )
    return actor(name, pixels, side, stride is not None, mood, seconds, worn)


@cached
def _mirrored(image: Surface) -> Surface:
    return transform.flip(image, True, False)


@cached
def _greyed(image: Surface) -> Surface:
    return transform.grayscale(image)


def preload_poses(level: Level, cell: int) -> Work[None]:
    """A boss's sprite is slow to render, so it has few poses."""
    pixels, phases = round(cell * boss_look(level).cells), range(len(level.boss_phases))
    for wounds, mood, side in product(phases, (Mood.CALM, Mood.ALARMED), (LEFT, None, RIGHT)):
        for stride in range(_STRIDES):
            yield
            rimmed(boss_picture(level, wounds, pixels, mood, side, stride))


def draw_lane(frame: Frame, boss: Hunter) -> None:
    """All of it is marked at once. It fills from the boss's end, and the charge comes when it is full."""
    if not boss.lane:
        return
    level, state = frame.level, frame.state
    ways = [direction_to(*pair) for pair in pairwise(boss.lane)] or [boss.heading]  # it may bend
    waiting = (boss.until - state.clock) / level.tuning.paw_ticks if boss.activity is Activity.PAWING else 0
    for number in range(boss.lane.index(nearest_cell(boss.at)), len(boss.lane)):
        down, right = DELTA[ways[min(number, len(ways) - 1)]]
        pose = turned(math.degrees(math.atan2(down, right)))
        is_full = number < len(boss.lane) * (1 - waiting)
        frame.stamp(sprite("lane", frame.cell, pose + (("full", ""),) * is_full), boss.lane[number])
    row, col = boss.lane[-1]
    frame.shine(MENACE, frame.cell * 2 // 3, (row + down / 2, col + right / 2))


def below_hud(frame: Frame, spot: Spot) -> Spot:
    """On the top row a large body is drawn a little lower, so that all of it shows."""
    top = frame.camera.in_sight(margin=-0.15)[0] + boss_look(frame.level).cells / 2
    return max(spot[0], min(top, spot[0] + _MOST_LOWERED_CELLS)), spot[1]


def draw_charger(
    frame: Frame, boss: Hunter, stance: Stance = _WALKING, stun_colour: Colour | None = theme.GOLD
) -> None:
    """As it walks, paws, charges or lies stunned, in a ring of `stun_colour` if it has one."""
    level, state, spot, seconds = frame.level, frame.state, frame.hunters[boss.id], frame.seconds
    if level.boss:
        spot = below_hud(frame, spot)
    is_stunned, is_frozen, cells = (
        boss.activity is Activity.STUNNED,
        state.is_frozen(),
        boss_look(level).cells,
    )
    is_dazed = is_stunned and not is_stirring(state, boss)
    is_roused = boss.activity in (Activity.PAWING, Activity.CHARGING) or (is_stunned and not is_dazed)
    calm = Mood.SCARED if level.boss and boss.activity in (Activity.FLEEING, Activity.DAZED) else Mood.CALM
    mood = Mood.HURT if is_dazed else Mood.ALARMED if is_roused else calm
    is_moving = (
        not (is_stunned or is_frozen or boss.activity in (Activity.WAKING, Activity.DAZED))
        and state.outcome is Outcome.UNFINISHED
    )
    pixels, pace = round(frame.cell * cells), 0 if is_frozen else 2 if is_roused else 0.7
    stride = int(seconds * pace * _STRIDES_PER_SECOND) % _STRIDES if is_moving else None
    side = boss.heading if is_moving and boss.heading in (LEFT, RIGHT) else None
    image = boss_picture(level, state.tally.wounds, pixels, mood, side, stride, stance)
    if colour := stun_colour if is_dazed else MENACE:
        frame.shine(
            theme.dimmed(colour, 0.3) if is_dazed else colour, round(frame.cell * (cells + 0.06)), spot
        )
        if is_stunned:
            _draw_stun_ring(frame, boss, spot, cells + _RING_CELLS, colour)
    if is_moving and is_roused and seconds:
        _draw_rush(frame, boss, spot, image)
    is_trembling = is_roused and boss.activity is not Activity.CHARGING
    frame.stamp(rimmed(image), (spot[0], spot[1] + 0.05 * math.sin(seconds * pace * 24) * is_trembling))
    if is_frozen and not is_stunned:
        frame.stamp(sprite("ice", pixels), spot)
    if is_dazed:
        draw_stars(frame, spot, cells)


def draw_stars(frame: Frame, spot: Spot, cells: float) -> None:
    """Round the head of a body so many cells across."""
    star = sprite("star", round(frame.cell * cells / 4.8))
    if frame.level.boss:  # gold would say to touch it
        star = _greyed(star)
    for number in range(_STARS):
        angle = frame.seconds * 4 + math.tau * number / _STARS
        up, right = 0.35 - 0.08 * math.sin(angle), 0.31 * math.cos(angle)
        frame.stamp(star, (spot[0] - up * cells, spot[1] + right * cells))


def draw_ward(frame: Frame, spot: Spot, is_struck: bool) -> None:
    """A shield that says that a blaze will not hurt it now. It flares when touched."""
    frame.stamp(_ward(round(frame.cell * boss_look(frame.level).cells * 1.32), is_struck), spot)


def _draw_stun_ring(frame: Frame, boss: Hunter, spot: Spot, cells: float, colour: Colour) -> None:
    """It runs down. The stirring has a ring to itself, thick and red."""
    left = boss.until - frame.state.clock
    if is_stirring(frame.state, boss):
        share, colour, width = left / STIR_TICKS, theme.DANGER, 11
    else:
        share, width = left / frame.level.tuning.stun_ticks, 5
    steps = max(1, math.ceil(RING_STEPS * share))
    frame.stamp(ring(round(frame.cell * cells), steps, colour, width), spot)


def _draw_rush(frame: Frame, boss: Hunter, spot: Spot, image: Surface) -> None:
    """Dust flies from its hooves, and a charge leaves a blur."""
    down, right = DELTA[boss.heading]
    if boss.activity is Activity.CHARGING:
        frame.stamp(ghostly(image), (spot[0] - down * 0.45, spot[1] - right * 0.45))
    for puff in range(_DUST_PUFFS):
        age = (frame.seconds * 3 + puff / _DUST_PUFFS) % 1
        back, aside = 0.5 + 0.9 * age, 0.4 * age * math.sin(puff * 2.4)
        at = spot[0] - down * back + right * aside, spot[1] - right * back + down * aside
        frame.shine(theme.dimmed(theme.INK, math.ceil(4 * (1 - age)) / 8), frame.cell // 4, at)


@cached
def _ward(pixels: int, is_struck: bool) -> Surface:
    ice = theme.css(theme.WHITE if is_struck else theme.ICE)
    paint = f'fill="{ice}" fill-opacity="{0.4 if is_struck else 0.12}" stroke="{ice}" stroke-linejoin="round"'
    return render_tile(
        f'<path d="M27 9h46l23 41-23 41H27L4 50z" {paint} stroke-width="{3 + 3 * is_struck}"/>', pixels
    )
