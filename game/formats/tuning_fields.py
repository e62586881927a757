"""A Tuning in a file."""

from game.formats.document import Fields, check_names, field
from game.rules.tuning import RANGES, Tuning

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


def tuning_to_fields(tuning: Tuning) -> dict[str, int]:
    """A later value is left out while it is at its default, so adding one changes no older level's file."""
    values = {name: getattr(tuning, name) for name in RANGES}
    changed = {name: value for name, value in values.items() if value != getattr(Tuning, name)}
    return {name: values[name] for name in VERSION_1_NAMES} | changed


def tuning_from_fields(fields: Fields) -> Tuning:
    check_names(fields, RANGES, '"tuning"')
    return Tuning(**{name: field(fields, name, int) for name in fields if name in RANGES})
