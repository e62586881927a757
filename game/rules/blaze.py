"""The blaze: charging its meter, spending it, and burning a hunter."""

from game.rules.events import Blazed, BlazeEnded, BlazeReady, BlazeRefused, Burned
from game.rules.hunting.returning import sent_away
from game.rules.state import Blaze
from game.rules.tick import Tick

_MOST_DOUBLINGS = 7


def charge(tick: Tick, seat: int, sparks: int) -> None:
    player, full = tick.players[seat], tick.tuning.blaze_sparks
    if player.blaze.sparks < full:
        blaze = player.blaze._replace(sparks=min(full, player.blaze.sparks + sparks))
        tick.players[seat] = player._replace(blaze=blaze)
        if blaze.sparks == full:
            tick.events.append(BlazeReady(seat))


def ignite(tick: Tick, seat: int) -> None:
    """A press during a blaze does nothing, so a double tap cannot waste a meter."""
    player, tuning = tick.players[seat], tick.tuning
    if not tuning.blaze_sparks or player.blaze.ticks_left:
        return
    if player.blaze.sparks < tuning.blaze_sparks:
        tick.events.append(BlazeRefused(seat))
    else:
        tick.players[seat] = player._replace(blaze=Blaze(ticks_left=tuning.blaze_ticks))
        tick.events.append(Blazed(seat))


def burn_down(tick: Tick) -> None:
    for seat, player in enumerate(tick.players):
        if left := player.blaze.ticks_left:
            tick.players[seat] = player._replace(blaze=player.blaze._replace(ticks_left=left - 1))
            if left == 1:
                tick.events.append(BlazeEnded(seat))


def burn(tick: Tick, seat: int, place: int) -> None:
    """Each burn in one blaze pays double the last. `place` is the hunter's among the hunters."""
    player, hunter = tick.players[seat], tick.hunters[place]
    burns = player.blaze.burns + 1
    points = tick.tuning.burn_points << min(_MOST_DOUBLINGS, burns - 1)
    tick.players[seat] = player._replace(
        blaze=player.blaze._replace(burns=burns), score=player.score.plus(points)
    )
    tick.hunters[place] = sent_away(tick, hunter)
    tick.tally = tick.tally._replace(burns=tick.tally.burns + 1, burn_points=tick.tally.burn_points + points)
    tick.events.append(Burned(seat, hunter.id, hunter.at, points, burns))
