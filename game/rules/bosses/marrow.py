"""Marrow: a skull and ribs, borne up by a train of stolen moths. Take them back, and drop it down a pit.

Each dash through its train frees some of the moths and breaks a pair of its ribs. With the last pair it
falls to the floor, and comes after a flame too fast to stop for a broken slab. From the second phase it sends
spikes along the corridors. In the third its train bristles, and its pack joins it.
"""

from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import Any, ClassVar, NamedTuple

from game.language import _
from game.maze.grid import Cell, Maze
from game.maze.search import Search, bits, cells_in, distances, rings
from game.rules.boss import PHASES, Boss, Button
from game.rules.bosses.fight import boss_place, wound
from game.rules.bosses.marrow_body import Path, followed, laid_out, train_cells
from game.rules.bosses.marrow_spikes import BARBS_PHASE, cast
from game.rules.events import BossMoved, Gathered, MothsArrived
from game.rules.hunters.tactics import Pursuit, Tactic
from game.rules.hunters.touching import catch_flame, daze
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.player.lanterns import deliver
from game.rules.player.trains import moth_points, settle_far_from, touches
from game.rules.space import CELL_UNITS, centre, gap, locate, nearest_cell
from game.rules.state import Activity, Hunter, Player, State, boss_in
from game.rules.tick import Tick
from game.rules.twists.cracks import open_pit

RIBS_BY_PHASE = (2, 3, 3)  # pairs
MOTHS_PER_RIB = 3  # that it starts with, and is left with by a dash
STOLEN_MOTHS = 4  # the most that it holds beyond those
_MOST_DASH_MOTHS = 3
LEAST_MOTHS = 16  # so that with all that it can steal gone, one of four flames can still dash
_CAST_TICKS, _CAST_REST_TICKS = 66, 240
_HEAD_ON_UNITS = CELL_UNITS * 3
_SINKING_UNITS = CELL_UNITS // 4  # from a pit's centre. No stride is long enough to step over it.


class Stance(Enum):
    TRAILING = "trailing"  # its train is out. It looks for moths, and then for a flame.
    COILED = "coiled"  # it has drawn its train in, and hunts
    GROUNDED = "grounded"  # it hunts, and then crawls off for a moth to rise by
    SINKING = "sinking"


STANCE_TICKS = {Stance.TRAILING: 300, Stance.COILED: 220, Stance.GROUNDED: 600, Stance.SINKING: 105}
_SPEED_PERCENTS = {Stance.TRAILING: 100, Stance.COILED: 110, Stance.GROUNDED: 116}


class Fight(NamedTuple):
    stance: Stance
    until: int  # when the stance ends, or comes to its second part
    path: Path
    ribs: int
    captives: int
    casts_from: int = 0  # spikes or barbs

    @property
    def room(self) -> int:
        """For more moths."""
        return self.ribs * MOTHS_PER_RIB + STOLEN_MOTHS - self.captives

    @property
    def train(self) -> Path:
        """The cells on which a dash cuts it."""
        return train_cells(self.path, self.captives) if self.stance is Stance.TRAILING else ()

    @property
    def loose_moths(self) -> int:
        """That the next cut frees."""
        return self.captives - (self.ribs - 1) * MOTHS_PER_RIB

    def turned(self, stance: Stance, clock: int) -> "Fight":
        return self._replace(stance=stance, until=clock + STANCE_TICKS[stance])

    def wants_moths(self, clock: int) -> bool:
        if self.stance is Stance.GROUNDED:
            return clock >= self.until
        return self.stance is Stance.TRAILING and clock < self.until


