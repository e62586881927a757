"""Plays a sketch through the real rules, over and over, with the hunters' whole routes on show."""

from dataclasses import replace

from pygame import FRect, Rect, Surface

from game.rules.replay import Playback
from game.storage.settings import Settings
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.level.view import LevelView
from game.ui.scenes.demos.mazes import Sketch
from game.ui.shell.pacing import TickClock

_SPEED = 0.7  # of play, so that the eye can follow
_REST_SECONDS = 0.8  # before the flame sets off, and after it has left


class Demo:
    _view: LevelView | None  # made when it is first drawn, and so has a size

    def __init__(self, sketch: Sketch, settings: Settings) -> None:
        self._sketch, self._replay, self._clock = sketch, sketch.replay(), TickClock()
        self._settings = replace(settings, enemy_routes=True, whole_routes=True, route_hint=False)
        self._begin()

    def update(self, seconds: float) -> None:
        if not (view := self._view) or self._settings.reduced_motion:
            return
        self._seconds += seconds
        seconds = view.burns.after_hit_stop(seconds)
        for _ in range(self._clock.ticks_for(seconds * (self._seconds > _REST_SECONDS), _SPEED)):
            if not self.playback.is_finished:
                view.react(self.playback.advance())
        view.update(seconds, self._clock.blend)
        if view.seconds_since_end > _REST_SECONDS:
            self._begin()

    def draw(self, canvas: Canvas, box: FRect) -> None:
        area = canvas.to_pixels(box.inflate(-12, -12))
        inner = Canvas(Surface((max(1, area.width), max(1, area.height))), canvas.unit)
        if not self._view:
            self._view = self._first_view(inner)
        self._view.draw(inner, self._clock.blend, None)
        canvas.panel(box, self._view.theme.void, theme.RULE)
        canvas.surface.blit(inner.surface, area)

    def _begin(self) -> None:
        self.playback, self._seconds = Playback(self._replay), 0.0
        self._view = None

    def _first_view(self, canvas: Canvas) -> LevelView:
        view = LevelView(self.playback.run, self._settings, canvas, showcase_in=_all_of)
        for _ in range(self._sketch.telling_tick * self._settings.reduced_motion):
            view.react(self.playback.advance())
            view.update(1 / 60, 1)
        return view


def _all_of(canvas: Canvas) -> Rect:
    return canvas.surface.get_rect()
