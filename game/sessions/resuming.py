"""Which saved games can be continued, and what the menu's first entry plays."""

from game.campaigns.campaign import Campaign
from game.campaigns.catalogue import CAMPAIGNS
from game.sessions.campaign import CampaignSession
from game.storage.profile import Profile
from game.storage.saved_games import SavedGame


def playable_games(profile: Profile) -> list[SavedGame]:
    """The one last played first. A later release's campaign or edition stays stored, for that release."""
    return [
        game
        for game in profile.saved_games.all()
        if game.origin.campaign in CAMPAIGNS
        and game.origin.edition <= CAMPAIGNS[game.origin.campaign].edition
    ]


def last_played(profile: Profile, campaign: Campaign | None = None) -> SavedGame | None:
    games = playable_games(profile)
    return next((game for game in games if not campaign or game.origin.campaign == campaign.key), None)


def current_campaign(profile: Profile) -> Campaign:
    """The one last played. A new player's is the first in the catalogue."""
    game = last_played(profile)
    return CAMPAIGNS[game.origin.campaign] if game else next(iter(CAMPAIGNS.values()))


def untried_campaign(profile: Profile) -> Campaign | None:
    """The one that a new player gets, if this player has no game of it."""
    first = next(iter(CAMPAIGNS.values()))
    return None if last_played(profile, first) else first


def resume(profile: Profile, game: SavedGame) -> CampaignSession:
    return CampaignSession(profile, CAMPAIGNS[game.origin.campaign], game)


def up_to_date(profile: Profile, prepared: CampaignSession) -> CampaignSession:
    """A session that a menu has prepared, or a new one if another window has played its game meanwhile."""
    stored = next((game for game in playable_games(profile) if game.slot == prepared.game.slot), None)
    return resume(profile, stored) if stored and stored != prepared.last_saved else prepared
