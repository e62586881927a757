"""Everything that can lie on the floor. `player/items.py` says what each item does."""

from collections.abc import ItemsView, Iterable, Iterator, Mapping
from copy import copy
from itertools import compress

from game.maze.grid import Cell
from game.quick_enum import QuickEnum


class Loot(QuickEnum):
    KEY = "key"
    GEM = "gem"
    SPARK = "spark"
    MOTH = "moth"
    GATE = "gate"
    HAMMER = "hammer"
    FROST = "frost"


ITEMS = Loot.GATE, Loot.HAMMER, Loot.FROST  # held, one at a time, until they are used

_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")


class LyingLoot(Mapping[Cell, Loot]):
    """What lies on the floor, by cell. It never changes: `without` and `with_laid` return another.

    A proof keeps a state for every move, so taking a thing must not copy the rest. Each thing has a
    number, and all that differs between two states is one integer, with a bit for each that is left.
    """

    def __init__(self, laid: Mapping[Cell, Loot]) -> None:
        self._laid = laid
        self._numbers = {cell: number for number, cell in enumerate(laid)}
        self._cells_by_kind: dict[Loot, list[Cell]] = {}  # sorted, and filled in when asked for
        self._left = (1 << len(laid)) - 1

    def without(self, cell: Cell) -> "LyingLoot":
        rest = copy(self)
        rest._left &= ~(1 << self._numbers[cell])
        return rest

    def with_laid(self, cells: Iterable[Cell], loot: Loot) -> "LyingLoot":
        return LyingLoot(self.as_dict() | dict.fromkeys(cells, loot))

    def cells_with(self, loot: Loot) -> list[Cell]:
        """In reading order."""
        if loot not in self._cells_by_kind:
            self._cells_by_kind[loot] = sorted(cell for cell, laid in self._laid.items() if laid is loot)
        flags, numbers = self._flags(), self._numbers
        return [cell for cell in self._cells_by_kind[loot] if flags[numbers[cell]]]

    def has_any(self, loot: Loot) -> bool:
        return loot in compress(self._laid.values(), self._flags())

    def as_dict(self) -> dict[Cell, Loot]:
        return dict(compress(self._laid.items(), self._flags()))

    def items(self) -> ItemsView[Cell, Loot]:
        return self.as_dict().items()

    def __contains__(self, cell: object) -> bool:
        return cell in self._numbers and self._left >> self._numbers[cell] & 1 == 1

    def __getitem__(self, cell: Cell) -> Loot:
        if cell not in self:
            raise KeyError(cell)
        return self._laid[cell]

    def get(self, cell: Cell, default: None = None) -> Loot | None:  # type: ignore[override]
        """Every tick asks, and `Mapping`'s own goes through an exception."""
        return self._laid[cell] if cell in self else default

    def __iter__(self) -> Iterator[Cell]:
        return compress(self._laid, self._flags())

    def __len__(self) -> int:
        return self._left.bit_count()

    def _flags(self) -> bytes:
        """A byte for each thing, by its number: 1 if it is left."""
        return f"{self._left:0{len(self._laid)}b}"[::-1].encode().translate(_DIGITS_TO_FLAGS)
