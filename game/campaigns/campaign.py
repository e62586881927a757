"""What a campaign is, and what it hands over for each level."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from game.campaigns.loadout import Loadout
from game.errors import InputError
from game.language import _
from game.rules.hunter_kind import HunterKind
from game.rules.level import MAX_LEVEL_NUMBER, Difficulty, GoalKind, Level, Origin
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
class Change:
    sprite: str
    heading: str
    detail: str


@dataclass(frozen=True)
class Campaign:
    key: str  # in files, JSON and flags
    title: str
    edition: int
    zones: tuple[str, ...]  # their themes, in order
    levels_per_zone: int
    deal: Callable[[Origin], Work[Deal]]
    extra_life_points: int = 0  # with 0, score gives no lives
    # With this, it is played in runs, with a build.
    deal_loaded: Callable[[Origin, Loadout], Work[Deal]] | None = None
    summary: str = ""  # for a player who is choosing one
    # If so, a level that is left is kept as it stands: starting it afresh would be a free restart.
    restart_costs_life: bool = False
    goal_of: Callable[[int], GoalKind] = lambda number: GoalKind.KEYS  # without dealing the level
    hunters_of: Callable[[int], tuple[HunterKind, ...]] = lambda number: ()  # likewise, for their cards
    has_shaft: bool = False  # an opening, and a way down from each level to the next
    length: int | None = None  # None is endless: after its last zone, it goes on without a story
    finale: "Campaign | None" = None  # of one level, played after the story's last and asked for by its key
    names: tuple[str, ...] = ()  # of its first levels
    # By level: the name of the lesson that it teaches, and a line to show as it opens.
    lessons: Mapping[int, str] = field(default_factory=dict, hash=False)
    hints: Mapping[int, str] = field(default_factory=dict, hash=False)
    news: tuple[Change, ...] = ()  # for a player whose game was saved under an earlier edition

    @property
    def last_story_level(self) -> int:
        return self.length or len(self.zones) * self.levels_per_zone

    @property
    def last_level(self) -> int:
        return self.length or MAX_LEVEL_NUMBER

    def zone_of(self, number: int) -> str:
        """The endless levels change zone every time."""
        is_endless = number > self.last_story_level
        return self.zones[(number - 1) // (1 if is_endless else self.levels_per_zone) % len(self.zones)]

    def level_name(self, number: int) -> str:
        """No text for a level that has only a number."""
        return _(self.names[number - 1]) if number <= len(self.names) else ""

    def finale_named(self, name: str) -> "Campaign":
        if not self.finale or self.finale.key != name:
            raise InputError(f"{self.title} has no level named {name[:40]!r}. Name the campaign that has it.")
        return self.finale

    def deal_with(self, origin: Origin, loadout: Loadout) -> Work[Deal]:
        if loadout.is_bare:
            return self.deal(origin)
        if not self.deal_loaded:
            raise InputError(f"{self.title} has no charms; they are Descent's")
        return self.deal_loaded(origin, loadout)

    def origin(self, number: int, seed: int, difficulty: Difficulty = Difficulty.NORMAL) -> Origin:
        return Origin(number, seed, difficulty, self.key, self.edition)
