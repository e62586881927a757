"""A level that a program plays a tick at a time. `api.start` makes one; docs/bots.md is its manual."""

from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Any

from game.errors import InputError
from game.formats.files import save
from game.formats.replay_file import dump_replay
from game.formats.trace import event_names, in_cells, trace_line
from game.maze.grid import Direction, Side, beside
from game.maze.search import breadth_first, indices_in
from game.rules.events import Event
from game.rules.goal_phases.vigil import night_ticks_left
from game.rules.goals import is_lit, targets
from game.rules.hunters.rhythm import is_breathing
from game.rules.level import Level
from game.rules.loot import ITEMS, Loot
from game.rules.replay import Run
from game.rules.rush.pace import cell_ticks, flame_speed
from game.rules.scoring import stars
from game.rules.space import CELL_UNITS
from game.rules.state import Activity, Command, Hunter, State
from game.rules.tuning import MAX_RUN_TICKS
from game.rules.twists.light import flame_light
from game.rules.world import World

_HELD: dict[str | None, tuple[Direction, ...]] = {None: (), **{way.name.lower(): (way,) for way in Direction}}
_REMEMBERED_SEARCHES = 32


class Match:
    def __init__(self, level: Level, lives: int) -> None:
        # A search's answer holds until someone changes cell, and remembering it doubles a bot's speed.
        self._run = Run(level, lru_cache(_REMEMBERED_SEARCHES)(breadth_first), lives=lives)
        self._happened: list[Event] = []
        self._tiles = lru_cache(4)(level.tiles_of)

    @property
    def outcome(self) -> str:
        """One of "unfinished", "won", "caught" and, for a Rush, "finished"."""
        return self._run.state.outcome.value

    @property
    def stars(self) -> int:
        return len(stars(self._run.level, self._run.state))

    def step(
        self, direction: str | None = None, *, blaze: bool = False, item: bool = False, dash: bool = False
    ) -> list[str]:
        """Play one tick, holding "up", "down", "left", "right" or nothing. Returns its events' names."""
        if not isinstance(direction, str | None) or direction not in _HELD:
            raise InputError(f'a direction is "up", "down", "left", "right" or None, not {direction!r:.40}')
        if self._run.is_over:
            return []
        if self._run.state.tick >= MAX_RUN_TICKS:
            raise InputError(f"a match lasts at most {MAX_RUN_TICKS:,} ticks (one hour)")
        action = item if self._run.state.players[0].item else dash  # one button does both
        self._happened = self._run.advance(Command(_HELD[direction], bool(action), blaze=bool(blaze)))
        return event_names(self._happened)

    def observe(self) -> dict[str, Any]:
        """A fresh copy of the level as it is now, made of what JSON holds."""
        level, state = self._run.level, self._run.state
        lying: dict[Loot, list[list[int]]] = {loot: [] for loot in Loot}
        for cell, loot in state.loot.items():
            lying[loot].append(list(cell))
        item, speed_units = (
            state.players[0].item,
            flame_speed(level.tuning, state.players[0].stats, state.rush.pace),
        )
        return (
            trace_line(self._run, self._happened)
            | {
                "tiles": list(self._tiles(state.world.maze)),
                "moths": sorted(lying[Loot.MOTH]),
                "lanterns": [
                    {"cell": list(lantern.cell), "needs": needs, "lit": is_lit(level, state.tally, number)}
                    for number, (lantern, needs) in enumerate(
                        zip(level.lanterns, state.tally.needs, strict=True)
                    )
                ],
                "goals": [list(cell) for cell in targets(level, state)],
                "exit": list(level.exit),
                "sparks": sorted(lying[Loot.SPARK]),
                "gems": sorted(lying[Loot.GEM]),
                "doors": [_cells_either_side(door.side) for door in level.doors],
                "clock": state.clock,
                "items": [{"kind": loot.value, "cell": cell} for loot in ITEMS for cell in lying[loot]],
                "item": item.value if item else None,
                "hunters": [_seen_hunter(hunter, speed_units) for hunter in state.hunters],
                "cell_ticks": cell_ticks(level.tuning, state.players[0].stats, state.rush.pace),
                "blaze_ticks": state.players[0].blaze.ticks_left,
                "can_dash": state.players[0].can_dash,
                "dash_ticks": state.players[0].dash_ticks_left,
                "pressing": not is_breathing(level, state.tally, state.clock),
                "waiting": state.lives.is_waiting,
                "night_ticks": night_ticks_left(level, state.tally),
                "lives": state.lives.left,
                "par_ticks": level.par_ticks,
                "star_train": level.star_train,
                "goal": level.goal.value,
                "wounds_left": len(level.boss_phases) - state.tally.wounds,
                "light": flame_light(level, state).reach_units / CELL_UNITS if level.light_cells else None,
            }
            | _seen_world(state.world)
            | _seen_fight(level, state)
        )

    def save(self, path: str | PathLike[str]) -> None:
        """Write the run so far as a replay, whole or not at all."""
        save(Path(path), dump_replay(self._run.replay()))


def _seen_hunter(hunter: Hunter, flame_speed_units: int) -> dict[str, Any]:
    percent = round(100 * hunter.speed_units / flame_speed_units)
    seen: dict[str, Any] = {"kind": hunter.kind.value, "mode": hunter.activity.value, "speed": percent}
    if hunter.activity is Activity.BURNT:
        seen["mark"] = in_cells(hunter.at)
    if hunter.lane:
        seen["lane"] = [list(cell) for cell in hunter.lane]
    return seen


def _seen_world(world: World) -> dict[str, Any]:
    def cells(bits: int) -> list[list[int]]:
        return [list(divmod(index, world.walls.width)) for index in indices_in(bits)][::-1]

    return {
        "hedges": [_cells_either_side(side) for side in sorted(world.hedges)],
        "cracks": [list(cell) for cell in sorted(world.cracks)],
        "pits": [list(pit.cell) for pit in world.pits if pit.is_open],
        "arms": [_cells_either_side(arm) for turnstile in world.turnstiles for arm in turnstile.arms],
        "water": cells(world.water.deep),
        "shallows": cells(world.water.wet & ~world.water.deep),
    }


def _seen_fight(level: Level, state: State) -> dict[str, Any]:
    boss, player = level.boss, state.players[0]
    fight = boss and {
        "name": boss.name,
        "button": boss.button(level, state, player),
        "avoid": [list(cell) for cell in boss.avoided(level, state, player)],
        **boss.seen(level, state),
    }
    hazards = [
        {
            "cells": [list(cell) for cell in hazard.cells],
            "hurts_in": max(0, hazard.hurts_from - state.clock),
            "ends_in": hazard.until - state.clock,
        }
        for hazard in state.world.hazards
    ]
    return {"boss": fight, "hazards": hazards}


def _cells_either_side(side: Side) -> list[list[int]]:
    return [list(side[0]), list(beside(*side))]
