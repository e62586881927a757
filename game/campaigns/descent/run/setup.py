"""What a run starts from. With the seed and the difficulty, this settles every offer and fork."""

from dataclasses import dataclass

from game.rules.charm import Charm
from game.rules.charms.catalogue import CHARMS

FIRST_FLAME = "ember"
FLAME_CHARMS: dict[str, Charm] = {charm.flame: charm for charm in CHARMS.values() if charm.flame}
OPEN_CHARMS = frozenset(name for name, charm in CHARMS.items() if not charm.feat)
DEPTHS = ("breathless", "damp", "owl", "heavy", "lean", "swift", "narrow", "serpent")
"""The hardship that each adds to those before it."""


@dataclass(frozen=True)
class Setup:
    flame: str = FIRST_FLAME
    depth: int = 0
    pool: frozenset[str] = OPEN_CHARMS  # the charms that can be offered: those unlocked as the run began

    @property
    def hardships(self) -> tuple[str, ...]:
        return DEPTHS[: self.depth]
