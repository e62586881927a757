"""The loop: read input, update the top scene, draw it, then spend what time is left on background work."""

import gc
import logging
import math
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress

import pygame

from game.errors import InputError
from game.formats.replay_file import dump_replay
from game.language import N_, _
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Context, Dropped, Interrupted
from game.ui.input.keys import key_of
from game.ui.navigation.destinations import Ask, Page
from game.ui.navigation.sharing import Open
from game.ui.navigation.transitions import BACK, QUIT, Destination, push, swap_all
from game.ui.shell.app import App
from game.ui.shell.pacing import Pacer, without_stall
from game.ui.shell.scene import Scene
from game.ui.shell.scene_stack import SceneFactory, SceneStack
from game.ui.shell.unsaved import UnsavedMark
from game.ui.widgets.frame_meter import FrameMeter

_IDLE_FRAME_SECONDS = 1 / 60
_BUSY_SHARE = 0.7  # of a frame: background work stops when this much of it is gone
# While the player waits for a job, frames are this far apart, so that drawing takes little time from it.
_WAITING_FRAME_SECONDS = 0.047  # just under three frames at 60 Hz
# With vsync the display keeps time. The pacer runs a little ahead, and matters only if a flip does not wait.
_PACED_SHARE_WITH_VSYNC = 0.95
_SETTLE_SECONDS = 0.35  # how long after the last event an overlay may still be moving
_AWAKE_AFTER_PAD_SECONDS = 60
_ERROR_LOOP_SECONDS = 5
_log = logging.getLogger("labyrun")


