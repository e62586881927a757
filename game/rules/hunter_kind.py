"""Every kind of hunter, with its traits. `hunters/kinds.py` says how each behaves."""

from enum import Flag, auto
from typing import Self

from game.quick_enum import QuickEnum


class Trait(Flag):
    NONE = 0
    LEADS = auto()  # flankers keep off its route
    SLEEPS = auto()  # until it hears a player
    NIMBLE = auto()  # it flees at its full speed
    HARMLESS = auto()  # it scatters trains, but catches nobody
    CARRIES_KEY = auto()
    BOSS = auto()  # larger than a cell: no slab falls under it, and it burns only while it is stunned


class HunterKind(QuickEnum):
    """A row is the name in files, and the traits."""

    MINOTAUR = "minotaur", Trait.LEADS
    AMBUSHER = "ambusher"
    SENTRY = "sentry", Trait.SLEEPS
    FLANKER = "flanker"
    THIEF = "thief", Trait.NIMBLE | Trait.HARMLESS | Trait.CARRIES_KEY
    BOSS = "boss", Trait.LEADS | Trait.BOSS

    _value_: str
    leads: bool
    sleeps: bool
    is_nimble: bool
    catches: bool
    carries_key: bool
    is_boss: bool

    def __new__(cls, name: str, traits: Trait = Trait.NONE) -> Self:
        kind = object.__new__(cls)
        kind._value_ = name
        kind.leads, kind.sleeps = Trait.LEADS in traits, Trait.SLEEPS in traits
        kind.is_nimble, kind.catches = Trait.NIMBLE in traits, Trait.HARMLESS not in traits
        kind.carries_key, kind.is_boss = Trait.CARRIES_KEY in traits, Trait.BOSS in traits
        return kind

    @property
    def is_goal(self) -> bool:
        """Whether the level cannot be won without burning it."""
        return self.carries_key or self.is_boss
