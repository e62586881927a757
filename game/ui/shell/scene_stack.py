"""The stack of scenes, with the fades between them and the blurred backdrop behind overlays."""

import logging
import time
from collections.abc import Callable, Hashable

from pygame import Surface

from game.ui.draw import theme
from game.ui.draw.canvas import Canvas, ease_out
from game.ui.draw.mural import Mural, blank_mural
from game.ui.draw.warming import gets_through
from game.ui.navigation.transitions import Close, Destination, Transition
from game.ui.shell.app import App
from game.ui.shell.blur import draw_blurred, shrunk
from game.ui.shell.scene import Music, Scene
from game.work import Work, finish

_FADE_SECONDS = 0.2
_FIRST_PICTURE_SECONDS, _FIRST_PICTURE_FRAMES = 0.002, 6
_log = logging.getLogger("labyrun")

SceneFactory = Callable[[App, Destination], Scene]


class SceneStack:
    def __init__(self, app: App, scene_for: SceneFactory, home: Destination | None) -> None:
        """`home` opens whenever the last scene closes. With none, that ends the game."""
        self.scenes: list[Scene] = []
        self._app, self._scene_for, self._home = app, scene_for, home
        # Both are reused, as allocating one takes longer than copying the screen.
        self._backdrop, self._outgoing = Mural(0, 0, ()), Mural(0, 0, ())
        self._is_backdrop_stale = True
        self._shrunk_base: Surface | None = None  # while the backdrop is half made
        self._is_window_whole = False  # making a backdrop draws on it
        self._fade_seconds = _FADE_SECONDS
        self._is_warm = False  # without warm-ups, every picture is drawn whole at once
        self._patience = 0  # the frames that the top scene's first picture may still take
        self._rendered: set[Hashable] = set()  # in its tries so far
        self.is_opening = False  # whether that picture has been broken off, and so is not yet seen

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def is_fading(self) -> bool:
        return self._fade_seconds < _FADE_SECONDS

    @property
    def lacks_backdrop(self) -> bool:
        return self.top.is_overlay and self._is_backdrop_stale

    def apply(self, transition: Transition | None) -> None:
        if transition is None:
            return
        transition = transition.routed()
        base, was_showing = self._base(), bool(self.scenes)
        for what in transition.close:
            self._close(what)
        if destination := transition.open or (None if self.scenes or transition.quits else self._home):
            self.scenes.append(self._scene_for(self._app, destination))
        if not self.scenes:
            return
        if self._base() is not base or not self.top.is_overlay:
            self._is_backdrop_stale, self._shrunk_base = True, None
        if len(self.scenes) > 1 and self.scenes[-2] is base and not self.top.is_overlay:
            self.scenes[-2].on_hidden()
        if was_showing:
            if self._is_window_whole:
                self._outgoing = _copied(self._app.window.surface, self._outgoing)
            self._fade_seconds = _FADE_SECONDS if self._app.settings.reduced_motion else 0.0
        self._patience = _FIRST_PICTURE_FRAMES if self._is_warm and was_showing else 0
        self.is_opening = False
        self._app.controls.enter(self.top.context)
        self.top.on_top()
        self._set_music(self.top.tune)
        _log.info("scene %s", self.top.name)

    def warm_up(self) -> Work[None]:
        size = self._app.window.surface.size
        backdrop, outgoing = (yield from blank_mural(*size)), (yield from blank_mural(*size))
        if self._backdrop.size != size:
            self._backdrop, self._is_backdrop_stale = backdrop, True
        if self._outgoing.size != size and not self.is_fading:
            self._outgoing = outgoing
        self._is_warm = True

    def prepare_backdrop(self, canvas: Canvas) -> None:
        """Takes the next of two steps. The canvas must be drawn afresh before it is shown."""
        surface, self._is_window_whole = canvas.surface, False
        if self._shrunk_base:
            draw_blurred(surface, self._shrunk_base)
            self._backdrop = _copied(surface, self._backdrop)
            self._is_backdrop_stale, self._shrunk_base = False, None
            return
        if base := self._base():
            base.draw_backdrop(canvas)
        else:
            surface.fill(theme.NIGHT)
        self._shrunk_base = shrunk(surface)

    def draw(self, canvas: Canvas, seconds: float) -> None:
        surface = canvas.surface
        self._is_backdrop_stale |= self._backdrop.size != surface.size
        while self.lacks_backdrop:
            self.prepare_backdrop(canvas)
        self._is_window_whole = True
        if self.top.is_overlay:
            canvas.cover(self._backdrop.draw(surface, (0, 0)))
        if not (self._patience and self.top.opens_gradually):
            self.top.draw(canvas)
        elif not self._try_first_picture(canvas):
            self._patience, self.is_opening = self._patience - 1, True
            surface.set_clip(None)
            self._outgoing.set_alpha(None)
            canvas.cover(self._outgoing.draw(surface, (0, 0)))
            return
        self._patience, self.is_opening = 0, False
        self._rendered.clear()
        self._fade_seconds += seconds
        if self.is_fading and self._outgoing.size == surface.size:
            self._outgoing.set_alpha(round(255 * (1 - ease_out(self._fade_seconds / _FADE_SECONDS))))
            canvas.cover(self._outgoing.draw(surface, (0, 0)))

    def _try_first_picture(self, canvas: Canvas) -> bool:
        """Returns whether it is whole, with time left to fade into it."""
        started, rendered_before = time.perf_counter(), len(self._rendered)
        if not gets_through(lambda: self.top.draw(canvas), _FIRST_PICTURE_SECONDS, self._rendered):
            return False
        was_slow = time.perf_counter() - started > _FIRST_PICTURE_SECONDS
        return not (was_slow and self.is_fading and len(self._rendered) > rendered_before)

    def _close(self, what: Close) -> None:
        match what:
            case Close.TOP:
                first = -1
            case Close.LEVEL:
                level = next((scene for scene in reversed(self.scenes) if scene.is_level), None)
                if level is None:
                    raise LookupError("there is no level to close")
                first = self.scenes.index(level)
            case Close.ALL:
                first = 0
        for scene in self.scenes[first:]:
            scene.on_closed()
        del self.scenes[first:]

    def _set_music(self, tune: str | Music) -> None:
        speaker = self._app.speaker
        match tune:
            case Music.QUIETER:
                speaker.duck(True)
            case Music.SILENT:
                speaker.play_tune(None)
            case str():
                speaker.duck(False)
                speaker.play_tune(tune)

    def _base(self) -> Scene | None:
        """The topmost scene that fills the window, which is what shows behind an overlay."""
        return next((scene for scene in reversed(self.scenes) if not scene.is_overlay), None)


def _copied(window: Surface, spare: Mural) -> Mural:
    mural = spare if spare.size == window.size else finish(blank_mural(*window.size))
    mural.blit(window, (0, 0))
    return mural
