"""How size, speed and loot grow with the level number. Whole numbers only, so every machine agrees."""

from dataclasses import dataclass, replace

from game.campaigns.classic.zones import LAST_STORY_LEVEL, LEVELS_PER_ZONE, Zone, zone_of
from game.rules.level import Difficulty, Origin

LAST_GROWING_LEVEL = 99
_FIRST_SIZE, _STORY_SIZE, _FULL_SIZE = (9, 6), (48, 27), (120, 68)
_LEVELS_THAT_ADD_A_KEY = (1, 3, 9, 21, 50)
_ENDLESS_SPEED_GAIN = 8
_SPEED_BY_DIFFICULTY = {Difficulty.EASY: -12, Difficulty.NORMAL: 0, Difficulty.HARD: 10}
_LIGHT_BY_DIFFICULTY = {Difficulty.EASY: 6, Difficulty.NORMAL: 5, Difficulty.HARD: 4}
_CELLS_PER_DOOR = 45
_MOST_DOORS = 40


@dataclass(frozen=True)
class Recipe:
    zone: Zone
    width: int
    height: int
    braid_percent: int
    keys: int
    gems: int
    items: int
    doors: int
    light_cells: int
    speed_percent: int

    def eased(self) -> "Recipe":
        """Slower hunters and more loops. Repeated, this ends at a level that is sure to have a proof."""
        return replace(
            self,
            speed_percent=max(1, self.speed_percent * 9 // 10),
            braid_percent=min(95, self.braid_percent + 3),
        )


def recipe_for(origin: Origin) -> Recipe:
    zone = zone_of(origin.number, origin.seed)
    number = min(origin.number, LAST_GROWING_LEVEL)
    width, height = size_of(number)
    if number <= LAST_STORY_LEVEL:
        speed = _between(*zone.speed_percents, (number - 1) % LEVELS_PER_ZONE, LEVELS_PER_ZONE - 1)
    else:
        speed = zone.speed_percents[1] + _between(0, _ENDLESS_SPEED_GAIN, *_beyond_story(number))
    return Recipe(
        zone=zone,
        width=width,
        height=height,
        braid_percent=zone.braid_percent,
        keys=sum(number >= level for level in _LEVELS_THAT_ADD_A_KEY),
        gems=min(8, 2 + number // 7),
        items=0 if number == 1 else 1 + width * height // 220,
        doors=min(_MOST_DOORS, width * height // _CELLS_PER_DOOR) if zone.doors else 0,
        light_cells=_LIGHT_BY_DIFFICULTY[origin.difficulty] if zone.dark else 0,
        speed_percent=speed + _SPEED_BY_DIFFICULTY[origin.difficulty],
    )


def size_of(number: int) -> tuple[int, int]:
    if number <= LAST_STORY_LEVEL:
        small, large, progress = _FIRST_SIZE, _STORY_SIZE, (number - 1, LAST_STORY_LEVEL - 1)
    else:
        small, large, progress = _STORY_SIZE, _FULL_SIZE, _beyond_story(min(number, LAST_GROWING_LEVEL))
    return _between(small[0], large[0], *progress), _between(small[1], large[1], *progress)


def _beyond_story(number: int) -> tuple[int, int]:
    return number - LAST_STORY_LEVEL, LAST_GROWING_LEVEL - LAST_STORY_LEVEL


def _between(first: int, last: int, done: int, total: int) -> int:
    return first + (last - first) * done // total
