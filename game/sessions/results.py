"""What `Session.settle` can say has happened. Each holds what the scene that follows has to tell."""

from dataclasses import dataclass

from game.campaigns.campaign import Campaign
from game.campaigns.rush.grades import Grade, grade_of
from game.rules.hunter_kind import HunterKind
from game.rules.modes import Team
from game.rules.replay import Replay, Run
from game.rules.scoring import Stars
from game.rules.state import State
from game.sessions.attempt import Attempt
from game.sessions.awards import Award
from game.storage.bests import Best
from game.storage.journey import Journey
from game.storage.my_levels.bests import LevelBest
from game.storage.rush_runs import RushRun
from game.storage.saved_games import Scorecard


@dataclass(frozen=True)
class WinResult:
    run: Attempt
    stars: Stars
    assisted: bool
    before: Scorecard
    after: Scorecard
    former_best: Best | LevelBest | None = None
    next_life_at: int | None = None  # a score, in a mode that gives extra lives
    points_times: int = 1  # the prize of a perilous way


@dataclass(frozen=True)
class GameOverResult:
    run: Run
    final: Scorecard
    caught_by: HunterKind | None  # None is deep water, or giving up

    @property
    def gave_up(self) -> bool:
        return not self.run.is_over


@dataclass(frozen=True)
class LevelResult:
    """Of a level from a file that is played for its records: in a pack, as a challenge, or as an arena."""

    run: Run
    assisted: bool
    former_best: Best | LevelBest | None = None


@dataclass(frozen=True)
class RushResult:
    run: RushRun
    replay: Replay
    former_best: RushRun | None
    rank: int | None  # in its arena's table, from 1
    moths: int
    most_burnt: int  # sleepers, in one blaze
    catches: int
    keeps_seed: bool  # whether the next run is in the same maze
    is_daily: bool

    @property
    def grade(self) -> Grade:
        return grade_of(self.run.score, self.run.origin)

    @property
    def is_new_best(self) -> bool:
        return self.run.score > (self.former_best.score if self.former_best else 0)


@dataclass(frozen=True)
class Moment:
    """A score in a party's round, and a state shortly before it from which its replay can go on."""

    replay: Replay
    start: State
    tick: int
    seat: int
    points: int


@dataclass(frozen=True)
class RoundResult:
    """Of a turn of Scramble or Hunt. The session's cup has counted it."""

    replay: Replay
    points: tuple[int, ...]  # by seat, over the round so far
    awards: tuple[Award, ...]  # likewise
    winners: Team  # if this turn ends the round
    moment: Moment | None  # that decided it


Result = WinResult | GameOverResult | LevelResult | RushResult | RoundResult


@dataclass(frozen=True)
class Ending:
    """The end of a campaign's story. Unlike a result, it can be asked for again."""

    campaign: Campaign
    journey: Journey
    score: int
    next_level: int | None  # None if the campaign has no more

    @property
    def is_due(self) -> bool:
        """Whether going on with the game leads here, and not into a level."""
        return self.journey.is_ending_due or self.next_level is None
