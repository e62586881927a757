"""A level's row, made ready for a difficulty and a size. Whole numbers only, so every machine agrees."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from game.campaigns.descent.stage import Stage
from game.campaigns.descent.stages import STAGES, stage_of
from game.campaigns.descent.zones import LAST_STORY_LEVEL, Zone, zone_of
from game.campaigns.twisting import Twist
from game.maze.grid import Cell, Maze
from game.rules.boss import PHASES
from game.rules.hunter_kind import HunterKind
from game.rules.level import Difficulty, GoalKind, HunterStart, Level, Origin, Power
from game.rules.loot import Loot
from game.rules.tuning import Tuning, descent_tuning

LAST_GROWING_LEVEL = 60
FIRST_DASH_LEVEL, FIRST_BLAZE_LEVEL = 2, 3
_SPEED_BY_DIFFICULTY = {Difficulty.EASY: -10, Difficulty.NORMAL: 0, Difficulty.HARD: 6}
_WATER_PERCENT_BY_DIFFICULTY = {Difficulty.EASY: 125, Difficulty.NORMAL: 100, Difficulty.HARD: 90}
_BREATH_PERCENT_BY_DIFFICULTY = {Difficulty.EASY: 140, Difficulty.NORMAL: 100, Difficulty.HARD: 75}
_LIGHT_BY_DIFFICULTY = {Difficulty.EASY: 6, Difficulty.NORMAL: 5, Difficulty.HARD: 4}
_MOST_SPEED_PERCENT = 88  # they gain 10 on the run to the exit, and must stay slower than the flame
_ENDLESS_SPEED_PERCENT = (80, 86)  # from the first of those levels to the last that grows
_ENDLESS_PACK = (HunterKind.AMBUSHER, HunterKind.FLANKER, HunterKind.SENTRY)


@dataclass(frozen=True)
class Plan:
    zone: Zone
    stage: Stage
    width: int
    height: int
    hunters: tuple[HunterKind, ...]
    speed_percent: int
    twists: Twist
    light_cells: int
    tuning: Tuning

    def level(
        self,
        origin: Origin,
        maze: Maze,
        start: Cell,
        exit_cell: Cell,
        loot: Mapping[Cell, Loot],
        hunters: Iterable[HunterStart],
    ) -> Level:
        """With all that the plan settles by itself. The caller adds any lanterns, twists and boss."""
        return Level(
            maze,
            start,
            exit_cell,
            loot,
            tuple(hunters),
            light_cells=self.light_cells,
            tuning=self.tuning,
            theme=self.zone.theme,
            origin=origin,
            goal=self.stage.goal,
            star_train=self.stage.star_train,
            boss_phases=(Power.NONE,) * PHASES if self.stage.boss else (),
            has_corridors=True,
        )

    def eased(self) -> "Plan":
        """Slower hunters and water. Repeated, this ends at a level that is sure to have a proof."""
        tuning = self.tuning
        if self.stage.goal is GoalKind.FLOOD:
            tuning = replace(tuning, water_step_ticks=tuning.water_step_ticks * 11 // 10)
        return replace(self, speed_percent=max(1, self.speed_percent * 19 // 20), tuning=tuning)


def plan_for(origin: Origin) -> Plan:
    number = origin.number
    zone, stage = zone_of(number), stage_of(number)
    twists = zone.twists | stage.twists
    hunters, speed_percent = stage.hunters, stage.speed_percent
    if number > LAST_STORY_LEVEL:
        least, most = _ENDLESS_SPEED_PERCENT
        speed_percent = least + (most - least) * _levels_grown(number) // _levels_grown(LAST_GROWING_LEVEL)
        hunters = (hunters[0], *(kind for kind in _ENDLESS_PACK if kind not in hunters), *hunters[1:])
    return Plan(
        zone,
        stage,
        *size_of(number),
        hunters=hunters,
        speed_percent=min(_MOST_SPEED_PERCENT, speed_percent + _SPEED_BY_DIFFICULTY[origin.difficulty]),
        twists=twists,
        light_cells=_LIGHT_BY_DIFFICULTY[origin.difficulty] if Twist.DARK in twists else 0,
        tuning=_tuning(origin, zone, stage, twists),
    )


def size_of(number: int) -> tuple[int, int]:
    """From 11×7 to 31×16 at level 30, which still fits one screen, and on to 51×26."""
    if number <= LAST_STORY_LEVEL:
        return stage_of(number).size
    (width, height), grown = STAGES[-1].size, _levels_grown(number)
    return width + grown - grown // 3, height + grown // 3


def _levels_grown(number: int) -> int:
    return min(number, LAST_GROWING_LEVEL) - LAST_STORY_LEVEL


def _tuning(origin: Origin, zone: Zone, stage: Stage, twists: Twist) -> Tuning:
    """The first levels bring one thing each: moths, then the dash, then the blaze."""
    usual = {"breath_ticks": zone.breath_ticks * _BREATH_PERCENT_BY_DIFFICULTY[origin.difficulty] // 100}
    usual["blaze_sparks"] = zone.blaze_sparks if origin.number >= FIRST_BLAZE_LEVEL else 0
    if origin.number < FIRST_DASH_LEVEL:
        usual |= {"dash_moths": 0, "whole_train_moths": 0}
    values = dict(stage.tuning)
    if stage.goal is GoalKind.FLOOD:
        percent = _WATER_PERCENT_BY_DIFFICULTY[origin.difficulty]
        values["water_step_ticks"] = values["water_step_ticks"] * percent // 100
    return replace(descent_tuning(stage.goal.value, stage.boss, Twist.DARK in twists, **usual), **values)
