"""The clock of short animations: it holds each until its time is up, and says how old it is."""

from collections.abc import Iterator
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Timeline(Generic[Item]):
    def __init__(self) -> None:
        self._now = 0.0
        self._playing: list[tuple[Item, float, float]] = []  # each with when it began, and how long it lasts

    def __iter__(self) -> Iterator[tuple[Item, float]]:
        """Each with its age in seconds, the oldest first."""
        return ((item, self._now - began) for item, began, _ in self._playing)

    def add(self, item: Item, seconds: float) -> None:
        self._playing.append((item, self._now, seconds))

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._playing = [
            (item, began, lasts) for item, began, lasts in self._playing if self._now - began < lasts
        ]
