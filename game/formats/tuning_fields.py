"""A Tuning in a file: the name of the rules that it starts from, and the values that differ from those."""

from dataclasses import replace

from game.errors import InputError
from game.formats.document import Fields, check_names, field, shown
from game.language import _
from game.rules.level import Level
from game.rules.tuning import RANGES, Tuning

CLASSIC, DESCENT = "classic", "descent"
_FIRST_VERSION_WITH_RULES = 3
# Version 1 wrote exactly these, in this order, and its fingerprints depend on that.
VERSION_1_NAMES = (
    *("run_speed_units", "turn_buffer_ticks", "late_turn_units", "reach_units", "catch_units"),
    *("wake_ticks", "spacing_units", "ambush_cells", "longest_flank_steps"),
    *("sentry_hearing_cells", "sentry_rouse_ticks"),
    *("gate_ticks", "frost_ticks", "door_open_ticks", "door_shut_ticks"),
    *("spark_points", "key_points", "gem_points", "chain_ticks", "sparks_per_multiplier", "max_multiplier"),
    *("near_miss_units", "clear_units", "near_miss_points", "max_near_misses"),
    *("escape_points", "second_points"),
)


def rules_from_fields(fields: Fields, version: int) -> str:
    rules = field(fields, "rules", str, DESCENT if version >= _FIRST_VERSION_WITH_RULES else CLASSIC)
    if (name := rules.strip().lower()) not in (CLASSIC, DESCENT):
        raise InputError(
            _('"rules" must be {descent} or {classic}, not {rules}').format(
                descent=DESCENT, classic=CLASSIC, rules=shown(rules)
            )
        )
    return name


def nearest_rules(level: Level) -> str:
    """Neither of these is in an older version, so a level of one is written as it always was."""
    return DESCENT if level.tuning.waits_after_catch or level.tuning.dash_moths else CLASSIC


def tuning_to_fields(level: Level, rules: str) -> dict[str, int]:
    """A value is left out while the rules give it, so adding one changes no older level's file."""
    values, usual = {name: getattr(level.tuning, name) for name in RANGES}, _usual(level, rules)
    changed = {name: value for name, value in values.items() if value != getattr(usual, name)}
    return {name: values[name] for name in VERSION_1_NAMES if rules == CLASSIC} | changed


def with_tuning(level: Level, rules: str, fields: Fields) -> Level:
    check_names(fields, RANGES, '"tuning"')
    stated = {name: field(fields, name, int) for name in fields if name in RANGES}
    return replace(level, tuning=replace(_usual(level, rules), **stated))


def _usual(level: Level, rules: str) -> Tuning:
    return level.descent_tuning if rules == DESCENT else Tuning()
