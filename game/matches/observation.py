"""What a program is shown of a level. docs/bots.md lists the keys, which scripts rely on."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from game.formats.trace import in_cells, trace_line
from game.maze.grid import Cell, Side, beside
from game.maze.search import cells_in
from game.rules.events import Event
from game.rules.goal_phases.vigil import night_ticks_left
from game.rules.goals import is_lit, targets
from game.rules.hunters.rhythm import is_breathing
from game.rules.level import Level
from game.rules.loot import ITEMS, Loot
from game.rules.replay import Run
from game.rules.rush.pace import cell_ticks, flame_speed
from game.rules.space import CELL_UNITS
from game.rules.state import Activity, Hunter, State
from game.rules.twists.light import flame_light
from game.rules.world import World


def observation(run: Run, happened: list[Event]) -> dict[str, Any]:
    level, state, player = run.level, run.state, run.state.players[0]
    speed_units = flame_speed(level.tuning, player.stats, state.rush.running_pace)
    return {
        **trace_line(run, happened),
        "tiles": level.tiles_of(state.world.maze),
        "moths": _lists(state.lying(Loot.MOTH)),
        "lanterns": [
            {"cell": list(lantern.cell), "needs": needs, "lit": is_lit(level, state.tally, number)}
            for number, (lantern, needs) in enumerate(zip(level.lanterns, state.tally.needs, strict=True))
        ],
        "goals": _lists(targets(level, state)),
        "exit": list(level.exit),
        "sparks": _lists(state.lying(Loot.SPARK)),
        "gems": _lists(state.lying(Loot.GEM)),
        "doors": [_cells_either_side(door.side) for door in level.doors],
        "clock": state.clock,
        "items": [{"kind": loot.value, "cell": [*cell]} for loot in ITEMS for cell in state.lying(loot)],
        "item": player.item and player.item.value,
        "hunters": [_seen_hunter(hunter, speed_units) for hunter in state.hunters],
        "cell_ticks": cell_ticks(level.tuning, player.stats, state.rush.running_pace),
        "blaze_ticks": player.blaze.ticks_left,
        "can_dash": player.can_dash,
        "charms": [charm.name for charm in level.build_of(0)],
        "dash_ticks": player.dash_ticks_left,
        "pressing": not is_breathing(level, state.tally, state.clock),
        "waiting": state.lives.is_waiting,
        "night_ticks": night_ticks_left(level, state.tally),
        "lives": state.lives.left,
        "par_ticks": level.par_ticks,
        "star_train": level.star_train,
        "goal": level.goal.value,
        "wounds_left": len(level.boss_phases) - state.tally.wounds,
        "light": flame_light(level, state).reach_units / CELL_UNITS if level.light_cells else None,
        **_seen_world(state.world),
        **_seen_fight(level, state),
    }


def _seen_hunter(hunter: Hunter, flame_speed_units: int) -> dict[str, Any]:
    percent = round(100 * hunter.speed_units / flame_speed_units)
    seen: dict[str, Any] = {"kind": hunter.kind.value, "mode": hunter.activity.value, "speed": percent}
    if hunter.activity is Activity.BURNT:
        seen["mark"] = in_cells(hunter.at)
    if hunter.lane:
        seen["lane"] = _lists(hunter.lane)
    return seen


def _seen_world(world: World) -> dict[str, Any]:
    def cells(bits: int) -> list[list[int]]:
        return _lists(cells_in(world.walls, bits))[::-1] if bits else []

    return {
        "hedges": [[[*cell], [*beyond]] for cell, beyond in _in_order(world.hedges)],
        "cracks": _lists(sorted(world.cracks)),
        "pits": [list(pit.cell) for pit in world.pits if pit.is_open],
        "arms": [_cells_either_side(arm) for arm in world.flames_own_ways],
        "water": cells(world.water.deep),
        "shallows": cells(world.water.wet & ~world.water.deep),
    }


def _seen_fight(level: Level, state: State) -> dict[str, Any]:
    boss, player = level.boss, state.players[0]
    fight = boss and {
        "name": boss.name,
        "button": boss.button(level, state, player),
        "avoid": _lists(boss.avoided(level, state, player)),
        **boss.seen(level, state),
    }
    hazards = [
        {
            "cells": _lists(hazard.cells),
            "hurts_in": max(0, hazard.hurts_from - state.clock),
            "ends_in": hazard.until - state.clock,
        }
        for hazard in state.world.hazards
    ]
    return {"boss": fight, "hazards": hazards}


def _lists(cells: Iterable[Cell]) -> list[list[int]]:
    return [[row, col] for row, col in cells]


def _cells_either_side(side: Side) -> list[list[int]]:
    return [[*side[0]], [*beside(*side)]]


@lru_cache(4)
def _in_order(sides: frozenset[Side]) -> list[tuple[Cell, Cell]]:
    return [(side[0], beside(*side)) for side in sorted(sides)]
