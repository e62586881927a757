"""Which particles each event throws."""

from statistics import fmean

from game.rules import events
from game.rules.level import Level, Loot
from game.rules.state import State
from game.ui.draw import theme
from game.ui.level.camera import spot_between
from game.ui.level.looks import HUNTER_LOOKS, LOOT_LOOKS
from game.ui.level.particles import Particles
from game.ui.level.props import middle_of


def throw_particles(
    particles: Particles, level: Level, state: State, event: events.Event, lively: bool
) -> None:
    """Words tell the player something, so they show even when motion is reduced."""
    at = state.players[event.seat if isinstance(event, events.PlayerEvent) else 0].runner.at
    flame = spot_between(at, at, 0)
    match event:
        case events.Gathered(_, loot, cell, points) if loot is not Loot.SPARK:
            particles.say(cell, LOOT_LOOKS[loot].colour, f"+{points}" if points else LOOT_LOOKS[loot].title)
        case events.ChainRose(_, multiplier):
            particles.say(flame, theme.EMBER, f"×{multiplier}")
        case events.NearMiss(_, points):
            particles.say(flame, theme.ICE, f"Near miss +{points}")
        case events.ItemRefused():
            particles.say(flame, theme.QUIET, "Not here")
    if not lively:
        return
    match event:
        case events.Gathered(_, Loot.SPARK, cell):
            particles.burst(cell, LOOT_LOOKS[Loot.SPARK].colour, 4, 2.5)
        case events.Gathered(_, loot, cell):
            particles.burst(cell, LOOT_LOOKS[loot].colour, 18)
            particles.ring(cell, LOOT_LOOKS[loot].colour, 1.3)
        case events.ExitOpened():
            particles.ring(level.exit, theme.GOLD, 3)
        case events.NearMiss():
            particles.ring(flame, theme.ICE, 1.5)
        case events.GateMoved(side):
            particles.burst(middle_of(side), theme.INK, 10, 2.5)
        case events.WallsChanged(cells):
            middle = fmean(row for row, _ in cells), fmean(col for _, col in cells)
            particles.burst(middle, theme.INK, 36, 6)
        case events.Froze():
            particles.ring(flame, theme.ICE, 6)
        case events.Caught(_, hunter_id):
            particles.burst(flame, theme.EMBER, 60, 9)
            particles.ring(flame, HUNTER_LOOKS[state.hunter(hunter_id).kind].colour, 2.5)
        case events.Escaped():
            particles.burst(flame, theme.GOLD, 70, 11)
            particles.ring(flame, theme.WHITE, 3.5)
