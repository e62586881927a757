"""Draws a boss in each of its states, and the lane that it will charge down.

Both show in the dark too. They go under the other actors, so that the boss's bulk hides none of them.
"""

import math
from itertools import product

from pygame import Surface

from game.language import _
from game.maze.grid import DELTA, LEFT, RIGHT, Direction
from game.rules.level import Level
from game.rules.state import Activity, Hunter, Outcome
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import Pose, render_tile, sprite, turned
from game.ui.draw.theme import Colour
from game.ui.level.actors.gauges import RING_STEPS, ring
from game.ui.level.actors.poses import RUN_FRAME_SECONDS, Mood, actor, ghostly, rimmed
from game.ui.level.camera import Spot
from game.ui.level.frame import Frame
from game.ui.level.labels import label_pixels, outlined, put_label
from game.ui.level.looks.bosses import boss_look, marks
from game.ui.level.queries import STIR_TICKS, is_shrugging, is_stirring, longest_blaze, most_charged
from game.work import Work

BOSS_SHARE = 1.44  # of a cell. Only its horns reach past its own, and not to the middle of the next.
_RING_CELLS = 2.2
_MENACE = (150, 26, 30)  # red, so that a boss made of its zone still stands out from it
_DAZE = theme.dimmed(theme.GOLD, 0.3)
_STRIDES = 3
_STRIDES_PER_SECOND = 9
_STARS = 3
_DUST_PUFFS = 5


def boss_picture(level: Level, wounds: int, pixels: int, mood: Mood) -> Surface:
    return _posed(boss_look(level).sprite, marks(level, wounds), pixels, mood, None, None)


def preload_poses(level: Level, cell: int, wounds: int) -> Work[None]:
    """A boss's sprite is slow to render, so it has few poses."""
    name, pixels = boss_look(level).sprite, round(cell * BOSS_SHARE)
    for mood, side, stride in product((Mood.CALM, Mood.ALARMED), (LEFT, None, RIGHT), range(_STRIDES)):
        yield
        rimmed(_posed(name, marks(level, wounds), pixels, mood, side, stride))


def _posed(
    name: str, worn: Pose, pixels: int, mood: Mood, side: Direction | None, stride: int | None
) -> Surface:
    """With no `stride` it stands still."""
    seconds = RUN_FRAME_SECONDS[(stride or 0) * len(RUN_FRAME_SECONDS) // _STRIDES]
    return actor(name, pixels, side, stride is not None, mood, seconds, worn)


def draw_lane(frame: Frame, boss: Hunter) -> None:
    """All of it is marked at once. It fills from the boss's end, and the charge comes when it is full."""
    level, state, spot, (down, right) = frame.level, frame.state, frame.hunters[boss.id], DELTA[boss.heading]
    pose = turned(math.degrees(math.atan2(down, right)))
    waiting = (boss.until - state.clock) / level.tuning.paw_ticks if boss.activity is Activity.PAWING else 0
    for number, cell in enumerate(boss.lane):
        if (cell[0] - spot[0]) * down + (cell[1] - spot[1]) * right > -0.5:
            is_full = number < len(boss.lane) * (1 - waiting)
            frame.stamp(sprite("lane", frame.cell, pose + (("full", ""),) * is_full), cell)
    row, col = boss.lane[-1]
    frame.shine(_MENACE, frame.cell * 2 // 3, (row + down / 2, col + right / 2))


def draw_boss(frame: Frame, boss: Hunter) -> None:
    level, state, spot, seconds = frame.level, frame.state, frame.hunters[boss.id], frame.seconds
    is_stunned, is_frozen = boss.activity is Activity.STUNNED, state.is_frozen()
    is_dazed = is_stunned and not is_stirring(state, boss)
    is_roused = boss.activity in (Activity.PAWING, Activity.CHARGING) or (is_stunned and not is_dazed)
    mood = Mood.HURT if is_dazed else Mood.ALARMED if is_roused else Mood.CALM
    is_moving = (
        not (is_stunned or is_frozen or boss.activity is Activity.WAKING)
        and state.outcome is Outcome.UNFINISHED
    )
    pixels, pace = round(frame.cell * BOSS_SHARE), 0 if is_frozen else 2 if is_roused else 0.7
    stride = int(seconds * pace * _STRIDES_PER_SECOND) % _STRIDES if is_moving else None
    side = boss.heading if is_moving and boss.heading in (LEFT, RIGHT) else None
    image = _posed(boss_look(level).sprite, marks(level, state.tally.wounds), pixels, mood, side, stride)
    frame.shine(_DAZE if is_dazed else _MENACE, frame.cell * 3 // 2, spot)
    if is_stunned:
        _draw_stun(frame, boss, spot)
    elif longest_blaze(state):
        _draw_ward(frame, spot, is_shrugging(state, boss))
    if is_moving and is_roused and seconds:
        _draw_rush(frame, boss, spot, image)
    is_trembling = is_roused and boss.activity is not Activity.CHARGING
    frame.stamp(rimmed(image), (spot[0], spot[1] + 0.05 * math.sin(seconds * pace * 24) * is_trembling))
    if is_frozen and not is_stunned:
        frame.stamp(sprite("ice", pixels), spot)
    if is_dazed:
        _draw_stars(frame, spot)


def _draw_stun(frame: Frame, boss: Hunter, spot: Spot) -> None:
    """A ring runs down, under words that say what to do. The stirring has a ring to itself, thick and red."""
    state, left, player = frame.state, boss.until - frame.state.clock, most_charged(frame.state)
    colour: Colour
    if is_stirring(state, boss):
        share, colour, width = left / STIR_TICKS, theme.DANGER, 11
    else:
        share, colour, width = left / frame.level.tuning.stun_ticks, theme.GOLD, 5
    steps = max(1, math.ceil(RING_STEPS * share))
    frame.stamp(ring(round(frame.cell * _RING_CELLS), steps, colour, width), spot)
    if player.blaze.ticks_left:
        words, colour = _("TOUCH IT"), theme.WHITE
    elif is_stirring(state, boss):
        words = _("IT STIRS")
    elif player.can_blaze:
        words = _("BLAZE NOW")
    else:
        words, colour = _("GATHER SPARKS"), theme.INK
    put_label(frame, outlined(words, label_pixels(frame.camera), colour), spot, 1)


def _draw_stars(frame: Frame, spot: Spot) -> None:
    star = sprite("star", frame.cell * 3 // 10)
    for number in range(_STARS):
        angle = frame.seconds * 4 + math.tau * number / _STARS
        orbit = spot[0] - 0.5 + 0.12 * math.sin(angle), spot[1] + 0.45 * math.cos(angle)
        frame.stamp(star, orbit)


def _draw_ward(frame: Frame, spot: Spot, is_struck: bool) -> None:
    """Other hunters go pale in a blaze. This one stands in a shield, which flares when touched."""
    frame.stamp(_ward(round(frame.cell * 1.9), is_struck), spot)
    if is_struck:
        put_label(frame, outlined(_("STUN IT FIRST"), label_pixels(frame.camera), theme.ICE), spot, 1)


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