@dataclass(frozen=True)
class Marrow(Boss):
    name: ClassVar[str] = "marrow"
    pack_joins_after: ClassVar[int] = BARBS_PHASE
    risks_train: ClassVar[bool] = True

    def begin(self, level: Level) -> Fight:
        cell = next(hunter.cell for hunter in level.hunters if hunter.kind.is_boss)
        return _whole(0, Stance.TRAILING, level.tuning.wake_ticks, laid_out(level.maze, (cell,)))

    def check(self, level: Level) -> None:
        barriers = level.hedges or level.turnstiles or level.doors
        dash = _("Marrow needs a dash that costs from 1 to {cost} moths (dash_moths)")
        for is_met, need in (
            (not barriers, _("Marrow needs a level with no hedges, turnstiles or doors")),
            (bool(level.cracks), _("Marrow needs a cracked slab to fall through")),
            (len(level.moths) >= LEAST_MOTHS, _("Marrow needs at least {moths} moths")),
            (1 <= level.stats.dash_moths <= _MOST_DASH_MOTHS, dash),
        ):
            self.require(is_met, need, moths=LEAST_MOTHS, cost=_MOST_DASH_MOTHS)

    def on_tick(self, tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Hunter:
        fight: Fight = tick.fight
        if fight.stance is Stance.SINKING:
            return boss
        if boss.activity is Activity.STANDING and tick.clock > boss.until:
            boss = boss._replace(activity=Activity.HUNTING)
        may_cast = fight.stance is Stance.TRAILING and tick.clock >= fight.casts_from
        if may_cast and boss.activity is Activity.HUNTING and cast(tick, pursuits, fight.path, fight.train):
            tick.fight = fight._replace(casts_from=tick.clock + _CAST_REST_TICKS)
            return boss._replace(activity=Activity.STANDING, until=tick.clock + _CAST_TICKS)
        speed_units = tick.level.hunters[boss.id].speed_units * _SPEED_PERCENTS[fight.stance] // 100
        return boss if speed_units == boss.speed_units else boss._replace(speed_units=speed_units)

    def tactic_now(self, tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Tactic:
        """It takes no heed of pits. With its train out it cannot turn round, so behind it is safe."""
        fight, walls = tick.fight, tick.world.walls
        behind = fight.path[1:2] if fight.stance is Stance.TRAILING else ()
        moth = _nearest_moth(tick, fight.path if behind else ()) if fight.wants_moths(tick.clock) else None
        return partial(_search, walls, moth, behind)

    def on_touch(self, tick: Tick, seat: int, place: int) -> None:
        if tick.fight.stance is not Stance.SINKING:
            catch_flame(tick, seat, place)

    def on_dash(self, tick: Tick, seat: int, place: int) -> None:
        if tick.fight.stance is not Stance.SINKING:
            daze(tick, seat, place)

    def on_burn(self, tick: Tick, seat: int, place: int) -> None:
        """Bone does not burn."""

    def breaks_trains(self, tick: Tick) -> bool:
        """Moths fly over it once it is on the floor."""
        return bool(tick.fight.ribs)

    def on_tick_end(self, tick: Tick) -> None:
        place, walls = boss_place(tick), tick.world.walls
        path = followed(walls, tick.fight.path, tick.hunters[place].at)
        tick.fight = fight = tick.fight._replace(path=path)
        alight = [seat for seat in tick.seats if not tick.players[seat].is_out]
        if fight.stance is Stance.SINKING:
            if tick.clock >= fight.until:
                _climb_out(tick, (alight or tick.seats)[0], place)
            return
        if fight.stance is Stance.COILED and tick.clock >= fight.until:
            tick.fight = fight.turned(Stance.TRAILING, tick.clock)._replace(path=laid_out(walls, path))
            tick.events.append(BossMoved("uncoiled", path[:1]))
        for seat in alight:
            player = tick.players[seat]
            if player.dash_ticks_left and nearest_cell(player.runner.at) in tick.fight.train:
                _cut_train(tick, seat, place)
        if tick.hunters[place].activity is Activity.HUNTING:
            _swallow(tick, tick.hunters[place])
            for seat in alight:
                _steal(tick, seat, tick.hunters[place])
        if tick.fight.stance is Stance.GROUNDED:
            _sink(tick, place)

    def targets(self, level: Level, state: State, player: Player) -> list[Cell]:
        """Moths for a dash, then its train, then a slab, and then the far side of that."""
        fight: Fight = state.fight
        if fight.stance is Stance.GROUNDED:
            return _lures(state, player)
        if self.is_quarry(level, state, player):
            return list(fight.train[2:] or fight.train)
        return state.lying(Loot.MOTH) or list(level.moths)

    def button(self, level: Level, state: State, player: Player) -> Button | None:
        """In its train, but for the last cell, which it may be just leaving. Or else head on."""
        at, boss = player.runner.at, boss_in(state)
        if not (boss and player.can_dash and self.is_quarry(level, state, player)):
            return None
        is_near = gap(state.world.flame_maze, at, boss.at, _HEAD_ON_UNITS) < _HEAD_ON_UNITS
        return "dash" if is_near or nearest_cell(at) in state.fight.train[:-1] else None

    def is_quarry(self, level: Level, state: State, player: Player) -> bool:
        is_armed = player.dash_ticks_left or player.train.moths >= _moths_wanted(level, state, player)
        return bool(state.fight.train and is_armed)

    def headway(self, state: State) -> int:
        return int(state.fight.ribs)

    def seen(self, level: Level, state: State) -> dict[str, Any]:
        fight: Fight = state.fight
        train = [list(cell) for cell in fight.train]
        return {"stance": fight.stance.value, "ribs": fight.ribs, "captives": fight.captives, "train": train}


def _whole(wounds: int, stance: Stance, clock: int, path: Path) -> Fight:
    ribs = RIBS_BY_PHASE[wounds]
    return Fight(stance, clock + STANCE_TICKS[stance], path, ribs, ribs * MOTHS_PER_RIB)


def _search(walls: Maze, moth: Cell | None, behind: Path, pursuit: Pursuit, cell: Cell) -> Search:
    """For the moth, or else the flame. If that is right behind it, it swims on and comes round."""
    target, onward = moth or pursuit.prey, [each for each in walls.neighbours(cell) if each not in behind]
    if target in behind and onward:
        target = onward[0]
    found = pursuit.search(walls, target, cell, behind)
    return pursuit.search(walls, target, cell) if found.distance is None else found


def _nearest_moth(tick: Tick, passed: Path) -> Cell | None:
    """With no room for another, it still goes from one to the next."""
    walls = tick.world.walls
    moths = bits(walls, tick.loot.cells_with(Loot.MOTH)) & ~bits(walls, passed[tick.fight.room > 0 :])
    found = next((ring & moths for ring in rings(walls, tick.fight.path[:1]) if ring & moths), 0)
    return next(cells_in(walls, found), None)


def _swallow(tick: Tick, boss: Hunter) -> None:
    """One moth is enough to lift it off the floor."""
    fight, cell = tick.fight, nearest_cell(boss.at)
    if not (fight.wants_moths(tick.clock) and fight.room and tick.loot.get(cell) is Loot.MOTH):
        return
    tick.loot = tick.loot.without(cell)
    tick.events.append(BossMoved("swallowed", (cell,)))
    if fight.stance is Stance.GROUNDED:
        tick.fight = fight.turned(Stance.TRAILING, tick.clock)._replace(ribs=1)
        tick.events.append(BossMoved("rose", (cell,)))
    tick.fight = tick.fight._replace(captives=fight.captives + 1)


def _steal(tick: Tick, seat: int, boss: Hunter) -> None:
    """From where it bites a train, but never those that a dash needs. The shared rules scatter the rest."""
    fight, player = tick.fight, tick.players[seat]
    if not fight.ribs or player.dash_ticks_left or tick.is_safe(seat):
        return
    for _place, bitten in touches(tick.tuning, player, [boss.at]):
        kept = max(bitten, player.stats.dash_moths, player.train.moths - fight.room)
        if stolen := moth_points(player)[kept:]:
            tick.players[seat] = player._replace(train=player.train._replace(moths=kept))
            tick.fight = fight._replace(captives=fight.captives + len(stolen))
            tick.events.append(BossMoved("stole", tuple(map(nearest_cell, stolen))))


def _cut_train(tick: Tick, seat: int, place: int) -> None:
    """It cannot grow its ribs back, so that a slow player gains ground too."""
    fight, player = tick.fight, tick.players[seat]
    freed, train = fight.loose_moths, fight.train
    tick.players[seat] = player._replace(train=player.train._replace(moths=player.train.moths + freed))
    tick.events += [Gathered(seat, Loot.MOTH, train[-1 - moth % len(train)], 0) for moth in range(freed)]
    tick.events.append(BossMoved("cut", train))
    fight = fight._replace(ribs=fight.ribs - 1, captives=fight.captives - freed)
    tick.fight = fight.turned(Stance.COILED if fight.ribs else Stance.GROUNDED, tick.clock)
    if not fight.ribs:
        tick.events.append(BossMoved("grounded", train[:1]))
    tick.world = tick.world._replace(hazards=())
    daze(tick, seat, place)


def _sink(tick: Tick, place: int) -> None:
    """Into a slab that a flame has broken. Its pack flees. Every train dives in, and pays as at a lantern."""
    boss = tick.hunters[place]
    cell, _, units = locate(boss.at)
    pit = next((pit for pit in tick.world.pits if pit.cell == cell), None)
    is_held_up = any(nearest_cell(player.runner.at) == cell for player in tick.players)
    if not pit or units > _SINKING_UNITS or is_held_up:
        return
    if not pit.is_open:
        open_pit(tick, pit)
    tick.fight = tick.fight.turned(Stance.SINKING, tick.clock)
    tick.hunters[place] = boss._replace(at=centre(cell), activity=Activity.STANDING)
    tick.lives = tick.lives._replace(safe_until=max(tick.lives.safe_until, tick.fight.until))
    tick.events.append(BossMoved("sank", (cell,)))
    for seat in tick.seats:
        if tick.players[seat].train.moths:
            deliver(tick, seat, cell, is_tail_first=True)


def _climb_out(tick: Tick, seat: int, place: int) -> None:
    """With new ribs and new captives. Fresh moths make up the crypt's number."""
    wound(tick, seat)
    if tick.tally.wounds == PHASES:
        return
    cell, wakes_at = tick.fight.path[0], tick.clock + tick.tuning.wake_ticks
    tick.fight = _whole(tick.tally.wounds, Stance.COILED, tick.clock, (cell,))
    tick.hunters[place] = tick.hunters[place]._replace(activity=Activity.WAKING, until=wakes_at)
    left = len(tick.loot.cells_with(Loot.MOTH)) + sum(player.train.moths for player in tick.players)
    tick.events.append(MothsArrived(settle_far_from(tick, cell, max(0, len(tick.level.moths) - left))))


def _moths_wanted(level: Level, state: State, player: Player) -> int:
    """A dash's worth. Before the fight's last cut, enough for the star too, while any are lying."""
    fight, cost = state.fight, player.stats.dash_moths
    is_last = state.tally.wounds == PHASES - 1 and fight.ribs == 1
    if is_last and state.tally.longest_train < level.star_train and state.loot.has_any(Loot.MOTH):
        return cost + max(0, level.star_train + cost - int(fight.loose_moths))  # and one dash to spare
    return cost


def _lures(state: State, player: Player) -> list[Cell]:
    """Where its shortest way to the flame is over a broken slab. Until then, the slabs to break."""
    world, here = state.world, nearest_cell(player.runner.at)
    walls, skull = world.walls, state.fight.path[0]
    broken = tuple(pit.cell for pit in world.pits if pit.cell != skull)
    direct, by_flame = distances(walls, skull), distances(walls, here)
    if broken:
        around = distances(walls, skull, closed=broken)
        beyond = [cell for cell in walls.open_cells() if around[at := walls.index(cell)] != direct[at]]
        if here in beyond and (firm := [cell for cell in beyond if cell not in broken]):
            return firm
    whole = sorted(world.cracks.difference(broken)) or sorted(world.cracks)
    return [cell for cell in whole if by_flame[at := walls.index(cell)] < direct[at]] or whole
