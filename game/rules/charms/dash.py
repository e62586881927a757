"""Charms that make the dash a tool or a weapon. None makes it both free and unlimited."""

from game.language import N_, NN_
from game.maze.grid import DIRECTIONS, OPPOSITE, Cell, Direction, Maze, beside
from game.rules.charm import Bonus, Charm, Delivery, Family, Marks, Topic
from game.rules.charms import effects
from game.rules.charms.effects import add_moths, burn, daze_near, fill_meter, is_dash_ending
from game.rules.events import Caught, Dashed, Dazed, Delivered
from game.rules.player.held_charm import Held
from game.rules.player.items import drop_gate
from game.rules.player.trains import moth_points
from game.rules.space import TICKS_PER_SECOND, centre, locate
from game.rules.state import Train
from game.rules.tuning import Stats
from game.rules.world import with_wall_broken


def leave_gate(held: Held) -> None:
    """A flame passes the gate, so it is never shut in. Its train is not left outside with the hunter."""
    if not is_dash_ending(held):
        return
    tick, player = held.tick, held.player
    if world := drop_gate(tick.world, player.runner, tick.tuning, tick.clock, stops_flames=False):
        tick.world = world
        held.fire(moths=moth_points(player))
        held.player = player._replace(train=Train(player.train.moths, (player.runner.at,)))


def tunnel(walls: Maze, cell: Cell, way: Direction, most_cells: int) -> list[Cell]:
    """The solid cells between here and the next corridor, if they are few and have solid flanks."""
    flanks = [each for each in DIRECTIONS if each not in (way, OPPOSITE[way])]
    cells: list[Cell] = []
    while walls.contains(cell := beside(cell, way)) and not walls.is_open(cell):
        if len(cells) == most_cells or any(walls.is_open(beside(cell, flank)) for flank in flanks):
            return []
        cells.append(cell)
    return cells if walls.contains(cell) else []


def dig(held: Held) -> None:
    """Not in a boss's arena, whose walls are part of the fight."""
    tick, runner = held.tick, held.player.runner
    cell, _, units = locate(runner.at)
    is_turning = runner.held and runner.heading not in runner.held
    if (
        not held.player.dash_ticks_left
        or units
        or is_turning
        or tick.level.boss
        or not tick.level.has_corridors
    ):
        return
    if cells := tunnel(tick.world.walls, cell, runner.heading, held.power):
        for before in (cell, *cells[:-1]):
            tick.world = with_wall_broken(tick.world, (before, runner.heading))
        held.player = held.player._replace(runner=runner._replace(moving=True))
        held.fire(targets=map(centre, cells))


def freeze_all(held: Held, event: Dazed) -> None:
    tick = held.tick
    if tick.clock >= tick.world.frozen_until:
        tick.world = tick.world._replace(frozen_until=tick.clock + held.power * TICKS_PER_SECOND)
        held.fire(event.at, targets=[hunter.at for hunter in tick.hunters if hunter.is_awake])


def give_back(held: Held, event: Dazed) -> None:
    if held.player.dash_ticks_left and held.counter < held.power:
        held.counter += 1
        held.player = held.player._replace(has_dashed=False)
        add_moths(held, held.player.stats.dash_moths, event.at)


def free_dash_marks(held: Held) -> Marks:
    return Marks(number=held.power - held.counter)


def strike_sparks(held: Held, event: Dazed) -> None:
    fill_meter(held, held.power, event.at)


def burn_dazed(held: Held, event: Dazed) -> None:
    if held.player.dash_ticks_left:
        burn(held, [event.hunter])


def cheaper_dash(stats: Stats, moths: int) -> Stats:
    return stats._replace(dash_moths=min(stats.dash_moths, moths))


def stay_whole(held: Held, event: Dashed) -> None:
    held.player = held.player._replace(has_dashed=False)
    held.fire()


def count_swoop(held: Held, delivery: Delivery) -> Bonus | None:
    is_arriving = delivery.needs or delivery.ends_level or not held.tick.level.rules.lanterns_fill
    return Bonus(times=held.power) if held.player.dash_ticks_left and is_arriving else None


def land_hard(held: Held) -> None:
    if is_dash_ending(held):
        daze_near(held, held.player.runner.at, held.power)


# fmt: off
ROWS = (
    Charm("portcullis", Family.DASH, N_("Portcullis"),
          N_("A dash pulls your train in, and drops a gate behind it."),
          on_tick=leave_gate, gives=Topic.WALLS, likes=Topic.DASHES | Topic.MOTHS),
    Charm("mole", Family.DASH, N_("Mole"),
          N_("Dash at a thin wall to dig through it."), 2,
          on_tick=dig, gives=Topic.WALLS, likes=Topic.DASHES, feat="many_hedges"),
    Charm("rime", Family.DASH, N_("Rime"),
          NN_("Dazing one hunter freezes them all for {power} seconds."), 3,
          on={Dazed: freeze_all}, likes=Topic.DAZES, feat="double_daze"),
    Charm("boomerang", Family.DASH, N_("Boomerang"),
          NN_("Dash through a hunter for free, {power} times a level."), 3,
          on={Dazed: give_back}, marks=free_dash_marks, gives=Topic.DASHES | Topic.DAZES),
    Charm("daredevil", Family.DASH, N_("Daredevil"),
          N_("Up to five dazes each add {power} to your next multiplier."), 18,
          on={Dazed: effects.save_up, Delivered: effects.forget, Caught: effects.forget},
          on_count=effects.plus_for_each_saved, marks=effects.saved_marks, likes=Topic.DAZES),
    Charm("flint", Family.DASH, N_("Flint"),
          N_("Each daze fills {power}% of your meter."), 50,
          on={Dazed: strike_sparks}, gives=Topic.METER | Topic.BLAZES, likes=Topic.DAZES,
          feat="dash_and_burn"),
    Charm("brand", Family.DASH, N_("Hot Iron"),
          N_("A dash burns the hunters that it dazes."),
          on={Dazed: burn_dazed}, gives=Topic.BURNS, likes=Topic.DASHES, is_rare=True, feat="many_dazes"),
    Charm("feather", Family.DASH, N_("Feather"),
          N_("A dash costs one moth, and keeps the No dash bonus."),
          stats=cheaper_dash, on={Dashed: stay_whole}, gives=Topic.DASHES | Topic.DAZES, flame="wisp"),
    Charm("swoop", Family.DASH, N_("Swoop"),
          N_("Dash into a lantern or the exit: it pays ×{power}."), 4,
          on_count=count_swoop, likes=Topic.DASHES, is_rare=True),
    Charm("thunderclap", Family.DASH, N_("Thunderclap"),
          N_("A dash ends in a clap that dazes the hunters near you."), 3,
          on_tick=land_hard, gives=Topic.DAZES, likes=Topic.DASHES, flame="comet", feat="quick_level"),
)  # end of the rows: add new ones last
# fmt: on
