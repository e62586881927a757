"""A line on the terminal that shows how long work is getting on. Pipes and files never see it."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from game.cli.console import is_terminal

_QUIET_SECONDS = 0.3  # quick work shows nothing
_STEPS_A_LOOK = 50_000
_LINE_WIDTH = 60


class ProgressLine:
    def __init__(self) -> None:
        self._on_terminal = is_terminal(sys.stderr)
        self._quiet_until = time.monotonic() + _QUIET_SECONDS
        self._shown = False

    def say(self, text: str, *, at_once: bool = False) -> None:
        if self._on_terminal and (at_once or time.monotonic() > self._quiet_until):
            print(f"\r{text:{_LINE_WIDTH}}", end="", file=sys.stderr, flush=True)
            self._shown = True

    def run(self, steps: Iterator[object], label: str, most_steps: int) -> None:
        """Run `steps` dry. They may end before `most_steps`."""
        for looks, _ in enumerate(islice(steps, 0, None, _STEPS_A_LOOK)):
            self.say(f"{label}... {min(99, 100 * looks * _STEPS_A_LOOK // most_steps)}%")

    def clear(self) -> None:
        if self._shown:
            print(f"\r{'':{_LINE_WIDTH}}\r", end="", file=sys.stderr, flush=True)


@contextmanager
def progress_line() -> Iterator[ProgressLine]:
    progress = ProgressLine()
    try:
        yield progress
    finally:
        progress.clear()
