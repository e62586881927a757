"""How much background work a frame may do.

It is measured from what a usual frame costs, so that a slow machine gets work done too.
"""

from collections import deque
from typing import NamedTuple

_RECENT_FRAMES = 30


class Urgency(NamedTuple):
    """Work gets the larger of these shares of a frame. The rest is a margin for overruns and stalls."""

    added: float  # to a usual frame
    filled: float  # by a usual frame and the work together


IN_PLAY, IN_A_MENU, AWAITED = Urgency(0.1, 0), Urgency(0.1, 0.28), Urgency(0.2, 0.38)


class SpareTime:
    def __init__(self) -> None:
        self._recent_costs: deque[float] = deque(maxlen=_RECENT_FRAMES)

    def note(self, spent: float) -> None:
        """What a frame cost before its background work."""
        self._recent_costs.append(spent)

    def seconds(self, spent: float, frame_seconds: float, urgency: Urgency) -> float:
        """0 for a frame that is much fuller than usual, as its first step could overrun."""
        costs = sorted(self._recent_costs) or [spent]
        usual = costs[len(costs) // 2]
        allowed = max(frame_seconds * urgency.added, frame_seconds * urgency.filled - usual)
        left = allowed - max(0, spent - usual)
        return left if left >= allowed / 2 else 0
