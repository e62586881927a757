"""Getting a campaign's level, from the disk if it has been dealt before."""

from game.campaigns.campaign import Campaign, Deal
from game.formats.level_file import fingerprint
from game.rules.level import Origin
from game.storage.profile import Profile
from game.work import LONG_STEP_SECONDS, Work


def fetch(profile: Profile, campaign: Campaign, origin: Origin, keep: bool = False) -> Work[Deal]:
    """With `keep`, a level that had to be dealt is stored for next time."""
    if not (deal := profile.deals.load(origin)):
        deal = yield from campaign.deal(origin)
        if keep:
            yield LONG_STEP_SECONDS
            profile.deals.keep(origin, deal)
    yield
    fingerprint(deal.level)  # now, so that the frames that save need not
    return deal
