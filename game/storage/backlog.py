"""Writes that follow a save and can wait a few frames: ghosts, and the database's last good copy."""

from collections import deque

from game.work import Work, finish


class Backlog:
    def __init__(self) -> None:
        self.is_tended = False  # whether something calls `step`; until then each write is made at once
        self._writes: deque[Work[None]] = deque()

    def add(self, write: Work[None]) -> None:
        self._writes.append(write)
        if not self.is_tended:
            self.finish()

    def step(self) -> None:
        """The oldest write goes on to its next pause."""
        if self._writes:
            try:
                next(self._writes[0])
            except StopIteration:
                self._writes.popleft()

    def finish(self) -> None:
        while self._writes:
            finish(self._writes.popleft())
