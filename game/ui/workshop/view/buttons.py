"""Buttons for the mouse. Each has an equivalent key, or an entry in the workshop's menu."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect

from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas, Position
from game.ui.input.actions import Clicked, Input, MouseMoved, Press
from game.ui.navigation.transitions import Transition

WIDTH, HEIGHT, GAP = 71, 58, 4
_LABEL_SIZE = theme.TINY - 1  # so that the longest name fits


@dataclass(frozen=True)
class Button:
    label: str
    sprite: str
    press: Callable[[], Transition | None]
    hint: str = ""
    is_enabled: bool = True
    is_chosen: bool = False
    is_main: bool = False
    is_tab: bool = False  # it has no panel of its own


class Buttons:
    def __init__(self) -> None:
        self._drawn: list[tuple[FRect, Button]] = []
        self._mouse: Position | None = None

    @property
    def hovered(self) -> Button | None:
        return next((button for box, button in self._drawn if self._is_under_mouse(box)), None)

    def clicked(self, received: Input) -> Button | None:
        match received:
            case Press():
                self.forget_mouse()
            case MouseMoved(at):
                self._mouse = at
            case Clicked(at, pygame.BUTTON_LEFT):
                self._mouse = at
                return self.hovered
        return None

    def forget_mouse(self) -> None:
        self._mouse = None

    def box_of(self, label: str) -> FRect:
        return next(box for box, button in self._drawn if button.label == label)

    def clear(self) -> None:
        self._drawn.clear()

    def draw(
        self,
        canvas: Canvas,
        corner: Position,
        buttons: Sequence[Button],
        columns: int = 0,
        width: float = WIDTH,
    ) -> None:
        """In one row, or else in rows of `columns`."""
        for place, button in enumerate(buttons):
            row, col = divmod(place, columns or len(buttons))
            box = FRect(corner[0] + col * (width + GAP), corner[1] + row * (HEIGHT + GAP), width, HEIGHT)
            self._drawn.append((box, button))
            _draw_button(canvas, box, button, button.is_enabled and self._is_under_mouse(box))

    def _is_under_mouse(self, box: FRect) -> bool:
        return self._mouse is not None and box.collidepoint(self._mouse)


def row_width(count: int) -> float:
    return count * (WIDTH + GAP) - GAP


def _draw_button(canvas: Canvas, box: FRect, button: Button, is_hovered: bool) -> None:
    ink = theme.INK if is_hovered or button.is_chosen else theme.QUIET if button.is_enabled else theme.RULE
    if button.is_main:
        ink = theme.NIGHT
        canvas.panel(box, theme.GOLD if is_hovered else theme.EMBER, None, 11)
    elif button.is_tab:
        canvas.panel(box, None, theme.RULE if is_hovered and not button.is_chosen else None, 11)
    elif button.is_chosen:
        canvas.panel(box.inflate(6, 6), theme.EMBER, None, 14)
        canvas.panel(box, theme.RAISED, None, 11)
    elif button.is_enabled:
        canvas.panel(box, theme.RAISED if is_hovered else theme.PANEL, theme.RULE if is_hovered else None, 11)
    is_glyph = button.sprite.startswith("tool_")
    canvas.sprite(button.sprite, (box.centerx, box.top + 21), 24 if is_glyph else 30, colour=ink)
    canvas.text(
        button.label,
        (box.centerx, box.bottom - 13),
        _LABEL_SIZE,
        ink,
        CENTRE,
        bold=button.is_main,
        max_width=box.width - (8 if button.is_tab else 2),  # a tab lies against its tray
    )
