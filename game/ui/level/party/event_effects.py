"""The words and particles of what players do to and for each other."""

from game.language import _
from game.rules import events
from game.rules.state import State
from game.ui.draw import theme
from game.ui.draw.seat_looks import SEAT_LOOKS
from game.ui.draw.text import score_text
from game.ui.level.camera import Spot, spot_of
from game.ui.level.effects.particles import Particles
from game.ui.level.looks.flames import seat_ink

_ABOVE_TAG_CELLS = 0.8


def throw_for_party(particles: Particles, state: State, event: events.PlayerEvent, lively: bool) -> None:
    spot, name = spot_of(state.players[event.seat].runner.at), _(SEAT_LOOKS[event.seat].name)
    above, ink = (spot[0] - _ABOVE_TAG_CELLS, spot[1]), seat_ink(event.seat)
    match event:
        case events.Stole(_, _, moths):
            particles.say(above, ink, _("Stole {count}!").format(count=len(moths)))
        case events.Revived(_, ember):
            particles.say(above, seat_ink(ember), _("{name} is back!").format(name=_(SEAT_LOOKS[ember].name)))
        case events.TookLead():
            particles.say(above, theme.GOLD, _("{name} leads").format(name=name))
        case events.Preyed(_, _, _, points):
            particles.say(above, ink, "+" + score_text(points))
    if lively:
        _throw(particles, state, event, spot)


def _throw(particles: Particles, state: State, event: events.PlayerEvent, spot: Spot) -> None:
    colour = SEAT_LOOKS[event.seat].colour
    match event:
        case events.Stole(_, victim, moths):
            particles.ring(spot, colour, 1.8)
            for moth in moths:
                particles.burst(spot_of(moth), SEAT_LOOKS[victim].colour, 3, 4)
        case events.Revived(_, ember):
            back = spot_of(state.players[ember].runner.at)
            particles.burst(back, SEAT_LOOKS[ember].colour, 44, 9)
            particles.ring(back, theme.GOLD, 3)
        case events.EmberDrifted(_, was_at):
            particles.burst(spot_of(was_at), theme.ICE, 10, 3)
            particles.ring(spot, colour, 1.5)
        case events.TookLead():
            particles.ring(spot, theme.GOLD, 3)
        case events.Lunged():
            particles.burst(spot, theme.DANGER, 24, 7)
        case events.LungeReady():
            particles.ring(spot, colour, 1.6)
