"""A column of entries, operated by keyboard, controller and mouse.

A scene builds its list of entries each time it is needed, so labels and values are always current.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import pygame
from pygame import FRect

from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas
from game.ui.input.actions import Action, Clicked, Input, MouseMoved, Press, Scrolled
from game.ui.navigation.transitions import Transition
from game.ui.sound.effects import Effect
from game.ui.sound.speaker import Speaker

ROW_HEIGHT = 46
_VALUE_WIDTH = 210
_LABEL_MARGINS = 76
_MOST_VALUE_SHARE = 0.7
Option = TypeVar("Option")


@dataclass(frozen=True)
class Entry:
    label: str
    confirm: Callable[[], Transition | None] | None = None
    adjust: Callable[[int], None] | None = None  # called with -1 for left, or 1 for right
    value: str = ""
    share: float | None = None  # draws the value as a bar too
    note: str = ""  # shown while the entry is chosen


def cycled(options: Sequence[Option], current: Option, by: int) -> Option:
    return options[(options.index(current) + by) % len(options)] if current in options else options[0]


class Menu:
    def __init__(self, speaker: Speaker, row_height: float = ROW_HEIGHT) -> None:
        self.chosen = 0
        self._speaker = speaker
        self._row_height = row_height
        self._first_shown = 0
        self._rows: dict[int, FRect] = {}  # as last drawn
        self._highlight: float | None = None  # a fractional row, which slides towards the chosen one

    def current(self, entries: Sequence[Entry]) -> Entry:
        self.chosen = min(self.chosen, len(entries) - 1)
        return entries[self.chosen]

    def handle(self, received: Input, entries: Sequence[Entry]) -> Transition | None:
        entry = self.current(entries)
        match received:
            case Press(Action.UP | Action.DOWN as action, _, repeat):
                wanted = self.chosen + (1 if action is Action.DOWN else -1)
                if not repeat or 0 <= wanted < len(entries):  # holding stops at the end; a fresh press wraps
                    self._choose(wanted % len(entries))
            case Press(Action.LEFT | Action.RIGHT as action):
                self._adjust(entry, 1 if action is Action.RIGHT else -1)
            case Press(Action.CONFIRM | Action.PAUSE):  # in a menu, only a pad's Start is PAUSE
                return self._confirm(entry)
            case Scrolled(_, notches):
                self._choose(max(0, min(len(entries) - 1, self.chosen - notches)))
            case MouseMoved(at) if (row := self._row_at(at, entries)) is not None:
                self._choose(row)
            case Clicked(at, pygame.BUTTON_LEFT) if (row := self._row_at(at, entries)) is not None:
                self.chosen, entry = row, entries[row]
                from_right = self._rows[row].right - at[0]
                if entry.adjust and from_right < _VALUE_WIDTH + 40:
                    self._adjust(entry, 1 if from_right < _VALUE_WIDTH / 2 + 20 else -1)
                else:
                    return self._confirm(entry)
        return None

    def update(self, seconds: float) -> None:
        if self._highlight is not None:
            self._highlight += (self.chosen - self._highlight) * min(1.0, seconds * 28)

    def draw(self, canvas: Canvas, box: FRect, entries: Sequence[Entry]) -> None:
        self.current(entries)
        height = self._row_height
        room = max(1, int(box.height / height + 0.01))
        self._first_shown = max(
            0, min(self._first_shown, self.chosen, len(entries) - room), self.chosen - room + 1
        )
        shown = range(self._first_shown, min(len(entries), self._first_shown + room))
        self._rows = {
            row: FRect(box.left, box.top + (row - shown[0]) * height, box.width, height) for row in shown
        }
        slid_to = self.chosen if self._highlight is None else self._highlight
        self._highlight = min(shown[-1], max(shown[0], slid_to))
        highlight = self._rows[shown[0]].move(0, (self._highlight - shown[0]) * height).inflate(0, -4)
        canvas.panel(highlight, theme.RAISED, theme.EMBER, 12)
        canvas.sprite("flame", (highlight.left + 25, highlight.centery - 1), 28)
        for row in shown:
            _draw_entry(canvas, self._rows[row], entries[row], row == self.chosen)
        if room < len(entries):
            pitch = box.height / len(entries)
            canvas.panel(FRect(box.right + 6, box.top + pitch * shown[0], 5, pitch * room), theme.FAINT, None)

    def _row_at(self, at: tuple[float, float], entries: Sequence[Entry]) -> int | None:
        return next(
            (row for row, box in self._rows.items() if row < len(entries) and box.collidepoint(at)), None
        )

    def _choose(self, row: int) -> None:
        if row != self.chosen:
            self.chosen = row
            self._speaker.play(Effect.MENU_MOVE)

    def _adjust(self, entry: Entry, by: int) -> None:
        if entry.adjust:
            entry.adjust(by)
            self._speaker.play(Effect.MENU_ADJUST)

    def _confirm(self, entry: Entry) -> Transition | None:
        if entry.confirm:
            self._speaker.play(Effect.MENU_CONFIRM)
            return entry.confirm()
        self._adjust(entry, 1)
        return None


def width_for(canvas: Canvas, entries: Sequence[Entry]) -> float:
    """Of rows in which no label need shrink."""
    return max(
        _LABEL_MARGINS
        + canvas.text_width(entry.label, theme.BODY, bold=True)
        + (
            _VALUE_WIDTH + 20
            if entry.adjust
            else min(_VALUE_WIDTH, canvas.text_width(entry.value, theme.SMALL))
        )
        for entry in entries
    )


def _draw_entry(canvas: Canvas, box: FRect, entry: Entry, is_chosen: bool) -> None:
    colour, y = theme.INK if is_chosen else theme.QUIET, box.centery
    value_colour = theme.GOLD if is_chosen else theme.QUIET
    if entry.adjust:
        value_width = _VALUE_WIDTH + 20.0
        middle = box.right - 20 - _VALUE_WIDTH / 2
        for arrow, side in (("‹", -1), ("›", 1)):
            at = middle + side * _VALUE_WIDTH / 2, y - 2
            canvas.text(arrow, at, theme.LARGE, theme.EMBER if is_chosen else theme.FAINT, CENTRE, bold=True)
        if entry.share is None:
            room = _VALUE_WIDTH - 24.0
            canvas.text(
                entry.value, (middle, y), theme.SMALL, value_colour, CENTRE, bold=True, max_width=room
            )
        else:
            canvas.bar(FRect(middle - 86, y - 4, 114, 8), entry.share, value_colour)
            canvas.text(
                entry.value, (middle + 88, y), theme.SMALL, value_colour, RIGHT, bold=True, max_width=54
            )
    else:
        # The label and the value share the row in proportion, if both do not fit.
        room, label = box.width - _LABEL_MARGINS, canvas.text_width(entry.label, theme.BODY, bold=True)
        value = canvas.text_width(entry.value, theme.SMALL)
        most = max(room - label, room * min(_MOST_VALUE_SHARE, value / max(1, value + label)))
        value_width = canvas.text(
            entry.value, (box.right - 18, y), theme.SMALL, value_colour, RIGHT, max_width=most
        )
    room = box.width - _LABEL_MARGINS - value_width
    canvas.text(entry.label, (box.left + 50, y), theme.BODY, colour, bold=is_chosen, max_width=room)
