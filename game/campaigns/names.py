"""What difficulties and zones are called, in the player's language."""

from game.language import N_, _
from game.rules.level import Difficulty

_DIFFICULTIES = {Difficulty.EASY: N_("Easy"), Difficulty.NORMAL: N_("Normal"), Difficulty.HARD: N_("Hard")}
_ZONES = {  # in full, and for a tab or a list
    "cistern": (N_("The Cistern"), N_("Cistern")),
    "thicket": (N_("The Thicket"), N_("Thicket")),
    "crypt": (N_("The Crypt"), N_("Crypt")),
    "foundry": (N_("The Foundry"), N_("Foundry")),
    "abyss": (N_("The Abyss"), N_("Abyss")),
}


def difficulty_name(difficulty: Difficulty) -> str:
    return _(_DIFFICULTIES[difficulty])


def zone_name(key: str) -> str:
    return _(_ZONES[key][0])


def short_zone_name(key: str) -> str:
    return _(_ZONES[key][1])
