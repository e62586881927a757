"""Every timing, distance and score value in the rules, each with the range that a file may give it.

A default never changes, since a file may leave a value out. A new mechanic's default is "off".
"""

from dataclasses import dataclass, field, fields, replace
from typing import NamedTuple

from game.rules.space import CELL_UNITS, TICKS_PER_SECOND

MAX_RUN_TICKS = 60 * 60 * TICKS_PER_SECOND
MAX_SPEED_UNITS = 200
WARNING_TICKS = 36  # every danger is shown for this long before it can hurt
_MAX_DISTANCE_UNITS = 5 * CELL_UNITS


def _number(default: int, lowest: int = 1, highest: int = 100_000) -> int:
    return field(default=default, metadata={"range": (lowest, highest)})


def _ticks(default: int, lowest: int = 1) -> int:
    return _number(default, lowest, MAX_RUN_TICKS)


def _units(default: int, lowest: int = 1) -> int:
    return _number(default, lowest, _MAX_DISTANCE_UNITS)


def _points(default: int) -> int:
    return _number(default, 0)


@dataclass(frozen=True)
class Tuning:
    run_speed_units: int = _number(100, 20, MAX_SPEED_UNITS)  # divides a cell, so a run lands on each centre
    turn_buffer_ticks: int = _ticks(12)
    late_turn_units: int = _units(CELL_UNITS // 3)
    reach_units: int = _units(CELL_UNITS // 3)
    # Over half a cell, or a hunter could stand on the player's own cell without a catch.
    catch_units: int = _units(CELL_UNITS * 11 // 20, CELL_UNITS // 2 + 1)

    wake_ticks: int = _ticks(60)
    spacing_units: int = _units(CELL_UNITS * 9 // 10)
    ambush_cells: int = _number(5, 1, 20)
    longest_flank_steps: int = _number(400)  # closing a longer route would not fit in a tick
    sentry_hearing_cells: int = _number(4, 1, 20)
    sentry_rouse_ticks: int = _ticks(45)

    gate_ticks: int = _ticks(240)
    frost_ticks: int = _ticks(180)
    door_open_ticks: int = _ticks(120)
    door_shut_ticks: int = _ticks(120)

    spark_points: int = _points(10)
    key_points: int = _points(250)
    gem_points: int = _points(500)
    chain_ticks: int = _ticks(120)
    sparks_per_multiplier: int = _number(6)
    max_multiplier: int = _number(5)
    near_miss_units: int = _units(CELL_UNITS * 3 // 2)
    clear_units: int = _units(CELL_UNITS * 5 // 2)
    near_miss_points: int = _points(150)
    max_near_misses: int = _number(8)
    escape_points: int = _points(1000)
    second_points: int = _points(25)

    moth_points: int = _points(100)
    moth_spacing_units: int = _number(CELL_UNITS // 2, CELL_UNITS // 4, CELL_UNITS)
    scatter_units: int = _number(CELL_UNITS // 3, 0, CELL_UNITS // 2)

    blaze_sparks: int = _number(0, 0)  # to fill the meter; 0 is no blaze
    near_miss_sparks: int = _number(6, 0)
    blaze_ticks: int = _ticks(240)
    flee_percent: int = _number(60, 0, 100)  # of a hunter's speed
    burn_points: int = _points(1000)
    burnt_ticks: int = _ticks(300)
    return_steps: int = _number(10, 1, 40)
    return_pause_ticks: int = _ticks(20, 0)
    moth_sparks: int = _number(0, 0)  # put in the meter by each moth delivered
    paid_burns: int = _number(0, 0)  # later ones pay nothing, where sparks come back; 0 is no limit

    dash_moths: int = _number(0, 0, 500)  # what a dash costs; 0 is no dash
    dash_ticks: int = _ticks(18)  # at double speed
    daze_ticks: int = _ticks(60)  # of a hunter that is dashed through
    whole_train_moths: int = _number(0, 0, 500)  # so many, brought in with no dash, pay double; 0 is never

    press_ticks: int = _ticks(0, 0)  # hunters press this long, and then fall back; 0 is for ever
    breath_ticks: int = _ticks(210)  # until they press again

    gutter_ticks: int = _ticks(150)  # in a vigil, for each lantern to use up a moth
    dawn_ticks: int = _ticks(2400)  # with every lantern alight
    queen_speed_units: int = _number(80, 20, MAX_SPEED_UNITS)
    queen_follow_steps: int = _number(8, 2, 40)  # she waits for a flame that is further off
    queen_flight_steps: int = _number(6, 1, 40)  # how far a hunter drives her back

    thief_shy_steps: int = _number(6, 1, 20)  # it runs from a flame this near
    thief_tire_ticks: int = _ticks(0, 0)  # of running, to lose a unit of speed; 0 is never, and no lair
    boss_sight_cells: int = _number(7, 2, 20)
    paw_ticks: int = _ticks(48, WARNING_TICKS)
    charge_speed_units: int = _number(200, 20, CELL_UNITS // 4)
    stun_ticks: int = _ticks(240, WARNING_TICKS)
    wound_speed_units: int = _number(3, 0, 50)  # added to the boss's speed
    wound_points: int = _points(3000)
    quake_cells: int = _number(7, 1, 40)
    snuff_ticks: int = _ticks(150)

    breach_ticks: int = _ticks(150)  # until the water breaks in
    water_step_ticks: int = _ticks(36)  # for it to spread one cell
    shallow_ticks: int = _ticks(72, WARNING_TICKS)  # at least, before a wet cell is deep

    crumble_ticks: int = _ticks(WARNING_TICKS, WARNING_TICKS)
    pit_ticks: int = _ticks(240)
    turnstiles_shut: int = _number(0, 0, 1)  # if 1, a turnstile swings shut behind a flame
    moth_light_units: int = _number(0, 0, CELL_UNITS)  # how much further each moth of the train lights
    lantern_light_cells: int = _number(0, 0, 12)

    enrage_units: int = _number(0, 0, 50)  # added to the hunters' speed when the exit opens
    rekindle_ticks: int = _ticks(0, 0)  # from a catch to playing on; 0 ends the run instead
    safe_ticks: int = _ticks(120, 0)  # after that
    waits_after_catch: int = _number(0, 0, 1)  # if 1, the hunters stand off, and all waits for a move

    rush_ticks: int = _ticks(0, 0)  # how long a Rush lasts
    ready_ticks: int = _ticks(180, 0)  # its clock waits at most this long for the first move
    sweep_beats: int = _number(14, 1, 100)  # in each of a renewal's two sweeps
    top_pace: int = _number(0, 0, 1000)
    pace_train: int = _number(7, 1, 500)  # a delivery of this many adds one a moth
    short_train_pace: int = _number(1, 0, 500)  # and a shorter one adds this
    catch_pace_percent: int = _number(50, 0, 100)  # what a catch takes away
    scatter_pace: int = _number(2, 0, 1000)  # and a broken train
    pace_per_multiplier: int = _number(20, 1, 1000)  # of what a delivery pays
    pace_per_gear: int = _number(40, 1, 1000)  # each gear takes a tick off the flame's time for a cell
    pace_fade_ticks: int = _ticks(0, 0)  # in which it falls by one; 0 is never
    plenty_moths: int = _number(0, 0, 500)  # a half with this many resting does not renew; 0 is no limit
    fever_ticks: int = _ticks(0, 0)  # the last of a Rush; 0 is no fever
    fever_pace: int = _number(0, 0, 1000)  # by its start, everyone runs as if at this pace
    fever_times: int = _number(1, 1, 10)  # by which it multiplies what trains and sleepers pay
    sleepers_per_pace: int = _number(0, 0, 100)  # a burnt queue adds one for so many; 0 is never
    longest_queue: int = _number(30, 1, 100)  # more sleepers than this do not wake
    sleeper_points: int = _points(50)  # the nth that a blaze burns pays n times this

    revive_units: int = _units(CELL_UNITS * 2 // 3)  # how near a partner must come to an ember
    guard_ticks: int = _ticks(150)  # after a theft, nobody can take from the thief
    lunge_ticks: int = _ticks(35)
    lunge_speed_units: int = _number(172, 20, MAX_SPEED_UNITS)
    lunge_rest_ticks: int = _ticks(180)  # from the start of one to the next
    catch_points: int = _points(500)  # to a steered Minotaur


RANGES: dict[str, tuple[int, int]] = {value.name: value.metadata["range"] for value in fields(Tuning)}


class Stats(NamedTuple):
    """What one flame can do. It starts from `Tuning`'s fields of these names, and stands in for them."""

    run_speed_units: int
    reach_units: int
    moth_points: int
    moth_spacing_units: int
    moth_light_units: int
    moth_sparks: int
    near_miss_sparks: int
    blaze_sparks: int
    blaze_ticks: int
    burn_points: int
    dash_moths: int
    dash_ticks: int
    daze_ticks: int


def stats_from(tuning: Tuning) -> Stats:
    return Stats(*(getattr(tuning, name) for name in Stats._fields))


# Descent's rules, which a level file starts from unless it names others. So, like the defaults above, these
# never change once released: a later edition of the campaign lays its own values over them.
_DESCENT = Tuning(
    spark_points=0,
    max_multiplier=1,
    near_miss_points=0,
    near_miss_sparks=3,
    max_near_misses=40,  # or a patient player could charge blazes and burn hunters for ever
    escape_points=0,
    second_points=100,
    blaze_sparks=16,
    dash_moths=2,
    whole_train_moths=8,
    enrage_units=10,
    rekindle_ticks=45,
    waits_after_catch=1,
    safe_ticks=60,
    press_ticks=720,
    turnstiles_shut=1,
)
DARK_TUNING = {"moth_light_units": CELL_UNITS // 4, "lantern_light_cells": 5}
# fmt: off
_BY_GOAL = {
    "thief": {"blaze_sparks": 11, "moth_sparks": 2, "paid_burns": 12, "thief_tire_ticks": 6,
              "thief_shy_steps": 5},
    "flood": {"enrage_units": 0, "water_step_ticks": 48},
    "vigil": {"dawn_ticks": 1800},
    "climb": {"enrage_units": 0},
    "boss": {"blaze_sparks": 18, "moth_sparks": 2, "paid_burns": 12, "enrage_units": 0, "wake_ticks": 90,
             "whole_train_moths": 0},
}
_BY_BOSS = {
    "brinehorn": {"blaze_sparks": 4, "blaze_ticks": 90, "near_miss_sparks": 0, "boss_sight_cells": 12,
                  "flee_percent": 100, "paw_ticks": 42, "charge_speed_units": 212, "stun_ticks": 330,
                  "moth_sparks": 0},
    "bramble": {"blaze_sparks": 12, "moth_sparks": 1, "press_ticks": 540, "breath_ticks": 270},
    "marrow": {"blaze_sparks": 0},
    "slagjaw": {"blaze_sparks": 0, "boss_sight_cells": 12, "paw_ticks": 60, "stun_ticks": 110,
                "wound_speed_units": 5},
    "asterion": {"blaze_sparks": 20, "moth_sparks": 1, "burnt_ticks": 240},
}
# fmt: on


def descent_tuning(goal: str, boss: str = "", is_dark: bool = False, **usual: int) -> Tuning:
    """The goal and the boss are named as in a file. What they call for overrides `usual`."""
    dark = DARK_TUNING if is_dark else {}
    return replace(_DESCENT, **(usual | dark | _BY_GOAL.get(goal, {}) | _BY_BOSS.get(boss, {})))


# Rush's rules, which an arena's file starts from. These never change once released either.
_RUSH = Tuning(
    spark_points=0,
    max_multiplier=1,
    near_miss_points=0,
    near_miss_sparks=3,
    max_near_misses=40,
    blaze_sparks=24,
    burn_points=1000,
    dash_moths=2,
    turnstiles_shut=1,
    rekindle_ticks=75,
    rush_ticks=180 * TICKS_PER_SECOND,
    top_pace=103,
    pace_per_multiplier=8,
    pace_per_gear=28,
    pace_fade_ticks=6 * TICKS_PER_SECOND,
    fever_ticks=30 * TICKS_PER_SECOND,
    fever_pace=112,
    fever_times=2,
    short_train_pace=0,
    catch_pace_percent=33,
    sleepers_per_pace=2,
    moth_sparks=1,
    sleeper_points=100,
)


def arena_tuning(is_dark: bool) -> Tuning:
    return replace(_RUSH, moth_light_units=CELL_UNITS // 4, lantern_light_cells=4) if is_dark else _RUSH
