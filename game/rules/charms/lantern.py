"""Charms that act at a lantern. Most of them pay for short trains, brought often."""

from game.language import N_, NN_
from game.maze.grid import Cell
from game.rules.charm import Bonus, Charm, Delivery, Family, Marks, Topic
from game.rules.charms import effects
from game.rules.charms.effects import add_moths, burn, daze_near, fill_meter, hunters_near
from game.rules.events import Caught, Delivered, LanternLit
from game.rules.goals import is_lit
from game.rules.player.held_charm import Held
from game.rules.space import TICKS_PER_SECOND, centre
from game.rules.state import Runner, Train

_EXPRESS_TICKS = 8 * TICKS_PER_SECOND


def count_exact(held: Held, delivery: Delivery) -> Bonus | None:
    return Bonus(times=held.power) if held.player.train.moths == delivery.needs else None


def exact_marks(held: Held) -> Marks:
    moths, lanterns = (
        held.player.train.moths,
        zip(held.tick.level.lanterns, held.tick.tally.needs, strict=True),
    )
    return Marks(cells=tuple(lantern.cell for lantern, needs in lanterns if 0 < needs == moths))


def ring(held: Held, event: Delivered) -> None:
    daze_near(held, centre(event.cell), held.power)


def warm(held: Held, event: LanternLit) -> None:
    fill_meter(held, held.power, centre(event.cell))


def thank(held: Held, event: LanternLit) -> None:
    add_moths(held, held.power, centre(event.cell))


def count_offering(held: Held, delivery: Delivery) -> Bonus:
    return Bonus(moths=held.power)


def armed_lanterns(held: Held) -> dict[int, Cell]:
    """By number. The counter has a bit for each one that is spent."""
    level, tally = held.tick.level, held.tick.tally
    return {
        number: lantern.cell
        for number, lantern in enumerate(level.lanterns)
        if not held.counter >> number & 1 and is_lit(level, tally, number)
    }


def keep_watch(held: Held) -> None:
    for number, cell in armed_lanterns(held).items():
        if places := hunters_near(held, [centre(cell)], held.power):
            held.counter |= 1 << number
            burn(held, places, centre(cell), held.power)


def watch_marks(held: Held) -> Marks:
    return Marks(cells=tuple(armed_lanterns(held).values()))


def has_refuge(held: Held) -> bool:
    return not held.counter and held.tick.tally.last_lit is not None


def take_refuge(held: Held) -> bool:
    if not (has_refuge(held) and (cell := held.tick.tally.last_lit)):
        return False
    player, at = held.player, centre(cell)
    held.fire(at, reach_cells=1, targets=[player.runner.at])
    held.player = player._replace(
        runner=Runner(at), train=Train(player.train.moths, (at,)), dash_ticks_left=0
    )
    held.counter = 1
    return True


def refuge_marks(held: Held) -> Marks:
    cell = held.tick.tally.last_lit
    return Marks(cells=(cell,) if cell and has_refuge(held) else ())


def count_last(held: Held, delivery: Delivery) -> Bonus | None:
    return Bonus(times=held.power) if delivery.ends_level else None


def note_time(held: Held, event: Delivered) -> None:
    held.counter = held.tick.clock + _EXPRESS_TICKS


def count_express(held: Held, delivery: Delivery) -> Bonus | None:
    return Bonus(times=held.power) if held.tick.clock < held.counter else None


def express_marks(held: Held) -> Marks:
    seconds = max(0, -((held.tick.clock - held.counter) // TICKS_PER_SECOND))
    return Marks(flame=seconds > 0, number=seconds)


# fmt: off
ROWS = (
    Charm("exact", Family.LANTERN, N_("Exact Change"),
          N_("Bring a lantern exactly the moths it needs: they pay ×{power}."), 6,
          on_count=count_exact, marks=exact_marks, likes=Topic.LIGHTING, shuns=Topic.MOTHS, is_rare=True,
          feat="no_waste"),
    Charm("bell", Family.LANTERN, N_("Bell"),
          N_("A delivery dazes the hunters round the lantern."), 6,
          on={Delivered: ring}, gives=Topic.DAZES, likes=Topic.DELIVERIES, flame="bulb"),
    Charm("hearth", Family.LANTERN, N_("Hearth"),
          N_("Lighting a lantern fills {power}% of your meter."), 75,
          on={LanternLit: warm}, gives=Topic.METER | Topic.BLAZES, likes=Topic.LIGHTING),
    Charm("gratitude", Family.LANTERN, N_("Gratitude"),
          NN_("A lantern that you light gives you {power} moths."), 5,
          on={LanternLit: thank}, gives=Topic.MOTHS, likes=Topic.LIGHTING, flame="candle"),
    Charm("relay", Family.LANTERN, N_("Relay"),
          N_("Up to five deliveries each add {power} to this level's multiplier."), 12,
          on={Delivered: effects.save_up, Caught: effects.forget}, on_count=effects.plus_for_each_saved,
          marks=effects.saved_marks, gives=Topic.DELIVERIES, likes=Topic.DELIVERIES),
    Charm("offering", Family.LANTERN, N_("Offering"),
          NN_("Every delivery counts {power} more moths."), 10,
          on_count=count_offering, gives=Topic.DELIVERIES, likes=Topic.DELIVERIES),
    Charm("watchfire", Family.LANTERN, N_("Watchfire"),
          N_("Each lit lantern burns the first hunter that comes near."), 3,
          on_tick=keep_watch, marks=watch_marks, gives=Topic.BURNS, likes=Topic.LIGHTING, is_rare=True,
          feat="steady_vigil"),
    Charm("refuge", Family.LANTERN, N_("Refuge"),
          N_("Once a level, a lit lantern pulls you out of a catch."),
          on_catch=take_refuge, marks=refuge_marks, likes=Topic.LIGHTING, is_rare=True),
    Charm("homecoming", Family.LANTERN, N_("Homecoming"),
          N_("The train that you end a level with pays ×{power}."), 3,
          on_count=count_last, likes=Topic.LIGHTING | Topic.MOTHS, feat="laden_exit"),
    Charm("express", Family.LANTERN, N_("Express"),
          N_("A delivery within eight seconds of the last pays ×{power}."), 3,
          on={Delivered: note_time}, on_count=count_express, marks=express_marks, likes=Topic.DELIVERIES,
          feat="quick_lanterns"),
)  # end of the rows: add new ones last
# fmt: on
