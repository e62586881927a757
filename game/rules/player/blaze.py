"""The blaze: charging its meter and spending it."""

from game.rules.events import Blazed, BlazeEnded, BlazeReady, BlazeRefused, Gathered, SparksReturned
from game.rules.goals import needs_blaze
from game.rules.loot import Loot
from game.rules.state import Blaze
from game.rules.tick import Tick


def charge(tick: Tick, seat: int, sparks: int) -> None:
    player = tick.players[seat]
    if player.blaze.sparks < (full := player.stats.blaze_sparks):
        blaze = player.blaze._replace(sparks=min(full, player.blaze.sparks + sparks))
        tick.players[seat] = player._replace(blaze=blaze)
        if tick.players[seat].has_full_meter:
            tick.events.append(BlazeReady(seat))


def ignite(tick: Tick, seat: int) -> None:
    """A press during a blaze does nothing, so a double tap cannot waste a meter."""
    player = tick.players[seat]
    if player.can_blaze:
        tick.players[seat] = player._replace(blaze=Blaze(ticks_left=player.stats.blaze_ticks))
        tick.events.append(Blazed(seat))
    elif player.stats.blaze_sparks and not player.blaze.ticks_left:
        tick.events.append(BlazeRefused(seat))


def burn_down(tick: Tick) -> None:
    for seat, player in enumerate(tick.players):
        if left := player.blaze.ticks_left:
            tick.players[seat] = player._replace(blaze=player.blaze._replace(ticks_left=left - 1))
            if left == 1:
                tick.events.append(BlazeEnded(seat))


def return_sparks(tick: Tick) -> None:
    """Where only a blaze meets the goal, sparks come back after each one, and whenever none are left."""
    if not tick.events or not needs_blaze(tick.level, tick.tally):
        return
    kinds = set(map(type, tick.events))
    if BlazeEnded in kinds or (Gathered in kinds and not tick.loot.has_any(Loot.SPARK)):
        lay_sparks_again(tick)


def lay_sparks_again(tick: Tick) -> None:
    cells = tuple(cell for cell in tick.level.sparks if cell not in tick.loot)
    tick.loot = tick.loot.with_laid(cells, Loot.SPARK)
    tick.events.append(SparksReturned(cells))
