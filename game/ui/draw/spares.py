"""Surfaces that a rehearsal has finished with. Fresh memory would double the cost of opening a level."""

from collections.abc import Iterable

from pygame import Surface

_spares: list[Surface] = []


def leave_spares(surfaces: Iterable[Surface]) -> None:
    """In place of any left before. Their owners must not be drawn again."""
    _spares[:] = surfaces


def take_spare(size: tuple[int, int]) -> Surface | None:
    """It still shows its old picture."""
    spare = next((surface for surface in _spares if surface.size == size), None)
    if spare:
        _spares.remove(spare)
        spare.set_clip(None)
    return spare
