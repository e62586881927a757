"""Starting a game of a campaign, and which games can be continued."""

from dataclasses import replace

from game.campaigns.campaign import Campaign
from game.campaigns.catalogue import CAMPAIGNS
from game.campaigns.descent.run.draft import STARTING_LIVES, Draft
from game.campaigns.descent.run.setup import Setup
from game.rules.charm import Build
from game.rules.level import Origin
from game.sessions import lives
from game.sessions.campaign import CampaignSession
from game.sessions.run.choices import draft_holding
from game.sessions.run.collection import usual_setup
from game.sessions.run.session import RunSession
from game.storage.profile import Profile
from game.storage.runs.drafts import is_known
from game.storage.saved_games import SavedGame


def new_game(origin: Origin, setup: Setup | None = None) -> SavedGame:
    """Not stored until a session saves it. A run with no `setup` gets the player's usual one."""
    if not (origin.campaign in CAMPAIGNS and CAMPAIGNS[origin.campaign].deal_loaded):
        return SavedGame(origin, lives.fresh_scorecard())
    scorecard = lives.fresh_scorecard(STARTING_LIVES[origin.difficulty])
    return SavedGame(origin, scorecard, draft=Draft(origin.seed, setup) if setup else None)


def session_of(profile: Profile, campaign: Campaign, game: SavedGame, calm: bool = False) -> CampaignSession:
    return (RunSession if campaign.deal_loaded else CampaignSession)(profile, campaign, game, calm)


def free_play(
    profile: Profile,
    campaign: Campaign,
    origin: Origin,
    calm: bool = False,
    build: Build = (),
    setup: Setup | None = None,
) -> CampaignSession:
    """From the command line. With no `setup`, it is the plain way's level, with no charms but `build`."""
    game = new_game(origin, setup)
    if campaign.deal_loaded and not setup:
        draft = draft_holding(Draft(origin.seed, usual_setup(profile)), build, origin.number)
        game = replace(game, draft=draft, scorecard=replace(game.scorecard, ranked=not build))
    session = session_of(profile, campaign, game, calm)
    session.is_saved_game = False
    return session


def resume(profile: Profile, game: SavedGame) -> CampaignSession:
    return session_of(profile, CAMPAIGNS[game.origin.campaign], game)


def playable_games(profile: Profile) -> list[SavedGame]:
    """The one last played first. A later release's campaign, edition or charm stays stored, for it."""
    return [
        game
        for game in profile.saved_games.all()
        if game.origin.campaign in CAMPAIGNS
        and game.origin.edition <= CAMPAIGNS[game.origin.campaign].edition
        and (not game.draft or is_known(game.draft))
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


def up_to_date(profile: Profile, prepared: CampaignSession) -> CampaignSession:
    """A session that a menu has prepared, or a new one if another window has played its game meanwhile."""
    stored = next((game for game in playable_games(profile) if game.slot == prepared.game.slot), None)
    return resume(profile, stored) if stored and stored != prepared.last_saved else prepared
