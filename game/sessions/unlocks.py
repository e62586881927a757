"""The looks that stars unlock. They are worked out from the records, so they cannot fall out of step."""

from dataclasses import dataclass

from game.sessions.rush_arenas import arena_records
from game.storage.profile import Profile

STARS_FOR_LOOK = {
    "ember": 0,
    "candle": 4,
    "wisp": 12,
    "comet": 22,
    "lotus": 35,
    "bulb": 50,
    "sun": 68,
    "phoenix": 90,
}


@dataclass(frozen=True)
class Unlocks:
    stars: int

    def has(self, look: str) -> bool:
        return STARS_FOR_LOOK[look] <= self.stars

    @property
    def newest(self) -> str:
        return max(filter(self.has, STARS_FOR_LOOK), key=STARS_FOR_LOOK.__getitem__)

    @property
    def next(self) -> str | None:
        return next((look for look in STARS_FOR_LOOK if not self.has(look)), None)

    def stars_short_of(self, look: str) -> int:
        return max(0, STARS_FOR_LOOK[look] - self.stars)

    @property
    def share_of_next(self) -> float:
        """Of the way from the newest look to the next."""
        start = STARS_FOR_LOOK[self.newest]
        return (self.stars - start) / (STARS_FOR_LOOK[self.next] - start) if self.next else 1


def unlocks_of(profile: Profile) -> Unlocks:
    return Unlocks(profile.bests.star_count() + sum(record.stars for record in arena_records(profile)))


def look_to_celebrate(profile: Profile, unlocks: Unlocks) -> str | None:
    """The newest look, until `note_celebrated`."""
    look = unlocks.newest
    return look if STARS_FOR_LOOK[look] and _mark(look) not in profile.met.names() else None


def note_celebrated(profile: Profile, look: str) -> None:
    profile.met.add({_mark(look)})


def _mark(look: str) -> str:
    return f"look-{look}"
