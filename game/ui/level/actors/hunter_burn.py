"""A burnt hunter: a white-hot instant in which the game stands still, then ash and the points."""

import math
from typing import NamedTuple

from pygame import Surface

from game.rules.events import Burned
from game.rules.state import Hunter, State
from game.ui.draw import text, theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import render_tile, sprite, tinted
from game.ui.draw.timeline import Timeline
from game.ui.level.actors.poses import Mood, actor
from game.ui.level.camera import Spot, between, spot_of
from game.ui.level.frame import Frame
from game.ui.level.labels import label_pixels, outlined, put_label
from game.ui.level.looks.hunters import HUNTER_LOOKS

HIT_STOP_SECONDS = 0.1
_WHITE_HOT_SECONDS = 0.05  # after the hit-stop
_THROWN_CELLS = 1.15
_ASH_SECONDS = 1.3
_FADE_SECONDS = 0.4
_LARGEST_COUNT = 4  # of burns in one blaze, after which the flash and the points grow no more


class _Burn(NamedTuple):
    event: Burned
    hunter: Hunter
    spot: Spot


class Burns:
    def __init__(self) -> None:
        self.shown = Timeline[_Burn]()
        self._stop_seconds = 0.0
        self.seconds_stopped = 0.0  # so far, in the latest stop

    @property
    def is_stopped(self) -> bool:
        return self._stop_seconds > 1e-9  # a sum of frames is not exact

    def add(self, event: Burned, state: State) -> None:
        """A hunter that the flame has touched is thrown clear, or the flame would hide it."""
        flame, spot = spot_of(state.players[event.seat].runner.at), spot_of(event.at)
        if (
            0 < (apart := math.dist(flame, spot)) < _THROWN_CELLS
            and not state.hunter(event.hunter).kind.is_boss
        ):
            spot = between(flame, spot, _THROWN_CELLS / apart)
        self.shown.add(_Burn(event, state.hunter(event.hunter), spot), _ASH_SECONDS)
        self.stop_for(HIT_STOP_SECONDS)

    def stop_for(self, seconds: float) -> None:
        self._stop_seconds, self.seconds_stopped = max(seconds, self._stop_seconds), 0

    def after_hit_stop(self, seconds: float) -> float:
        """How much of a frame's time is left for the game."""
        stopped = min(seconds, self._stop_seconds)
        self._stop_seconds -= stopped
        self.seconds_stopped += stopped
        return seconds - stopped

    def draw(self, frame: Frame) -> None:
        for burn, age in self.shown:
            spot, cell, count = burn.spot, frame.cell, min(_LARGEST_COUNT, burn.event.count)
            if burn.hunter.kind.is_boss and (frame.level.boss or age < _WHITE_HOT_SECONDS):
                continue  # `boss/` draws this
            if age < _WHITE_HOT_SECONDS:
                frame.shine(theme.dimmed(theme.FIRE, 0.6), cell * 3 // 2, spot)
                frame.stamp(starburst(cell * (8 + count) // 4), spot)
                frame.stamp(_charred(HUNTER_LOOKS[burn.hunter.kind].sprite, frame.body), spot)
            else:
                ash = sprite("ash", cell * 8 // 10).copy()
                ash.set_alpha(round(255 * min(1.0, (_ASH_SECONDS - age) / _FADE_SECONDS)))
                frame.stamp(ash, spot)

    def draw_points(self, frame: Frame) -> None:
        for burn, age in self.shown:
            if not burn.event.points:  # a level pays for only so many
                continue
            words, count = "+" + text.score_text(burn.event.points), min(_LARGEST_COUNT, burn.event.count)
            points = outlined(words, label_pixels(frame.camera) * (5 + count) // 4, theme.WHITE)
            put_label(frame, points, burn.spot, 1.3 + 0.4 * ease_out(age / 0.5) * frame.lively)


@cached
def _charred(name: str, pixels: int) -> Surface:
    return tinted(actor(name, pixels, None, False, Mood.SCARED, 0).copy(), (70, 40, 30))


@cached
def starburst(pixels: int) -> Surface:
    def spikes(count: int, tip: int, turn: int) -> str:
        angles = (turn + 360 * spike / count for spike in range(count))
        return "".join(
            f'<path d="M39 50L50 {tip}l11 {50 - tip}z" transform="rotate({a} 50 50)"/>' for a in angles
        )

    outer, inner = spikes(9, 0, 8), spikes(9, 13, 28)
    return render_tile(f'<g fill="{theme.css(theme.FIRE)}">{outer}</g><g fill="#fff">{inner}</g>', pixels)
