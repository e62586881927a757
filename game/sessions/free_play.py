"""A campaign from the command line, from any level. It sets records, but is seldom a saved game."""

from game.campaigns.campaign import Campaign
from game.rules.level import Origin
from game.sessions.campaign import CampaignSession, new_game
from game.sessions.session import Result
from game.storage.profile import Profile


class FreePlaySession(CampaignSession):
    """It is saved only once it has won level 1, for a player with no game of this campaign to continue."""

    def __init__(self, profile: Profile, campaign: Campaign, origin: Origin, calm: bool = False) -> None:
        super().__init__(profile, campaign, new_game(origin), calm)
        self.is_saved_game = False

    def _settle_win(self, result: Result) -> Result:
        if self.origin.number == 1 and not self.is_always_calm:
            games = self._profile.saved_games.all()
            self.is_saved_game = all(game.origin.campaign != self.campaign.key for game in games)
        return super()._settle_win(result)
