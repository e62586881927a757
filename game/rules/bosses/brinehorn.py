"""Brinehorn: draw its charge, step aside, and burn it.

Its hooves strike sparks from the floor, so the way to where it lies stunned is what fills the meter.
From the second phase its crash sends a wave down every lane from there. In the third it charges twice.
The third star is for burning it with a long train, which its charge would scatter.
"""

from dataclasses import dataclass
from itertools import islice
from typing import Any, ClassVar, NamedTuple

from game.language import _
from game.maze.grid import DIRECTIONS, Cell
from game.maze.search import indices_in, rings
from game.rules.boss import Boss, Button
from game.rules.bosses.fight import threaten, wound
from game.rules.events import BossMoved
from game.rules.hunters.charge import meet_dash, rebound, run_charge, stun
from game.rules.hunters.tactics import Pursuit, Tactic, chase
from game.rules.hunters.touching import catch_flame, pay_for_burn
from game.rules.lanes import in_sight, lane
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.space import CELL_UNITS, gap, nearest_cell
from game.rules.state import Activity, Hunter, Player, State, boss_in
from game.rules.tick import Tick

BURNS_BY_PHASE = (2, 2, 3)
WAVE_PHASE, REBOUND_PHASE = 1, 2  # counted from 0, as wounds are
WAVE_CELL_TICKS = 7  # to roll one cell: quicker than a flame, but slow enough for it to reach a side way
_WAVE_HURT_TICKS = 2 * WAVE_CELL_TICKS  # on each cell
_WAVE_CELLS = 16  # the furthest that it rolls
_MOST_METER_SPARKS = 20
_BOLT_TICKS = 75  # a burn leaves at least this much of the blaze, from which it runs
_POUNCE_UNITS = 3 * CELL_UNITS


class Fight(NamedTuple):
    burns: int = 0  # in this phase
    sparks: tuple[Cell, ...] = ()  # struck since it was last on its feet


