"""What a party has chosen to play. The lobby and its page of options both change it."""

from dataclasses import dataclass, field

from game.campaigns.party.levels import USUAL_OPTIONS, RoundOptions
from game.campaigns.rush.arenas import Arena
from game.rules.level import Difficulty, Level
from game.rules.modes import PartyMode

WINS_NEEDED = 3, 5, 7
ROUND_SECONDS = 40, 60, 90
HUNTERS = 0, 2, None
HANDICAPS = 0, 20, 40, 60


@dataclass
class Setup:
    mode: PartyMode | None = None  # None is a cup of mixed modes
    wins_needed: int = WINS_NEEDED[0]
    arena: Arena | None = None  # None is each in turn
    drawn_arena: Level | None = field(default=None, compare=False)  # in place of that
    options: RoundOptions = USUAL_OPTIONS  # but for teams and handicaps, which go with the players
    difficulty: Difficulty = Difficulty.NORMAL  # of a new game of Co-op
