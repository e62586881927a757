"""The loop: read input, update the top scene, draw it, then spend what time is left on background work."""

import logging
import math
import time
from collections.abc import Iterator
from typing import Any, Protocol

import pygame

from game.jobs import Job
from game.ui.draw import sprites, text
from game.ui.draw.canvas import Canvas, Panes
from game.ui.input.actions import Context
from game.ui.navigation.destinations import Page
from game.ui.navigation.transitions import QUIT, Destination, Transition, push
from game.ui.shell.app import App
from game.ui.shell.collector import Collector
from game.ui.shell.pacing import Pacer, without_stall
from game.ui.shell.scene import Scene
from game.ui.shell.scene_stack import SceneFactory, SceneStack
from game.ui.shell.spare_time import AWAITED, IN_A_MENU, IN_PLAY, SpareTime
from game.ui.widgets.frame_meter import FrameMeter

_IDLE_FRAME_SECONDS = 1 / 60
# With vsync the display keeps time. The pacer runs a little ahead, and matters only if a flip does not wait.
_PACED_SHARE_WITH_VSYNC = 0.95
_SETTLE_SECONDS = 0.35  # how long after the last event an overlay may still be moving
_SPENT_SECONDS = 0.002
_RESIZE_SETTLE_SECONDS = 0.5
_ERROR_LOOP_SECONDS = 5
_log = logging.getLogger("labyrun")


class Warmer(Protocol):
    @property
    def chores(self) -> Job[None]: ...

    def job_for(self, upcoming: object) -> Job[None] | None: ...


