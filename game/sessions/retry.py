"""Another go at the level that a campaign has just won, for its stars and records alone."""

from game.campaigns.campaign import Deal
from game.jobs import Job
from game.sessions.campaign import CampaignSession
from game.sessions.session import Result, Session
from game.storage.profile import Profile


class RetrySession(Session):
    """The campaign waits in `then`, saved at its next level, with its lives and score untouched."""

    def __init__(self, profile: Profile, then: CampaignSession) -> None:
        assert then.last_won, "a retry follows a win"
        super().__init__(profile, then.last_won, then.is_always_calm)
        self.campaign, self.then, self.recorder = then.campaign, then, then.recorder
        then.run = None  # it is no longer the latest attempt, which is the one to record

    def pending_job(self) -> Job[Deal]:
        return self.then.pending_job()

    def _settle_win(self, result: Result) -> Result:
        self.then.note_retry_won(result.stars)
        return self._keep_best(result)