class Game:
    def __init__(
        self,
        app: App,
        scene_for: SceneFactory,
        first: Destination = Page.MENU,
        home: Destination | None = Page.MENU,
        on_staying: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_staying` is called when a question before quitting has closed, and the game goes on."""
        self.app, self.meter, self._on_staying = app, FrameMeter(), on_staying
        self.stack = SceneStack(app, scene_for, home)
        self._unsaved_mark = UnsavedMark(app)
        self._seconds_since_event = 0.0
        self._is_hidden = self._has_drawn = self._has_changed_scene = self._was_changing = False
        self._notice: str | None = None
        self._quit_question: Scene | None = None
        self.stack.apply(push(first))

    @property
    def is_running(self) -> bool:
        return bool(self.stack.scenes)

    @property
    def _frame_seconds(self) -> float:
        return 1 / self.app.window.refresh_hz

    def run(self) -> None:
        gc.freeze()  # objects from start-up are never freed, so the collector need not scan them
        gc.enable()
        pacer, seconds, since_error = Pacer(), 0.0, math.inf
        while self.is_running:
            try:
                drew = self.frame(seconds)
            except Exception as error:
                recover(self.app, self.stack, error, again=since_error < _ERROR_LOOP_SECONDS)
                drew, since_error = True, 0.0
            if self.is_running and self._quit_question and self._quit_question not in self.stack.scenes:
                self._quit_question = None
                self._on_staying()
            share = _PACED_SHARE_WITH_VSYNC if self.app.window.has_vsync else 1
            seconds = pacer.wait(self._frame_seconds * share if drew else _IDLE_FRAME_SECONDS)
            since_error += seconds

    def rescue(self) -> None:
        """Call if the game must end with a question unanswered, so that the workshop keeps its draft."""
        for scene in self.stack.scenes:
            scene.rescue()

    def frame(self, seconds: float) -> bool:
        """One turn of the loop, `seconds` after the last. Returns whether anything was drawn."""
        if not self.is_running:
            return False
        started, stack, was_on_top = time.perf_counter(), self.stack, self.stack.top
        # A scene's first picture is slow to draw. Keep that time out of its fade, and out of play.
        seconds = min(seconds, _IDLE_FRAME_SECONDS) if self._has_changed_scene else without_stall(seconds)
        self._update(seconds)
        if not self.is_running:
            return False
        self._has_changed_scene = stack.top is not was_on_top
        if self._has_changed_scene:
            self._seconds_since_event = 0.0
        self._update_services(seconds)
        if self._is_hidden:
            return False

        is_changing = (
            stack.top.is_animating() or stack.is_fading or self._seconds_since_event < _SETTLE_SECONDS
        )
        # The frame in which a change ends is drawn too, or a slow one would leave a score half counted.
        is_stale, self._was_changing = is_changing or self._was_changing, is_changing
        if not (is_stale or self.meter.is_shown):
            self._work(started)
            return False
        self._draw(seconds)
        self.meter.note(time.perf_counter() - started, seconds)
        if self.app.window.has_vsync:  # the flip waits out the rest of the frame
            self._work(started)
            self._flip()
        else:
            self._flip()
            self._work(started)
        return is_changing

    def _update(self, seconds: float) -> None:
        self._seconds_since_event += seconds
        for received in self.app.controls.read(self._events(), seconds):
            self._seconds_since_event = 0.0
            if self.is_running and isinstance(received, Dropped):
                self._open(received)
            elif self.is_running:
                self.stack.apply(self.stack.top.handle(received))
        if self.is_running and not self._is_hidden:
            self.stack.apply(self.stack.top.update(seconds))

    def _open(self, dropped: Dropped) -> None:
        """On top of everything, so that a game or a drawing waits beneath. A level is paused first."""
        from game.formats.sharing.kinds import Kind, kind_of_file  # not needed at launch

        stack = self.stack
        if stack.top.opens_mazes and kind_of_file(dropped.path) in (Kind.LEVEL, Kind.OTHER):
            stack.apply(stack.top.handle(dropped))
        else:
            stack.apply(stack.top.handle(Interrupted()))
            may_edit = not any(scene.opens_mazes or scene.is_level for scene in stack.scenes)
            stack.apply(push(Open(dropped.path, may_edit)))

    def _flip(self) -> None:
        self.app.window.flip()
        if not self._has_drawn:
            self._has_drawn = True
            _log.info("first frame")

    def _work(self, frame_started: float) -> None:
        """Gives the rest of the frame's budget to the top scene's job."""
        if job := self.stack.top.job():
            budget = _WAITING_FRAME_SECONDS if job.is_awaited else _BUSY_SHARE * self._frame_seconds
            job.advance(frame_started + budget - time.perf_counter())

    def _events(self) -> Iterator[pygame.Event]:
        """Handles quitting, fullscreen and the frame meter, and yields every other event."""
        for event in pygame.event.get():
            self._seconds_since_event = 0.0
            key = key_of(event) if event.type == pygame.KEYDOWN else None
            if event.type == pygame.QUIT:
                self._quit()
            elif key == "F11" or (key in ("RETURN", "KP_ENTER") and event.mod & pygame.KMOD_ALT):
                self.app.change_settings(fullscreen=not self.app.window.is_fullscreen)
            elif key == "F3":
                self.meter.is_shown = not self.meter.is_shown
            else:
                self._note_desktop_event(event)
                yield event

    def _note_desktop_event(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.WINDOWMINIMIZED:
                self._is_hidden = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWFOCUSGAINED:
                self._is_hidden = False
            case pygame.AUDIODEVICEREMOVED if event.which and not event.iscapture:  # 0 is one not in use
                self.app.speaker.lose_device()
        self.app.window.note(event)
        self.app.speaker.set_paused(self._is_hidden)

    def _quit(self) -> None:
        """Quit, unless a scene has a question to ask first."""
        if not self.is_running or self.stack.top is self._quit_question:
            return
        questions = (scene.before_quit() for scene in reversed(self.stack.scenes))
        self.stack.apply(next(filter(None, questions), QUIT))
        self._quit_question = self.stack.top if self.is_running else None
        if self._quit_question and self._is_hidden:
            self.app.window.restore()  # closed from the taskbar, where nobody would see the question

    def _update_services(self, seconds: float) -> None:
        app = self.app
        for notice in app.profile.take_notices():
            app.notices.add(notice)
        self._unsaved_mark.update(seconds, in_play=self.stack.top.context is Context.PLAY)
        app.notices.update(seconds)
        if app.notices.current != self._notice:
            self._notice, self._seconds_since_event = app.notices.current, 0.0
        app.speaker.update(seconds, in_play=self.stack.top.context is Context.PLAY)
        app.remember_window(seconds)
        pygame.display.set_allow_screensaver(self._is_hidden or not self._keeps_display_awake())

    def _keeps_display_awake(self) -> bool:
        """In play, and for a while after a pad was used, which the desktop does not count as activity."""
        top, uses_pad = self.stack.top, self.app.controls.pad_in_use is not None
        is_pad_active = uses_pad and self._seconds_since_event < _AWAKE_AFTER_PAD_SECONDS
        return top.context is Context.PLAY or top.shows_run or is_pad_active

    def _draw(self, seconds: float) -> None:
        canvas = Canvas(self.app.window.surface)
        self.app.controls.pixels_per_unit = canvas.unit * self.app.window.size[0] / canvas.surface.width
        self.stack.draw(canvas, seconds)
        self._unsaved_mark.draw(canvas)
        self.app.notices.draw(canvas, in_band=self.stack.top.shows_run)
        self.meter.draw(canvas)


def recover(app: App, stack: SceneStack, error: Exception, *, again: bool) -> None:
    """After an unexpected error: save, write a log with the replay so far, and go back to the menu.

    With `again`, a second error came soon after the last, so end the game instead.
    """
    from game.storage.crash_log import write_crash_log  # only needed now, and slow to import

    replay = b""
    for scene in stack.scenes:
        with suppress(Exception):  # a scene that fails here must not stop the others from saving
            if rescued := scene.rescue():
                replay = dump_replay(rescued)
    app.profile.save()
    log = write_crash_log(app.profile.folder, error, replay)
    if log:
        words = N_(
            "Labyrun hit an unexpected error ({kind}). Your progress is as last saved, and the log is {log}"
        )
    else:
        words = N_("Labyrun hit an unexpected error ({kind}). No log could be written: {error}")
    facts = {"kind": type(error).__name__, "log": log, "error": error}
    if again:
        raise InputError(words.format(**facts)) from error
    print(f"labyrun: {words.format(**facts)}", file=sys.stderr)
    stack.apply(swap_all(Page.MENU))
    answers = ((_("Back to the menu"), lambda: BACK), (_("Quit"), lambda: QUIT))
    stack.apply(push(Ask(_("Sorry!"), _(words).format(**facts), answers)))
