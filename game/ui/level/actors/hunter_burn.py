"""A burnt hunter: a white-hot instant in which the game stands still, then ash and the points."""

import math
from dataclasses import dataclass

from pygame import Rect, Surface

from game.rules.events import Burned
from game.rules.state import Hunter, State
from game.ui.draw import text, theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import render_tile, shine, sprite, stamp, tinted
from game.ui.level.actors.poses import Mood, actor
from game.ui.level.camera import Camera, Spot, between, spot_of
from game.ui.level.labels import label_pixels, outlined, put_label
from game.ui.level.looks.hunters import HUNTER_LOOKS

HIT_STOP_SECONDS = 0.1
_WHITE_HOT_SECONDS = 0.05  # after the hit-stop
_THROWN_CELLS = 0.95
_ASH_SECONDS = 1.3
_FADE_SECONDS = 0.4
_LARGEST_COUNT = 4  # of burns in one blaze, after which the flash and the points grow no more


@dataclass
class _Burn:
    event: Burned
    hunter: Hunter
    spot: Spot
    age: float = 0


class Burns:
    def __init__(self) -> None:
        self._burns: list[_Burn] = []
        self._stop_seconds = 0.0
        self.seconds_stopped = 0.0  # so far, in the latest stop

    @property
    def is_stopped(self) -> bool:
        return self._stop_seconds > 1e-9  # a sum of frames is not exact

    def add(self, event: Burned, state: State) -> None:
        """The hunter is thrown clear of the flame, which would otherwise hide it."""
        flame, spot = spot_of(state.players[event.seat].runner.at), spot_of(event.at)
        if (apart := math.dist(flame, spot)) and not state.hunter(event.hunter).kind.is_boss:
            spot = between(flame, spot, _THROWN_CELLS / apart)
        self._burns.append(_Burn(event, state.hunter(event.hunter), spot))
        self.stop_for(HIT_STOP_SECONDS)

    def stop_for(self, seconds: float) -> None:
        self._stop_seconds, self.seconds_stopped = max(seconds, self._stop_seconds), 0

    def after_hit_stop(self, seconds: float) -> float:
        """How much of a frame's time is left for the game."""
        stopped = min(seconds, self._stop_seconds)
        self._stop_seconds -= stopped
        self.seconds_stopped += stopped
        return seconds - stopped

    def update(self, seconds: float) -> None:
        for burn in self._burns:
            burn.age += seconds
        self._burns = [burn for burn in self._burns if burn.age < _ASH_SECONDS]

    def draw(self, surface: Surface, camera: Camera) -> None:
        cell = camera.cell
        for burn in self._burns:
            spot, count = burn.spot, min(_LARGEST_COUNT, burn.event.count)
            at = camera.to_screen(spot)
            if burn.hunter.kind.is_boss and burn.age < _WHITE_HOT_SECONDS:
                continue  # `boss/view.py` draws this moment
            if burn.age < _WHITE_HOT_SECONDS:
                shine(surface, theme.dimmed(theme.GOLD, 0.6), cell * 3 // 2, at)
                stamp(surface, starburst(cell * (8 + count) // 4), at)
                stamp(surface, _charred(HUNTER_LOOKS[burn.hunter.kind].sprite, cell), at)
            else:
                ash = sprite("ash", cell * 8 // 10).copy()
                ash.set_alpha(round(255 * min(1.0, (_ASH_SECONDS - burn.age) / _FADE_SECONDS)))
                stamp(surface, ash, at)

    def draw_points(self, surface: Surface, camera: Camera, labels: list[Rect], lively: bool) -> None:
        for burn in self._burns:
            words, count = "+" + text.score_text(burn.event.points), min(_LARGEST_COUNT, burn.event.count)
            points = outlined(words, label_pixels(camera) * (5 + count) // 4, theme.WHITE)
            height = 1.3 + 0.4 * ease_out(burn.age / 0.5) * lively
            put_label(surface, camera, points, burn.spot, height, labels)


@cached
def _charred(name: str, cell: int) -> Surface:
    return tinted(actor(name, cell, None, False, Mood.SCARED, 0).copy(), (70, 40, 30))


@cached
def starburst(pixels: int) -> Surface:
    def spikes(count: int, tip: int, turn: int) -> str:
        angles = (turn + 360 * spike / count for spike in range(count))
        return "".join(
            f'<path d="M39 50L50 {tip}l11 {50 - tip}z" transform="rotate({a} 50 50)"/>' for a in angles
        )

    outer, inner = spikes(9, 0, 8), spikes(9, 13, 28)
    return render_tile(f'<g fill="{theme.css(theme.GOLD)}">{outer}</g><g fill="#fff">{inner}</g>', pixels)
