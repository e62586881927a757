"""What a row of `stages.py` can say about its level."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.campaigns.corridors.lattice import Place
from game.campaigns.corridors.set_pieces import SetPiece
from game.campaigns.twisting import Twist
from game.rules.hunter_kind import HunterKind
from game.rules.level import GoalKind


@dataclass(frozen=True)
class Stage:
    name: str
    idea: str  # one line that no other level could have
    goal: GoalKind
    size: tuple[int, int]  # width and height
    hunters: tuple[HunterKind, ...]
    speed_percent: int  # theirs, of the flame's
    star_train: int
    start: Place
    exit: Place
    pieces: tuple[SetPiece, ...] = ()
    lanterns: tuple[tuple[Place, int], ...] = ()  # in the order of the safe way, each with what it needs
    marks: tuple[Place, ...] = ()  # the thieves' lairs, the queen's bower, or a flood's breach
    twists: Twist = Twist.NONE  # besides the zone's own
    boss: str = ""  # its name, by which its arena is built
    tuning: Mapping[str, int] = field(default_factory=dict)  # where it differs from the goal's
