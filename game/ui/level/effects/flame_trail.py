"""The flame's fading trail."""

from collections import deque
from itertools import islice

from pygame import BLEND_ADD, Surface

from game.ui.draw.cache import cached
from game.ui.draw.sprites import halo, trimmed
from game.ui.draw.theme import Colour, dimmed
from game.ui.level.camera import Camera, Spot

_SHADES = 12
_TRAIL_POINTS = 80
TRAIL_POINT_TICKS = 2


class Trail:
    def __init__(self) -> None:
        self._spots: deque[Spot | None] = deque(maxlen=_TRAIL_POINTS)  # the newest first

    def add(self, spot: Spot | None) -> None:
        """None while the flame stands still, so that the trail goes on fading."""
        self._spots.appendleft(spot)

    def draw(self, surface: Surface, camera: Camera, colour: Colour, hidden_ticks: int) -> None:
        """The newest part, laid in `hidden_ticks`, is left out."""
        cell, lights = camera.cell, _trail_lights(camera.cell, colour)
        x, y = camera.x - lights[0].width // 2, camera.y - lights[0].height // 2
        shown = islice(zip(lights, self._spots, strict=False), hidden_ticks // TRAIL_POINT_TICKS, None)
        surface.fblits(
            [(light, (x + at[1] * cell, y + at[0] * cell)) for light, at in shown if at], BLEND_ADD
        )


@cached
def _trail_lights(cell: int, colour: Colour) -> list[Surface]:
    """By age."""
    shades = [trimmed(halo(dimmed(colour, 0.3 * n / _SHADES), cell * 22 // 100)) for n in range(_SHADES + 1)]
    return [
        shades[shade] for age in range(_TRAIL_POINTS) if (shade := round(_SHADES * (1 - age / _TRAIL_POINTS)))
    ]
