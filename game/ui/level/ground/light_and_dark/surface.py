"""A strip's picture of the maze: a little wider than the view, and moved on as the view moves."""

from pygame import Rect, Surface

from game.ui.level.ground.light_and_dark.discs import DOT_PIXELS, STRIP_DOTS, STRIP_PIXELS, span

# A longer jump from row to row defeats the processor's reading ahead, and the copy takes a third longer.
_SPARE_DOTS = 23
_DOTS_AHEAD = (20, 14, 18, 12, 16)  # by strip, so that they do not all move in one frame


class StripSurface:
    def __init__(self, number: int, view_width: int, maze_width: int) -> None:
        """`number` counts strips from the top of the maze."""
        self._maze_dots = _dots_over(maze_width)
        self._dots = min(self._maze_dots, _dots_over(view_width) + _SPARE_DOTS)
        self._ahead = _DOTS_AHEAD[number % len(_DOTS_AHEAD)]
        self.top = number * STRIP_DOTS
        self.box = Rect(0, number * STRIP_PIXELS, self._dots * DOT_PIXELS, STRIP_PIXELS)  # in the maze
        self.columns = 0  # that it holds
        self.picture = Surface((self.box.width + 1, STRIP_PIXELS))  # see `unaligned`

    def follow(self, area: Rect) -> int:
        """Makes room for the columns of `area`. Returns those that it did not hold before."""
        box, before = self.box, self.columns
        if before and box.left <= area.left and area.right <= box.right:
            return 0
        if area.left < box.left:
            left = area.left // DOT_PIXELS - self._ahead
        else:
            left = _dots_over(area.right) + self._ahead - self._dots
        left = max(0, min(self._maze_dots - self._dots, left))
        if before:
            self.picture.scroll(box.left - left * DOT_PIXELS, 0)
        box.left, self.columns = left * DOT_PIXELS, span(left, left + self._dots)
        return self.columns & ~before


def _dots_over(pixels: int) -> int:
    return -(-pixels // DOT_PIXELS)
