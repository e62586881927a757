"""What stands over a hunter's head: stars in a daze, a U-turn in a breath, and a tiring thief's sweat."""

import math

from pygame import Surface

from game.rules.hunters.rhythm import is_breathing
from game.rules.hunters.thief import WEARY_SPEED_UNITS
from game.rules.level import Level
from game.rules.state import Activity, Hunter, State
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import render_tile, sprite
from game.ui.level.camera import Spot
from game.ui.level.frame import Frame

_WAKING_TICKS = 22  # the end of a daze
_RALLYING_TICKS = 36  # the end of a breath
_STARS, _MOST_DROPS = 3, 3
_STAR = "M50 4l12 34 34 12-34 12-12 34-12-34L4 50l34-12z"
_U_TURN = "M86 88V42a32 32 0 0 0-64 0v16H6l25 32 25-32H40V42a14 14 0 0 1 28 0v46z"


def is_dazed(state: State, hunter: Hunter) -> bool:
    """And not yet about to wake, when it has its colour back."""
    return hunter.activity is Activity.DAZED and hunter.until - state.clock > _WAKING_TICKS


def is_falling_back(level: Level, state: State, hunter: Hunter) -> bool:
    is_heeding = hunter.activity is Activity.HUNTING and hunter.kind.catches
    return is_heeding and is_breathing(level, state.tally, state.clock)


def is_rallying(level: Level, state: State, hunter: Hunter) -> bool:
    is_ending = not is_breathing(level, state.tally, state.clock + _RALLYING_TICKS)
    return is_ending and is_falling_back(level, state, hunter)


def draw_signs(frame: Frame, hunter: Hunter, spot: Spot) -> None:
    level, state, size = frame.level, frame.state, frame.sizes.actor
    row, col = spot[0] - size / 2, spot[1]
    if is_dazed(state, hunter):
        for star in range(_STARS):
            angle = frame.seconds * 7 + math.tau * star / _STARS
            at = row + 0.1 * size * math.sin(angle), col + 0.4 * size * math.cos(angle)
            frame.stamp(_sign(_STAR, frame.body * 36 // 100, theme.DASH), at)
    elif is_falling_back(level, state, hunter) and not is_rallying(level, state, hunter):
        bob = 0.04 * math.sin(frame.seconds * 3)
        frame.stamp(_sign(_U_TURN, frame.body * 4 // 10, theme.MINT), (row - size * (0.1 + bob), col))
    elif hunter.kind.carries_key:
        for drop in range(_drops(level, hunter)):
            flung = (frame.seconds * 1.6 + drop / _MOST_DROPS) % 1
            aside = size * (0.35 + 0.35 * flung) * (-1) ** drop
            at = row + size * (0.15 - 0.9 * flung + 1.2 * flung**2), col + aside
            frame.stamp(sprite("drop", frame.body * 3 // 10), at)


def _drops(level: Level, thief: Hunter) -> int:
    """More, the more speed it has lost."""
    fresh = level.hunters[thief.id].speed_units
    return round(_MOST_DROPS * (fresh - thief.speed_units) / max(1, fresh - WEARY_SPEED_UNITS))


@cached
def _sign(outline: str, pixels: int, colour: theme.Colour) -> Surface:
    paint = f'fill="{theme.css(colour)}" stroke="{theme.css(theme.NIGHT)}" stroke-width="6"'
    return render_tile(f'<path d="{outline}" {paint} stroke-linejoin="round"/>', pixels)
