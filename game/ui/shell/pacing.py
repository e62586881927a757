"""Turns real time into ticks: sixty a second at any frame rate, with no burst after a stall."""

import time

from game.rules.space import TICKS_PER_SECOND

STALL_SECONDS = 0.25
_ROUNDING_TICKS = 1e-6


class TickClock:
    def __init__(self) -> None:
        self._ticks_due = 0.0

    @property
    def blend(self) -> float:
        """How far this frame lies between the last two ticks."""
        return max(0.0, self._ticks_due)

    def ticks_for(self, seconds: float, speed: float = 1.0) -> int:
        self._ticks_due += seconds * TICKS_PER_SECOND * speed
        ticks = int(self._ticks_due + _ROUNDING_TICKS)
        self._ticks_due -= ticks
        return ticks


class Pacer:
    """Sleeps to evenly spaced deadlines. `pygame.Clock` counts whole milliseconds, and so gives 62 fps."""

    def __init__(self) -> None:
        self._last = self._deadline = time.perf_counter()

    def wait(self, frame_seconds: float) -> float:
        """Returns the time since the last call."""
        self._deadline += frame_seconds
        if (early := self._deadline - time.perf_counter()) > 0:
            time.sleep(early)
        now = time.perf_counter()
        if now - self._deadline > frame_seconds:
            self._deadline = now  # over a frame late: catching up would show as a rush of frames
        elapsed, self._last = now - self._last, now
        return elapsed


def without_stall(seconds: float) -> float:
    """Counts a long gap, such as a drag of the window, as a single tick."""
    return seconds if seconds < STALL_SECONDS else 1 / TICKS_PER_SECOND
