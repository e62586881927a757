"""What a player has unlocked for their runs: charms, flames and depths. All come from the records."""

from dataclasses import dataclass

from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.run.setup import DEPTHS, FIRST_FLAME, FLAME_CHARMS, Setup
from game.rules.charm import Build, Charm
from game.rules.charms.catalogue import CHARMS
from game.sessions.passage import unlocked_mark
from game.sessions.run.feats import FEATS
from game.sessions.unlocks import STARS_FOR_LOOK, unlocks_of
from game.storage.profile import Profile

FLAMES = tuple(look for look in STARS_FOR_LOOK if look in FLAME_CHARMS)


@dataclass(frozen=True)
class Collection:
    bests: dict[str, int]  # by feat
    met: set[str]

    def best(self, charm: Charm) -> int:
        """At the feat that unlocks it."""
        return min(self.bests.get(charm.feat, 0), FEATS[charm.feat].goal)

    def share(self, charm: Charm) -> float:
        return self.best(charm) / FEATS[charm.feat].goal if charm.feat else 1

    def is_open(self, charm: Charm) -> bool:
        return self.share(charm) == 1

    def is_found(self, charm: Charm) -> bool:
        """Unlocked by its feat, or else open from the start and seen in a run."""
        return self.is_open(charm) and bool(charm.feat or found_mark(charm) in self.met)

    @property
    def pool(self) -> frozenset[str]:
        return frozenset(name for name, charm in CHARMS.items() if self.is_open(charm))

    @property
    def unannounced(self) -> Build:
        unlocked = (charm for charm in CHARMS.values() if charm.feat and self.is_open(charm))
        return tuple(charm for charm in unlocked if unlocked_mark(charm) not in self.met)

    @property
    def nearly_unlocked(self) -> Build:
        """The nearest first."""
        begun = (charm for charm in CHARMS.values() if 0 < self.share(charm) < 1)
        return tuple(sorted(begun, key=self.share, reverse=True))

    @property
    def deepest(self) -> int:
        """The last depth that is open."""
        return max((depth + 1 for depth in range(len(DEPTHS)) if won_mark(depth) in self.met), default=0)


def collection_of(profile: Profile) -> Collection:
    return Collection(profile.feats.all(), profile.met.names())


def usual_setup(profile: Profile) -> Setup:
    """For a run that nobody has set up: the flame that the player wears, at no depth."""
    worn = profile.settings.value.look
    return Setup(worn if worn in FLAME_CHARMS else FIRST_FLAME, 0, collection_of(profile).pool)


def has_setup_to_choose(profile: Profile) -> bool:
    """Never before a first level of Descent has been won, whatever stars other games have given."""
    has_choice = unlocks_of(profile).newest != FIRST_FLAME or collection_of(profile).deepest > 0
    return has_choice and bool(profile.bests.won(DESCENT.key))


# Names in `Profile.met`.


def found_mark(charm: Charm) -> str:
    return f"charm-{charm.name}"


def won_mark(depth: int) -> str:
    return f"won-depth-{depth}"
