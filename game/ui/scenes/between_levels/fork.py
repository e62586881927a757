"""A fork in the shaft: two doors, of which the perilous one shows its hazard and its prize."""

from pygame import FRect

from game.campaigns.descent.run.forks import Fork
from game.language import _
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Action, Input, Press
from game.ui.sound.speaker import Speaker
from game.ui.widgets.box_grid import BoxGrid
from game.ui.widgets.loadout import draw_rows, peril_rows
from game.ui.widgets.mash_guard import MashGuard

_PLAIN_HEIGHT, _PERILOUS_HEIGHT, _GAP, _MARGIN = 104, 200, 18, 16
_DOOR_WIDTH = 92


class ForkCard:
    height = _PLAIN_HEIGHT + _GAP + _PERILOUS_HEIGHT

    def __init__(self, fork: Fork, speaker: Speaker) -> None:
        self.fork, self.guard, self._grid = fork, MashGuard(), BoxGrid(speaker, [1, 1])

    @property
    def is_perilous(self) -> bool:
        """Whether that way is highlighted."""
        return self._grid.chosen[0] == 1

    def handle(self, received: Input) -> bool:
        """True once the highlighted way has been taken. Any direction turns to the other."""
        if isinstance(received, Press) and received.repeat:
            return False
        if isinstance(received, Press) and received.action in (Action.LEFT, Action.RIGHT):
            received = Press(Action.DOWN, received.control)
        return self.guard.admits(received) and self._grid.handle(received)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        plain = FRect(box.left, box.top, box.width, _PLAIN_HEIGHT)
        perilous = FRect(box.left, plain.bottom + _GAP, box.width, _PERILOUS_HEIGHT)
        words = self._draw_way(canvas, 0, plain, _("The plain way"), theme.ICE)
        canvas.paragraph(_("No hazard, and no prize."), (words.left, words.top + 10), words.width, 16)
        words = self._draw_way(canvas, 1, perilous, _("The perilous way"), theme.DANGER)
        draw_rows(canvas, words, peril_rows(self.fork))

    def _draw_way(self, canvas: Canvas, row: int, box: FRect, title: str, colour: theme.Colour) -> FRect:
        """Returns the room beside its door and below its title."""
        is_chosen = self._grid.draw_box(canvas, (row, 0), box)
        door = FRect(box.left + _MARGIN, box.top + 12, _DOOR_WIDTH, box.height - 24)
        _draw_door(canvas, door, colour, 1 if is_chosen else 0.45)
        if row:
            canvas.sprite("glare", (door.centerx, door.centery), 64, colour=theme.RED)
        left = door.right + _MARGIN
        room = FRect(left, box.top + 56, box.right - left - _MARGIN, box.height - 62)
        canvas.text(title, (left, box.top + 32), theme.LARGE, colour, bold=True, max_width=room.width)
        return room


def _draw_door(canvas: Canvas, box: FRect, colour: theme.Colour, light: float) -> None:
    """Arches within arches, which darken as they lead away."""
    for step in range(4):
        arch = box.inflate(-18 * step, -9 * step).move_to(bottom=box.bottom)
        shade = theme.mix(theme.NIGHT, colour, light * (0.8, 0.38, 0.18, 0.04)[step])
        canvas.panel(arch, shade, None, arch.width / 2)
        canvas.panel(FRect(arch.left, arch.centery, arch.width, arch.height / 2), shade, None, 1)
