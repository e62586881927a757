"""Old Bramble: a tree that never moves. Ring it with moths, and set the ring alight.

Each cell of the corridor round it is a perch, which takes a moth from a passing train. All the while it grows
hedges ahead of a flame. From the second phase its roots burst up there too. In the third it lashes the ring
and shakes the moths off, so the ring must be closed in one run.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from game.language import _
from game.maze.grid import OPPOSITE, Cell, beside
from game.rules.boss import Boss, Button
from game.rules.bosses.bramble_hedges import Hedge, sprout, tend, withering
from game.rules.bosses.fight import boss_place, threaten, wound
from game.rules.events import BossMoved, MothsArrived, Scattered, Woke
from game.rules.hunters.tactics import Pursuit, Tactic, chase
from game.rules.hunters.touching import catch_flame
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.player.blaze import charge, lay_sparks_again
from game.rules.player.trains import settle_far_from, worth
from game.rules.space import centre, locate, nearest_cell
from game.rules.state import Activity, Hunter, Player, State
from game.rules.tick import Tick

ROOTS_PHASE, LASH_PHASE = 1, 2  # counted from 0, as wounds are
RING_RADIUS = 2
PERCHES = 8 * RING_RADIUS
FUSE_TICKS = 48
MOVE_TICKS = (110, 80, 120)  # by phase, from one hedge or burst of roots to the next
IDLE_LASH_TICKS = 170  # between lashes at a bare ring
LASH_TICKS = 300  # from its first moth to a lash, and from then on. A clean lap takes 180.
_REST_TICKS = 90  # at the start of a phase
_HEDGE_STEPS = slice(5, 10)  # ahead of the flame: too far to reach before it has grown
_ROOT_STEPS = slice(3, 7)
_ROOT_LATER_TICKS, _ROOT_HURT_TICKS = 18, 36
_LASH_LATER_TICKS, _LASH_HURT_TICKS = 12, 16


class Fuse(NamedTuple):
    seat: int
    cell: Cell  # where it was lit
    lit_at: int


class Fight(NamedTuple):
    move_at: int
    lash_at: int
    moves: int = 0
    hedges: tuple[Hedge, ...] = ()
    perched: frozenset[Cell] = frozenset()
    longest_train: int = 0  # brought to the ring in this phase
    fuse: Fuse | None = None

    @property
    def is_ringed(self) -> bool:
        return len(self.perched) == PERCHES


@dataclass(frozen=True)
class Bramble(Boss):
    name: ClassVar[str] = "bramble"
    is_rooted: ClassVar[bool] = True
    spares_blaze: ClassVar[bool] = True

    trunk: Cell  # the middle of the block that it stands on

    @cached_property
    def ring(self) -> tuple[Cell, ...]:
        """Clockwise, from the top left."""
        return tuple(cell for side in self.sides for cell in side[:-1])

    @cached_property
    def sides(self) -> tuple[tuple[Cell, ...], ...]:
        """Of the ring, each with both of its corners."""
        (row, col), far, along = self.trunk, RING_RADIUS, range(-RING_RADIUS, RING_RADIUS + 1)
        return (
            tuple((row - far, col + step) for step in along),
            tuple((row + step, col + far) for step in along),
            tuple((row + far, col - step) for step in along),
            tuple((row - step, col - far) for step in along),
        )

    def begin(self, level: Level) -> Fight:
        return _rested(level.tuning.wake_ticks)

    def check(self, level: Level) -> None:
        maze, twists = level.maze, (*level.hedges, *level.cracks, *level.turnstiles, *level.doors)
        stands_at = [hunter.cell for hunter in level.hunters if hunter.kind.is_boss]
        ring = _("Old Bramble needs a corridor all round its trunk, {cells} cells out")
        for is_met, need in (
            (level.has_corridors, _("Old Bramble needs a maze of corridors")),
            (not twists, _("Old Bramble needs a level with no hedges, cracks, turnstiles or doors")),
            (
                stands_at == [self.trunk] and not maze.is_open(self.trunk),
                _("Old Bramble needs a solid trunk"),
            ),
            (all(map(maze.is_open, self.ring)), ring),
            (len(level.moths) >= PERCHES, _("Old Bramble needs at least {moths} moths")),
            (level.stats.blaze_sparks > 0, _("Old Bramble needs the blaze (blaze_sparks) to be on")),
        ):
            self.require(is_met, need, cells=RING_RADIUS, moths=PERCHES)

    def on_tick(self, tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Hunter:
        tick.fight = fight = tick.fight._replace(hedges=tend(tick, tick.fight.hedges))
        if not fight.is_ringed and tick.clock >= fight.move_at:
            self._cut_off(tick, pursuits[fight.moves // 2 % len(pursuits)])
        if not fight.is_ringed and tick.clock >= fight.lash_at and tick.tally.wounds >= LASH_PHASE:
            self._lash(tick, pursuits)
        if boss.activity is Activity.WAKING and tick.clock > boss.until:
            tick.events.append(Woke(boss.id))
            return boss._replace(activity=Activity.STANDING)
        return boss

    def tactic_now(self, tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Tactic:
        """Never asked: it goes from waking to standing, and does not hunt."""
        return chase

    def on_touch(self, tick: Tick, seat: int, place: int) -> None:
        """Only a flame with a hammer can get so near. Neither a dash nor a blaze helps it there."""
        catch_flame(tick, seat, place)

    on_dash = on_burn = on_touch

    def on_tick_end(self, tick: Tick) -> None:
        for hazard in tick.world.hazards:
            if tick.clock == hazard.hurts_from:
                tick.events.append(BossMoved(f"{hazard.kind}_struck", hazard.cells))
                self._shake_off(tick, [cell for cell in hazard.cells if cell in tick.fight.perched])
        for seat in tick.seats:
            player = tick.players[seat]
            cell, _, units = locate(player.runner.at)
            if player.is_out:
                continue
            is_bare_perch = cell in self.ring and cell not in tick.fight.perched
            if is_bare_perch and player.train.moths and units <= player.stats.reach_units:
                self._perch(tick, seat, cell)
            if tick.fight.is_ringed and not tick.fight.fuse:
                self._offer_fuse(tick, seat, cell)
        if tick.fight.fuse and tick.clock >= tick.fight.fuse.lit_at + FUSE_TICKS:
            self._burn(tick, tick.fight.fuse)

    def targets(self, level: Level, state: State, player: Player) -> list[Cell]:
        """Moths until the train can close the ring, then the bare perches, and then the ring itself."""
        return self._moths_wanted(state, player) or self.bare_perches(state) or list(self.ring)

    def button(self, level: Level, state: State, player: Player) -> Button | None:
        """Against the lash there is no time to dodge the pack, so that lap is run in a blaze."""
        fight = state.fight
        is_racing = state.tally.wounds >= LASH_PHASE and len(fight.perched) + player.train.moths >= PERCHES
        is_due = (fight.is_ringed or is_racing) and not fight.fuse and player.can_blaze
        return "blaze" if is_due and nearest_cell(player.runner.at) in self.ring else None

    def avoided(self, level: Level, state: State, player: Player) -> list[Cell]:
        """Where a hedge is sprouting, and the perches that would take a train that is still too short."""
        sprouts = [hedge.cell for hedge in state.fight.hedges if not hedge.is_grown]
        is_outside = nearest_cell(player.runner.at) not in self.ring
        is_short = is_outside and player.train.moths and self._moths_wanted(state, player)
        return sprouts + (self.bare_perches(state) if is_short else [])

    def seen(self, level: Level, state: State) -> dict[str, Any]:
        return {
            "ring": [list(cell) for cell in self.ring],
            "bare_perches": [list(cell) for cell in self.bare_perches(state)],
            "sprouts": [list(hedge.cell) for hedge in state.fight.hedges if not hedge.is_grown],
        }

    def bare_perches(self, state: State) -> list[Cell]:
        return [cell for cell in self.ring if cell not in state.fight.perched]

    def _moths_wanted(self, state: State, player: Player) -> list[Cell]:
        """Half a ring's worth will do at a time, until the lash."""
        perched = len(state.fight.perched)
        enough = min(PERCHES - perched, PERCHES if state.tally.wounds >= LASH_PHASE else PERCHES // 2)
        is_laying = perched and player.train.moths and nearest_cell(player.runner.at) in self.ring
        return [] if is_laying or player.train.moths >= enough else state.lying(Loot.MOTH)

    def _cut_off(self, tick: Tick, pursuit: Pursuit) -> None:
        """A hedge across the flame's way, or every other time, roots along it. The ring gets neither."""
        fight, ahead = tick.fight, self._way_ahead(pursuit)
        if tick.tally.wounds >= ROOTS_PHASE and fight.moves % 2 == 0:
            if cells := tuple(cell for cell in ahead[_ROOT_STEPS] if cell not in self.ring):
                threaten(tick, "roots", cells, _ROOT_HURT_TICKS, _ROOT_LATER_TICKS)
                tick.events.append(BossMoved("roots", cells))
        else:
            cells = tuple(cell for cell in ahead[_HEDGE_STEPS] if cell not in self.ring)
            fight = fight._replace(hedges=sprout(tick, fight.hedges, cells))
        tick.fight = fight._replace(moves=fight.moves + 1, move_at=tick.clock + MOVE_TICKS[tick.tally.wounds])

    def _way_ahead(self, pursuit: Pursuit) -> list[Cell]:
        """From the flame's own cell: straight on where it can, and otherwise towards the tree."""
        way, heading = [pursuit.prey], pursuit.prey_heading
        while len(way) < _HEDGE_STEPS.stop:
            onward = [each for each in pursuit.maze.ways_out(way[-1]) if each is not OPPOSITE[heading]]
            if not onward:
                break
            if heading not in onward:
                heading = min(onward, key=lambda each: _squared_gap(beside(way[-1], each), self.trunk))
            way.append(beside(way[-1], heading))
        return way

    def _lash(self, tick: Tick, pursuits: list[Pursuit]) -> None:
        """At the side with the most moths, and among equals the one nearest a flame."""

        def appeal(side: tuple[Cell, ...]) -> tuple[int, int]:
            nearest = min(_squared_gap(side[RING_RADIUS], pursuit.prey) for pursuit in pursuits)
            return len(tick.fight.perched.intersection(side)), -nearest

        side = max(self.sides, key=appeal)
        threaten(tick, "lash", side, _LASH_HURT_TICKS, _LASH_LATER_TICKS)
        tick.events.append(BossMoved("lash", side))
        pause_ticks = LASH_TICKS if tick.fight.perched else IDLE_LASH_TICKS
        tick.fight = tick.fight._replace(lash_at=tick.clock + pause_ticks)

    def _shake_off(self, tick: Tick, perches: list[Cell]) -> None:
        if perches:
            tick.fight = tick.fight._replace(perched=tick.fight.perched.difference(perches))
            tick.tally = tick.tally._replace(moths=tick.tally.moths - len(perches))
            cells = settle_far_from(tick, perches[0], len(perches))
            flights = tuple(zip(map(centre, perches), cells, strict=False))
            tick.events.append(Scattered(tick.seats[0], tick.hunters[boss_place(tick)].id, flights))

    def _perch(self, tick: Tick, seat: int, cell: Cell) -> None:
        player, fight, tally = tick.players[seat], tick.fight, tick.tally
        moths = player.train.moths
        tick.players[seat] = player._replace(train=player.train._replace(moths=moths - 1))
        tick.tally = tally._replace(moths=tally.moths + 1, longest_train=max(tally.longest_train, moths))
        tick.fight = fight._replace(
            perched=fight.perched | {cell},
            longest_train=max(fight.longest_train, moths),
            lash_at=fight.lash_at if fight.perched else tick.clock + LASH_TICKS,
        )
        tick.events.append(BossMoved("perched", (cell,)))
        charge(tick, seat, player.stats.moth_sparks)
        if tick.fight.is_ringed:
            self._close_ring(tick, seat)

    def _close_ring(self, tick: Tick, seat: int) -> None:
        """It pays as a delivery of the longest train would. That is once a phase, so it cannot be farmed."""
        player, tally = tick.players[seat], tick.tally
        points = worth(player.stats, tick.fight.longest_train)
        tick.players[seat] = player._replace(score=player.score.plus(points))
        tick.tally = tally._replace(delivery_points=tally.delivery_points + points)
        tick.world = tick.world._replace(hazards=())
        tick.events.append(BossMoved("ringed", self.ring))

    def _offer_fuse(self, tick: Tick, seat: int, cell: Cell) -> None:
        """A closed ring fills the meter of any flame on it.

        A blaze lights it from anywhere, or those free blazes would sweep the garden's moths at no risk.
        """
        player = tick.players[seat]
        if player.blaze.ticks_left:
            nearest = min(self.ring, key=lambda perch: _squared_gap(perch, cell))
            tick.fight = tick.fight._replace(fuse=Fuse(seat, nearest, tick.clock))
            tick.events.append(BossMoved("kindled", (nearest,)))
        elif cell in self.ring:
            charge(tick, seat, player.stats.blaze_sparks)

    def _burn(self, tick: Tick, fuse: Fuse) -> None:
        """Its hedges wither, and the moths and sparks go back to the garden for the next phase."""
        wound(tick, fuse.seat)
        tick.fight = _rested(tick.clock)._replace(hedges=withering(tick.fight.hedges, tick.clock))
        if tick.tally.wounds < len(MOVE_TICKS):
            tick.events.append(MothsArrived(settle_far_from(tick, fuse.cell, PERCHES)))
            lay_sparks_again(tick)


def _rested(clock: int) -> Fight:
    return Fight(move_at=clock + _REST_TICKS, lash_at=clock + 2 * _REST_TICKS)


def _squared_gap(cell: Cell, other: Cell) -> int:
    return (cell[0] - other[0]) ** 2 + (cell[1] - other[1]) ** 2
