"""One level of a campaign, played for its records: from Levels, or the daily maze."""

from game.campaigns.campaign import Campaign
from game.jobs import Job
from game.rules.level import Origin
from game.sessions.dealing import fetch
from game.sessions.session import Result, Session
from game.storage.profile import Profile


class SingleLevelSession(Session):
    def __init__(self, profile: Profile, campaign: Campaign, origin: Origin) -> None:
        super().__init__(profile, Job(fetch(profile, campaign, origin)))
        self.campaign, self.origin = campaign, origin

    def _settle_win(self, result: Result) -> Result:
        return self._keep_best(result)
