"""Opens the audio device, and goes on trying while there is none.

SDL announces a new device only while it has one open, so asking again is the only way to find the first.
"""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from game.ui.sound.mixer import open_mixer

RETRY_SECONDS = 2.0
_UNNOTICED_SECONDS = 0.003
_STANDARD_ERROR = 2


class DeviceSearch:
    def __init__(self) -> None:
        self._due_in_seconds = 0.0
        self._is_slow = False

    def try_now(self) -> bool:
        started = time.perf_counter()
        is_open = open_mixer()
        self._is_slow = not is_open and time.perf_counter() - started > _UNNOTICED_SECONDS
        self._due_in_seconds = 0.0 if is_open else RETRY_SECONDS
        return is_open

    def try_if_due(self, seconds: float, *, in_play: bool) -> bool:
        """On a system that is slow to say no, the next try waits for a menu."""
        self._due_in_seconds -= seconds
        if self._due_in_seconds > 0 or (in_play and self._is_slow):
            return False
        with _errors_unprinted():
            return self.try_now()


@contextmanager
def _errors_unprinted() -> Iterator[None]:
    """ALSA prints several lines each time that it finds no card."""
    kept = None
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        kept = os.dup(_STANDARD_ERROR)
        os.dup2(nowhere.fileno(), _STANDARD_ERROR)
    try:
        yield
    finally:
        if kept is not None:
            os.dup2(kept, _STANDARD_ERROR)
            os.close(kept)
