"""One level of a campaign, played for its records: from Levels, or the daily maze."""

from game.campaigns.campaign import Campaign
from game.rules.level import Origin
from game.sessions.session import Result, Session
from game.storage.profile import Profile


class SingleLevelSession(Session):
    def __init__(self, profile: Profile, campaign: Campaign, origin: Origin) -> None:
        super().__init__(profile, campaign.deal(origin))
        self.campaign = campaign

    def _settle_win(self, result: Result) -> Result:
        return self._keep_best(result)
