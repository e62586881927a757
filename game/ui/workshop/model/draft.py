"""The level being edited, its history, and where it is saved. Levels are immutable, so undo is a list."""

from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.formats.level_file import dump_level
from game.formats.resaving import resave_level
from game.rules.level import Level
from game.ui.workshop.model.maze_spec import MazeSpec

_UNDO_STEPS = 500


class Opened(NamedTuple):
    """The file that a draft came from."""

    path: Path
    level_file: bytes = b""  # its content, unless it is a maze of another format


class Draft:
    def __init__(
        self, level: Level, name: str, *, opened: Opened | None = None, spec: MazeSpec | None = None
    ) -> None:
        self.level, self.name, self.opened = level, name, opened
        self.path = opened.path if opened and opened.level_file else None  # the file that Save writes
        self.saved_data = opened.level_file if opened else b""  # to notice another program's changes to it
        self.spec = spec  # what the maze was generated from, if it was
        self.saved_level: Level | None = level  # the draft is unsaved whenever it differs from this
        self._past: deque[Level] = deque(maxlen=_UNDO_STEPS)
        self._future: list[Level] = []

    @property
    def is_unsaved(self) -> bool:
        return self.level is not self.saved_level and self.level != self.saved_level

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def change(self, level: Level, *, same_stroke: bool = False) -> bool:
        """Returns whether that changed anything. Changes in the same stroke share one undo step."""
        if level == self.level:
            return False
        if not same_stroke:
            self._past.append(self.level)
        self._future.clear()
        # An edited campaign level is no longer the one that its seed and par describe.
        self.level = replace(level, origin=None, par_ticks=0) if level.origin else level
        return True

    def undo(self) -> None:
        if self._past:
            self._future.append(self.level)
            self.level = self._past.pop()

    def redo(self) -> None:
        if self._future:
            self._past.append(self.level)
            self.level = self._future.pop()

    def as_file(self) -> bytes:
        """Raises InputError if the file that was opened cannot take the edits."""
        if self.opened and self.opened.level_file:
            return resave_level(self.opened.level_file, self.level)
        return dump_level(self.level)

    def note_saved(self, path: Path, data: bytes) -> None:
        self.saved_level, self.saved_data, self.path, self.name = self.level, data, path, path.stem

    def leave_file(self) -> None:
        """From now on it is saved afresh, and never over the file that it came from."""
        self.path, self.opened = None, self.opened and Opened(self.opened.path)
