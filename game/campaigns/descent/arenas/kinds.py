"""The builder of each boss's arena, by the boss's name."""

from collections.abc import Callable

from game.campaigns.descent.arenas.asterion import asterion_arena
from game.campaigns.descent.arenas.bramble import bramble_arena
from game.campaigns.descent.arenas.brinehorn import brinehorn_arena
from game.campaigns.descent.arenas.marrow import marrow_arena
from game.campaigns.descent.arenas.slagjaw import slagjaw_arena
from game.campaigns.descent.curve import Plan
from game.maze.dice import Dice
from game.rules.level import Level, Origin
from game.work import Work

# Like `placement.candidate`, a builder returns None if this roll of the dice has no room for the fight.
ARENAS: dict[str, Callable[[Plan, Origin, Dice], Work[Level | None]]] = {
    "brinehorn": brinehorn_arena,
    "bramble": bramble_arena,
    "marrow": marrow_arena,
    "slagjaw": slagjaw_arena,
    "asterion": asterion_arena,
}
