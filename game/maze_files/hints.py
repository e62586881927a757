"""What a file's owner can say about it, and the refusal that asks them to."""

from collections.abc import Mapping
from typing import TypedDict

from game.errors import InputError
from game.formats.files import printable

ENDS = ("auto", "corners")
ROW_FIRST, X_FIRST = ORDERS = ("row,col", "x,y")


class Hints(TypedDict, total=False):
    """A hint that is absent or None is worked out from the file."""

    wall: int | str | None  # 0, 1 or the wall's symbols; in a picture, 1 is the darker colour
    tile_pixels: int | None  # in text, the characters a tile
    ends: str
    order: str | None  # of the positions that the file states
    count_from: int | None


class AmbiguousError(InputError):
    """The file has several readings. `choices` describes each, and gives the hints that select it."""

    def __init__(self, cause: str, choices: Mapping[str, Hints] | None = None) -> None:
        self.cause, self.choices = cause, choices or {}
        # The window offers the choices as buttons, so only the command line shows this advice.
        advice = ", or ".join(f"{_flags(hints)} for {reading}" for reading, hints in self.choices.items())
        super().__init__(f"{cause}; give {advice}" if advice else cause)


def check_hints(hints: Hints) -> None:
    wall, tile_pixels = hints.get("wall"), hints.get("tile_pixels")
    if wall not in (None, 0, 1) and not (isinstance(wall, str) and wall):
        raise InputError(f"the wall value is 0, 1 or the wall's symbol as text, not {wall!r}")
    if tile_pixels is not None and tile_pixels < 1:
        raise InputError(f"a tile is at least 1 pixel wide, not {tile_pixels}")
    if hints.get("ends", "auto") not in ENDS:
        raise InputError(f"the ends are 'auto' or 'corners', not {hints['ends']!r}")
    if hints.get("order") not in (None, *ORDERS):
        raise InputError(f"the order is {ROW_FIRST!r} or {X_FIRST!r}, not {hints['order']!r}")
    if hints.get("count_from") not in (None, 0, 1):
        raise InputError(f"positions count from 0 or 1, not {hints['count_from']!r}")


def _flags(hints: Hints) -> str:
    words = []
    for name, value in hints.items():
        text = printable(str(value))
        is_plain = text.replace(",", "").isalnum()
        words += ["--" + name.replace("_", "-"), text if is_plain else f'"{text}"']
    return " ".join(words)
