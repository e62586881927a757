"""Keeps Python's full garbage collections out of play.

One scans every live object, which takes longer than a frame while a prover is at work. The game makes few
cycles, so one in a quiet menu is enough.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_NEVER = 2**30


class Collector:
    def __init__(self) -> None:
        self._is_in_charge = self._is_due = False

    @contextmanager
    def in_charge(self) -> Iterator[None]:
        gc.freeze()  # objects from start-up are never freed, and need no scanning
        young, middle, old = gc.get_threshold()
        gc.set_threshold(young, middle, _NEVER)
        self._is_in_charge = True
        try:
            yield
        finally:
            self._is_in_charge = False
            gc.set_threshold(young, middle, old)

    def note_new_scene(self) -> None:
        self._is_due = self._is_in_charge

    def use_quiet_frame(self) -> None:
        if self._is_due:
            self._is_due = False
            gc.collect()
