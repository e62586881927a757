"""A level's proof, played in close-up beside the main menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.rules.playback import Playback
from game.rules.replay import Replay
from game.storage.settings import Settings
from game.ui.draw.canvas import Canvas
from game.ui.draw.theme import Colour
from game.ui.draw.warming import offstage, rehearse
from game.ui.level.level_view import LevelView
from game.ui.shell.pacing import TickClock
from game.work import Work

_SHADE_WIDTH = 170


class Showcase:
    def __init__(
        self, proof: Replay, settings: Settings, canvas: Canvas, place: Callable[[Canvas], Rect]
    ) -> None:
        self._playback, self._clock = Playback(proof), TickClock()
        self._view = LevelView(self._playback.run, settings, canvas, carve=True, showcase_in=place)

    @property
    def is_over(self) -> bool:
        return self._view.has_ended

    def update(self, seconds: float, settings: Settings) -> None:
        view = self._view
        view.settings = replace(settings, route_hint=False, enemy_routes=True)
        seconds = view.burns.after_hit_stop(seconds)
        for _ in range(self._clock.ticks_for(seconds)):
            if not (view.terrain.is_carving or self._playback.is_finished or settings.reduced_motion):
                view.react(self._playback.advance())
        view.update(seconds, self._clock.blend)

    def draw(self, canvas: Canvas) -> None:
        view = self._view
        view.draw(canvas, self._clock.blend, None)
        shade = _shade(view.theme.void, canvas.pixels(_SHADE_WIDTH), canvas.surface.height)
        canvas.surface.blit(shade, view.camera.viewport)


def prepare_showcase(
    proof: Replay, settings: Settings, size: tuple[int, int], place: Callable[[Canvas], Rect]
) -> Work[Showcase]:
    """With its first picture already drawn once, unseen."""
    canvas = Canvas((yield from offstage(size)))
    show = yield from rehearse(lambda: Showcase(proof, settings, canvas, place))
    yield from rehearse(lambda: show.draw(canvas))
    return show


@lru_cache(2)
def _shade(colour: Colour, width: int, height: int) -> Surface:
    """Fades the maze out towards the menu."""
    ramp = Surface((2, 1), pygame.SRCALPHA)
    ramp.set_at((0, 0), colour)
    ramp.set_at((1, 0), (*colour, 0))
    return pygame.transform.scale(pygame.transform.smoothscale(ramp, (max(2, width), 1)), (width, height))
