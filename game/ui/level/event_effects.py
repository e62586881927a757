"""Which words and particles each event throws."""

from functools import partial
from statistics import fmean

from game.language import _, ngettext
from game.rules import events
from game.rules.goal_phases.queen import DUST_UNITS
from game.rules.level import GoalKind, Level
from game.rules.loot import Loot
from game.rules.space import CELL_UNITS
from game.rules.state import State
from game.ui.draw import theme
from game.ui.draw.seat_looks import seat_look
from game.ui.draw.text import score_text
from game.ui.level.camera import Spot, middle_of, spot_of
from game.ui.level.effects.particles import Particles
from game.ui.level.looks.bosses import hunter_look
from game.ui.level.looks.loot import LOOT_LOOKS
from game.ui.level.moths.delivery import Landing
from game.ui.level.moths.sprites import ALARM_COLOUR
from game.ui.level.queries import is_party, most_laden
from game.ui.level.sizes import sizes_in

_TAG_SHARE = 0.7  # of the flame's sprite: words rise from above a train's or a seat's tag


def throw_for_landing(particles: Particles, level: Level, landing: Landing) -> None:
    particles.burst(landing.cell, theme.FIRE, 3, 4 + min(landing.number, 20) / 4)
    if landing.lights_lantern:
        particles.burst(landing.cell, theme.FIRE, 30, 7)
        particles.ring(landing.cell, theme.WHITE, 2.5)
        if level.goal is GoalKind.BEACON:
            particles.burst(landing.cell, theme.FIRE, 100, 24)
            particles.ring(landing.cell, theme.FIRE, 7)


def throw_particles(particles: Particles, level: Level, state: State, event: events.Event) -> None:
    player = state.players[event.seat] if isinstance(event, events.PlayerEvent) else most_laden(state)
    flame = row, col = spot_of(player.runner.at)
    above = row - _TAG_SHARE * sizes_in(level).actor * bool(level.moths or is_party(state)), col
    burst, ring, say = particles.burst, particles.ring, partial(particles.say, above)
    match event:
        case events.Gathered(_, Loot.SPARK, cell):
            burst(cell, LOOT_LOOKS[Loot.SPARK].colour, 4, 2.5)
        case events.Gathered(_, Loot.MOTH, cell):
            burst(cell, LOOT_LOOKS[Loot.MOTH].colour, 8, 3)
        case events.Gathered(_, loot, cell, points):
            look = LOOT_LOOKS[loot]
            if points:
                particles.say(cell, theme.INK, f"+{points}")
            burst(cell, look.colour, 18)
            ring(cell, look.colour, 1.3)
        case events.ChainRose(_, multiplier):
            say(theme.FIRE, f"×{multiplier}")
        case events.NearMiss(_, points):
            if points:
                say(theme.ICE, _("Near miss +{points}").format(points=points))
            ring(flame, theme.ICE, 1.5)
        case events.ItemRefused():
            say(theme.QUIET, _("Not here"))
        case events.Scattered(_, _, flights):
            if len(flights) > 2:  # a hunter that follows the train takes one every few ticks
                ring(spot_of(flights[0][0]), ALARM_COLOUR, 1.6)
            for start, _end in flights:
                burst(spot_of(start), ALARM_COLOUR, 3, 4)
        case events.BlazeReady():
            ring(flame, theme.FIRE, 2)
        case events.BlazeRefused():
            say(theme.QUIET, _("More sparks first"))
        case events.Dashed():
            ring(flame, theme.DASH, 1.4)
        case events.DashRefused():
            cost = player.stats.dash_moths
            words = ngettext("A dash takes {count} moth", "A dash takes {count} moths", cost)
            say(theme.INK, words.format(count=cost))
        case events.LanternRefused(_, cell):
            short = state.tally.needs[level.lantern_numbers[cell]] - player.train.moths
            say(theme.INK, ngettext("{count} more moth", "{count} more moths", short).format(count=short))
        case events.Blazed():
            burst(flame, theme.FIRE, 50, 14)
            ring(flame, theme.FIRE, 5)
        case events.BlazeEnded():
            burst(flame, theme.FAINT, 16, 3)
        case events.Froze():
            ring(flame, theme.ICE, 6)
        case events.Caught(_, None) if level.sleepers:
            burst(flame, theme.FIRE, 60, 9)
            ring(flame, theme.RED, 2.5)
        case events.QueueDazed():
            ring(flame, theme.DASH, 3)
        case events.Caught(_, None):
            burst(flame, theme.ICE, 40, 6)
            ring(flame, theme.ICE, 2)
        case events.Caught(_, int(hunter)):
            burst(flame, theme.FIRE, 60, 9)
            ring(flame, _colour_of(level, state, hunter), 2.5)
        case events.Rekindled():
            ring(flame, theme.ICE, 2.5)
        case events.Escaped():
            burst(flame, theme.GOLD, 70, 11)
            ring(flame, theme.WHITE, 3.5)
        case events.Stole(seat, victim, moths):
            say(seat_look(level, seat).ink, _("Stole {count}!").format(count=len(moths)))
            ring(flame, seat_look(level, seat).colour, 1.8)
            for moth in moths:
                burst(spot_of(moth), seat_look(level, victim).colour, 3, 4)
        case events.Revived(_, ember):
            burst(back := spot_of(state.players[ember].runner.at), seat_look(level, ember).colour, 44, 9)
            ring(back, theme.WHITE, 3)
        case events.EmberDrifted(seat, was_at):
            burst(spot_of(was_at), theme.ICE, 10, 3)
            ring(flame, seat_look(level, seat).colour, 1.5)
        case events.TookLead(seat):
            ring(flame, seat_look(level, seat).colour, 3)
        case events.Preyed(seat, _, _, points):
            say(seat_look(level, seat).ink, "+" + score_text(points))
        case events.Lunged():
            burst(flame, theme.DANGER, 24, 7)
        case events.LungeReady(seat):
            ring(flame, seat_look(level, seat).colour, 1.6)
        case _:
            _throw_in_maze(particles, level, state, event)


