"""The sessions that play one level, as often as the player likes."""

from collections.abc import Callable
from dataclasses import replace

from game.campaigns.campaign import Campaign, Deal
from game.jobs import Job
from game.rules.level import Level, Origin
from game.rules.replay import Replay, Run
from game.rules.scoring import Stars
from game.sessions.attempt import Attempt
from game.sessions.results import LevelResult, WinResult
from game.sessions.session import Dealer, Session, fetch
from game.storage.my_levels.bests import LevelBest
from game.storage.profile import Profile
from game.work import Work


class SingleLevelSession(Session):
    """One level of a campaign, played for its records: from Levels, or the daily maze."""

    def __init__(self, profile: Profile, campaign: Campaign, origin: Origin) -> None:
        super().__init__(profile, Dealer(lambda each: Job(fetch(profile, campaign, each)), origin))
        self.campaign, self.origin = campaign, origin


class CustomSession(Session):
    """A maze from the workshop or a file. It sets no campaign's records, whatever origin it claims."""

    keeps_records = False

    def __init__(
        self, profile: Profile, work: Work[Deal] | Deal, calm: bool = False, unproven: Level | None = None
    ) -> None:
        """`unproven` is the level to play if the player skips the wait for `work`."""
        skipped = Deal(unproven, None) if unproven else None
        job = Job.done(work) if isinstance(work, Deal) else Job(work, skipped)
        super().__init__(profile, Dealer(lambda _: job, None), calm)

    def ghost_for(self, level: Level) -> Replay | None:
        return self._profile.level_bests.ghost_for(self.deal.level, level)

    def _settle_win(self, result: WinResult) -> WinResult:
        return replace(result, former_best=self._keep_best(result.run, result.assisted))

    def _settle_time_up(self, run: Attempt) -> LevelResult:
        return LevelResult(run, run.is_assisted, self._keep_best(run, run.is_assisted))

    def _keep_best(self, run: Run, assisted: bool) -> LevelBest | None:
        return self._profile.level_bests.add(self.deal.level, run, assisted) if self.seats == 1 else None


class RetrySession(Session):
    """Another go at the level that a campaign has just won, for its stars and records alone.

    The campaign waits, saved at its next level, with its lives and score untouched.
    """

    def __init__(
        self, profile: Profile, waiting: Session, won: Job[Deal], on_win: Callable[[Stars], None]
    ) -> None:
        super().__init__(profile, Dealer(lambda _: won, None), waiting.is_always_calm)
        self.campaign, self.recorder = waiting.campaign, waiting.recorder
        self._waiting, self._on_win, self.is_bare = waiting, on_win, waiting.is_bare

    @property
    def onward(self) -> Session:
        return self._waiting

    def pending_job(self) -> Job[Deal]:
        return self._waiting.pending_job()

    def _settle_win(self, result: WinResult) -> WinResult:
        self._on_win(result.stars)
        return super()._settle_win(result)
