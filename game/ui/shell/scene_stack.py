"""The stack of scenes, with the fades between them and the blurred backdrop behind overlays."""

import logging
from collections.abc import Callable

from pygame import Surface, transform

from game.language import _
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas, ease_out
from game.ui.draw.sprites import tinted
from game.ui.input.actions import Context, Interrupted
from game.ui.navigation.transitions import Close, Destination, Transition
from game.ui.shell.app import App
from game.ui.shell.scene import Music, Scene
from game.ui.shell.unsaved import QUIT_UNSAVED, question_before_quitting

_FADE_SECONDS = 0.2
_BLUR_HEIGHT_PIXELS = 180  # blurring this and stretching it costs a hundredth of blurring at full size
_BACKDROP_TINT = (120, 120, 132)
_log = logging.getLogger("labyrun")

SceneFactory = Callable[[App, Destination], Scene]


class SceneStack:
    def __init__(self, app: App, scene_for: SceneFactory, home: Destination | None) -> None:
        """`home` opens whenever the last scene closes. With none, that ends the game."""
        self.scenes: list[Scene] = []
        self._app, self._scene_for, self._home = app, scene_for, home
        self._backdrop: Surface | None = None  # made when an overlay is first drawn
        self._outgoing: Surface | None = None  # the last picture before a change of scene, while it fades
        self._fade_seconds = 0.0
        self._unsaved_question: Scene | None = None

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def is_fading(self) -> bool:
        return self._outgoing is not None

    def apply(self, transition: Transition | None) -> None:
        if transition is None:
            return
        transition = transition.routed()
        if transition.quits and transition is not QUIT_UNSAVED and self._asks_about_unsaved(transition):
            return
        base, was_showing = self._base(), bool(self.scenes)
        for what in transition.close:
            self._close(what)
        if destination := transition.open or (None if self.scenes or transition.quits else self._home):
            self.scenes.append(self._scene_for(self._app, destination))
        if not self.scenes:
            return
        if self._base() is not base or not self.top.is_overlay:
            self._backdrop = None
        if len(self.scenes) > 1 and self.scenes[-2] is base and not self.top.is_overlay:
            self.scenes[-2].on_hidden()
        if was_showing and not self._app.settings.reduced_motion:
            self._outgoing, self._fade_seconds = self._app.window.surface.copy(), 0.0
        self._app.controls.enter(self.top.context)
        self.top.on_top()
        self._set_music(self.top.tune)
        _log.info("scene %s", self.top.name)

    def draw(self, canvas: Canvas, seconds: float) -> None:
        if self.top.is_overlay:
            self._draw_backdrop(canvas)
        self.top.draw(canvas)
        if self._outgoing:
            self._draw_fade(canvas.surface, self._outgoing, seconds)

    def _asks_about_unsaved(self, quitting: Transition) -> bool:
        """Returns whether there is something to lose, so that the game must not quit yet."""
        if not (question := question_before_quitting(self._app)):
            return False
        if self.top is self._unsaved_question:
            self._app.notices.add(_("It still cannot be saved."))
            return True
        if self.top.context is Context.PLAY:
            self.apply(self.top.handle(Interrupted()))  # so that staying does not land in mid-chase
        self.apply(Transition(tuple(what for what in quitting.close if what is not Close.ALL), question))
        self._unsaved_question = self.top
        return True

    def _draw_backdrop(self, canvas: Canvas) -> None:
        if not self._backdrop or self._backdrop.size != canvas.surface.size:
            if base := self._base():
                base.draw_backdrop(Canvas(canvas.surface, canvas.unit))  # its panels must not hem in text
            else:
                canvas.surface.fill(theme.NIGHT)
            self._backdrop = blurred(canvas.surface)
        canvas.surface.blit(self._backdrop)

    def _draw_fade(self, surface: Surface, outgoing: Surface, seconds: float) -> None:
        self._fade_seconds += seconds
        if self._fade_seconds < _FADE_SECONDS and outgoing.size == surface.size:
            outgoing.set_alpha(round(255 * (1 - ease_out(self._fade_seconds / _FADE_SECONDS))))
            surface.blit(outgoing)
        else:
            self._outgoing = None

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


def blurred(picture: Surface) -> Surface:
    """A dim and blurred copy."""
    height = min(picture.height, _BLUR_HEIGHT_PIXELS)
    width = max(1, picture.width * height // picture.height)
    small = transform.smoothscale(transform.scale(picture, (2 * width, 2 * height)), (width, height))
    if min(small.size) > 2:
        small = transform.box_blur(small, 1)
    return transform.smoothscale(tinted(small, _BACKDROP_TINT), picture.size)
