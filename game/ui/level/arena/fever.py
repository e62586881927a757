"""The last half minute: the arena's rim catches fire, its light turns warm, and embers rise."""

import math

from pygame import BLEND_ADD, Surface

from game.language import _
from game.rules.rush.clock import COUNTDOWN_TICKS, ticks_left
from game.rules.space import TICKS_PER_SECOND
from game.ui.draw import theme
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import halo, tinted
from game.ui.level.arena import queue_fire_pictures as pictures
from game.ui.level.arena.last_seconds import draw_on_ground
from game.ui.level.camera import Spot
from game.ui.level.frame import Frame

_CATCHING_SECONDS, _TITLE_SECONDS = 0.8, 2.2
_TITLE_CELLS = 3
_FIRELIGHT, _GLOW = (255, 176, 140), (84, 22, 4)  # by which the ground is multiplied, and what is added
_FLICKERS_PER_SECOND = 9
_EMBERS, _EMBER_SHADES = 44, 4
_GOLDEN = (math.sqrt(5) - 1) / 2  # its multiples spread evenly, with no pattern to be seen


def draw_fever(frame: Frame, rim: list[Spot]) -> None:
    """`rim` runs clockwise from the top. The fire spreads both ways from there, and burns down at the end."""
    left = ticks_left(frame.level, frame.state.clock)
    age = (frame.level.tuning.fever_ticks - left) / TICKS_PER_SECOND
    caught = ease_out(age / _CATCHING_SECONDS) if frame.lively else 1
    alight = [
        (place, spot)
        for place, spot in enumerate(rim[: math.ceil(len(rim) * min(1, left / COUNTDOWN_TICKS))])
        if min(place, len(rim) - place) <= caught * len(rim) / 2
    ]
    tinted(frame.surface, theme.mix(theme.WHITE, _FIRELIGHT, caught))
    glow = halo(_GLOW, frame.cell * 5 // 2)
    frame.camera.stamp_all(frame.surface, ((glow, spot) for place, spot in alight if place % 2), BLEND_ADD)
    frame.camera.stamp_all(frame.surface, ((_flame(frame, place), spot) for place, spot in alight))
    if frame.lively:
        _draw_embers(frame, caught)
    if age < _TITLE_SECONDS:
        title = _("Fever ×{times}").format(times=frame.level.tuning.fever_times)
        draw_on_ground(frame, title, _TITLE_CELLS, theme.dimmed(theme.FIRE, 0.8))


def _flame(frame: Frame, place: int) -> Surface:
    flicker = int(frame.seconds * _FLICKERS_PER_SECOND + place * 1.7) % pictures.FLAME_FRAMES
    return pictures.flame(frame.cell * (5, 4, 6, 4, 5)[place % 5] // 5, place % 3 // 2, flicker)


def _draw_embers(frame: Frame, strength: float) -> None:
    maze, lights = frame.level.maze, []
    for number in range(round(_EMBERS * strength)):
        risen = (frame.seconds * (0.22 + 0.04 * (number % 5)) + number * 0.37) % 1
        sway = 0.5 * math.sin(frame.seconds * 2.2 + number)
        shade = math.ceil(_EMBER_SHADES * (1 - risen)) / _EMBER_SHADES
        light = halo(theme.dimmed(theme.FIRE, 0.85 * shade), max(2, frame.cell // 7))
        lights.append((light, (maze.height * (1 - risen), number * _GOLDEN % 1 * (maze.width - 1) + sway)))
    frame.camera.stamp_all(frame.surface, lights, BLEND_ADD)
