"""What a charm is: a row of words, one number and a few hooks. `charms/` has the rows, by family.

A level's file holds each charm's name and `power`. So retune a charm by its power alone, and stored replays
play as before. A charm that should do something else needs a new name.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, Flag, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from game.language import counted
from game.maze.grid import Cell
from game.rules.tuning import Stats

if TYPE_CHECKING:  # a Level holds charms, so these would be circles
    from game.rules.events import PlayerEvent
    from game.rules.player.held_charm import Held

MAX_CHARMS = 6  # that one flame holds
MAX_POWER = 99


class Family(Enum):
    TRAIN = "train"
    BLAZE = "blaze"
    DASH = "dash"
    LANTERN = "lantern"
    CURSE = "curse"


class Topic(Flag):
    """What charms pass to each other. A pick shows from these how an offer bears on those held."""

    NONE = 0
    MOTHS = auto()  # a longer train
    METER = auto()
    BLAZES = auto()
    SPENDING = auto()  # of the meter, without which it does nothing
    BURNS = auto()
    DASHES = auto()
    DAZES = auto()
    DELIVERIES = auto()  # many, and so short ones
    LIGHTING = auto()  # lanterns that fill, and an exit: an arena has neither
    WALLS = auto()


class Delivery(NamedTuple):
    """A train that is about to be paid for."""

    moths: int
    needs: int = 0  # of the lantern that takes it, if that is one that fills
    ends_level: bool = False


class Bonus(NamedTuple):
    """What one cause adds to a delivery, which pays moths × multiplier."""

    moths: int = 0
    plus: int = 0  # to the multiplier
    times: int = 1
    cause: str = ""  # a charm's name, "whole" or "pace"


class Marks(NamedTuple):
    """What to light up in a charm's colour, for as long as it is ready or at work."""

    flame: bool = False
    moths: range = range(0)  # places in the train, from the flame backwards
    cells: tuple[Cell, ...] = ()
    number: int = 0  # what it has saved up


@dataclass(frozen=True)
class Charm:
    name: str  # in files, JSON and flags; its icon is charm_NAME.svg
    family: Family
    title: str
    text: str  # one line, which may name {power}
    power: int = 1

    # The hooks. None of them runs for a flame that is out, but for `on`.
    stats: Callable[[Stats, int], Stats] | None = None  # as the level opens
    on_tick: Callable[[Held], None] | None = None  # after everyone has moved, and before they meet
    # At the end of a tick, for each event of its own flame's, and those that other charms have caused.
    on: Mapping[type[PlayerEvent], Callable[[Held, Any], None]] = field(default_factory=dict)
    on_count: Callable[[Held, Delivery], Bonus | None] | None = None  # it must change nothing
    on_catch: Callable[[Held], bool] | None = None  # True saves the flame
    marks: Callable[[Held], Marks] | None = None  # only for drawing

    gives: Topic = Topic.NONE
    likes: Topic = Topic.NONE
    shuns: Topic = Topic.NONE
    is_rare: bool = False
    hardship: str = ""  # that a curse brings, by which levels are dealt
    feat: str = ""  # that unlocks it
    flame: str = ""  # that starts a run with it

    def __hash__(self) -> int:
        """Pictures are looked up by charm on every frame, and hashing each field is slow."""
        return hash(self.name)

    @property
    def line(self) -> str:
        return counted(self.text, self.power).format(power=self.power)


Build = tuple[Charm, ...]
