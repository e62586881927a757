"""Which particles each event throws."""

from game.rules import events
from game.rules.level import Level, Loot
from game.ui.draw import theme
from game.ui.level.camera import Spot
from game.ui.level.particles import Particles
from game.ui.level.props import middle_of


def throw_particles(
    particles: Particles, level: Level, flame: Spot, event: events.Event, lively: bool
) -> None:
    """Words tell the player something, so they show even when motion is reduced."""
    match event:
        case events.Gathered(loot, cell, points) if loot is not Loot.SPARK:
            particles.say(cell, theme.LOOT_COLOURS[loot], f"+{points}" if points else loot.value.title())
        case events.ChainRose(multiplier):
            particles.say(flame, theme.EMBER, f"×{multiplier}")
        case events.NearMiss(points):
            particles.say(flame, theme.ICE, f"Near miss +{points}")
        case events.ItemRefused():
            particles.say(flame, theme.QUIET, "Not here")
    if not lively:
        return
    match event:
        case events.Gathered(Loot.SPARK, cell):
            particles.burst(cell, theme.LOOT_COLOURS[Loot.SPARK], 4, 2.5)
        case events.Gathered(loot, cell):
            particles.burst(cell, theme.LOOT_COLOURS[loot], 18)
            particles.ring(cell, theme.LOOT_COLOURS[loot], 1.3)
        case events.ExitOpened():
            particles.ring(level.exit, theme.GOLD, 3)
        case events.NearMiss():
            particles.ring(flame, theme.ICE, 1.5)
        case events.GateMoved(side):
            particles.burst(middle_of(side), theme.INK, 10, 2.5)
        case events.WallBroken(side):
            particles.burst(middle_of(side), theme.INK, 36, 6)
        case events.Froze():
            particles.ring(flame, theme.ICE, 6)
        case events.Caught(enemy):
            particles.burst(flame, theme.EMBER, 60, 9)
            particles.ring(flame, theme.HUNTER_COLOURS[level.hunters[enemy].kind], 2.5)
        case events.Escaped():
            particles.burst(flame, theme.GOLD, 70, 11)
            particles.ring(flame, theme.WHITE, 3.5)