def _throw_in_maze(particles: Particles, level: Level, state: State, event: events.Event) -> None:
    """For what happens away from any flame."""
    burst, ring = particles.burst, particles.ring
    match event:
        case events.ExitOpened():
            ring(level.exit, theme.GOLD, 3)
        case events.Dazed(_, _, at):
            burst(spot_of(at), theme.DASH, 16, 7)
        case events.QueenWoke() if state.queen:
            _throw_dust(particles, spot_of(state.queen.runner.at))
        case events.QueenStruck(_, at):
            _throw_dust(particles, spot_of(at))
        case events.LanternWentOut(cell):
            burst(cell, theme.QUIET, 20, 3)
        case events.GateMoved(side):
            burst(middle_of(side), theme.INK, 10, 2.5)
        case events.HedgeBurnt(_, side):
            burst(middle_of(side), theme.FIRE, 22, 5)
        case events.Breached() if level.breach:
            burst(level.breach, theme.ICE, 40, 8)
            ring(level.breach, theme.ICE, 2.5)
        case events.WallsChanged(cells):
            burst((fmean(row for row, _ in cells), fmean(col for _, col in cells)), theme.INK, 36, 6)
        case events.HunterFell(hunter, at):
            ring(spot_of(at), _colour_of(level, state, hunter), 1.4)
        case events.Burned(_, hunter, at, _, count):
            burst(spot_of(at), theme.FIRE, 30, 8)
            burst(spot_of(at), _colour_of(level, state, hunter), 20, 6)
            ring(spot_of(at), theme.WHITE, 1.5 + min(count, 4) / 2)
        case events.BossCrashed(_, side):
            burst(middle_of(side), theme.FIRE, 24, 9)
            ring(middle_of(side), theme.INK, 3)
        case events.Returned(hunter):
            ring(spot_of(state.hunter(hunter).at), _colour_of(level, state, hunter), 1.8)


def _throw_dust(particles: Particles, spot: Spot) -> None:
    """The queen's, as far as it dazes."""
    particles.burst(spot, theme.GOLD, 70, 16)
    particles.ring(spot, theme.GOLD, DUST_UNITS / CELL_UNITS)


def _colour_of(level: Level, state: State, hunter_id: int) -> theme.Colour:
    return hunter_look(level, state.hunter(hunter_id).kind).colour