@dataclass(frozen=True)
class Brinehorn(Boss):
    name: ClassVar[str] = "brinehorn"

    def begin(self, level: Level) -> Fight:
        return Fight()

    def check(self, level: Level) -> None:
        need = _("Brinehorn needs a blaze that takes from 1 to {most} sparks (blaze_sparks)")
        self.require(1 <= level.stats.blaze_sparks <= _MOST_METER_SPARKS, need, most=_MOST_METER_SPARKS)

    def on_tick(self, tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Hunter:
        if boss.activity is Activity.CHARGING:
            _strike_sparks(tick, [nearest_cell(boss.at)])
        elif tick.fight.sparks and boss.activity not in (Activity.PAWING, Activity.STUNNED):
            _cool_sparks(tick)
        return run_charge(tick, pursuits, boss, _crash)

    def tactic_now(self, tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Tactic:
        return chase

    def on_touch(self, tick: Tick, seat: int, place: int) -> None:
        catch_flame(tick, seat, place)

    def on_dash(self, tick: Tick, seat: int, place: int) -> None:
        meet_dash(tick, seat, place)

    def on_burn(self, tick: Tick, seat: int, place: int) -> None:
        """Only while it is stunned. It bolts, and any wave dies, so that the flame can get clear."""
        boss = tick.hunters[place]
        if not boss.can_burn:
            return
        pay_for_burn(tick, seat, boss, tick.players[seat].stats.burn_points)
        player = tick.players[seat]
        blaze = player.blaze._replace(ticks_left=max(player.blaze.ticks_left, _BOLT_TICKS))
        tick.players[seat] = player._replace(blaze=blaze)
        tick.world = tick.world._replace(hazards=())
        tick.tally = tick.tally._replace(longest_train=max(tick.tally.longest_train, player.train.moths))
        is_wounded = tick.fight.burns + 1 == BURNS_BY_PHASE[tick.tally.wounds]
        tick.fight = tick.fight._replace(burns=0 if is_wounded else tick.fight.burns + 1)
        speed_units = boss.speed_units + is_wounded * tick.tuning.wound_speed_units
        tick.hunters[place] = boss._replace(activity=Activity.FLEEING, speed_units=speed_units)
        if is_wounded:
            wound(tick, seat)
        else:
            tick.events.append(BossMoved("bolted", (nearest_cell(boss.at),)))

    def targets(self, level: Level, state: State, player: Player) -> list[Cell]:
        """Where it would see the flame, then off its lane, then the sparks, and where it lies.

        Until the third star is won: moths first, and far enough off the lane to get the train clear.
        """
        boss, maze = boss_in(state), state.world.flame_maze
        assert boss
        cell = nearest_cell(boss.at)
        if boss.activity is Activity.STUNNED:
            is_armed = player.has_full_meter or player.blaze.ticks_left
            return [cell] if is_armed else state.lying(Loot.SPARK) or [cell]
        lacks_star = state.tally.longest_train < level.star_train
        if boss.lane:
            train_cells = lacks_star * player.train.moths * player.stats.moth_spacing_units // CELL_UNITS
            clear = list(islice(rings(maze, boss.lane), train_cells + 2))[-1]
            return [divmod(index, maze.width) for index in indices_in(clear)]
        moths = state.lying(Loot.MOTH) if lacks_star and player.train.moths < level.star_train else []
        return moths or sorted(in_sight(level, state.world, cell)) or [cell]

    def button(self, level: Level, state: State, player: Player) -> Button | None:
        boss = boss_in(state)
        if not (boss and boss.can_burn and player.can_blaze):
            return None
        is_near = gap(state.world.flame_maze, player.runner.at, boss.at, _POUNCE_UNITS) < _POUNCE_UNITS
        return "blaze" if is_near else None

    def seen(self, level: Level, state: State) -> dict[str, Any]:
        return {"burns_left": burns_left(state)}


def burns_left(state: State) -> int:
    """Until its next wound."""
    wounds, fight = state.tally.wounds, state.fight
    assert isinstance(fight, Fight)
    return BURNS_BY_PHASE[wounds] - fight.burns if wounds < len(BURNS_BY_PHASE) else 0


def _crash(tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Hunter:
    if tick.tally.wounds >= REBOUND_PHASE and (again := rebound(tick, pursuits, boss)):
        return again
    cell = nearest_cell(boss.at)
    _top_up_sparks(tick, cell)
    if tick.tally.wounds >= WAVE_PHASE:
        _send_wave(tick, cell)
    boss = stun(tick, boss)
    for place, hunter in enumerate(tick.hunters):  # or an endless level's pack would stand guard over it
        if hunter.is_awake and not hunter.kind.is_boss:
            tick.hunters[place] = hunter._replace(activity=Activity.DAZED, until=boss.until)
    return boss


def _send_wave(tick: Tick, middle: Cell) -> None:
    lanes = [lane(tick.world, middle, way)[: _WAVE_CELLS + 1] for way in DIRECTIONS]
    for steps in range(1, max(map(len, lanes))):
        cells = (each[steps] for each in lanes if steps < len(each))
        threaten(tick, "wave", cells, _WAVE_HURT_TICKS, steps * WAVE_CELL_TICKS)
    tick.events.append(BossMoved("wave", (middle,)))


def _strike_sparks(tick: Tick, cells: list[Cell]) -> None:
    """Each cell gives one for each stun, however long the bull takes to cross it."""
    struck = tuple(cell for cell in cells if _can_hold_spark(tick, cell))
    if struck:
        tick.loot = tick.loot.with_laid(struck, Loot.SPARK)
        tick.fight = tick.fight._replace(sparks=tick.fight.sparks + struck)
        tick.events.append(BossMoved("struck", struck))


def _top_up_sparks(tick: Tick, middle: Cell) -> None:
    """A short lane has too few for a meter, so the crash throws the rest on the floor nearby."""
    walls, wanted = tick.world.walls, tick.level.stats.blaze_sparks + 1
    lacking = wanted - sum(cell in tick.loot for cell in tick.fight.sparks)
    near = (divmod(index, walls.width) for ring in rings(walls, [middle]) for index in indices_in(ring))
    free = (cell for cell in near if _can_hold_spark(tick, cell))
    _strike_sparks(tick, list(islice(free, max(0, lacking))))


def _can_hold_spark(tick: Tick, cell: Cell) -> bool:
    return cell not in tick.loot and cell not in tick.fight.sparks and cell not in tick.level.lantern_numbers


def _cool_sparks(tick: Tick) -> None:
    cooled = tuple(cell for cell in tick.fight.sparks if tick.loot.get(cell) is Loot.SPARK)
    for cell in cooled:
        tick.loot = tick.loot.without(cell)
    tick.fight = tick.fight._replace(sparks=())
    if cooled:
        tick.events.append(BossMoved("cooled", cooled))
