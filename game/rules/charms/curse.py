"""Charms with a price. A `hardship` is paid as the level is dealt; the rest are paid here."""

from game.language import N_, NN_
from game.rules.charm import Bonus, Charm, Delivery, Family, Marks, Topic
from game.rules.charms import effects
from game.rules.events import Burned, Caught, CharmFired, Delivered, NearMiss
from game.rules.player.held_charm import Held
from game.rules.player.trains import moth_points, settle_far_from
from game.rules.space import TICKS_PER_SECOND, nearest_cell
from game.rules.state import Activity, Outcome

_MOULT_TICKS = 5 * TICKS_PER_SECOND
_GRUDGE_TICKS = TICKS_PER_SECOND
_GRUDGE_SPEED_UNITS = 3
_MOST_GRUDGE_SPEED_UNITS = 95


def shatter(held: Held, event: Caught) -> None:
    """Only when the catch has cost a life: in Co-op a partner may be running, or have paid already."""
    tick, lives = held.tick, held.tick.lives
    fired = {each.charm for each in tick.events if isinstance(each, CharmFired) and not each.is_counted}
    if all(player.is_out for player in tick.players) and held.charm.name not in fired:
        tick.lives = lives._replace(left=lives.left and lives.left - 1, forfeited=lives.forfeited + 1)
        tick.outcome = Outcome.CAUGHT if tick.lives.left == 0 else tick.outcome
        held.fire(reach_cells=2)


def count_in_dark(held: Held, delivery: Delivery) -> Bonus:
    return Bonus(plus=held.power)


def moult(held: Held) -> None:
    """The counter times it, so that a new train always gets the full time."""
    player = held.player
    held.counter = held.counter + 1 if player.train.moths > 1 and held.tick.clock else 0
    if held.counter == _MOULT_TICKS:
        held.counter = 0
        held.fire(moth_points(player)[-1])
        held.player = held.player._replace(train=player.train._replace(moths=player.train.moths - 1))
        settle_far_from(held.tick, nearest_cell(player.runner.at), 1)


def bear_grudge(held: Held, event: Burned) -> None:
    tick, hunter = held.tick, held.tick.hunters[event.hunter]
    if hunter.activity is Activity.BURNT:
        quicker = min(_MOST_GRUDGE_SPEED_UNITS, hunter.speed_units + _GRUDGE_SPEED_UNITS)
        tick.hunters[event.hunter] = hunter._replace(
            until=tick.clock + _GRUDGE_TICKS, speed_units=max(hunter.speed_units, quicker)
        )
    effects.save_up(held, event)


def count_grudges(held: Held, delivery: Delivery) -> Bonus | None:
    return Bonus(times=held.power) if held.counter else None


def grudge_marks(held: Held) -> Marks:
    return Marks(flame=held.counter > 0)


# fmt: off
ROWS = (
    Charm("foxglove", Family.CURSE, N_("Foxglove"),
          N_("Another fox hunts you. Deliveries pay ×{power}."), 2,
          on_count=effects.always_times, hardship="fox"),
    Charm("glass", Family.CURSE, N_("Glass Heart"),
          N_("A catch costs two lives. Deliveries pay ×{power}."), 3,
          on={Caught: shatter}, on_count=effects.always_times, is_rare=True, feat="flawless_zone"),
    Charm("blindfold", Family.CURSE, N_("Blindfold"),
          NN_("Every level is dark, and adds {power} to your multiplier."), 18,
          on_count=count_in_dark, hardship="dark", feat="dark_level"),
    Charm("hounded", Family.CURSE, N_("Hounded"),
          NN_("Hunters never rest. Near misses add {power} to your next multiplier."), 10,
          on={NearMiss: effects.save_up, Delivered: effects.forget, Caught: effects.forget},
          on_count=effects.plus_for_each_saved, marks=effects.saved_marks, hardship="restless",
          feat="near_misses"),
    Charm("moult", Family.CURSE, N_("Moult"),
          N_("Your train slowly sheds moths. Deliveries pay ×{power}."), 2,
          on_tick=moult, on_count=effects.always_times, likes=Topic.DELIVERIES, feat="many_perils"),
    Charm("grudge", Family.CURSE, N_("Grudge"),
          N_("Burnt hunters rush back. After a burn, a train pays ×{power}."), 3,
          on={Burned: bear_grudge, Delivered: effects.forget}, on_count=count_grudges, marks=grudge_marks,
          likes=Topic.BURNS, feat="many_burns"),
)  # end of the rows: add new ones last
# fmt: on
