"""Spreads the rendering of a scene's first picture over the frames in which the scene fades in."""

from collections.abc import Callable

from game.jobs import Job
from game.ui.draw.canvas import Canvas
from game.ui.draw.warming import offstage, rehearse
from game.work import Work

_MOST_FRAMES = 40  # after which the picture is drawn, ready or not


class Opening:
    def __init__(self, size: tuple[int, int], draw: Callable[[Canvas], None]) -> None:
        self._job, self._frames = Job(_rehearsal(size, draw)), 0

    @property
    def job(self) -> Job[None] | None:
        """None once the scene may draw."""
        return None if self._job.is_done or self._frames >= _MOST_FRAMES else self._job

    def note_frame(self) -> None:
        self._frames += 1


def _rehearsal(size: tuple[int, int], draw: Callable[[Canvas], None]) -> Work[None]:
    stage = yield from offstage(size)
    canvas = Canvas(stage.subsurface(stage.get_rect()))
    canvas.surface.set_clip((0, 0, 1, 1))  # only the rendering is wanted, and each try blits afresh
    yield from rehearse(lambda: draw(canvas))
