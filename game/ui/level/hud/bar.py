"""The band along the top of a level. It sets out the fields that the level's goal asks for."""

from dataclasses import dataclass

from pygame import Rect, Surface

from game.rules.level import Level
from game.rules.state import State
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.level.hud.fields import Field, Reading, Slot
from game.ui.level.hud.goals import GOAL_LOOKS
from game.ui.level.hud.party_fields import party_fields
from game.ui.level.moths.delivery import Deliveries

HEIGHT = 68
_WIDEST = 1180
_MARGIN = 24


@dataclass(frozen=True)
class Standing:
    """What the HUD shows from beyond this one run."""

    score: int = 0
    lives: int | None = None  # None is endless, or not in play
    best: int | None = None  # the best run's score at this point
    computers: frozenset[int] = frozenset()  # the seats that they play


class Hud:
    """Each field is drawn again only when what it shows changes."""

    def __init__(self, level: Level, seats: int, look: theme.Theme, canvas: Canvas) -> None:
        self._level, self._look = level, look
        self._band = Canvas(Surface((canvas.surface.width, max(1, canvas.pixels(HEIGHT)))), canvas.unit)
        self._band.surface.fill(look.void)
        usual = GOAL_LOOKS[level.goal].fields
        fields = party_fields(level, seats, usual) if seats > 1 else usual
        self._places = self._set_out([field for field in fields if field.is_in(level)])
        self._shown: dict[float, object] = {}

    def draw(self, canvas: Canvas, state: State, standing: Standing, deliveries: Deliveries) -> None:
        band, to_come = self._band, deliveries.points_to_come()
        points = standing.score + state.points - sum(to_come)
        reading = Reading(
            self._level,
            state,
            points,
            standing.lives,
            deliveries.needs(),
            to_come,
            standing.computers,
            standing.best,
        )
        for field, left, area in self._places:
            if self._shown.get(left) != (values := field.read(reading)):
                band.surface.set_clip(area)
                band.surface.fill(self._look.void)
                field.draw(Slot(band, left + 2, area.width / band.unit, self._level, self._look), *values)
                self._shown[left] = values
        canvas.surface.blit(band.surface)

    def _set_out(self, fields: list[Field]) -> list[tuple[Field, float, Rect]]:
        """Each field has the least width that it needs, and they share what is over."""
        band, places = self._band, []
        width = min(band.width, _WIDEST) - 2 * _MARGIN
        left = (band.width - width) / 2
        spare = (width - sum(field.width for field in fields)) / sum(field.stretches for field in fields)
        for field in fields:
            right = left + field.width + spare * field.stretches
            area = Rect(band.pixels(left), 0, band.pixels(right) - band.pixels(left), band.surface.height)
            places.append((field, left, area))
            left = right
        return places
