"""The frame-time overlay on F3."""

from collections import deque

from pygame import FRect

from game.language import _
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas

_FRAMES = 120
_FULL_BAR_SECONDS = 1 / 60
_GRAPH_HEIGHT = 44


class FrameMeter:
    def __init__(self) -> None:
        self.is_shown = False
        self._costs: deque[float] = deque(maxlen=_FRAMES)
        self._intervals: deque[float] = deque(maxlen=_FRAMES)

    def note(self, cost_seconds: float, interval_seconds: float) -> None:
        self._costs.append(cost_seconds)
        self._intervals.append(interval_seconds)

    def draw(self, canvas: Canvas) -> None:
        if not self.is_shown or not any(self._intervals):
            return
        box = FRect(10, 74, 2 * _FRAMES + 20, _GRAPH_HEIGHT + 44)
        canvas.panel(box, theme.NIGHT, radius=8)
        rate, costs = len(self._intervals) / sum(self._intervals), sorted(self._costs)
        usual, worst = costs[len(costs) // 2] * 1000, costs[-1] * 1000
        words = _("{rate:.0f} fps   {usual:.1f} ms   worst {worst:.1f} ms")
        canvas.text(
            words.format(rate=rate, usual=usual, worst=worst), (box.left + 10, box.top + 18), theme.TINY
        )
        for number, cost in enumerate(self._costs):
            height = max(1, _GRAPH_HEIGHT * min(1, cost / _FULL_BAR_SECONDS))
            bar = FRect(box.left + 10 + 2 * number, box.bottom - 8 - height, 2, height)
            colour = theme.DANGER if cost > _FULL_BAR_SECONDS else theme.MINT
            canvas.surface.fill(colour, canvas.to_pixels(bar))
