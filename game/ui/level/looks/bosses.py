"""Each zone's boss, and each power that a boss can have: a row each."""

from dataclasses import dataclass, replace

from game.language import N_
from game.rules.hunter_kind import HunterKind
from game.rules.level import Level, Power
from game.ui.draw.sprites import Pose
from game.ui.draw.theme import Colour
from game.ui.level.looks.hunters import HUNTER_LOOKS, HunterLook
from game.ui.level.queries import has_phases


@dataclass(frozen=True, eq=False)
class BossLook:
    name: str
    hud_label: str
    epithet: str
    sprite: str  # with the groups that `actors/poses.py` moves, and a group for each wound
    aura: Colour


@dataclass(frozen=True)
class PowerLook:
    title: str
    warning: str
    group: str  # what the last boss's sprite wears while it has this power
    aura: Colour


BOSS_LOOKS = {
    "cistern": BossLook(
        N_("Brinehorn"), N_("BRINEHORN"), N_("The Drowned Bull"), "boss_cistern", (70, 220, 230)
    ),
    "thicket": BossLook(
        N_("Old Bramble"), N_("BRAMBLE"), N_("The Thorn in the Wood"), "boss_thicket", (170, 230, 70)
    ),
    "crypt": BossLook(N_("Marrow"), N_("MARROW"), N_("King of the Unburied"), "boss_crypt", (150, 255, 214)),
    "foundry": BossLook(
        N_("Slagjaw"), N_("SLAGJAW"), N_("The Furnace That Walks"), "boss_foundry", (255, 110, 40)
    ),
    "abyss": BossLook(N_("Asterion"), N_("ASTERION"), N_("The Last Dark"), "boss_abyss", (214, 130, 255)),
}
# A phase with several powers goes by the last of them.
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


def boss_look(level: Level) -> BossLook:
    """A level from a file may name any theme; an unknown one gets the first boss."""
    return BOSS_LOOKS.get(level.theme) or next(iter(BOSS_LOOKS.values()))


def power_look(level: Level, wounds: int) -> PowerLook:
    phases = level.boss_phases or (Power.NONE,)
    powers = phases[min(wounds, len(phases) - 1)]
    return next(look for power, look in reversed(POWER_LOOKS.items()) if power in powers)


def aura(level: Level, wounds: int) -> Colour:
    return power_look(level, wounds).aura if has_phases(level) else boss_look(level).aura


def marks(level: Level, wounds: int) -> Pose:
    """Shows its wounds, and what it wears in this phase."""
    return tuple((group, "") for group in (*_WOUND_GROUPS[:wounds], power_look(level, wounds).group))


def hunter_look(level: Level, kind: HunterKind) -> HunterLook:
    """As `HUNTER_LOOKS`, but with this level's own boss."""
    boss = boss_look(level)
    return (
        replace(HUNTER_LOOKS[kind], title=boss.name, sprite=boss.sprite)
        if kind.is_boss
        else HUNTER_LOOKS[kind]
    )
