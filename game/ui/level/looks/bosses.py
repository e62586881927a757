"""Each zone's boss, and each power that a boss can have: a row each."""

from dataclasses import dataclass, replace
from functools import cache

from game.language import N_
from game.rules.hunter_kind import HunterKind
from game.rules.level import Level, Power
from game.ui.draw.sprites import Pose
from game.ui.draw.theme import Colour, theme_named
from game.ui.level.looks.hunters import HUNTER_LOOKS, HunterLook
from game.ui.level.queries import has_phases


@dataclass(frozen=True, eq=False)
class BossLook:
    key: str  # its name in the rules
    name: str
    hud_label: str
    epithet: str
    sprite: str  # with the groups that `actors/poses.py` moves, and a group for each wound
    aura: Colour
    cells: float  # across its sprite


@dataclass(frozen=True)
class PowerLook:
    title: str
    warning: str
    group: str  # what the last boss's sprite wears while it has this power
    aura: Colour


_BULL_CELLS = 1.44  # Only its horns reach past its own cell, and not to the middle of the next.
# fmt: off
BOSS_LOOKS = {
    "cistern": BossLook("brinehorn", N_("Brinehorn"), N_("BRINEHORN"), N_("The Drowned Bull"),
                        "brinehorn", (255, 96, 170), 2.8),

    "thicket": BossLook("bramble", N_("Old Bramble"), N_("BRAMBLE"), N_("The Thorn in the Wood"),
                        "bramble", (170, 230, 70), 3.4),

    "crypt": BossLook("marrow", N_("Marrow"), N_("MARROW"), N_("King of the Unburied"),
                      "marrow", (108, 196, 255), 2.7),

    "foundry": BossLook("slagjaw", N_("Slagjaw"), N_("SLAGJAW"), N_("The Iron Appetite"),
                        "slagjaw", (255, 110, 40), 2.5),

    "abyss": BossLook("asterion", N_("Asterion"), N_("ASTERION"), N_("The Last Dark"),
                      "asterion", (214, 130, 255), 3.0),
}
# fmt: on
_ZONES_BY_KEY = {look.key: zone for zone, look in BOSS_LOOKS.items()}
_EDITION_1_LOOKS = {
    zone: replace(look, sprite=f"boss_{zone}", cells=_BULL_CELLS) for zone, look in BOSS_LOOKS.items()
}
# Edition 1's. A phase with several powers goes by the last of them.
POWER_LOOKS = {
    Power.NONE: PowerLook(N_("Horn"), N_("It charges down straight corridors"), "stars", (214, 130, 255)),
    Power.TRAMPLE: PowerLook(N_("Thorn"), N_("Hedges do not stop its charge"), "thorns", (170, 230, 70)),
    Power.QUAKE: PowerLook(
        N_("Bone"), N_("Its crash brings the cracked floor down"), "skull", (150, 255, 214)
    ),
    Power.REBOUND: PowerLook(
        N_("Iron"), N_("It charges twice before it is stunned"), "armour", (255, 110, 40)
    ),
    Power.SNUFF: PowerLook(N_("Eclipse"), N_("Its crash blows out your light"), "eclipse", (255, 240, 200)),
}
_WOUND_GROUPS = ("wound-1", "wound-2", "wound-3", "wound-4")


def boss_zone(level: Level) -> str:
    """Where its boss is at home. A level from a file may name any theme; an unknown one is the first."""
    if level.boss:
        return _ZONES_BY_KEY[level.boss.name]
    return level.theme if level.theme in BOSS_LOOKS else next(iter(BOSS_LOOKS))


def boss_look(level: Level) -> BossLook:
    return (BOSS_LOOKS if level.boss else _EDITION_1_LOOKS)[boss_zone(level)]


def power_look(level: Level, wounds: int) -> PowerLook:
    phases = level.boss_phases or (Power.NONE,)
    powers = phases[min(wounds, len(phases) - 1)]
    return next(look for power, look in reversed(POWER_LOOKS.items()) if power in powers)


def aura(level: Level, wounds: int) -> Colour:
    return power_look(level, wounds).aura if has_phases(level) else boss_look(level).aura


def marks(level: Level, wounds: int) -> Pose:
    """Shows its wounds, and what it wears in this phase."""
    worn = () if level.boss else (power_look(level, wounds).group,)
    return tuple((group, "") for group in (*_WOUND_GROUPS[:wounds], *worn))


def hunter_look(level: Level, kind: HunterKind) -> HunterLook:
    """As `HUNTER_LOOKS`, but with this level's own boss, and in the coat that stands out in its zone."""
    return _dressed(kind, boss_look(level), theme_named(level.theme).key)


@cache  # it is asked for several times for each hunter in each frame
def _dressed(kind: HunterKind, boss: BossLook, zone: str) -> HunterLook:
    look = HUNTER_LOOKS[kind]
    if kind.is_boss:
        return replace(look, title=boss.name, sprite=boss.sprite)
    coat = look.coats.get(zone)
    return replace(look, sprite=coat[0], colour=coat[1]) if coat else look
