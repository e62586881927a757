"""Hashes of all that a state or an event held at commit 8272213.

Only plain values go in, in the order of the tables here. When a class or a field is renamed, rename it here
too. Never add, remove or reorder one: a field or an event that came later is left out of the hash.
"""

import zlib
from collections.abc import Mapping
from enum import Enum

from game.maze.grid import Maze
from game.maze.search import Search
from game.rules import events, state, world
from game.rules.scoring import stars

_PARTS = {
    state.State: "tick clock players hunters world loot tally lives outcome rush",
    state.Player: "runner train blaze item score is_out back_at safe_until guarded_until lunged_at",
    state.Runner: "at heading moving came_from held turn turn_ticks",
    state.Train: "moths trail",
    state.Blaze: "sparks ticks_left burns",
    state.Score: "points chain chain_until near_misses in_peril progressed",
    state.Hunter: "at heading id kind speed_units activity until lane has_rebounded",
    state.Tally: "keys gems needs last_lit moths longest_train delivery_points burns burn_points wounds"
    " twists_used exit_announced",
    state.Lives: "left lost back_at safe_until",
    state.Rush: "pace renewals",
    state.Renewal: "number beats_left walls turnstiles",
    world.World: "walls maze flame_maze shut_doors gates hedges cracks pits turnstiles water frozen_until"
    " snuffed_until",
    world.Gate: "side until",
    world.Pit: "cell until is_open",
    world.Turnstile: "cell is_upright",
    world.Water: "rises_at deep shallows",
    Maze: "width height exits blocks",
    Search: "seeker distance",
}
EVENTS = {
    events.Bumped: "seat direction",
    events.Gathered: "seat loot cell points",
    events.ChainRose: "seat multiplier",
    events.ChainBroke: "seat",
    events.NearMiss: "seat points",
    events.ItemUsed: "seat item",
    events.ItemRefused: "seat",
    events.ExitOpened: "seat",
    events.Caught: "seat hunter",
    events.Escaped: "seat",
    events.Rekindled: "seat",
    events.Scattered: "seat hunter flights",
    events.Delivered: "seat cell moths points",
    events.LanternLit: "seat cell",
    events.BlazeReady: "seat",
    events.BlazeRefused: "seat",
    events.Blazed: "seat",
    events.BlazeEnded: "seat",
    events.Burned: "seat hunter at points count",
    events.MothsArrived: "cells",
    events.Returned: "hunter",
    events.Enraged: "",
    events.Searched: "hunter found heading",
    events.Woke: "hunter",
    events.WallsChanged: "cells",
    events.GateMoved: "side shut",
    events.DoorMoved: "side shut",
    events.Froze: "",
    events.Thawed: "",
    events.SparksReturned: "cells",
    events.HedgeBurnt: "seat side",
    events.HedgeTrampled: "side",
    events.FloorCracked: "cell",
    events.FloorFell: "cell",
    events.FloorRose: "cell",
    events.HunterFell: "hunter at",
    events.Turned: "seat turnstile is_clockwise",
    events.Breached: "",
    events.WaterRose: "",
    events.BossPawed: "hunter",
    events.BossCharged: "hunter",
    events.BossCrashed: "hunter side",
    events.BossRecovered: "hunter",
    events.BossWounded: "seat at",
    events.BossFell: "seat at",
    events.Snuffed: "",
    events.RenewalBegan: "half",
    events.Swept: "half cells is_building",
    events.Regrown: "half",
    events.PaceChanged: "pace has_risen",
    events.CountedDown: "seconds",
    events.TimeUp: "",
    events.Revived: "seat ember",
    events.EmberDrifted: "seat was_at",
    events.Stole: "seat victim moths",
    events.TookLead: "seat",
    events.Lunged: "seat",
    events.LungeReady: "seat",
    events.Preyed: "seat moths catches points",
}
# A class's place in the tables stands for its name.
_LAYOUTS = {kind: (place, names.split()) for place, (kind, names) in enumerate((_PARTS | EVENTS).items())}
_PLAIN = {int, bool, str, bytes, type(None)}


class _Hasher:
    def __init__(self):
        self._known = {}  # by id, since most of a state is the very objects of the tick before

    def hash(self, value):
        if type(value) in _PLAIN:
            return value
        if id(value) not in self._known:
            self._known[id(value)] = value, zlib.crc32(repr(self._parts(value)).encode())
        return self._known[id(value)][1]

    def _parts(self, value):
        if type(value) in _LAYOUTS:
            place, names = _LAYOUTS[type(value)]
            return place, [self.hash(getattr(value, name)) for name in names]
        if isinstance(value, tuple | list):
            return [self.hash(each) for each in value]
        if isinstance(value, Enum):
            return value.value
        if isinstance(value, Mapping):
            return sorted((cell, loot.value) for cell, loot in value.items())
        return sorted(self.hash(each) for each in value)


def hash_of(moment):
    return f"{_Hasher().hash(moment):08x}"


def running_hashes(replay):
    """One for each tick. It covers every tick before too, so a difference cannot pass unseen."""
    hasher, total = _Hasher(), 0
    for run, happened in replay.play():
        known = [event for event in happened if type(event) in EVENTS]
        total = hasher.hash([total, run.state, known, len(stars(run.level, run.state))])
        yield f"{total:08x}"
