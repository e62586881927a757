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

_PAGE_FLAGS = 512


class LyingLoot(Mapping[Cell, Loot]):
    """What lies on the floor, by cell. It never changes: `without` and `with_laid` return another.

    A proof keeps a state for every move, so taking a thing must not copy the rest. Each thing has a
    flag, which is 1 while it is left. The flags are kept in pages, and taking a thing copies only its page.
    """

    def __init__(self, laid: Mapping[Cell, Loot]) -> None:
        self._laid = laid
        self._numbers = {cell: number for number, cell in enumerate(laid)}  # of their flags
        self._cells_by_kind: dict[Loot, list[Cell]] = {}  # sorted, and filled in when asked for
        self._last_asked: dict[Loot, tuple[list[bytes], list[Cell]]] = {}  # the pages, and the answer
        self._pages = [b"\1" * _PAGE_FLAGS] * (len(laid) // _PAGE_FLAGS + 1)

    def without(self, cell: Cell) -> "LyingLoot":
        page, place = divmod(self._numbers[cell], _PAGE_FLAGS)
        rest, flags = copy(self), self._pages[page]
        rest._pages = self._pages.copy()
        rest._pages[page] = flags[:place] + b"\0" + flags[place + 1 :]
        return rest

    def with_laid(self, cells: Iterable[Cell], loot: Loot) -> "LyingLoot":
        return LyingLoot(self.as_dict() | dict.fromkeys(cells, loot))

    def cells_with(self, loot: Loot) -> list[Cell]:
        """In reading order."""
        if loot not in self._cells_by_kind:
            self._cells_by_kind[loot] = sorted(cell for cell, laid in self._laid.items() if laid is loot)
        if not self._cells_by_kind[loot]:
            return []
        pages, cells = self._last_asked.get(loot, (None, []))
        if pages is not self._pages:
            flags, numbers = self._flags(), self._numbers
            cells = [cell for cell in self._cells_by_kind[loot] if flags[numbers[cell]]]
            self._last_asked[loot] = self._pages, cells
        return cells.copy()

    def has_any(self, loot: Loot) -> bool:
        return loot in compress(self._laid.values(), self._flags())

    def as_dict(self) -> dict[Cell, Loot]:
        return dict(compress(self._laid.items(), self._flags()))

    def items(self) -> ItemsView[Cell, Loot]:
        return self.as_dict().items()

    def __contains__(self, cell: object) -> bool:
        if cell not in self._numbers:
            return False
        page, place = divmod(self._numbers[cell], _PAGE_FLAGS)
        return self._pages[page][place] == 1

    def __getitem__(self, cell: Cell) -> Loot:
        if cell not in self:
            raise KeyError(cell)
        return self._laid[cell]

    def get(self, cell: Cell, default: None = None) -> Loot | None:  # type: ignore[override]
        """Every tick asks, and `Mapping`'s own goes through an exception."""
        return self._laid[cell] if cell in self._numbers and cell in self else default

    def __iter__(self) -> Iterator[Cell]:
        return compress(self._laid, self._flags())

    def __len__(self) -> int:
        return self._flags().count(1, 0, len(self._laid))

    def _flags(self) -> bytes:
        return b"".join(self._pages)