class Game:
    def __init__(
        self,
        app: App,
        scene_for: SceneFactory,
        first: Destination = Page.MENU,
        home: Destination | None = Page.MENU,
        warmer: Warmer | None = None,
    ) -> None:
        """With no `warmer`, everything is loaded, rendered and written in the frame that first needs it."""
        self.app, self._warmer = app, warmer
        app.profile.backlog.is_tended = warmer is not None
        self._held: Transition | None = None  # for the few frames until its scene has been warmed up
        self.stack = SceneStack(app, scene_for, home)
        self._stack_warm_up = Job(self.stack.warm_up())
        self.meter, self.collector = FrameMeter(), Collector()
        self._panes: Panes = {}
        self._seconds_since_event = self._frame_started = 0.0
        self._spare_time = SpareTime()
        self._owes_backdrop = False
        self._is_hidden = self._has_drawn = False
        self._drawn_size = app.window.surface.size
        self._notice: str | None = None
        self._quit_question: Scene | None = None
        self._remember_size_in: float | None = None
        self.stack.apply(push(first))

    @property
    def is_running(self) -> bool:
        return bool(self.stack.scenes)

    @property
    def _frame_seconds(self) -> float:
        return 1 / self.app.window.refresh_hz

    def run(self) -> None:
        with self.collector.in_charge():
            self._run_frames()

    def _run_frames(self) -> None:
        pacer, seconds, since_error = Pacer(), 0.0, math.inf
        while self.is_running:
            try:
                drew = self.frame(seconds)
            except Exception as error:
                from game.ui.shell import crash  # only needed now, and slow to import

                crash.recover(self.app, self.stack, error, again=since_error < _ERROR_LOOP_SECONDS)
                drew, since_error, self._held = True, 0.0, None
            share = _PACED_SHARE_WITH_VSYNC if self.app.window.has_vsync else 1
            seconds = pacer.wait(self._frame_seconds * share if drew else _IDLE_FRAME_SECONDS)
            since_error += seconds

    def frame(self, seconds: float) -> bool:
        """One turn of the loop, `seconds` after the last. Returns whether anything was drawn."""
        if not self.is_running:
            return False
        started = self._frame_started = time.perf_counter()
        app, stack, was_on_top = self.app, self.stack, self.stack.top
        seconds = without_stall(seconds)
        self._seconds_since_event += seconds
        if self._is_hidden or not stack.is_fading:  # the frames of a fade are full already
            app.profile.backlog.step()
        if self._held:
            self._wait_for_warm_up(seconds)
        else:
            for received in app.controls.read(self._events(), seconds):
                self._seconds_since_event = 0.0
                if self.is_running and not self._held:
                    self._follow(stack.top.handle(received))
            if self.is_running and not (self._is_hidden or self._held or stack.is_opening):
                self._follow(stack.top.update(seconds))
        if not self.is_running:
            return False
        self._update_services(seconds)
        if self._is_hidden:
            return False
        # Setting up a scene and drawing it would overrun one frame, and so might blurring its backdrop.
        if (is_new := stack.top is not was_on_top) or self._owes_backdrop:
            if stack.lacks_backdrop and not (is_new and self._is_frame_spent()):
                self._panes.clear()  # it draws over them
                stack.prepare_backdrop(Canvas(app.window.surface))
            self._owes_backdrop = stack.lacks_backdrop and self._warmer is not None
            self.collector.note_change(was_on_top)
            self._seconds_since_event = 0.0
            return True

        needs_drawing = (
            stack.top.is_animating() or stack.is_fading or self._seconds_since_event < _SETTLE_SECONDS
        )
        if needs_drawing or self.meter.is_shown:
            self._draw(seconds)
            self.meter.note(time.perf_counter() - started, seconds)
            # With vsync the flip waits out the rest of the frame, so the spare time comes before it.
            steps = (self._use_spare_time, self._flip)
            for step in steps if app.window.has_vsync else reversed(steps):
                step()
        else:
            self._use_spare_time()
        return needs_drawing

    def _flip(self) -> None:
        self.app.window.flip()
        if not self._has_drawn:
            self._has_drawn = True
            _log.info("first frame")

    def _use_spare_time(self) -> None:
        top, spent = self.stack.top, time.perf_counter() - self._frame_started
        if not self.stack.is_fading:  # a fade is no guide to what is usual
            self._spare_time.note(spent)
        if (job := self._job(own := top.job())) and not job.is_done:
            is_awaited = self._held or (own and own.is_awaited)
            urgency = AWAITED if is_awaited else IN_PLAY if top.context is Context.PLAY else IN_A_MENU
            if (seconds := self._spare_time.seconds(spent, self._frame_seconds, urgency)) or not self._warmer:
                job.advance(seconds)
        elif top.context is not Context.PLAY and not self.stack.is_fading:
            self.collector.use_quiet_frame(self.stack.scenes)

    def _follow(self, transition: Transition | None) -> None:
        if transition and transition.open and self._must_wait_for(transition.open):
            self._held = transition
        else:
            self.stack.apply(transition)

    def _wait_for_warm_up(self, seconds: float) -> None:
        """Input stays in SDL's queue for the scene to come. A menu goes on moving, but a chase does not."""
        pygame.event.pump()
        # Nothing is warmed up in a hidden window, so there the wait would never end.
        if self._held and self._warmer and (self._is_hidden or not self._warmer.job_for(self._held.open)):
            held, self._held = self._held, None
            self.stack.apply(held)
        elif self.stack.top.context is not Context.PLAY:
            self.stack.top.update(seconds)

    def _must_wait_for(self, destination: Destination) -> bool:
        """For its warm-up, or for a fresh frame if this one has been spent, as on saving."""
        if not self._warmer:
            return False
        return self._is_frame_spent() or self._warmer.job_for(destination) is not None

    def _is_frame_spent(self) -> bool:
        return self._warmer is not None and time.perf_counter() - self._frame_started > _SPENT_SECONDS

    def _job(self, own: Job[Any] | None) -> Job[Any] | None:
        """The most urgent. In a menu the player may be waiting for its job, and in play never is."""
        top = self.stack.top
        if not self._warmer:
            return own
        ahead = self._warmer.job_for(self._held.open if self._held else top.upcoming())
        chores = self._warmer.chores
        rest = (chores, own) if top.context is Context.PLAY else (own, chores)
        return next((job for job in (self._stack_warm_up, ahead, *rest) if job and not job.is_done), None)

    def _events(self) -> Iterator[pygame.Event]:
        """Handles quitting, fullscreen and the frame meter, and yields every other event."""
        for event in pygame.event.get():
            self._seconds_since_event = 0.0
            key = event.scancode if event.type == pygame.KEYDOWN else None
            if event.type == pygame.QUIT:
                self._quit()
            elif key == pygame.KSCAN_F11 or (key == pygame.KSCAN_RETURN and event.mod & pygame.KMOD_ALT):
                self.app.change_settings(fullscreen=not self.app.window.is_fullscreen)
            elif key == pygame.KSCAN_F3:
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
            case pygame.WINDOWRESIZED:
                self._remember_size_in = _RESIZE_SETTLE_SECONDS
            case pygame.WINDOWDISPLAYCHANGED:
                self.app.window.follow_display(event.display_index)
            case pygame.AUDIODEVICEREMOVED if not event.iscapture:
                self.app.speaker.lose_device()
        self.app.speaker.set_paused(self._is_hidden)

    def _quit(self) -> None:
        """Quit, unless a scene has a question to ask first."""
        if not self.is_running or self.stack.top is self._quit_question:
            return
        questions = (scene.before_quit() for scene in reversed(self.stack.scenes))
        self.stack.apply(next(filter(None, questions), QUIT))
        self._quit_question = self.stack.top if self.is_running else None

    def _update_services(self, seconds: float) -> None:
        app = self.app
        for notice in app.profile.take_notices():
            app.notices.add(notice)
        app.notices.update(seconds)
        if app.notices.current != self._notice:
            self._notice, self._seconds_since_event = app.notices.current, 0.0
        app.speaker.update(seconds, in_play=self.stack.top.context is Context.PLAY)
        if self._remember_size_in is not None:
            self._remember_size_in -= seconds
            if self._remember_size_in <= 0:
                self._remember_size_in = None
                if not app.window.is_fullscreen:
                    app.change_settings(window_width=app.window.size[0], window_height=app.window.size[1])

    def _draw(self, seconds: float) -> None:
        # Only a run's own picture keeps to its panes, and after any event the window may have been wiped.
        if not (self.stack.top.shows_run and self._seconds_since_event):
            self._panes.clear()
        canvas = Canvas(self.app.window.surface, panes=self._panes)
        if canvas.surface.size != self._drawn_size:
            self._drawn_size = canvas.surface.size
            sprites.forget_sizes()
            text.forget_sizes()
        self.app.controls.pixels_per_unit = canvas.unit * self.app.window.size[0] / canvas.surface.width
        self.stack.draw(canvas, seconds)
        self.app.notices.draw(canvas, in_band=self.stack.top.shows_run)
        self.meter.draw(canvas)
