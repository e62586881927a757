"""Keeping a menu alive until the level that it leads to has been dealt, in place of a loading screen."""

from typing import Any

from pygame import FRect

from game.jobs import Job
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Input
from game.ui.navigation.destinations import Play
from game.ui.navigation.transitions import Transition
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene, Scene
from game.ui.widgets.prompts import BAND_HEIGHT

_UNNOTICED_SECONDS = 0.2
_WORDS = "Carving the maze"
_DOT_SECONDS = 0.2


class Wait:
    def __init__(self) -> None:
        self.job: Job[Any] | None = None  # while waiting; the scene must offer it as its own
        self._held: Transition | None = None
        self._seconds = 0.0

    def hold(self, transition: Transition | None) -> Transition | None:
        """Lets any transition through, except one into a level that is not ready."""
        if transition and isinstance(transition.open, Play) and not transition.open.session.job.is_done:
            self.job, self._held, self._seconds = transition.open.session.job, transition, 0.0
            self.job.is_awaited = True
            return None
        return transition

    def swallows(self, scene: Scene, received: Input) -> bool:
        """While waiting, going back calls the wait off, and nothing else does anything."""
        is_waiting = self.job is not None
        if self.job and scene.wants_back(received):
            self.job.is_awaited, self.job = False, None
        return is_waiting

    def update(self, seconds: float) -> Transition | None:
        if self.job:
            self._seconds += seconds
            if self.job.is_done:
                self.job = None
                return self._held
        return None

    def draw(self, canvas: Canvas, middle: float | None = None) -> None:
        """Over the prompts, which do not hold while waiting."""
        if not self.job or self._seconds < _UNNOTICED_SECONDS:
            return
        box = FRect(0, canvas.height - BAND_HEIGHT - 4, 280, BAND_HEIGHT)
        box.centerx = canvas.width / 2 if middle is None else middle
        canvas.panel(box, theme.RAISED, theme.EMBER, 16)
        canvas.sprite("flame", (box.left + 42, box.centery - 1), 26)
        dots = "." * (int(self._seconds / _DOT_SECONDS) % 4)
        canvas.text(_WORDS + dots, (box.left + 66, box.centery), theme.SMALL)


class WaitingMenuScene(MenuScene):
    """A menu whose entries may lead to a level."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._wait = Wait()

    def job_ahead(self) -> Job[Any] | None:
        """The dealing of the level that the player is likely to choose."""
        return None

    def job(self) -> Job[Any] | None:
        return self._wait.job or self.job_ahead()

    def is_animating(self) -> bool:
        return self._wait.job is not None

    def handle(self, received: Input) -> Transition | None:
        return None if self._wait.swallows(self, received) else self._wait.hold(super().handle(received))

    def update(self, seconds: float) -> Transition | None:
        super().update(seconds)
        return self._wait.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._wait.draw(canvas)
