"""The sessions that play one level, as often as the player likes."""

from collections.abc import Callable

from game.campaigns.campaign import Campaign, Deal
from game.jobs import Job
from game.rules.level import Level, Origin
from game.rules.scoring import Stars
from game.sessions.results import WinResult
from game.sessions.session import Dealer, Session, fetch
from game.storage.profile import Profile
from game.work import Work


class SingleLevelSession(Session):
    """One level of a campaign, played for its records: from Levels, or the daily maze."""

    def __init__(self, profile: Profile, campaign: Campaign, origin: Origin) -> None:
        super().__init__(profile, Dealer(lambda each: Job(fetch(profile, campaign, each)), origin))
        self.campaign, self.origin = campaign, origin


class CustomSession(Session):
    """A maze from the workshop or a file."""

    keeps_records = False

    def __init__(
        self, profile: Profile, work: Work[Deal], calm: bool = False, unproven: Level | None = None
    ) -> None:
        """`unproven` is the level to play if the player skips the wait for `work`."""
        job = Job(work, Deal(unproven, None) if unproven else None)
        super().__init__(profile, Dealer(lambda _: job, None), calm)


class RetrySession(Session):
    """Another go at the level that a campaign has just won, for its stars and records alone.

    The campaign waits, saved at its next level, with its lives and score untouched.
    """

    def __init__(
        self, profile: Profile, waiting: Session, won: Job[Deal], on_win: Callable[[Stars], None]
    ) -> None:
        super().__init__(profile, Dealer(lambda _: won, None), waiting.is_always_calm)
        self.campaign, self.recorder = waiting.campaign, waiting.recorder
        self._waiting, self._on_win = waiting, on_win

    @property
    def onward(self) -> Session:
        return self._waiting

    def pending_job(self) -> Job[Deal]:
        return self._waiting.pending_job()

    def _settle_win(self, result: WinResult) -> WinResult:
        self._on_win(result.stars)
        return super()._settle_win(result)
