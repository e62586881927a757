"""How the ways of playing differ: Party's seats, and the rules that follow from what a level holds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from game.maze.grid import Cell


class PartyMode(Enum):
    COOP = "coop"
    SCRAMBLE = "scramble"
    HUNT = "hunt"


class PlayerColour(Enum):
    AMBER = "amber"
    JADE = "jade"
    PEARL = "pearl"
    COBALT = "cobalt"
    HEATHER = "heather"
    MOSS = "moss"


@dataclass(frozen=True)
class Identity:
    """How a player is shown, whichever seat they have. The rules never look at it."""

    colour: PlayerColour
    name: str = ""  # with none, the colour's is used


DEFAULT_IDENTITIES = tuple(map(Identity, PlayerColour))  # by seat
Team = tuple[int, ...]
"""The seats that score together: one, or in two against two, a pair."""


@dataclass(frozen=True)
class Party:
    mode: PartyMode
    starts: tuple[Cell, ...]  # by seat
    lots: tuple[int, ...]  # by seat, drawn at the deal: on level scores, the lowest wins a dead heat
    minotaur: int | None = None  # in a Hunt, the seat that steers the one hunter
    is_calm: bool = False  # that hunter scatters trains, but catches nobody
    steals_by_dash: bool = False  # in a Scramble, a dash takes a whole train, and a touch takes nothing
    # The rest are by seat, or else empty.
    identities: tuple[Identity, ...] = ()
    teams: tuple[int, ...] = ()  # seats with the same number score together
    handicaps: tuple[int, ...] = ()  # the percentage of its pay that each goes without
    carried_points: tuple[int, ...] = ()  # from a Hunt's earlier turns

    @cached_property
    def rivals(self) -> tuple[Team, ...]:
        return teams_of(self.teams or range(len(self.starts)))

    def pay_for(self, seat: int, points: int) -> int:
        """What is left of these after its handicap."""
        return points * (100 - self.handicaps[seat]) // 100 if self.handicaps else points

    def are_partners(self, seat: int, other: int | None) -> bool:
        return seat != other and any(seat in team and other in team for team in self.rivals)


def teams_of(numbers: Sequence[int]) -> tuple[Team, ...]:
    """From each seat's team number."""
    return tuple(
        tuple(seat for seat, own in enumerate(numbers) if own == number) for number in dict.fromkeys(numbers)
    )


@dataclass(frozen=True)
class ModeRules:
    """Worked out from a level, and never stored. The defaults are a campaign level's."""

    is_timed: bool = False  # only the clock ends it, and the clock does not wait long for a first move
    has_lives: bool = True
    has_exit: bool = True
    lanterns_fill: bool = True  # if not, they are always lit and take any number of trains
    has_pace: bool = False  # deliveries make everyone quicker
    fits_screen: bool = False  # the whole maze is always in view
    has_rivals: bool = False  # each seat scores for itself, and comes back alone
    has_catches: bool = True
    is_climb: bool = False  # the view follows the highest flame, and partners are kept with it


_ARENA = ModeRules(
    is_timed=True, has_lives=False, has_exit=False, lanterns_fill=False, has_pace=True, fits_screen=True
)


def mode_rules(
    is_arena: bool, party: Party | None, ends_at_kill: bool, is_calm: bool, is_climb: bool
) -> ModeRules:
    rules = _ARENA if is_arena else ModeRules(has_exit=not ends_at_kill)
    if party:
        rules = replace(rules, fits_screen=True, has_rivals=party.mode is not PartyMode.COOP)
    if is_climb:
        rules = replace(rules, is_climb=True, has_lives=False, fits_screen=False)
    return replace(rules, has_catches=not (is_calm or (party and party.is_calm)))
