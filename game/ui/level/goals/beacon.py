"""The beacon: a great bowl, ringed by a place for each moth that it needs, and the fire that it becomes."""

import math
from typing import ClassVar

from pygame import BLEND_ADD, Surface, transform

from game.maze.grid import Cell
from game.rules import events
from game.rules.replay import Run
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import opaque, render_tile, sprite
from game.ui.level.frame import Frame
from game.ui.level.goals.dial import dial
from game.ui.level.goals.view import GoalView
from game.ui.level.labels import label_pixels, outlined
from game.ui.level.moths.delivery import Deliveries
from game.ui.level.props.goal_mark import mark_goal
from game.ui.level.queries import most_laden

_SIZE, _DIAL_SIZE = 1.6, 1.12  # of a lantern, and of the beacon
_MOTH_COLOUR = (214, 216, 255)
_EMPTY = theme.dimmed(theme.GOLD, 0.75)
_REFUSAL_SECONDS = 0.45
_CATCHING_SECONDS, _FLARE_SECONDS = 0.3, 2.2
_FLICKER_FRAMES = 6
_RAYS, _RAY_FRAMES, _RAY_SOURCE_PIXELS = 12, 6, 256
_RAY_SIZES = 2.4, 3.4, 4.4  # of the beacon: the first stays, and the others flare as it is lit
_LIGHT = (150, 66, 16)


class BeaconView(GoalView):
    SECONDS_SHOWN: ClassVar = {events.LanternRefused: _REFUSAL_SECONDS}

    def __init__(self, run: Run, deliveries: Deliveries) -> None:
        super().__init__(run, deliveries)
        self._seconds_lit = [0 if needs else _FLARE_SECONDS for needs in run.state.tally.needs]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for number, needs in enumerate(self._deliveries.needs()):
            self._seconds_lit[number] += seconds * (not needs)

    def draw(self, frame: Frame) -> None:
        pixels = round(frame.cell * frame.sizes.goal * _SIZE)
        for number, needs in enumerate(self._deliveries.needs()):
            if needs:
                self._draw_unlit(frame, number, needs, pixels)
            else:
                _draw_lit(frame, frame.level.lanterns[number].cell, self._seconds_lit[number], pixels)

    def _draw_unlit(self, frame: Frame, number: int, needs: int, pixels: int) -> None:
        """Its ring counts the train, and then the moths that pour in. It shakes off a short train."""
        lantern, across = frame.level.lanterns[number], round(pixels * _DIAL_SIZE)
        (row, col), is_pouring = lantern.cell, not frame.state.tally.needs[number]
        moths = lantern.needs - needs if is_pouring else min(needs, most_laden(frame.state).train.moths)
        refusals = ((each.cell, age) for each, age in self._recent if isinstance(each, events.LanternRefused))
        ages = [age for cell, age in refusals if cell == lantern.cell]
        shake = sum(0.14 * math.sin(age * 45) * (1 - age / _REFUSAL_SECONDS) for age in ages) * frame.lively
        if is_ready := moths == lantern.needs:
            mark_goal(
                frame.surface, frame.camera.to_screen(lantern.cell), across * 19 // 20, True, frame.seconds
            )
        else:
            frame.shine(theme.dimmed(theme.GOLD, 0.4), across, lantern.cell)
        colour = theme.FIRE if is_pouring else theme.GOLD if is_ready else _MOTH_COLOUR
        frame.stamp(dial(across, moths, lantern.needs, colour, theme.RED if ages else _EMPTY), lantern.cell)
        frame.stamp(sprite("beacon", pixels), (row - 0.08 * pixels / frame.cell, col + shake))
        figures = outlined(str(lantern.needs), label_pixels(frame.camera) * 5 // 4, theme.WHITE)
        frame.stamp(figures, (row - 0.31 * pixels / frame.cell, col + shake))


def _draw_lit(frame: Frame, cell: Cell, seconds_lit: float, pixels: int) -> None:
    flare = math.sin(math.pi * min(1.0, seconds_lit / _FLARE_SECONDS) ** 0.5) * frame.lively
    growth = ease_out(seconds_lit / _CATCHING_SECONDS) if frame.lively else 1
    reach = round(flare * (len(_RAY_SIZES) - 1))
    turn = 0 if reach else int(frame.seconds * 8) % _RAY_FRAMES  # a flare is too large to keep in every turn
    frame.shine(_LIGHT, round(pixels * (1.6 + round(4 * flare) / 2)), cell)
    frame.stamp(_rays(round(pixels * _RAY_SIZES[reach]), turn), cell, BLEND_ADD)
    sway = 7 * math.sin(math.tau * (int(frame.seconds * 9) % _FLICKER_FRAMES) / _FLICKER_FRAMES)
    fire = f"translate(50 54) skewX({sway:.0f}) scale(1 {math.ceil(4 * growth) / 4}) translate(-50 -54)"
    swollen = round(pixels * (1.15 + round(3 * flare) / 8))
    frame.stamp(
        sprite("beacon", swollen, (("fire", f'transform="{fire}"'), ("body", 'fill="#9aa4c0"'))), cell
    )


@cached
def _rays(pixels: int, frame: int) -> Surface:
    """To be added to what is under it. A large gradient is slow to render, so it is stretched."""
    stops = '<stop offset=".1" stop-color="#a8541c"/><stop offset="1" stop-color="#000"/>'
    fade = f'<radialGradient id="fade" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">{stops}'
    turns = (360 * (ray + frame / _RAY_FRAMES) / _RAYS for ray in range(_RAYS))
    rays = "".join(
        f'<path d="M50 50L44 0h12z" transform="rotate({turn} 50 50)" fill="url(#fade)"/>' for turn in turns
    )
    small = render_tile(f'{fade}</radialGradient><rect width="100" height="100"/>{rays}', _RAY_SOURCE_PIXELS)
    return transform.smoothscale(opaque(small), (pixels, pixels))
