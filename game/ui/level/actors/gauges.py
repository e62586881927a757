"""What can be read without looking away from the flame: the meter, the train's length, and safety.

All of it is drawn before the hunters, so that it cannot hide one.
"""

import math

from pygame import Surface, transform

from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile
from game.ui.draw.theme import Colour
from game.ui.level.camera import Spot
from game.ui.level.frame import Frame
from game.ui.level.labels import label_pixels, outlined
from game.ui.level.moths.sprites import ALARM_COLOUR
from game.ui.level.queries import GUTTER_TICKS, SAFETY_WARNING_TICKS, good_train, is_guttering, meter_share

_RING_SIZE = 1.5  # of the flame's sprite, across
RING_STEPS = 40
_RAYS = 12
_RAY_FRAMES = 6


def draw_rings(frame: Frame, seat: int, colour: Colour) -> None:
    """The meter charges with sparks, and runs down during the blaze."""
    player, spot, pixels = frame.state.players[seat], frame.flames[seat], round(frame.body * _RING_SIZE)
    if is_guttering(player.blaze):  # the last second has a whole ring to itself, thick and red
        last = ring(
            pixels * 5 // 4, math.ceil(RING_STEPS * player.blaze.ticks_left / GUTTER_TICKS), theme.DANGER, 10
        )
        frame.stamp(transform.flip(last, True, False), spot)  # so that its end is not under the tag
    elif player.blaze.ticks_left:
        frame.stamp(ring(pixels * 9 // 8, math.ceil(meter_share(player) * RING_STEPS), theme.WHITE, 4), spot)
    else:
        if (safe_ticks := frame.state.safe_until(seat) - frame.state.clock) > 0:
            _draw_safety(frame, safe_ticks, spot)
        draw_charge(frame, spot, player.charge, colour)


def draw_charge(frame: Frame, spot: Spot, share: float, colour: Colour) -> None:
    """A thin ring that fills clockwise, and grows tongues when full."""
    pixels = round(frame.body * _RING_SIZE)
    if share == 1:
        frame.stamp(_corona(pixels, int(frame.seconds * 14) % _RAY_FRAMES), spot)
    elif share:
        frame.stamp(ring(pixels, max(1, int(share * RING_STEPS)), colour, 3), spot)


def train_figure(frame: Frame, seat: int, in_danger: bool) -> Surface:
    """The train's length. It turns green when that is enough for the star, or for an arena's pace."""
    moths = frame.state.players[seat].train.moths
    colour = ALARM_COLOUR if in_danger else theme.MINT if 0 < good_train(frame.level) <= moths else theme.INK
    return outlined(str(moths), label_pixels(frame.camera) * 5 // 4, colour)


def _draw_safety(frame: Frame, ticks_left: int, spot: Spot) -> None:
    """A cold bubble, unlike anything in a blaze. It closes in on the flame, and breaks up before it goes."""
    share = ticks_left / frame.level.tuning.safe_ticks
    pixels = round(frame.body * 1.3 + frame.cell * math.ceil(min(1.0, share) * 16) / 16)
    frame.stamp(_bubble(pixels, ticks_left <= SAFETY_WARNING_TICKS), spot)


@cached
def ring(pixels: int, steps: int, colour: Colour, width: int) -> Surface:
    angle = math.tau * min(0.999, steps / RING_STEPS)
    end = f"{50 + 39 * math.sin(angle):.2f} {50 - 39 * math.cos(angle):.2f}"
    rest = '<circle cx="50" cy="50" r="39" stroke="#fff" stroke-opacity=".14" stroke-width="2"/>'
    paint = f'stroke="{theme.css(colour)}" stroke-width="{width}" stroke-linecap="round"'
    arc = f'<path d="M50 11A39 39 0 {int(angle > math.pi)} 1 {end}" {paint}/>'
    return render_tile(f'<g fill="none">{rest}{arc}</g>', pixels)


@cached
def _corona(pixels: int, frame: int) -> Surface:
    turns = (360 / _RAYS * (ray + frame / _RAY_FRAMES) for ray in range(_RAYS))
    rays = "".join(f'<path d="M45 12L50 1l5 11z" transform="rotate({turn} 50 50)"/>' for turn in turns)
    fire = theme.css(theme.FIRE)
    band = f'<circle cx="50" cy="50" r="39" fill="none" stroke="{fire}" stroke-width="4"/>'
    return render_tile(f'<g fill="{fire}">{rays}</g>{band}', pixels)


@cached
def _bubble(pixels: int, is_breaking: bool) -> Surface:
    ice = theme.css(theme.ICE)
    skin = 'stroke-dasharray="9 9.06" fill="none"' if is_breaking else f'fill="{ice}" fill-opacity=".2"'
    gleam = '<path d="M20 38a33 33 0 0 1 18-18" fill="none" stroke="#fff" stroke-width="3"/>'
    return render_tile(
        f'<circle cx="50" cy="50" r="46" stroke="{ice}" stroke-width="{6 if is_breaking else 3.4}" {skin}/>'
        + ("" if is_breaking else gleam),
        pixels,
    )
