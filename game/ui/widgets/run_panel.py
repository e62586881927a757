"""The panel beside a pause menu: the build with its lines, the depth and the peril."""

from pygame import FRect

from game.campaigns.descent.run.forks import Fork
from game.language import _
from game.rules.level import Level
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.draw.seat_looks import identity_in, seat_badge, seat_name
from game.ui.input.actions import Action, Clicked, Input, Press
from game.ui.widgets.loadout import charm_row, depth_rows, draw_rows, peril_rows
from game.ui.widgets.prompts import BAND_HEIGHT

WIDTH = 420
_MARGIN, _HEADING_HEIGHT, _TALLEST = 18, 52, 660
_ROW_HEIGHT = 76  # the panel is narrow, so most lines wrap


class RunPanel:
    """With several seats it shows one at a time. Left, right or a click turns to the next."""

    def __init__(self, level: Level, seats: int, depth: int = 0, peril: Fork | None = None) -> None:
        self._level, self._seats, self.seat = level, seats, 0
        self._conditions = [*depth_rows(depth), *peril_rows(peril)]
        self._box = FRect()  # as last drawn

    @property
    def is_empty(self) -> bool:
        return not (self._level.charms or self._conditions)

    def handle(self, received: Input) -> None:
        match received:
            case Press(Action.LEFT | Action.RIGHT as action):
                self.seat = (self.seat + (1 if action is Action.RIGHT else -1)) % self._seats
            case Clicked(at) if self._box.collidepoint(at):
                self.seat = (self.seat + 1) % self._seats

    def draw(self, canvas: Canvas, left: float) -> None:
        level = self._level
        most_charms = max(len(level.build_of(seat)) for seat in range(self._seats))
        rows_height = (most_charms + len(self._conditions)) * _ROW_HEIGHT
        height = min(_TALLEST, _HEADING_HEIGHT + rows_height + _MARGIN)
        self._box = box = canvas.centred(WIDTH, height).move(0, -BAND_HEIGHT / 3).move_to(left=left)
        canvas.panel(box, radius=22)
        at = box.centerx, box.top + 30
        if self._seats > 1:
            canvas.put(seat_badge(identity_in(level, self.seat), canvas.pixels(34)), (box.left + 40, at[1]))
        heading = f"‹  {seat_name(level, self.seat)}  ›" if self._seats > 1 else _("Your charms")
        canvas.text(heading, at, theme.BODY, theme.INK, CENTRE, bold=True, max_width=box.width - 130)
        room = FRect(box.left + _MARGIN, box.top + _HEADING_HEIGHT, box.width - 2 * _MARGIN, 0)
        room.height = box.bottom - _MARGIN - room.top
        draw_rows(canvas, room, [*map(charm_row, level.build_of(self.seat)), *self._conditions], _ROW_HEIGHT)
