"""Charms that lengthen a train, guard it, or pay for its length."""

import math

from game.language import N_, NN_
from game.rules.charm import Bonus, Charm, Delivery, Family, Marks, Topic
from game.rules.charms.effects import add_moths, burn, daze_near
from game.rules.events import Event, Gathered, Rekindled, Scattered
from game.rules.loot import Loot
from game.rules.player.gathering import take_loot
from game.rules.player.held_charm import Held
from game.rules.player.trains import moth_points, settle_far_from
from game.rules.space import centre, locate, nearest_cell

_PEARL_EVERY = 5
_LONG_TRAIN_MOTHS = 15
_HOMING_TICKS = 24  # between moths
_DUST_CELLS = 4


def note_strays(held: Held, event: Scattered) -> None:
    held.counter = min(held.power, held.counter + len(event.flights))


def call_stray(held: Held) -> None:
    tick, here = held.tick, nearest_cell(held.player.runner.at)
    if held.counter and tick.clock % _HOMING_TICKS == 0:
        held.counter -= 1
        if moths := tick.loot.cells_with(Loot.MOTH):
            cell = min(moths, key=lambda cell: (cell[0] - here[0]) ** 2 + (cell[1] - here[1]) ** 2)
            take_loot(tick, held.seat, cell, Loot.MOTH)
            held.fire(targets=[centre(cell)])


def draw_moths(held: Held) -> None:
    tick, runner = held.tick, held.player.runner
    here, _, units = locate(runner.at)
    if units or not runner.moving:
        return
    cells = [cell for cell in tick.loot.cells_with(Loot.MOTH) if math.dist(cell, here) <= held.power]
    for cell in cells:
        take_loot(tick, held.seat, cell, Loot.MOTH)
    if cells:
        held.fire(targets=map(centre, cells))


def count_pearls(held: Held, delivery: Delivery) -> Bonus | None:
    pearls = delivery.moths // _PEARL_EVERY
    return Bonus(plus=held.power * pearls) if pearls else None


def pearl_marks(held: Held) -> Marks:
    return Marks(moths=range(_PEARL_EVERY - 1, held.player.train.moths, _PEARL_EVERY))


def count_long_train(held: Held, delivery: Delivery) -> Bonus | None:
    return Bonus(times=held.power) if held.player.train.moths >= _LONG_TRAIN_MOTHS else None


def long_train_marks(held: Held) -> Marks:
    return Marks(moths=range(_LONG_TRAIN_MOTHS - 1, held.player.train.moths))


def sting(held: Held, event: Scattered) -> None:
    if event.hunter is not None and event.flights and not held.player.is_out:
        burn(held, [event.hunter], event.flights[0][0])


def has_guard(held: Held) -> bool:
    return not held.counter and held.player.train.moths >= held.power


def guard(held: Held) -> bool:
    if not has_guard(held):
        return False
    player = held.player
    held.fire(reach_cells=2, targets=moth_points(player)[-held.power :])
    held.player = player._replace(train=player.train._replace(moths=player.train.moths - held.power))
    settle_far_from(held.tick, nearest_cell(player.runner.at), held.power)
    held.counter = 1
    return True


def guard_marks(held: Held) -> Marks:
    moths = held.player.train.moths
    return Marks(moths=range(moths - held.power * has_guard(held), moths))


def muster(held: Held) -> None:
    if not held.counter:
        held.counter = 1
        add_moths(held, held.power)


def muster_again(held: Held, event: Event) -> None:
    add_moths(held, held.power)


def is_nth_moth(held: Held, event: Gathered) -> bool:
    held.counter += event.loot is Loot.MOTH
    return event.loot is Loot.MOTH and held.counter % held.power == 0


def hatch_twin(held: Held, event: Gathered) -> None:
    if is_nth_moth(held, event):
        add_moths(held, 1, centre(event.cell))


def shed_dust(held: Held, event: Gathered) -> None:
    if is_nth_moth(held, event):
        daze_near(held, held.player.runner.at, _DUST_CELLS)


# fmt: off
ROWS = (
    Charm("homing", Family.TRAIN, N_("Homing"),
          NN_("Up to {power} scattered moths fly back to you."), 6,
          on={Scattered: note_strays}, on_tick=call_stray, gives=Topic.MOTHS, flame="ember"),
    Charm("lodestone", Family.TRAIN, N_("Lodestone"),
          N_("Nearby moths fly to you, through walls."), 2,
          on_tick=draw_moths, gives=Topic.MOTHS, is_rare=True),
    Charm("pearls", Family.TRAIN, N_("Pearls"),
          NN_("Every fifth moth is a pearl: +{power} multiplier."), 4,
          on_count=count_pearls, marks=pearl_marks, likes=Topic.MOTHS, flame="lotus"),
    Charm("caravan", Family.TRAIN, N_("Caravan"),
          N_("A train of 15 or more pays ×{power}."), 2,
          on_count=count_long_train, marks=long_train_marks, likes=Topic.MOTHS, shuns=Topic.DELIVERIES,
          is_rare=True, feat="long_train"),
    Charm("stinger", Family.TRAIN, N_("Stinger"),
          N_("A hunter that bites your train is burnt."),
          on={Scattered: sting}, gives=Topic.BURNS, likes=Topic.MOTHS),
    Charm("bodyguard", Family.TRAIN, N_("Bodyguard"),
          NN_("Once a level, a hunter takes {power} moths instead of a life."), 5,
          on_catch=guard, marks=guard_marks, likes=Topic.MOTHS, is_rare=True),
    Charm("retinue", Family.TRAIN, N_("Retinue"),
          NN_("Start each level with {power} moths, and again after a catch."), 5,
          on_tick=muster, on={Rekindled: muster_again}, gives=Topic.MOTHS | Topic.DASHES),
    Charm("brood", Family.TRAIN, N_("Brood"),
          N_("One moth in {power} brings a twin."), 4,
          on={Gathered: hatch_twin}, gives=Topic.MOTHS, feat="many_moths"),
    Charm("wingdust", Family.TRAIN, N_("Wing Dust"),
          N_("One moth in {power} dazes the hunters near you."), 7,
          on={Gathered: shed_dust}, gives=Topic.DAZES, feat="safe_queen"),
)  # end of the rows: add new ones last
# fmt: on
