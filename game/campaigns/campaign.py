"""What a campaign is, and what it hands over for each level."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.level import Difficulty, GoalKind, Level, Origin
from game.rules.replay import Replay
from game.rules.state import Command
from game.work import Work


@dataclass(frozen=True)
class Deal:
    """A level to play and the commands that win it. Only a maze from outside a campaign may lack them."""

    level: Level
    proof: tuple[Command, ...] | None
    remark: str = ""

    def proof_replay(self) -> Replay:
        return Replay.solo(self.level, self.proof or ())


@dataclass(frozen=True)
class Campaign:
    key: str  # in files, JSON and flags
    title: str
    edition: int
    zones: tuple[str, ...]  # their themes, in order
    levels_per_zone: int
    extra_life_points: int
    deal: Callable[[Origin], Work[Deal]]
    summary: str = ""  # for a player who is choosing one
    # If so, a level that is left is kept as it stands: starting it afresh would be a free restart.
    restart_costs_life: bool = False
    goal_of: Callable[[int], GoalKind] = lambda number: GoalKind.KEYS  # without dealing the level

    @property
    def last_story_level(self) -> int:
        return len(self.zones) * self.levels_per_zone

    def origin(self, number: int, seed: int, difficulty: Difficulty = Difficulty.NORMAL) -> Origin:
        return Origin(number, seed, difficulty, self.key, self.edition)
