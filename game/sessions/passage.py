"""The way down to a game's next level: what it has to show, and what of that is new to the player."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.campaigns.campaign import Campaign
from game.rules.charm import Build, Charm
from game.rules.hunter_kind import HunterKind
from game.storage.journey import Journey
from game.storage.profile import Profile

OPENING_MARK = "opening"  # in `Profile.met`, once it has been shown


@dataclass(frozen=True)
class Passage:
    campaign: Campaign
    number: int  # of the level that it leads to
    moths: int  # rescued so far
    fresh_moths: int  # those of them from the level before
    is_opening_due: bool
    new_zone: str | None
    new_hunters: tuple[HunterKind, ...]  # never a boss, which has an entrance of its own
    unlocked: Build = ()  # by feats

    @property
    def card_marks(self) -> set[str]:
        """For `Profile.met`, so that each card is shown once."""
        zone = {zone_mark(self.new_zone)} if self.new_zone else set()
        return zone | {kind.value for kind in self.new_hunters} | set(map(unlocked_mark, self.unlocked))


def zone_mark(zone: str) -> str:
    return f"zone-{zone}"


def unlocked_mark(charm: Charm) -> str:
    return f"feat-{charm.feat}"


def passage_to(
    profile: Profile,
    campaign: Campaign,
    number: int,
    journey: Journey,
    more_hunters: Iterable[HunterKind] = (),
) -> Passage:
    met, zone, before = profile.met.names(), campaign.zone_of(number), journey.won.get(number - 1)
    starts_zone = number in range(1, campaign.last_story_level, campaign.levels_per_zone)
    is_new = starts_zone and zone_mark(zone) not in met and not _has_played(profile, campaign, number)
    hunters = dict.fromkeys((*campaign.hunters_of(number), *more_hunters))
    return Passage(
        campaign,
        number,
        journey.moths,
        before.moths if before else 0,
        number == 1 and OPENING_MARK not in met,
        zone if is_new else None,
        tuple(kind for kind in hunters if not kind.is_boss and kind.value not in met),
    )


def _has_played(profile: Profile, campaign: Campaign, number: int) -> bool:
    """Earlier releases marked no zones, so their wins and saved games must tell."""
    origins = (game.origin for game in profile.saved_games.all() if game.origin.campaign == campaign.key)
    was_reached = any(each.edition < campaign.edition and each.number >= number for each in origins)
    return was_reached or number in profile.bests.won(campaign.key)
