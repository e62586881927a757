"""Keeps Python's full garbage collections out of the game's way.

One scans every live object, which takes most of a frame. The game makes few cycles, so a quiet menu collects
only the young, and freezes the rest. A full one is made only if a closed scene proves to be held in a cycle.
"""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from weakref import WeakSet

_NEVER = 2**30
_YOUNG_PER_MIDDLE = 2  # collections; with Python's ten, a middle one takes 4 ms while a level is dealt


class Collector:
    def __init__(self) -> None:
        self._is_in_charge = self._is_due = False
        self._scenes: WeakSet[object] = WeakSet()  # those open, and any closed that is not yet freed

    @contextmanager
    def in_charge(self) -> Iterator[None]:
        gc.freeze()  # objects from start-up are never freed, and need no scanning
        young, middle, old = gc.get_threshold()
        gc.set_threshold(young, _YOUNG_PER_MIDDLE, _NEVER)
        self._is_in_charge = True
        try:
            yield
        finally:
            self._is_in_charge = False
            gc.set_threshold(young, middle, old)

    def note_change(self, was_on_top: object) -> None:
        self._is_due = self._is_in_charge
        self._scenes.add(was_on_top)

    def use_quiet_frame(self, open_scenes: Sequence[object]) -> None:
        if not self._is_due:
            return
        gc.collect(generation=1)
        if any(scene not in open_scenes for scene in self._scenes):
            gc.unfreeze()
            gc.collect()
        gc.freeze()
        self._is_due, self._scenes = False, WeakSet(open_scenes)
