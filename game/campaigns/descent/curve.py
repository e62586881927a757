"""What each level of Descent is made of. Whole numbers only, so every machine agrees."""

from dataclasses import dataclass, replace

from game.campaigns.descent.zones import LAST_STORY_LEVEL, Stage, Twist, Zone, stage_of, zone_of
from game.rules.hunter_kind import HunterKind
from game.rules.level import Difficulty, GoalKind, Origin, Power
from game.rules.loot import Loot
from game.rules.space import CELL_UNITS
from game.rules.tuning import Tuning

LAST_GROWING_LEVEL = 60
FIRST_BLAZE_LEVEL = 3
_FIRST_ITEM_LEVEL = 7
_CELLS_PER_MOTH = 9
_CELLS_PER_ITEM = 260
_SPEED_BY_DIFFICULTY = {Difficulty.EASY: -10, Difficulty.NORMAL: 0, Difficulty.HARD: 6}
_WATER_PERCENT_BY_DIFFICULTY = {Difficulty.EASY: 125, Difficulty.NORMAL: 100, Difficulty.HARD: 90}
_LIGHT_BY_DIFFICULTY = {Difficulty.EASY: 6, Difficulty.NORMAL: 5, Difficulty.HARD: 4}
_ENDLESS_SPEED_GAIN = 6
_BOSS_SPARKS = 18  # a meter for each wound, so it is a small one

_OPENING_NEEDS = ((5, 6), (6, 9), (6, 7, 8))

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
    goal: GoalKind
    width: int
    height: int
    hunters: tuple[HunterKind, ...]
    speed_percent: int
    needs: tuple[int, ...]  # a lantern each
    star_train: int
    moths: int
    items: tuple[Loot, ...]
    twists: Twist
    light_cells: int
    boss_phases: tuple[Power, ...]
    tuning: Tuning

    def eased(self) -> "Plan":
        """Slower hunters and water. Repeated, this ends at a level that is sure to have a proof."""
        tuning = self.tuning
        if self.goal is GoalKind.FLOOD:
            tuning = replace(tuning, water_step_ticks=tuning.water_step_ticks * 11 // 10)
        return replace(self, speed_percent=max(1, self.speed_percent * 9 // 10), tuning=tuning)


def plan_for(origin: Origin) -> Plan:
    number = origin.number
    story = min(number, LAST_STORY_LEVEL)
    zone, stage = zone_of(number), stage_of(number)
    twists = zone.twists | stage.more_twists
    width, height = size_of(number)
    area = width * height
    beyond = min(number, LAST_GROWING_LEVEL) - story
    gain = _ENDLESS_SPEED_GAIN * beyond // (LAST_GROWING_LEVEL - LAST_STORY_LEVEL)
    star_train = _star_train(stage.goal, story)
    item_count = 0 if number < _FIRST_ITEM_LEVEL else 1 + area // _CELLS_PER_ITEM
    return Plan(
        zone=zone,
        goal=stage.goal,
        width=width,
        height=height,
        hunters=_pack(zone_of(story), stage),
        speed_percent=stage.speed_percent + gain + _SPEED_BY_DIFFICULTY[origin.difficulty],
        needs=_needs(stage.goal, story),
        star_train=star_train,
        moths=max(area // _CELLS_PER_MOTH, star_train + (10 if stage.goal is GoalKind.FLOOD else 5)),
        items=tuple(zone.items[count % len(zone.items)] for count in range(item_count)),
        twists=twists,
        light_cells=_LIGHT_BY_DIFFICULTY[origin.difficulty] if Twist.DARK in twists else 0,
        boss_phases=zone.boss_phases if stage.goal is GoalKind.BOSS else (),
        tuning=_tuning(origin, stage.goal, twists),
    )


def size_of(number: int) -> tuple[int, int]:
    """From 10×7 to 39×22 at level 30, and on to 58×33."""
    if number <= LAST_STORY_LEVEL:
        return 9 + number, 7 + number // 2
    beyond = min(number, LAST_GROWING_LEVEL) - LAST_STORY_LEVEL
    rows = beyond * 11 // 30
    return 39 + beyond - rows, 22 + rows


def _pack(zone: Zone, stage: Stage) -> tuple[HunterKind, ...]:
    """Thieves come last, so that no other hunter waits behind one that loiters."""
    leader, *others = zone.hunters[: stage.pack_size]
    return (
        HunterKind.BOSS if stage.goal is GoalKind.BOSS else leader,
        *others,
        *[HunterKind.THIEF] * stage.thieves,
    )


def _star_train(goal: GoalKind, story: int) -> int:
    """A flood has nothing else to tempt the player off the way out, so it asks for more."""
    if goal is GoalKind.FLOOD:
        return 12 + story // 2
    return 6 + story if story < 4 else 9 + story // 3


def _needs(goal: GoalKind, story: int) -> tuple[int, ...]:
    """Where the goal takes a blaze, a lantern is a choice: it pays, charges the meter and marks a place."""
    usual = 7 + story // 12
    if goal is not GoalKind.LANTERNS:
        return () if goal is GoalKind.FLOOD else (usual - 2, usual - 1)
    if story <= len(_OPENING_NEEDS):
        return _OPENING_NEEDS[story - 1]
    return usual, usual + 2, usual - 1, usual + 3


def _tuning(origin: Origin, goal: GoalKind, twists: Twist) -> Tuning:
    """The first levels leave the blaze out, and the one that teaches it fills the meter sooner."""
    number, tuning = origin.number, _TUNING
    if number >= FIRST_BLAZE_LEVEL:
        usual = zone_of(min(number, LAST_STORY_LEVEL)).blaze_sparks
        tuning = replace(tuning, blaze_sparks=min(usual, 14 + 4 * (number - FIRST_BLAZE_LEVEL)))
    if Twist.DARK in twists:
        tuning = replace(tuning, moth_light_units=CELL_UNITS // 4, lantern_light_cells=5)
    match goal:
        case GoalKind.THIEF:
            return replace(tuning, moth_sparks=2, paid_burns=12)
        case GoalKind.BOSS:
            return replace(
                tuning, blaze_sparks=_BOSS_SPARKS, moth_sparks=2, paid_burns=12, enrage_units=0, wake_ticks=90
            )
        case GoalKind.FLOOD:
            ticks = zone_of(number).water_step_ticks * _WATER_PERCENT_BY_DIFFICULTY[origin.difficulty] // 100
            return replace(
                tuning, blaze_sparks=tuning.blaze_sparks * 2 // 3, enrage_units=0, water_step_ticks=ticks
            )
    return tuning
