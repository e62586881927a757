"""Remapping: a row an action, with two keys and a button."""

from pygame import FRect

from game.language import N_, NC_, _
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.input import names
from game.ui.input.actions import Action, Clicked, Control, Device, Input, Interrupted, Press
from game.ui.input.bindings import DEFAULTS, SLOTS, bound, rebound, refusal
from game.ui.navigation.transitions import BACK, Transition
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.box_grid import BoxGrid
from game.ui.widgets.prompts import Prompt

_ACTIONS = list(DEFAULTS)
_COLUMNS = [(device, slot) for device, slots in SLOTS.items() for slot in range(slots)]
_HEADINGS = (NC_("keyboard", "KEY"), N_("OTHER KEY"), N_("CONTROLLER"))
_LISTEN_SECONDS = 5.0  # then it gives up, so that someone with only a pad is never stuck waiting for a key
_ROWS_SHOWN = 11
_ROW_HEIGHT = 42
_BOX_WIDTH = 164


class RemapScene(Scene):
    name = "remap"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        column = _COLUMNS.index((app.controls.device, 0))
        self._grid = BoxGrid(app.speaker, [len(_COLUMNS)] * len(_ACTIONS) + [1], (0, column))
        self._listening_seconds = 0.0
        self._message = ""
        self._family = app.controls.family(app.controls.pad_in_use)

    def handle(self, received: Input) -> Transition | None:
        if isinstance(received, Press) and received.pad is not None:
            self._family = self.app.controls.family(received.pad)
        if self._listening_seconds:
            self._listen(received)
        elif self.wants_back(received):
            return BACK
        elif self._grid.handle(received):
            self.app.speaker.play(Effect.MENU_CONFIRM)
            if self._grid.chosen[0] < len(_ACTIONS):
                self._listening_seconds, self._message = _LISTEN_SECONDS, ""
            else:
                self.app.change_settings(keys={}, buttons={})
                self._message = _("Every key and button is back to its default.")
        return None

    def is_animating(self) -> bool:
        return self._listening_seconds > 0

    def update(self, seconds: float) -> None:
        self._listening_seconds = max(0.0, self._listening_seconds - seconds)

    def prompts(self) -> list[Prompt]:
        return [] if self._listening_seconds else [(Action.CONFIRM, _("change")), (Action.BACK, _("back"))]

    def draw(self, canvas: Canvas) -> None:
        room = self.draw_frame(canvas, _("Remap"), (780, 656))
        lefts = [room.right - (len(_COLUMNS) - col) * (_BOX_WIDTH + 8) + 4 for col in range(len(_COLUMNS))]
        for left, heading in zip(lefts, _HEADINGS, strict=True):
            canvas.text(
                _(heading), (left + _BOX_WIDTH / 2, room.top + 6), theme.TINY, theme.QUIET, CENTRE, bold=True
            )
        shown = self._grid.rows_shown(_ROWS_SHOWN)
        for place, row in enumerate(shown):
            top = room.top + 26 + place * _ROW_HEIGHT
            boxes = [FRect(left, top, _BOX_WIDTH, _ROW_HEIGHT - 8) for left in lefts]
            if row == len(_ACTIONS):
                self._draw_box(canvas, (row, 0), boxes[0].union(boxes[-1]), _("Reset all to defaults"))
                continue
            canvas.text(
                _(DEFAULTS[_ACTIONS[row]].title),
                (room.left + 8, boxes[0].centery),
                theme.SMALL,
                bold=True,
                max_width=lefts[0] - room.left - 16,
            )
            for col, (box, (device, slot)) in enumerate(zip(boxes, _COLUMNS, strict=True)):
                controls = bound(self.app.settings, _ACTIONS[row], device)
                label = self._label((device, controls[slot])) if slot < len(controls) else "–"
                self._draw_box(canvas, (row, col), box, label)
        more = _("More below") if shown[-1] < len(_ACTIONS) else ""
        colour = theme.GOLD if self._message else theme.FAINT
        at = room.centerx, room.bottom - 22
        canvas.text(self._message or more, at, theme.SMALL, colour, CENTRE, max_width=room.width)

    def _label(self, control: Control) -> str:
        return names.label(control, self._family)

    def _draw_box(self, canvas: Canvas, cell: tuple[int, int], box: FRect, words: str) -> None:
        if cell == self._grid.chosen and self._listening_seconds > 0.05:
            words = _("Press one ({seconds})").format(seconds=int(self._listening_seconds) + 1)
        self._grid.draw_button(canvas, cell, box, words)

    def _listen(self, received: Input) -> None:
        action, (device, slot) = _ACTIONS[self._grid.chosen[0]], _COLUMNS[self._grid.chosen[1]]
        if isinstance(received, Clicked | Interrupted):
            self._listening_seconds = 0
        if not isinstance(received, Press) or received.repeat:
            return
        self._listening_seconds = 0
        if received.control[0] is not device:
            is_key = device is Device.KEYBOARD
            reason: str | None = _("That column takes a key.") if is_key else _("That column takes a button.")
        else:
            reason = refusal(action, received.control)
        if reason:
            self._message = reason + " " + _("Nothing has changed.")
            self.app.speaker.play(Effect.MENU_DENY)
            return
        settings, displaced = rebound(self.app.settings, action, slot, received.control)
        self.app.update_settings(lambda stored: rebound(stored, action, slot, received.control)[0])
        moved = {_(DEFAULTS[each].title): bound(settings, each, device)[0] for each in displaced}
        self._message = " ".join(
            _("{action} is now {control}.").format(action=title, control=self._label((device, control)))
            for title, control in moved.items()
        )
        self.app.speaker.play(Effect.MENU_ADJUST)
