"""All that an arena adds to the picture, behind the few calls that the level's view makes."""

from game.language import _
from game.maze.grid import Cell
from game.rules import events
from game.rules.loot import Loot
from game.rules.replay import Run
from game.rules.rush.clock import COUNTDOWN_TICKS, is_fever, ticks_left
from game.rules.rush.pace import cell_ticks, pace_multiplier
from game.ui.draw import theme
from game.ui.level.actors.hunter_burn import Burns
from game.ui.level.arena import last_seconds, sleepers
from game.ui.level.arena.edge_lamps import HEAT_STEPS, EdgeLamps, pace_colour
from game.ui.level.arena.fever import draw_fever
from game.ui.level.arena.queue_fire import QueueFire
from game.ui.level.arena.renewal import RenewalView
from game.ui.level.camera import CameraMotion, spot_of
from game.ui.level.effects.particles import Particles
from game.ui.level.frame import Frame
from game.ui.level.ground.terrain import Terrain
from game.ui.level.queries import most_laden, pace_share, seconds_left

_LANTERN_GLOW_CELLS = 2


class ArenaView:
    def __init__(self, run: Run, particles: Particles, burns: Burns, camera: CameraMotion) -> None:
        self._run, self._particles = run, particles
        self.renewal = RenewalView(run, particles)
        self._fire, self._woke_at = QueueFire(run, particles, burns, camera), dict[Cell, int]()
        self._edge_lamps = EdgeLamps(run.level.maze, pace_share(run.level, run.state))

    def react(self, happened: list[events.Event], terrain: Terrain, lively: bool) -> None:
        """Call after every tick, once the sparks gathered in it are gone from the terrain."""
        self.renewal.react(happened, lively)
        for event in happened:
            self._fire.react(event)
            match event:
                case events.Swept(_, cells, True) | events.WallsChanged(cells):
                    loot, before = self._run.state.loot, self._run.previous.loot
                    terrain.return_sparks([cell for cell in cells if loot.get(cell) is Loot.SPARK])
                    for cell in cells:
                        if before.get(cell) is Loot.SPARK and loot.get(cell) is not Loot.SPARK:
                            terrain.take_spark(cell)
                case events.PaceChanged():
                    self._tell_multiplier(happened)
                    self._tell_speed()
                case events.SleeperWoke(_, cell):
                    self._woke_at[cell] = self._run.state.tick
                case events.QueueLost(_, points):
                    for point in points:
                        self._particles.burst(spot_of(point), theme.RED, 12 if len(points) == 1 else 3, 3)

    def update(self, seconds: float, lively: bool) -> None:
        self.renewal.update(seconds)
        self._fire.update(seconds)
        self._edge_lamps.update(pace_share(self._run.level, self._run.state), seconds, lively)

    def draw(self, frame: Frame, terrain: Terrain) -> None:
        """On the ground, under routes, loot and actors."""
        level, count = frame.level, seconds_left(frame.level, frame.state)
        fuse_share = ticks_left(level, frame.state.clock) / COUNTDOWN_TICKS
        if is_fever(level, frame.state.clock):
            draw_fever(frame, self._edge_lamps.places)
        else:
            self._edge_lamps.draw(
                frame.surface, frame.camera, fuse_share if count or self._run.is_over else None
            )
        if heat := round(self._edge_lamps.heat * HEAT_STEPS) / HEAT_STEPS:
            glow = theme.dimmed(pace_colour(heat), 0.3 * heat)
            for lantern in level.lanterns:
                frame.shine(glow, frame.cell * _LANTERN_GLOW_CELLS, lantern.cell)
        self.renewal.draw(frame, terrain.theme, terrain.is_uncovered)
        sleepers.draw_danger(frame)
        sleepers.draw_asleep(frame, terrain.is_uncovered)
        if count and not self._fire.is_counting:
            last_seconds.draw_figure(frame, count)
            last_seconds.draw_pointers(frame)

    def draw_over_trains(self, frame: Frame) -> None:
        self._fire.draw_darkness(frame)
        self._fire.draw(frame)
        sleepers.draw_queue(frame, self._woke_at)

    def draw_words(self, frame: Frame) -> None:
        self._fire.draw_words(frame)
        sleepers.draw_count(frame)

    def _tell_speed(self) -> None:
        """When the clock has quickened everyone. The fever says so for itself."""
        level, state, previous = self._run.level, self._run.state, self._run.previous
        was, now = (
            cell_ticks(level.tuning, level.stats, each.rush.running_pace) for each in (previous, state)
        )
        if (
            now < was
            and state.rush.least_pace > previous.rush.least_pace
            and not is_fever(level, state.clock)
        ):
            row, col = spot_of(most_laden(state).runner.at)
            self._particles.say((row + 1.6, col), theme.FIRE, _("Faster!"))

    def _tell_multiplier(self, happened: list[events.Event]) -> None:
        level, state = self._run.level, self._run.state
        was, now = (pace_multiplier(level.tuning, each.rush.pace) for each in (self._run.previous, state))
        if now == was or self._fire.is_counting:
            return
        givers = (state.players[each.seat] for each in happened if isinstance(each, events.Delivered))
        row, col = spot_of(next(givers, most_laden(state)).runner.at)
        colour = pace_colour(pace_share(level, state)) if now > was else theme.DANGER
        words = _("Pace up ×{multiplier}") if now > was else _("Pace down ×{multiplier}")
        self._particles.say((row + 1.6, col), colour, words.format(multiplier=now))
        if now > was:
            self._particles.ring((row, col), colour, 4)
