"""The flame and its hunters: one SVG each, posed by moving its named parts."""

import math
from enum import StrEnum
from functools import cache

from pygame import BLEND_RGBA_MAX, SRCALPHA, Surface, Vector2, mask, transform

from game.maze.grid import DELTA, Direction
from game.rules.modes import Identity
from game.ui.draw.cache import cached
from game.ui.draw.sprites import Pose, sprite, tinted
from game.ui.draw.theme import WHITE, Colour, dimmed
from game.ui.level.looks.flames import SEAT_FLAMES

_FRAMES = 6
_HARMLESS_TINT = (62, 68, 104)
_HARMLESS_LIGHT = 0.45
_RUN_CYCLES_PER_SECOND = 3.0
_IDLE_CYCLES_PER_SECOND = 0.9
RUN_FRAME_SECONDS = [(frame + 0.5) / _FRAMES / _RUN_CYCLES_PER_SECOND for frame in range(_FRAMES)]


class Mood(StrEnum):
    """Each value is the id of a pair of eyes in the SVG."""

    CALM = "eyes"
    ASLEEP = "asleep"
    ALARMED = "alarmed"
    HAPPY = "happy"
    HURT = "hurt"
    SCARED = "scared"  # hunters only


def actor(
    name: str,
    pixels: int,
    heading: Direction | None,
    running: bool,
    mood: Mood,
    seconds: float,
    marks: Pose = (),
) -> Surface:
    """`marks` shows more of the sprite's hidden groups."""
    cycles = seconds * (_RUN_CYCLES_PER_SECOND if running else _IDLE_CYCLES_PER_SECOND)
    return sprite(name, pixels, _pose(heading, running, mood, int(cycles * _FRAMES) % _FRAMES) + marks)


@cached
def rimmed(image: Surface) -> Surface:
    """A pale outline makes an actor stand out from any zone's walls, whatever colours one can see."""
    rim = max(1, round(image.width / 35))
    silhouette = Surface(image.size, SRCALPHA)
    silhouette.fill((*WHITE, 0))
    silhouette.blit(image, (0, 0), special_flags=BLEND_RGBA_MAX)  # white, with the image's soft edge
    result = Surface((image.width + 2 * rim, image.height + 2 * rim), SRCALPHA)
    ways = (Vector2(rim, 0).rotate(degrees) for degrees in range(0, 360, 45))
    result.fblits([(silhouette, (rim + round(x), rim + round(y))) for x, y in ways])
    result.blit(image, (rim, rim))
    return result


@cached
def darkened(image: Surface, coat: Colour | None = None) -> Surface:
    """A harmless hunter goes dark, all but the whites of its eyes, so that it is never taken for a moth.

    It keeps a little of its `coat`, so that it is still known, and is not taken for a part of the flame.
    """
    tint = dimmed(coat, _HARMLESS_LIGHT) if coat else _HARMLESS_TINT
    whites = mask.from_threshold(image, WHITE, (1, 1, 1, 255))
    return whites.to_surface(tinted(transform.grayscale(image), tint), image, unsetcolor=None)


@cached
def ghostly(image: Surface) -> Surface:
    faint = image.copy()
    faint.set_alpha(110)
    return faint


@cache
def _pose(heading: Direction | None, running: bool, mood: Mood, frame: int) -> Pose:
    down, right = DELTA[heading] if heading and mood is not Mood.ASLEEP else (0, 0)
    angle = math.tau * frame / _FRAMES
    swing, bounce = math.sin(angle), math.cos(angle)
    stride = 5 * swing if running else 0
    lean = 6 * right if running else 0
    stretch = 0.97 + (0.035 if running else 0.02) * bounce - (0.05 if mood is Mood.ASLEEP else 0)
    squash = 1.96 - stretch
    parts = {
        "body": f"translate(50 90) rotate({lean}) scale({squash:.3f} {stretch:.3f}) translate(-50 -90)",
        "face": f"translate({4.5 * right} {3.5 * down})",
        "tip": f"translate(50 58) skewX({5 * swing + 2 * lean:.1f}) translate(-50 -58)",
        "left-foot": f"translate({stride * right:.1f} {min(0, stride):.1f})",
        "right-foot": f"translate({-stride * right:.1f} {min(0, -stride):.1f})",
        "hopper": f"translate(0 {-8 * abs(math.sin(angle / 2)) if running else 0:.1f})",
        "floater": f"translate(0 {3 * swing:.1f})",
        "spinner": f"rotate({30 * frame / _FRAMES} 50 52)",
        "blinker": f"translate(50 46) scale({0.94 + 0.06 * bounce:.3f}) translate(-50 -46)",
        "left-plume": f"rotate({7 + 7 * swing:.1f} 44 74)",
        "right-plume": f"rotate({-7 - 7 * swing:.1f} 56 74)",
        mood.value: f"translate({1.5 * right} {down})",
    }
    hidden = () if mood is Mood.CALM else ((Mood.CALM.value, 'display="none"'),)
    return (*((group, f'transform="{move}"') for group, move in parts.items()), *hidden)


def seat_flame(identity: Identity, pixels: int, mood: Mood, seconds: float) -> Surface:
    """A player of a party, standing still."""
    look = SEAT_FLAMES[identity.colour]
    return actor(look.sprite, pixels, None, False, mood, seconds, look.marks)
