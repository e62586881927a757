"""What an ordinary hunter does when it touches a flame: it catches it, or is dazed, or burnt."""

from game.rules.events import Burned, Dazed
from game.rules.player.lives import catch
from game.rules.returning import sent_away
from game.rules.state import Activity, Hunter
from game.rules.tick import Tick

_MOST_DOUBLINGS = 7


def catch_flame(tick: Tick, seat: int, place: int) -> None:
    hunter = tick.hunters[place]
    if hunter.can_catch and not tick.is_safe(seat) and tick.level.rules.has_catches:
        catch(tick, seat, hunter.id)


def daze(tick: Tick, seat: int, place: int) -> None:
    hunter = tick.hunters[place]
    if hunter.activity is not Activity.DAZED:
        tick.events.append(Dazed(seat, hunter.id, hunter.at))
    until = tick.clock + tick.players[seat].stats.daze_ticks
    tick.hunters[place] = hunter._replace(activity=Activity.DAZED, until=until)


def burn_away(tick: Tick, seat: int, place: int) -> None:
    is_paid = not 0 < tick.level.paid_burns <= tick.tally.burns
    pay_for_burn(tick, seat, tick.hunters[place], is_paid * burn_worth(tick, seat))
    tick.hunters[place] = sent_away(tick, tick.hunters[place])


def burn_worth(tick: Tick, seat: int) -> int:
    """Each burn in a blaze pays double the last."""
    player = tick.players[seat]
    return player.stats.burn_points << min(_MOST_DOUBLINGS, player.blaze.burns)


def pay_for_burn(tick: Tick, seat: int, hunter: Hunter, points: int) -> None:
    player, tally = tick.players[seat], tick.tally
    blaze = player.blaze._replace(burns=player.blaze.burns + 1)
    tick.players[seat] = player._replace(blaze=blaze, score=player.score.plus(points))
    tick.tally = tally._replace(burns=tally.burns + 1, burn_points=tally.burn_points + points)
    tick.events.append(Burned(seat, hunter.id, hunter.at, points, blaze.burns))
