"""Who is in the bestiary: Descent's hunters, and then its bosses, each in the order that they are met."""

from dataclasses import dataclass

from game.campaigns.catalogue import DESCENT
from game.rules.hunter_kind import HunterKind
from game.ui.draw.theme import Colour
from game.ui.level.looks.bosses import BOSS_LOOKS
from game.ui.level.looks.hunters import HUNTER_LOOKS


@dataclass(frozen=True)
class Foe:
    """Its words are translated when it is shown."""

    key: str  # among the things met, and in the record
    kind: HunterKind
    number: int  # of the level where it is first met
    title: str
    sprite: str
    colour: Colour
    line: str
    epithet: str = ""


def _foe(kind: HunterKind, number: int) -> Foe:
    if kind.is_boss:
        boss = BOSS_LOOKS[DESCENT.zone_of(number)]
        aim = DESCENT.hints[number]
        return Foe(boss.key, kind, number, boss.name, boss.sprite, boss.aura, aim, boss.epithet)
    look = HUNTER_LOOKS[kind]
    return Foe(kind.value, kind, number, look.heading, look.sprite, look.colour, look.hint)


def _all_foes() -> list[Foe]:
    foes: dict[str, Foe] = {}
    for number in range(1, DESCENT.last_story_level + 1):
        for foe in (_foe(kind, number) for kind in DESCENT.hunters_of(number)):
            foes.setdefault(foe.key, foe)
    return sorted(foes.values(), key=lambda foe: foe.kind.is_boss)


FOES = _all_foes()
