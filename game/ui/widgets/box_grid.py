"""A cursor over rows of boxes, for screens that are tables rather than lists."""

import pygame
from pygame import FRect

from game.maze.grid import DELTA, Cell
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.input.actions import DIRECTION_OF, Action, Clicked, Input, MouseMoved, Press, Scrolled
from game.ui.sound.effects import Effect
from game.ui.sound.speaker import Speaker


class BoxGrid:
    def __init__(self, speaker: Speaker, row_lengths: list[int], chosen: Cell = (0, 0)) -> None:
        self.row_lengths = row_lengths
        self.chosen = chosen
        self._speaker = speaker
        self._boxes: dict[Cell, FRect] = {}  # as last drawn
        self._first_shown = 0

    def handle(self, received: Input) -> bool:
        """Moves the cursor. True if the chosen box was confirmed or clicked."""
        row, col = self.chosen
        match received:
            case Press(Action.CONFIRM):
                return True
            case Press(action) if action in DIRECTION_OF:
                down, right = DELTA[DIRECTION_OF[action]]
                self._choose((row + down) % len(self.row_lengths), (col + right) % self.row_lengths[row])
            case Scrolled(_, notches):
                self._choose(max(0, min(len(self.row_lengths) - 1, row - notches)), col)
            case MouseMoved(at) | Clicked(at, pygame.BUTTON_LEFT):
                for cell, box in self._boxes.items():
                    if box.collidepoint(at):
                        self._choose(*cell)
                        return isinstance(received, Clicked)
        return False

    def rows_shown(self, room: int) -> range:
        """Scrolls to keep the cursor in view. Call before drawing the boxes."""
        self._boxes.clear()
        self._first_shown = max(min(self._first_shown, self.chosen[0]), self.chosen[0] - room + 1)
        return range(self._first_shown, min(len(self.row_lengths), self._first_shown + room))

    def draw_box(self, canvas: Canvas, cell: Cell, box: FRect) -> bool:
        """Returns whether it is the chosen one, which stands out in shape as well as colour."""
        self._boxes[cell] = box
        if cell == self.chosen:
            canvas.panel(box.inflate(6, 6), theme.EMBER, None, 12)
            canvas.panel(box, theme.RAISED, None, 9)
        else:
            canvas.panel(box, theme.NIGHT, theme.RULE, 9)
        return cell == self.chosen

    def draw_button(
        self, canvas: Canvas, cell: Cell, box: FRect, label: str, size: float = theme.SMALL
    ) -> None:
        is_chosen = self.draw_box(canvas, cell, box)
        colour = theme.INK if is_chosen else theme.QUIET
        canvas.text(label, box.center, size, colour, CENTRE, bold=is_chosen, max_width=box.width - 8)

    def _choose(self, row: int, col: int) -> None:
        cell = row, min(col, self.row_lengths[row] - 1)
        if cell != self.chosen:
            self.chosen = cell
            self._speaker.play(Effect.MENU_MOVE)
