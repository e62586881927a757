"""The numbers that a maker can set: a row each, with the values that left and right step through."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.campaigns.descent.zones import ZONES
from game.campaigns.names import zone_name
from game.formats.tuning_fields import DESCENT, nearest_rules
from game.language import N_, NC_, _, ngettext, percent_text
from game.rules.bosses.slagjaw import Slagjaw
from game.rules.bosses.slagjaw_turnstiles import ring_corners
from game.rules.level import GoalKind, HunterStart, Level
from game.rules.limits import MAX_LIGHT_CELLS, MAX_LIVES, MAX_MOTHS
from game.rules.space import TICKS_PER_SECOND
from game.rules.tuning import Tuning
from game.ui.draw.theme import theme_named
from game.ui.workshop.model.edits import CLIMB_ROW_TICKS
from game.ui.workshop.model.maze_spec import LONGEST_SIDE_CELLS, SHORTEST_SIDE_CELLS
from game.ui.workshop.model.selection import resized
from game.ui.workshop.model.things import Part, Thing, things_at, things_of, with_things

_SIDES = range(SHORTEST_SIDE_CELLS, LONGEST_SIDE_CELLS + 1)
_HUNTER_SPEEDS = range(10, 151, 2)
_THEMES = [zone.theme for zone in ZONES]


@dataclass(frozen=True)
class Setting:
    label: str
    note: str
    values: Sequence[int]  # in rising order; a file may hold one that lies between them
    shown: Callable[[int], str]
    get: Callable[[Level], int]
    put: Callable[[Level, int], Level]
    applies: Callable[[Level], object] = lambda level: True
    wraps: bool = False

    def stepped(self, by: int, level: Level) -> Level:
        now = self.get(level)
        values = self.values if by > 0 else self.values[::-1]
        wanted = next((value for value in values if (value - now) * by > 0), values[0] if self.wraps else now)
        return level if wanted == now else self.put(level, wanted)


def _percent(value: int) -> str:
    return percent_text(value)


def seconds(ticks: int) -> str:
    return _("{seconds:.1f} s").format(seconds=ticks / TICKS_PER_SECOND)


def _moths(count: int) -> str:
    return ngettext("{count} moth", "{count} moths", count).format(count=count) if count else _("Off")


def _sparks(count: int) -> str:
    return ngettext("{count} spark", "{count} sparks", count).format(count=count) if count else _("Off")


def cells(count: int) -> str:
    return ngettext("{count} cell", "{count} cells", count).format(count=count) if count else _("Off")


def _field(name: str) -> tuple[Callable[[Level], int], Callable[[Level, int], Level]]:
    return lambda level: getattr(level, name), lambda level, value: _with(level, name, value)


def _within(part: str, name: str) -> tuple[Callable[[Level], int], Callable[[Level, int], Level]]:
    """A field of the level's tuning or boss."""
    return (
        lambda level: getattr(getattr(level, part), name),
        lambda level, value: _with(level, part, _with(getattr(level, part), name, value)),
    )


def _with(whole: Any, name: str, value: object) -> Any:
    return replace(whole, **{name: value})


def _has_goal(*goals: GoalKind) -> Callable[[Level], bool]:
    return lambda level: level.goal in goals


def _has_boss(name: str) -> Callable[[Level], object]:
    return lambda level: level.boss and level.boss.name == name


def _pack(level: Level) -> list[HunterStart]:
    return [hunter for hunter in level.hunters if not hunter.kind.is_goal]


def _with_pack_speed(level: Level, units: int) -> Level:
    hunters = (each if each.kind.is_goal else replace(each, speed_units=units) for each in level.hunters)
    return replace(level, hunters=tuple(hunters))


def _banks_from_right(level: Level) -> int:
    boss = level.boss
    return isinstance(boss, Slagjaw) and boss.corner in ring_corners(boss.furnace)[1:3]


def _with_corner(level: Level, is_right: int) -> Level:
    assert isinstance(level.boss, Slagjaw)
    return replace(level, boss=replace(level.boss, corner=ring_corners(level.boss.furnace)[is_right]))


def _with_rules(level: Level, is_descent: int) -> Level:
    return replace(level, tuning=level.descent_tuning if is_descent else Tuning())


def setting_of(thing: Thing) -> Setting:
    """A lantern's need, or a hunter's speed."""

    def now(level: Level) -> Thing:
        return next(each for each in things_at(level, thing.at) if each.part is thing.part)

    def changed(level: Level, value: object) -> Level:
        things = things_of(level)
        things[things.index(now(level))] = thing._replace(value=value)
        return with_things(level, things)

    if thing.part is Part.LANTERN:
        needs = range(1, MAX_MOTHS + 1)
        return Setting(N_("Moths"), "", needs, str, lambda level: now(level).value, changed)
    return Setting(
        N_("Speed"),
        "",
        _HUNTER_SPEEDS,
        _percent,
        lambda level: now(level).value.speed_units,
        lambda level, units: changed(level, replace(thing.value, speed_units=units)),
    )


