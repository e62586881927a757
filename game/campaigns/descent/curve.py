"""What each level of Descent is made of. Whole numbers only, so every machine agrees."""

from dataclasses import dataclass, replace

from game.campaigns.descent.zones import LAST_STORY_LEVEL, LEVELS_PER_ZONE, ZONES, Zone
from game.rules.hunters.kinds import HunterKind
from game.rules.level import Difficulty, Origin
from game.rules.loot import Loot
from game.rules.tuning import Tuning

LAST_GROWING_LEVEL = 60
FIRST_BLAZE_LEVEL = 3
_FIRST_ITEM_LEVEL = 5
_CELLS_PER_MOTH = 9
_CELLS_PER_DOOR = 90
_CELLS_PER_ITEM = 260
_SPEED_BY_DIFFICULTY = {Difficulty.EASY: -10, Difficulty.NORMAL: 0, Difficulty.HARD: 6}
_LIGHT_BY_DIFFICULTY = {Difficulty.EASY: 7, Difficulty.NORMAL: 6, Difficulty.HARD: 5}
_ENDLESS_SPEED_GAIN = 6

_OPENING_NEEDS = ((5, 6), (6, 9), (6, 7, 8), (6, 8, 9), (7, 8, 9), (6, 7, 8, 9))

_TUNING = Tuning(
    spark_points=0,
    max_multiplier=1,
    near_miss_points=0,
    max_near_misses=40,  # or a patient player could charge blazes and burn hunters for ever
    escape_points=0,
    second_points=100,
    enrage_units=10,
    rekindle_ticks=45,
)


@dataclass(frozen=True)
class Plan:
    zone: Zone
    width: int
    height: int
    hunters: tuple[HunterKind, ...]
    speed_percent: int
    needs: tuple[int, ...]  # a lantern each
    star_train: int
    moths: int
    items: tuple[Loot, ...]
    doors: int
    light_cells: int
    tuning: Tuning

    def eased(self) -> "Plan":
        """Slower hunters. Repeated, this ends at a level that is sure to have a proof."""
        return replace(self, speed_percent=max(1, self.speed_percent * 9 // 10))


def plan_for(origin: Origin) -> Plan:
    number = origin.number
    story = min(number, LAST_STORY_LEVEL)
    zone = ZONES[(number - 1) // LEVELS_PER_ZONE if number == story else (number - 1) % len(ZONES)]
    width, height = size_of(number)
    area = width * height
    hunters, speed = _pack(number)
    star_train = 6 + story if story < 4 else 9 + story // 3
    item_count = 0 if number < _FIRST_ITEM_LEVEL else 1 + area // _CELLS_PER_ITEM
    return Plan(
        zone=zone,
        width=width,
        height=height,
        hunters=hunters,
        speed_percent=speed + _SPEED_BY_DIFFICULTY[origin.difficulty],
        needs=_needs(story),
        star_train=star_train,
        moths=max(area // _CELLS_PER_MOTH, star_train + 5),
        items=tuple(zone.items[count % len(zone.items)] for count in range(item_count)),
        doors=area // _CELLS_PER_DOOR if zone.doors else 0,
        light_cells=_LIGHT_BY_DIFFICULTY[origin.difficulty] if zone.dark else 0,
        tuning=_tuning(number),
    )


def size_of(number: int) -> tuple[int, int]:
    """From 10×7 to 39×22 at level 30, and on to 58×33."""
    if number <= LAST_STORY_LEVEL:
        return 9 + number, 7 + number // 2
    beyond = min(number, LAST_GROWING_LEVEL) - LAST_STORY_LEVEL
    rows = beyond * 11 // 30
    return 39 + beyond - rows, 22 + rows


def _pack(number: int) -> tuple[tuple[HunterKind, ...], int]:
    """The hunters, and their speed as a percentage of the player's."""
    story = min(number, LAST_STORY_LEVEL)
    zone, place = ZONES[(story - 1) // LEVELS_PER_ZONE], (story - 1) % LEVELS_PER_ZONE
    beyond = min(number, LAST_GROWING_LEVEL) - story
    gain = _ENDLESS_SPEED_GAIN * beyond // (LAST_GROWING_LEVEL - LAST_STORY_LEVEL)
    return zone.hunters[: zone.pack_sizes[place]], zone.speed_percents[place] + gain


def _needs(story: int) -> tuple[int, ...]:
    if story <= len(_OPENING_NEEDS):
        return _OPENING_NEEDS[story - 1]
    usual = 7 + story // 12
    return usual, usual + 2, usual - 1, usual + 3


def _tuning(number: int) -> Tuning:
    """The first levels leave the blaze out, and the one that teaches it fills the meter sooner."""
    if number < FIRST_BLAZE_LEVEL:
        return _TUNING
    zone = ZONES[(min(number, LAST_STORY_LEVEL) - 1) // LEVELS_PER_ZONE]
    return replace(_TUNING, blaze_sparks=min(zone.blaze_sparks, 14 + 4 * (number - FIRST_BLAZE_LEVEL)))
