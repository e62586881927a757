"""The band along the top of a level. It sets out the fields that the level's goal asks for."""

from dataclasses import dataclass

from pygame import Surface

from game.rules.replay import Run
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.level.hud.fields import Slot
from game.ui.level.hud.goals import GOAL_LOOKS
from game.ui.level.hud.party_fields import party_fields
from game.ui.level.moths.delivery import Deliveries
from game.ui.level.queries import is_party

HEIGHT = 68
_WIDEST = 1180
_MARGIN = 24
_REDRAW_TICKS = 3


@dataclass(frozen=True)
class Standing:
    """What the HUD shows from beyond this one run."""

    score: int = 0
    lives: int | None = None  # None is endless, or not in play
    best: int | None = None  # the best run's score at this point
    computers: frozenset[int] = frozenset()  # the seats that they play


class Hud:
    """Its fields are a tenth of a frame's work, so while the game runs they are drawn on every third tick."""

    def __init__(self, run: Run, look: theme.Theme, canvas: Canvas) -> None:
        self._run, self._look = run, look
        self._band = Canvas(Surface((canvas.surface.width, max(1, canvas.pixels(HEIGHT)))), canvas.unit)
        self._drawn_at = self._shown_at = -_REDRAW_TICKS

    def draw(self, surface: Surface, standing: Standing, deliveries: Deliveries) -> None:
        tick = self._run.state.tick
        if tick == self._shown_at or tick - self._drawn_at >= _REDRAW_TICKS:
            _draw_fields(self._band, self._look, self._run, standing, deliveries)
            self._drawn_at = tick
        self._shown_at = tick
        surface.blit(self._band.surface)


def _draw_fields(
    canvas: Canvas, look: theme.Theme, run: Run, standing: Standing, deliveries: Deliveries
) -> None:
    """Each field has the least width that it needs, and they share what is over."""
    level, state, surface = run.level, run.state, canvas.surface
    usual = GOAL_LOOKS[level.goal].fields
    offered = party_fields(level, len(state.players), usual) if is_party(state) else usual
    fields = [field for field in offered if field.is_in(level)]
    points = standing.score + state.points - sum(deliveries.points_to_come())
    slot = Slot(
        canvas, look, level, state, deliveries, points, standing.lives, standing.best, standing.computers
    )
    whole = min(canvas.width, _WIDEST) - 2 * _MARGIN
    left = (canvas.width - whole) / 2
    spare = (whole - sum(field.width for field in fields)) / sum(field.stretches for field in fields)
    surface.fill(look.void)
    for field in fields:
        width = field.width + spare * field.stretches
        surface.set_clip((canvas.pixels(left), 0, canvas.pixels(width), surface.height))
        field.draw(slot._replace(x=left + 2, width=width))
        left += width
    surface.set_clip(None)
