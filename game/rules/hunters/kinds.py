"""Every kind of hunter, a row each."""

from enum import Flag, auto
from typing import Self

from game.quick_enum import QuickEnum
from game.rules.hunters import tactics


class Trait(Flag):
    NONE = 0
    LEADS = auto()  # flankers keep off its route
    SLEEPS = auto()  # until it hears a player
    NIMBLE = auto()  # it flees at its full speed
    HARMLESS = auto()  # it scatters trains, but catches nobody


class HunterKind(QuickEnum):
    """A row is the name in files, what the hunter searches for, and its traits."""

    MINOTAUR = "minotaur", tactics.chase, Trait.LEADS
    AMBUSHER = "ambusher", tactics.ambush
    SENTRY = "sentry", tactics.chase, Trait.SLEEPS
    FLANKER = "flanker", tactics.flank
    THIEF = "thief", tactics.skulk, Trait.NIMBLE | Trait.HARMLESS
    BOSS = "boss", tactics.chase, Trait.LEADS  # `hunting/boss.py` makes it charge

    _value_: str
    tactic: tactics.Tactic
    leads: bool
    sleeps: bool
    is_nimble: bool
    catches: bool

    def __new__(cls, name: str, tactic: tactics.Tactic = tactics.chase, traits: Trait = Trait.NONE) -> Self:
        kind = object.__new__(cls)
        kind._value_, kind.tactic = name, tactic
        kind.leads, kind.sleeps = Trait.LEADS in traits, Trait.SLEEPS in traits
        kind.is_nimble, kind.catches = Trait.NIMBLE in traits, Trait.HARMLESS not in traits
        return kind
