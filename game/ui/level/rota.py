"""Spreads out the parts of a level's picture that are brought up to date only a few times a second.

Each is cheap, but the slowest frames are those in which several fall due together with much of the light.
"""

import math

_EARLY_SHARE = 0.05  # of a period, so that rounding never costs a frame
_DELAY_SHARE = 0.25  # of a period, for each chore that the frame has had
_MOST_DELAYS = 3


class Rota:
    def __init__(self) -> None:
        self.now = 0.0
        self.chores = 0  # done in this frame

    def begin_frame(self, now: float) -> None:
        self.now, self.chores = now, 0


class Chore:
    """It waits for an emptier frame, but never as long as a second period."""

    def __init__(self, rota: Rota, per_second: int) -> None:
        self._rota, self._per_second = rota, per_second
        self._done_at = -math.inf
        self._done_for: object = None

    def is_due(self, subject: object = None) -> bool:
        """A change of `subject` does not wait."""
        periods = (self._rota.now - self._done_at) * self._per_second + _EARLY_SHARE
        return periods >= 1 + _DELAY_SHARE * min(self._rota.chores, _MOST_DELAYS) or subject != self._done_for

    def note_done(self, subject: object = None) -> None:
        """Call afterwards, as a first picture may be broken off."""
        self._done_at, self._done_for = self._rota.now, subject
        self._rota.chores += 1
