"""What a train pays: its moths × a multiplier, which starts at 1 and rises by one for each moth."""

from typing import NamedTuple

from game.rules.charm import Bonus, Delivery
from game.rules.player.held_charm import held_charms
from game.rules.player.trains import is_whole
from game.rules.rush.clock import fever_multiplier
from game.rules.rush.pace import pace_multiplier
from game.rules.tick import Tick

WHOLE, PACE, FEVER = "whole", "pace", "fever"  # the causes that are not charms


class Count(NamedTuple):
    moths: int
    multiplier: int
    bonuses: tuple[Bonus, ...]  # in the order that they are counted: whatever adds, then whatever multiplies
    points: int


def count_train(tick: Tick, seat: int, delivery: Delivery) -> Count:
    """Part of a train pays as its last moths do, so that the parts add up to the whole."""
    player = tick.players[seat]
    bonuses = [
        bonus._replace(cause=held.charm.name)
        for held in held_charms(tick, seat)
        if held.charm.on_count and (bonus := held.charm.on_count(held, delivery))
    ]
    if is_whole(tick.tuning, player):
        bonuses.insert(0, Bonus(times=2, cause=WHOLE))
    if (fever := fever_multiplier(tick.level, tick.clock)) > 1:
        bonuses.insert(0, Bonus(times=fever, cause=FEVER))
    if (pace := pace_multiplier(tick.tuning, tick.rush.pace)) > 1:
        bonuses.insert(0, Bonus(times=pace, cause=PACE))
    bonuses.sort(key=lambda bonus: bonus.times > 1)
    moths = delivery.moths
    multiplier = first_multiplier = 2 * player.train.moths - moths + 1
    for bonus in bonuses:
        moths, multiplier = moths + bonus.moths, (multiplier + bonus.plus) * bonus.times
    points = player.stats.moth_points * moths * multiplier // 2
    return Count(delivery.moths, first_multiplier, tuple(bonuses), points)
