"""How each fight looks, by the boss's name."""

from game.rules.level import Level
from game.ui.level.boss.asterion import AsterionLook
from game.ui.level.boss.bramble import BrambleLook
from game.ui.level.boss.brinehorn import BrinehornLook
from game.ui.level.boss.edition_1 import Edition1Look
from game.ui.level.boss.fight_look import FightLook
from game.ui.level.boss.marrow import MarrowLook
from game.ui.level.boss.slagjaw import SlagjawLook

FIGHT_LOOKS: dict[str | None, FightLook] = {
    None: Edition1Look(),
    "brinehorn": BrinehornLook(),
    "bramble": BrambleLook(),
    "marrow": MarrowLook(),
    "slagjaw": SlagjawLook(),
    "asterion": AsterionLook(),
}


def fight_look(level: Level) -> FightLook:
    return FIGHT_LOOKS[level.boss.name if level.boss else None]
