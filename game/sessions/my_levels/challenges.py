"""Racing a friend's run, and who won."""

from dataclasses import dataclass, replace

from game.campaigns.campaign import Deal
from game.formats.sharing.challenge_file import MAX_TICKS, Challenge, Contest
from game.language import _
from game.rules.events import Event
from game.rules.level import GoalKind, Level
from game.rules.limits import MAX_LIVES
from game.rules.replay import Replay
from game.rules.state import Outcome, State
from game.sessions.my_levels.recounting import Recount, recount
from game.sessions.results import GameOverResult, LevelResult, Result, WinResult
from game.sessions.single_level import CustomSession
from game.storage.profile import Profile
from game.work import Work


@dataclass(frozen=True)
class Rival:
    """A challenge, with what its replay really does."""

    challenge: Challenge
    recount: Recount

    @property
    def name(self) -> str:
        return self.challenge.name or _("Your friend")

    @property
    def contest(self) -> Contest:
        """Every run in an arena takes the same time, and a lost run has none to beat."""
        return self.challenge.contest if self.recount.state.outcome is Outcome.WON else Contest.SCORE

    @property
    def is_assisted(self) -> bool:
        """Some assists show in the replay, whatever the file says."""
        replay = self.challenge.replay
        has_spare_lives = _counts_lives(replay.level) and (replay.lives or MAX_LIVES + 1) > MAX_LIVES
        return self.challenge.assisted or replay.level.is_calm or has_spare_lives

    @property
    def level(self) -> Level:
        """With the lives that the run began with."""
        level, lives = self.challenge.replay.level, self.challenge.replay.lives
        return replace(level, lives=lives) if _counts_lives(level) and lives and lives <= MAX_LIVES else level

    def verdict(self, state: State) -> int:
        """1 if a run that ended so beats this one, -1 if it loses, and 0 for a dead heat."""
        mine, theirs = _rank(state, self.contest), _rank(self.recount.state, self.contest)
        return (mine > theirs) - (mine < theirs)


def rival_of(challenge: Challenge) -> Work[Rival]:
    return Rival(challenge, (yield from recount(challenge.replay)))


def can_be_challenge(replay: Replay) -> bool:
    return len(replay.seats) == 1 and not replay.level.party and 0 < replay.ticks <= MAX_TICKS


def usual_contest(level: Level) -> Contest:
    is_race = level.medal_ticks or level.goal is GoalKind.KEYS
    return Contest.TIME if is_race and not level.rules.is_timed else Contest.SCORE


def has_succeeded(state: State) -> bool:
    return state.outcome in (Outcome.WON, Outcome.FINISHED)


class ChallengeSession(CustomSession):
    has_rival = True

    def __init__(self, profile: Profile, rival: Rival) -> None:
        super().__init__(profile, Deal(rival.level, None))
        self.rival = rival

    def ghost_for(self, level: Level) -> Replay:
        return self.rival.challenge.replay

    def best_score_at(self, clock: int) -> int:
        return self.rival.recount.score_at(clock)

    def settle(self, happened: list[Event]) -> Result | None:
        result = super().settle(happened)
        if self.run and isinstance(result, WinResult | GameOverResult):
            return LevelResult(self.run, self.run.is_assisted)
        return result


def _counts_lives(level: Level) -> bool:
    """Whether a run in it goes on after a catch, for as long as there are lives."""
    return level.rules.has_lives and level.tuning.rekindle_ticks > 0


def _rank(state: State, contest: Contest) -> tuple[int, ...]:
    """Any run that gets out beats any that does not. The other figure settles a tie."""
    if not has_succeeded(state):
        return 0, state.points
    return (1, -state.clock, state.points) if contest is Contest.TIME else (1, state.points, -state.clock)