# fmt: off
ZONE = Setting(
    N_("Zone"), N_("How it looks and sounds."), range(len(_THEMES)), lambda place: zone_name(_THEMES[place]),
    lambda level: _THEMES.index(theme_named(level.theme).key),
    lambda level, place: replace(level, theme=_THEMES[place]), wraps=True)
LIVES = Setting(
    N_("Lives"), N_("The last catch ends the attempt."), range(1, MAX_LIVES + 1), str, *_field("lives"),
    lambda level: level.rules.has_lives)
SIZE = (
    Setting(N_("Width"), N_("It grows and shrinks at the right."), _SIDES, cells,
            lambda level: level.maze.width, lambda level, width: resized(level, width, level.maze.height),
            lambda level: not level.halves),
    Setting(N_("Height"), N_("It grows and shrinks at the bottom."), _SIDES, cells,
            lambda level: level.maze.height, lambda level, height: resized(level, level.maze.width, height),
            lambda level: not level.halves),
)
SPEEDS_AND_RULES = (
    Setting(N_("Flame’s speed"), N_("At 100% it runs five cells a second."), (60, 75, 80, 100, 120, 150),
            _percent, *_within("tuning", "run_speed_units")),
    Setting(N_("Hunters’ speed"), N_("To set one alone, use its tool on it again."), _HUNTER_SPEEDS, _percent,
            lambda level: _pack(level)[0].speed_units, _with_pack_speed, _pack),
    Setting(N_("Queen’s speed"), N_("She waits for a flame that gets too far ahead."), range(40, 121, 5),
            _percent, *_within("tuning", "queen_speed_units"), _has_goal(GoalKind.QUEEN)),
    Setting(N_("Water"), N_("How long it takes to spread one cell."), range(12, 181, 6), seconds,
            *_within("tuning", "water_step_ticks"), _has_goal(GoalKind.FLOOD)),
    Setting(N_("Rising dark"), N_("How long it takes to rise one row."), CLIMB_ROW_TICKS, seconds,
            *_within("tuning", "water_step_ticks"), _has_goal(GoalKind.CLIMB)),
    Setting(N_("Dawn"), N_("How long every lantern must be kept alight."), range(300, 7201, 60), seconds,
            *_within("tuning", "dawn_ticks"), _has_goal(GoalKind.VIGIL)),
    Setting(N_("Each moth burns"), N_("How long it keeps a lantern alight."), range(30, 601, 30), seconds,
            *_within("tuning", "gutter_ticks"), _has_goal(GoalKind.VIGIL)),
    Setting(NC_("how long", "Time"), N_("How long a Rush here lasts."), range(1800, 18_001, 900), seconds,
            *_within("tuning", "rush_ticks"), _has_goal(GoalKind.RUSH)),
    Setting(N_("Halves renew"), N_("Turned off, the arena stays as it is drawn."), (0,),
            lambda _halves: _("On"), lambda level: len(level.halves),
            lambda level, _none: replace(level, halves=()), lambda level: level.halves, wraps=True),
    Setting(N_("Furnace needs"), N_("What it takes to light it."), range(1, 41), _moths,
            *_within("boss", "feed_moths"), _has_boss("slagjaw")),
    Setting(N_("Furnace burns"), N_("How long it stays hot."), range(300, 3601, 60), seconds,
            *_within("boss", "heat_ticks"), _has_boss("slagjaw")),
    Setting(N_("Last turnstiles"), N_("The corner where the last phase banks its charge."), (0, 1),
            lambda is_right: _("Top right") if is_right else _("Top left"),
            _banks_from_right, _with_corner, _has_boss("slagjaw"), wraps=True),
    Setting(N_("Snuffing takes"), N_("How long Asterion takes to put a lantern out."), range(36, 301, 6),
            seconds, *_within("boss", "snuff_ticks"), _has_boss("asterion")),
    Setting(N_("Between gazes"), N_("How long Asterion rests its deadly gaze."), range(90, 601, 30), seconds,
            *_within("boss", "gaze_rest_ticks"), _has_boss("asterion")),
    Setting(N_("Dash costs"), N_("From the end of the train."), range(7), _moths,
            *_within("tuning", "dash_moths")),
    Setting(N_("Blaze takes"), N_("To fill the meter."), range(61), _sparks,
            *_within("tuning", "blaze_sparks")),
    Setting(N_("Light reaches"), N_("Beyond that, the level is dark."), range(MAX_LIGHT_CELLS + 1), cells,
            *_field("light_cells")),
    Setting(N_("Third star"), N_("The train to deliver at once."), range(MAX_MOTHS + 1), _moths,
            *_field("star_train"), lambda level: level.star_train or level.lanterns),
    Setting(N_("Rules"), N_("Classic’s have no dash or blaze, and a catch starts the level again."), (0, 1),
            lambda is_descent: _("Descent") if is_descent else _("Classic"),
            lambda level: nearest_rules(level) == DESCENT, _with_rules,
            lambda level: level.goal is not GoalKind.RUSH, wraps=True),
)
# fmt: on
