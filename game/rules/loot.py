"""Everything that can lie on the floor, a row each."""

from typing import Self

from game.quick_enum import QuickEnum
from game.rules import items


class Loot(QuickEnum):
    """A row is the name in files and, for an item, what using it does."""

    KEY = "key"
    GEM = "gem"
    SPARK = "spark"
    MOTH = "moth"
    GATE = "gate", items.drop_gate
    HAMMER = "hammer", items.swing_hammer
    FROST = "frost", items.cast_frost

    _value_: str
    use: items.Use | None

    def __new__(cls, name: str, use: items.Use | None = None) -> Self:
        loot = object.__new__(cls)
        loot._value_, loot.use = name, use
        return loot


ITEMS = tuple(loot for loot in Loot if loot.use)
