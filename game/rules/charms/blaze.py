"""Charms for those who hunt with the blaze, and two for those who never spend it."""

from game.language import N_, NN_
from game.rules.charm import Bonus, Charm, Delivery, Family, Marks, Topic
from game.rules.charms import effects
from game.rules.charms.effects import add_moths, burn, hunters_near
from game.rules.events import Blazed, BlazeReady, Burned, Caught, Delivered, Gathered
from game.rules.loot import Loot
from game.rules.player.blaze import ignite
from game.rules.player.counting import count_train
from game.rules.player.held_charm import Held
from game.rules.player.trains import moth_points
from game.rules.space import centre
from game.rules.tuning import Stats


def scorch(held: Held) -> None:
    if held.player.blaze.ticks_left:
        burn(held, hunters_near(held, moth_points(held.player)[::2], held.power))


def burning_train_marks(held: Held) -> Marks:
    return Marks(moths=range(held.player.train.moths if held.player.blaze.ticks_left else 0))


def stoke(held: Held, event: Burned) -> None:
    player = held.player
    if player.blaze.ticks_left and event.count <= held.power:
        held.player = player._replace(blaze=player.blaze._replace(ticks_left=player.stats.blaze_ticks))
        held.fire()


def burst_into_moths(held: Held, event: Burned) -> None:
    add_moths(held, held.power, event.at)


def smaller_meter(stats: Stats, percent: int) -> Stats:
    return stats._replace(blaze_sparks=stats.blaze_sparks - stats.blaze_sparks * percent // 100)


def flash(held: Held, event: Blazed | BlazeReady) -> None:
    burn(held, hunters_near(held, [held.player.runner.at], held.power), reach_cells=held.power)


def pay_as_train(held: Held, event: Burned) -> None:
    tick, player = held.tick, held.player
    if event.points and player.train.moths:
        points = count_train(tick, held.seat, Delivery(player.train.moths)).points * held.power
        held.player = player._replace(score=player.score.plus(points))
        tick.tally = tick.tally._replace(burn_points=tick.tally.burn_points + points)
        held.fire(event.at, points=points)


def blaze_in_time(held: Held) -> bool:
    if not held.player.can_blaze:
        return False
    ignite(held.tick, held.seat)
    held.fire(reach_cells=2)
    return True


def full_meter_marks(held: Held) -> Marks:
    return Marks(flame=held.player.has_full_meter)


def count_full_meter(held: Held, delivery: Delivery) -> Bonus | None:
    return Bonus(times=held.power) if held.player.has_full_meter else None


def spill_over(held: Held, event: Gathered) -> None:
    has_just_filled = BlazeReady(held.seat) in held.tick.events
    if event.loot is Loot.SPARK and held.player.has_full_meter and not has_just_filled:
        add_moths(held, held.power, centre(event.cell))


# fmt: off
ROWS = (
    Charm("wildfire", Family.BLAZE, N_("Wildfire"),
          N_("In a blaze, your train burns the hunters near it."), 2,
          on_tick=scorch, marks=burning_train_marks, gives=Topic.BURNS | Topic.SPENDING,
          likes=Topic.MOTHS | Topic.BLAZES, feat="triple_burn"),
    Charm("stoker", Family.BLAZE, N_("Stoker"),
          NN_("A burn renews your blaze, up to {power} times."), 3,
          on={Burned: stoke}, gives=Topic.BLAZES | Topic.SPENDING, likes=Topic.BURNS),
    Charm("chrysalis", Family.BLAZE, N_("Chrysalis"),
          NN_("A burnt hunter bursts into {power} moths."), 4,
          on={Burned: burst_into_moths}, gives=Topic.MOTHS, likes=Topic.BURNS, flame="phoenix"),
    Charm("tinder", Family.BLAZE, N_("Tinder"),
          N_("Your meter needs {power}% fewer sparks."), 50,
          stats=smaller_meter, on={BlazeReady: effects.show}, gives=Topic.METER | Topic.BLAZES, flame="sun"),
    Charm("flashpoint", Family.BLAZE, N_("Flashpoint"),
          N_("Filling your meter, or blazing, burns the hunters near you."), 5,
          on={BlazeReady: flash, Blazed: flash}, gives=Topic.BURNS, likes=Topic.METER | Topic.BLAZES,
          is_rare=True),
    Charm("trophy", Family.BLAZE, N_("Trophy"),
          N_("Up to five burns each add {power} to your next multiplier."), 20,
          on={Burned: effects.save_up, Delivered: effects.forget, Caught: effects.forget},
          on_count=effects.plus_for_each_saved, marks=effects.saved_marks, likes=Topic.BURNS),
    Charm("pyre", Family.BLAZE, N_("Pyre"),
          NN_("A burn also pays {power} times what your train is worth."), 3,
          on={Burned: pay_as_train}, likes=Topic.BURNS | Topic.MOTHS, is_rare=True, feat="laden_burn"),
    Charm("reflex", Family.BLAZE, N_("Reflex"),
          N_("A full meter blazes by itself to stop a catch."),
          on_catch=blaze_in_time, marks=full_meter_marks, likes=Topic.METER, is_rare=True, feat="last_life"),
    Charm("hoard", Family.BLAZE, N_("Banked Fire"),
          N_("While your meter is full, deliveries pay ×{power}."), 2,
          on_count=count_full_meter, marks=full_meter_marks, likes=Topic.METER, shuns=Topic.SPENDING,
          feat="no_blaze"),
    Charm("overflow", Family.BLAZE, N_("Overflow"),
          N_("While your meter is full, sparks turn into moths."),
          on={Gathered: spill_over}, gives=Topic.MOTHS, likes=Topic.METER, feat="every_spark"),
)  # end of the rows: add new ones last
# fmt: on
