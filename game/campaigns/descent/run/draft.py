"""The choices that a run has made, and those that are due. A saved game holds one `Draft`."""

from dataclasses import dataclass, field, replace
from typing import Self

from game.campaigns.descent.curve import FIRST_BLAZE_LEVEL
from game.campaigns.descent.hardships import suits_level
from game.campaigns.descent.run.forks import Fork, Prize, fork_before
from game.campaigns.descent.run.offers import OFFERS, candidates, offers
from game.campaigns.descent.run.setup import FLAME_CHARMS, Setup
from game.campaigns.descent.stages import stage_of
from game.campaigns.descent.zones import LEVELS_PER_ZONE
from game.campaigns.loadout import Loadout
from game.errors import InputError
from game.maze.dice import Dice
from game.rules.charm import MAX_CHARMS, Build
from game.rules.charms.catalogue import build_named
from game.rules.level import Difficulty

STARTING_LIVES = {Difficulty.EASY: 7, Difficulty.NORMAL: 5, Difficulty.HARD: 4}
_BOSS_LIVES = 2
_MOST_MISSED_PICKS = 15  # a whole story's, for a game from before charms or a partner who joins late


@dataclass(frozen=True)
class Pick:
    seat: int
    offers: Build
    build: Build  # held now
    is_rare: bool
    left: int  # for this seat, with this one

    @property
    def is_trade(self) -> bool:
        return len(self.build) >= MAX_CHARMS


@dataclass(frozen=True)
class Hand:
    charms: tuple[str, ...] = ()
    picks_made: int = 0


@dataclass(frozen=True)
class Reward:
    lives: int = 0
    points_times: int = 1


@dataclass(frozen=True)
class Draft:
    """Its methods take the number of the level to play next, and return another Draft for any change."""

    seed: int
    setup: Setup = field(default_factory=Setup)
    hands: tuple[Hand, ...] = ()  # by seat, once that seat has picked
    perils: frozenset[int] = frozenset()  # the levels at which the perilous way was taken
    last_fork: int = 0  # the level of the last one that was settled
    is_older_game: bool = False  # it began before there were runs, when a last life ended nothing

    def hand(self, seat: int) -> Hand:
        return self.hands[seat] if seat < len(self.hands) else Hand((FLAME_CHARMS[self.setup.flame].name,))

    def build(self, seat: int = 0) -> Build:
        return build_named(self.hand(seat).charms)

    def due(self, number: int, seats: int = 1) -> Pick | Fork | None:
        """What must be settled before this level. Seats take turns."""
        earned = self._picks_earned(number)
        made, seat = min((self._picks_made(seat, len(earned)), seat) for seat in range(seats))
        if made == len(earned):
            return fork_before(self.seed, number) if self.last_fork < number else None
        (level, is_rare), build = earned[made], self.build(seat)
        choices = [
            candidates(self.setup.pool, rare, level >= FIRST_BLAZE_LEVEL, level >= LEVELS_PER_ZONE)
            for rare in (is_rare, not is_rare)
        ]
        count = OFFERS - ("narrow" in self.setup.hardships)
        offered = offers(Dice("offers", self.seed, level, is_rare, seat), choices, build, count)
        return Pick(seat, offered, build, is_rare, len(earned) - made)

    def picked(self, number: int, pick: Pick, charm: str | None, dropped: str | None = None) -> Self:
        """With no charm, the pick is passed over. A full hand must name the charm to drop."""
        names = self.hand(pick.seat).charms
        if charm is not None:
            if charm not in (offered := [offer.name for offer in pick.offers]):
                raise InputError(f"{charm!r:.40} is not on offer; choose from {', '.join(offered)}")
            if (pick.is_trade or dropped is not None) and dropped not in names:
                raise InputError(f"name the charm to drop for it: one of {', '.join(names)}")
            names = (*(name for name in names if name != dropped), charm)
        hands = [self.hand(seat) for seat in range(max(len(self.hands), pick.seat + 1))]
        hands[pick.seat] = Hand(names, len(self._picks_earned(number)) - pick.left + 1)
        return replace(self, hands=tuple(hands))

    def forked(self, number: int, is_perilous: bool) -> Self:
        return replace(self, perils=self.perils | {number} if is_perilous else self.perils, last_fork=number)

    def peril(self, number: int) -> Fork | None:
        return fork_before(self.seed, number) if number in self.perils else None

    def loadout(self, number: int, seats: int = 1) -> Loadout:
        names = self.setup.hardships + ((peril.hardship,) if (peril := self.peril(number)) else ())
        hardships = tuple(name for name in names if suits_level(name, number))
        return Loadout(tuple(map(self.build, range(seats))), hardships)

    def reward(self, number: int) -> Reward:
        """For winning this level."""
        prize = peril.prize if (peril := self.peril(number)) else None
        from_boss = _BOSS_LIVES - ("lean" in self.setup.hardships) if _has_boss(number) else 0
        return Reward(from_boss + (prize is Prize.LIFE), 2 if prize is Prize.POINTS else 1)

    def _picks_earned(self, number: int) -> list[tuple[int, bool]]:
        """The level that gave each, and whether it is of rare charms."""
        picks = []
        for level in range(2, number, 2):
            picks.append((level, _has_boss(level)))
            if (peril := self.peril(level)) and peril.prize is Prize.CHARM:
                picks.append((level, True))
        return picks

    def _picks_made(self, seat: int, earned: int) -> int:
        return min(earned, max(self.hand(seat).picks_made, earned - _MOST_MISSED_PICKS))


def _has_boss(number: int) -> bool:
    return bool(stage_of(number).boss)
