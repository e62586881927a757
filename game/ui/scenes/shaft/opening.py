"""Spreads the rendering of a scene's first picture over the frames in which the scene fades in."""

from collections.abc import Callable

from game.jobs import Job
from game.ui.draw.canvas import Canvas
from game.ui.draw.offstage import Offstage
from game.ui.draw.warming import rehearse

_MOST_FRAMES = 40  # after which the picture is drawn, ready or not


class Opening:
    def __init__(self, size: tuple[int, int], draw: Callable[[Canvas], None]) -> None:
        self._job, self._frames = Job(rehearse(lambda: draw(Canvas(Offstage(size))))), 0
        self._job.is_awaited = True

    @property
    def job(self) -> Job[None] | None:
        """None once the scene may draw."""
        return None if self._job.is_done or self._frames >= _MOST_FRAMES else self._job

    def note_frame(self) -> None:
        self._frames += 1
