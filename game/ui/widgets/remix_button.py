"""Opens the chosen level or arena in the workshop. It takes the map's control, which menus leave free."""

import pygame
from pygame import FRect

from game.language import _
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas, Position
from game.ui.input import names
from game.ui.input.actions import Action, Clicked, Input, MouseMoved, Press
from game.ui.input.bindings import bound
from game.ui.input.controls import Controls
from game.ui.widgets.prompts import cap_width, draw_cap

_HEIGHT, _PADDING = 34, 10


class RemixButton:
    def __init__(self, controls: Controls) -> None:
        self.box = FRect()  # as last drawn
        self._controls, self._is_hovered = controls, False

    def is_pressed(self, received: Input) -> bool:
        match received:
            case Press(None, control, repeat=False):
                return self._controls.action_in_play(control) is Action.MAP
            case MouseMoved(at):
                self._is_hovered = self.box.collidepoint(at)
            case Clicked(at, pygame.BUTTON_LEFT):
                return self.box.collidepoint(at)
        return False

    def draw(self, canvas: Canvas, top_right: Position) -> None:
        controls, words = self._controls, _("Remix")
        control = controls.device, bound(controls.settings, Action.MAP, controls.device)[0]
        label = names.label(control, controls.family(controls.pad_in_use))
        width = cap_width(canvas, label) + canvas.text_width(words, theme.SMALL) + 3 * _PADDING
        box = self.box = FRect(0, 0, width, _HEIGHT).move_to(topright=top_right)
        canvas.panel(box, theme.PANEL, theme.EMBER if self._is_hovered else theme.RULE, 10)
        left = (
            box.left
            + 2 * _PADDING
            + draw_cap(canvas, label, (box.left + _PADDING, box.centery), controls.device)
        )
        canvas.text(words, (left, box.centery), theme.SMALL, theme.INK if self._is_hovered else theme.QUIET)
