"""Slagjaw cannot be touched. Feed the furnace, and set turnstiles to bank its charge into it.

From its second phase it leaves slag burning along its lane. In its third, a charge must be banked twice.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

from game.errors import InputError
from game.language import _
from game.maze.grid import LEFT, OPPOSITE, RIGHT, Cell, Direction, beside, direction_to
from game.maze.search import Search, breadth_first
from game.rules.boss import Boss
from game.rules.bosses.fight import boss_place, threaten, wound
from game.rules.bosses.slagjaw_turnstiles import (
    SHORTEST_AVENUE_CELLS,
    Trap,
    Turnstile,
    banked_lane,
    ring_and_spurs,
    ring_corners,
    traps,
)
from game.rules.events import BossMoved, MothsArrived
from game.rules.hunters.charge import paw, run_charge, sighted, stun
from game.rules.hunters.tactics import Pursuit, Tactic, going_to
from game.rules.hunters.touching import catch_flame
from game.rules.lanes import lane
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.player.lanterns import deliver
from game.rules.player.trains import settle_far_from
from game.rules.space import centre, nearest_cell
from game.rules.state import Activity, Hunter, Player, State, boss_in
from game.rules.tick import Tick
from game.rules.tuning import WARNING_TICKS
from game.rules.world import World

SLAG_PHASE, TWO_BANK_PHASE = 1, 2  # counted from 0, as wounds are
SLAG_TICKS = 150
_LEAST_HEAT_TICKS = 300
_SCALDED_TICKS = 150  # for which it lies in the furnace after a wound
_PAID_FEEDS = 3  # in a phase, or letting the furnace go cold would pay for ever
_BAIT_CELLS = 2  # beyond a turnstile


class Fight(NamedTuple):
    fuel: int = 0  # moths in the cold furnace
    hot_until: int = 0  # a reading of the clock
    stoker: int = 0  # the seat that lit it, which is paid for the wound
    moths_fed: int = 0  # in this phase
    set_cells: frozenset[Cell] = frozenset()  # of the turnstiles that are set
    trodden: frozenset[Cell] = frozenset()  # of those that a flame is on


def is_hot(fight: Fight, clock: int) -> bool:
    return clock < fight.hot_until


@dataclass(frozen=True)
class Slagjaw(Boss):
    name = "slagjaw"
    spares_blaze = True
    risks_train = True

    furnace: Cell
    corner: Cell  # of the ring; the last phase has turnstiles there and at the corner opposite
    feed_moths: int  # to light the furnace
    heat_ticks: int  # for which it then burns

    def begin(self, level: Level) -> Fight:
        return Fight()

    def check(self, level: Level) -> None:
        has_ring = all(map(level.maze.is_open, ring_and_spurs(self.furnace)))
        self.require(has_ring, _("Slagjaw’s furnace needs an open ring and four spurs"))
        if self.corner not in (corners := ring_corners(self.furnace)):
            raise InputError(
                _("Slagjaw's corner must be one of {corners}, not {corner}").format(
                    corners=corners, corner=self.corner
                )
            )
        bare = World(level.maze, level.maze, level.maze)
        has_avenues = all(_is_avenue(bare, cell, RIGHT) for cell in corners)
        for is_met, need in (
            (has_avenues, _("Slagjaw’s ring needs two avenues of at least {cells} cells")),
            (len(level.moths) >= self.feed_moths, _("Slagjaw’s furnace needs {moths} moths")),
        ):
            self.require(is_met, need, cells=SHORTEST_AVENUE_CELLS, moths=self.feed_moths)
        if self.heat_ticks < _LEAST_HEAT_TICKS:
            raise InputError(
                _("Slagjaw's heat_ticks must be at least {least}").format(least=_LEAST_HEAT_TICKS)
            )

    def traps(self, wounds: int) -> tuple[Trap, ...]:
        return traps(self.furnace, self.corner, wounds >= TWO_BANK_PHASE)

    def turnstiles(self, wounds: int) -> list[Turnstile]:
        return [each for trap in self.traps(wounds) for each in trap]

    def arrows(self, fight: Fight, wounds: int) -> dict[Cell, Direction]:
        """Of the turnstiles that are set."""
        return {cell: arrow for cell, arrow in self.turnstiles(wounds) if cell in fight.set_cells}

    def is_bound_for_furnace(self, cells: tuple[Cell, ...]) -> bool:
        """Whether a lane ends at one of its mouths, facing in."""
        return len(cells) > 1 and beside(cells[-1], direction_to(cells[-2], cells[-1])) == self.furnace

    # The hunter's part

    def on_tick(self, tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Hunter:
        if boss.activity is Activity.HUNTING:
            way = sighted(tick, pursuits, boss) if tick.clock >= tick.world.frozen_until else None
            if way and _is_avenue(tick.world, nearest_cell(boss.at), way):
                return self._aimed(tick, paw(tick, boss, way))
            return boss
        if boss.activity is not Activity.CHARGING:
            return run_charge(tick, pursuits, boss, self._crash)
        cell = nearest_cell(boss.at)
        onward = boss.lane[boss.lane.index(cell) + 1 :]
        facing = boss._replace(heading=direction_to(cell, onward[0])) if onward else boss
        moved = run_charge(tick, pursuits, facing, self._crash)
        if moved.lane and nearest_cell(moved.at) != cell:
            _leave(tick, cell)
        return moved

    def _aimed(self, tick: Tick, boss: Hunter) -> Hunter:
        arrows = self.arrows(tick.fight, tick.tally.wounds)
        start = nearest_cell(boss.at)
        return boss._replace(lane=banked_lane(tick.world.maze, start, boss.heading, arrows, self.furnace))

    def _crash(self, tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Hunter:
        if beside(nearest_cell(boss.at), boss.heading) != self.furnace or not is_hot(tick.fight, tick.clock):
            return stun(tick, boss)
        tick.events.append(BossMoved("scalded", (self.furnace,)))
        return stun(tick, boss)._replace(
            at=centre(self.furnace),
            until=tick.clock + _SCALDED_TICKS,
            speed_units=boss.speed_units + tick.tuning.wound_speed_units,
        )

    def tactic_now(self, tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Tactic:
        """It will not follow a flame into the fire, and waits at the ring's nearest corner instead."""
        if not (is_hot(tick.fight, tick.clock) and any(each.prey == self.furnace for each in pursuits)):
            return self._chase
        row, col = nearest_cell(boss.at)  # no shortest way from here to that corner crosses the furnace
        corner = min(ring_corners(self.furnace), key=lambda cell: abs(cell[0] - row) + abs(cell[1] - col))
        return going_to(corner)

    def _chase(self, pursuit: Pursuit, cell: Cell) -> Search:
        return pursuit.search(pursuit.maze, pursuit.prey, cell, self._shunned(cell, pursuit.prey))

    def _shunned(self, start: Cell, end: Cell) -> tuple[Cell, ...]:
        """It walks round the furnace, and enters only to get at a flame."""
        return () if self.furnace in (start, end) else (self.furnace,)

    def on_touch(self, tick: Tick, seat: int, place: int) -> None:
        """In calm mode it stalls instead, or it would keep too close to a flame ever to charge."""
        if not tick.level.rules.has_catches and tick.hunters[place].activity is Activity.HUNTING:
            tick.hunters[place] = stun(tick, tick.hunters[place])
        catch_flame(tick, seat, place)

    def on_dash(self, tick: Tick, seat: int, place: int) -> None:
        """A dash slips past it, unless it is charging, and does not daze it."""
        if tick.hunters[place].activity is Activity.CHARGING:
            catch_flame(tick, seat, place)

    def on_burn(self, tick: Tick, seat: int, place: int) -> None:
        """It is made of fire."""

    # The flames' part

    def on_tick_end(self, tick: Tick) -> None:
        if BossMoved("scalded", (self.furnace,)) in tick.events:
            stoker, tick.fight = tick.fight.stoker, Fight()
            wound(tick, stoker)
            return
        self._burn_down(tick)
        cells = {seat: nearest_cell(tick.players[seat].runner.at) for seat in tick.seats}
        for seat, cell in cells.items():
            if cell == self.furnace and tick.players[seat].train.moths and self._takes_fuel(tick):
                self._feed(tick, seat)
        trodden = frozenset(cell for cell, _ in self.turnstiles(tick.tally.wounds) if cell in cells.values())
        if trodden != tick.fight.trodden:
            for cell in sorted(trodden - tick.fight.trodden):
                self._turn(tick, cell)
            tick.fight = tick.fight._replace(trodden=trodden)

    def _burn_down(self, tick: Tick) -> None:
        """The fire waits for a charge that is already aimed at it, so a lane never lies."""
        fight: Fight = tick.fight
        if is_hot(fight, tick.clock) and self.is_bound_for_furnace(tick.hunters[boss_place(tick)].lane):
            tick.fight = fight._replace(hot_until=fight.hot_until + 1)
        elif fight.hot_until == tick.clock > 0:
            tick.events.append(BossMoved("cooled", (self.furnace,)))

    def _takes_fuel(self, tick: Tick) -> bool:
        """Not while it is hot, nor with Slagjaw in it."""
        boss = tick.hunters[boss_place(tick)]
        return not is_hot(tick.fight, tick.clock) and nearest_cell(boss.at) != self.furnace

    def _feed(self, tick: Tick, seat: int) -> None:
        fight: Fight = tick.fight
        moths = tick.players[seat].train.moths
        deliver(tick, seat, self.furnace, is_paid=fight.moths_fed < _PAID_FEEDS * self.feed_moths)
        tick.events.append(MothsArrived(settle_far_from(tick, self.furnace, moths)))
        fight = fight._replace(fuel=fight.fuel + moths, moths_fed=fight.moths_fed + moths)
        if fight.fuel >= self.feed_moths:
            fight = fight._replace(fuel=0, hot_until=tick.clock + self.heat_ticks, stoker=seat)
            tick.events.append(BossMoved("roared", (self.furnace,)))
        tick.fight = fight

    def _turn(self, tick: Tick, cell: Cell) -> None:
        """One on a lane is locked, but can still be set during the wind-up, which then shows the bend."""
        boss, is_set = tick.hunters[place := boss_place(tick)], cell in tick.fight.set_cells
        if cell in boss.lane and (is_set or boss.activity is not Activity.PAWING):
            return
        tick.fight = tick.fight._replace(set_cells=tick.fight.set_cells ^ {cell})
        tick.events.append(BossMoved("unset" if is_set else "set", (cell,)))
        tick.count_twist()
        if cell in boss.lane:
            until = max(boss.until, tick.clock + WARNING_TICKS)
            tick.hunters[place] = self._aimed(tick, boss)._replace(until=until)

    # What a player should do now

    def targets(self, level: Level, state: State, player: Player) -> list[Cell]:
        """Moths, the furnace, the turnstiles that are not set, and then where to stand as bait."""
        fight: Fight = state.fight
        boss, maze = boss_in(state), state.world.flame_maze
        assert boss
        if not is_hot(fight, state.clock):
            return self._moths_wanted(level, state, player) or [self.furnace]
        if self.is_bound_for_furnace(boss.lane):
            aside = {other for along in boss.lane for other in maze.neighbours(along)}
            return sorted(aside.difference(boss.lane) | {self.furnace})
        if baits := self.baits(state):
            return baits
        here, unset = nearest_cell(player.runner.at), self.turnstiles_to_set(state)
        if here in unset:  # a turnstile turns only as a flame steps onto it
            return list(maze.neighbours(here)) or unset
        return unset

    def turnstiles_to_set(self, state: State) -> list[Cell]:
        """Of the traps that lack the fewest. Empty once one is ready."""
        lacking = [
            [cell for cell, _ in trap if cell not in state.fight.set_cells]
            for trap in self.traps(state.tally.wounds)
        ]
        fewest = min(map(len, lacking))
        return [cell for cells in lacking if len(cells) == fewest for cell in cells]

    def baits(self, state: State) -> list[Cell]:
        """On the avenue beside each trap that is ready, on the far side from Slagjaw if there is one."""
        boss, maze = boss_in(state), state.world.maze
        assert boss
        start, behind, either = boss.lane[-1] if boss.lane else nearest_cell(boss.at), [], []
        for trap in self.traps(state.tally.wounds):
            if all(cell in state.fight.set_cells for cell, _ in trap):
                for way in LEFT, RIGHT:
                    bait = lane(state.world, trap[0].cell, way)[: _BAIT_CELLS + 1][-1]
                    route = breadth_first(maze, bait, start, self._shunned(start, bait)).route(boss.heading)
                    behind += [bait] * (beside(trap[0].cell, OPPOSITE[way]) in route)
                    either.append(bait)
        return behind or either

    def avoided(self, level: Level, state: State, player: Player) -> list[Cell]:
        """The cold furnace would take a train that is still short."""
        is_cold = not is_hot(state.fight, state.clock)
        is_short = player.train.moths and self._moths_wanted(level, state, player)
        return [self.furnace] if is_cold and is_short else []

    def _moths_wanted(self, level: Level, state: State, player: Player) -> list[Cell]:
        wanted = (self.feed_moths - state.fight.fuel) // len(state.players)
        if not state.tally.moths and len(state.players) == 1:  # the first feed goes for the star
            wanted = max(wanted, level.star_train)
        return state.lying(Loot.MOTH) if player.train.moths < max(1, wanted) else []

    def seen(self, level: Level, state: State) -> dict[str, Any]:
        fight: Fight = state.fight
        return {
            "furnace": list(self.furnace),
            "needs": 0 if is_hot(fight, state.clock) else self.feed_moths - fight.fuel,
            "heat_ticks": max(0, fight.hot_until - state.clock),
            "turnstiles": [
                {"cell": list(cell), "arrow": arrow.name.lower(), "is_set": cell in fight.set_cells}
                for cell, arrow in self.turnstiles(state.tally.wounds)
            ],
        }


def _is_avenue(world: World, cell: Cell, way: Direction) -> bool:
    return len(lane(world, cell, way)) + len(lane(world, cell, OPPOSITE[way])) > SHORTEST_AVENUE_CELLS


def _leave(tick: Tick, cell: Cell) -> None:
    """A charge knocks back each turnstile that it runs over, and later spills slag."""
    if cell in tick.fight.set_cells:
        tick.fight = tick.fight._replace(set_cells=tick.fight.set_cells - {cell})
        tick.events.append(BossMoved("banked", (cell,)))
    if tick.tally.wounds >= SLAG_PHASE:
        threaten(tick, "slag", [cell], SLAG_TICKS)
