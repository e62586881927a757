"""Everything that can lie on the floor. `player/items.py` says what each item does."""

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
