"""Hashes of all that a state or an event held in each version of the replay format.

Only plain values go in, in the order of the tables here. When a class or a field is renamed, rename it here
too. Never add, remove or reorder one: a field or an event that came later goes in the next version's table.

`python -m tests.released.hashing FILE.replay` pins a new replay, by writing FILE.hashes.
"""

import sys
import zlib
from collections.abc import Mapping
from enum import Enum
from itertools import islice
from pathlib import Path

from game.formats.replay_file import read_replay
from game.maze.grid import Maze
from game.maze.search import Search
from game.rules import charm, events, state, tuning, world
from game.rules.bosses import asterion, bramble, bramble_hedges, brinehorn, marrow, slagjaw
from game.rules.scoring import stars
from game.rules.space import TICKS_PER_SECOND

VERSION_2 = {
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
_ADDED_IN_3 = {
    state.State: "queen fight",
    state.Player: "stats dash_ticks_left has_dashed counters",
    state.Tally: "night_ticks has_queen_left",
    state.Lives: "is_waiting forfeited",
    state.Rush: "asleep queue burnt burnt_points most_burnt sleeper_points least_pace",
    state.Renewal: "blocks",
    state.Queen: "runner is_following wakes_from",
    state.Queue: "trail along harmless_until tires_at fuse_along",
    world.World: "hazards",
    world.Gate: "stops_flames",
    world.Hazard: "kind cells shown_from hurts_from until",
    tuning.Stats: "run_speed_units reach_units moth_points moth_spacing_units moth_light_units moth_sparks"
    " near_miss_sparks blaze_sparks blaze_ticks burn_points dash_moths dash_ticks daze_ticks",
    charm.Bonus: "moths plus times cause",
    brinehorn.Fight: "burns sparks",
    bramble.Fight: "move_at lash_at moves hedges perched longest_train fuse",
    bramble.Fuse: "seat cell lit_at",
    bramble_hedges.Hedge: "cell grows_at withers_at is_grown",
    marrow.Fight: "stance until path ribs captives casts_from",
    slagjaw.Fight: "fuel hot_until stoker moths_fed set_cells trodden",
    asterion.Snuffing: "burning reaching_for gazes_at lightings snuffs spent_at",
    events.Delivered: "multiplier bonuses",
    events.Dashed: "seat flights",
    events.DashRefused: "seat",
    events.KeptWhole: "seat",
    events.Dazed: "seat hunter at",
    events.CharmFired: "seat charm at reach_cells targets moths points is_counted",
    events.LanternRefused: "seat cell",
    events.LanternWentOut: "cell",
    events.QueenWoke: "seat",
    events.QueenStruck: "hunter was_at",
    events.QueenLeft: "",
    events.FellBack: "",
    events.Pressed: "",
    events.BossMoved: "move cells",
    events.SleeperWoke: "seat cell count",
    events.QueueDazed: "seat",
    events.QueueLost: "seat sleepers",
    events.TurnedRound: "seat",
    events.SleeperBurned: "seat at points count",
    events.QueueBurned: "seat count points",
    events.FeverBegan: "",
}
VERSION_3 = VERSION_2 | {kind: f"{VERSION_2.get(kind, '')} {names}" for kind, names in _ADDED_IN_3.items()}
_PLAIN = {int, bool, str, bytes, type(None)}


class _Hasher:
    def __init__(self, table):
        # A class's place in the table stands for its name.
        self._layouts = {kind: (place, names.split()) for place, (kind, names) in enumerate(table.items())}
        self._known = {}  # by id, since most of a state is the very objects of the tick before

    def hash(self, value):
        if type(value) in _PLAIN:
            return value
        if id(value) not in self._known:
            self._known[id(value)] = value, zlib.crc32(repr(self._parts(value)).encode())
        return self._known[id(value)][1]

    def _parts(self, value):
        if type(value) in self._layouts:
            place, names = self._layouts[type(value)]
            return place, [self.hash(getattr(value, name)) for name in names]
        if isinstance(value, tuple | list):
            return [self.hash(each) for each in value]
        if isinstance(value, Enum):
            return value.value
        if isinstance(value, Mapping):
            return sorted((cell, loot.value) for cell, loot in value.items())
        return sorted(self.hash(each) for each in value)


def hash_of(moment, table):
    return f"{_Hasher(table).hash(moment):08x}"


def running_hashes(replay, table):
    """With each tick's state and events. Each covers every tick before, so no difference passes unseen."""
    hasher, total = _Hasher(table), 0
    for run, happened in replay.play():
        known = [event for event in happened if type(event) in table]
        total = hasher.hash([total, run.state, known, len(stars(run.level, run.state))])
        yield f"{total:08x}", run.state, happened


def check_every_tick(path, table):
    """Against the hashes beside the replay. Returns all its events."""
    *seconds, last = path.with_suffix(".hashes").read_text().split()
    ticks = zip(running_hashes(read_replay(path), table), bytes.fromhex("".join(seconds)), strict=True)
    all_events = []
    for (played, now, happened), low_byte in ticks:
        assert played.endswith(f"{low_byte:02x}"), f"{path.name} differs at tick {now.tick}"
        all_events += happened
    assert played == last, f"{path.name} differs"
    return all_events


def pin(path):
    """It replaces no file."""
    hashes = [played for played, _, _ in running_hashes(read_replay(path), VERSION_3)]
    low_bytes = (played[-2:] for played in hashes)
    seconds = iter(lambda: "".join(islice(low_bytes, TICKS_PER_SECOND)), "")
    with path.with_suffix(".hashes").open("x", newline="\n") as file:
        print(*seconds, hashes[-1], sep="\n", file=file)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        pin(Path(name))
