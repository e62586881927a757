"""The picture of a run. It reacts to the rules' events and never changes the run."""

import math
from collections.abc import Callable

from pygame import Rect

from game.maze.grid import DELTA, Cell
from game.maze.solve import SEARCHES, Search
from game.rules import events
from game.rules.goals import is_exit_open, targets
from game.rules.level import Loot
from game.rules.replay import Run
from game.rules.space import nearest_cell
from game.rules.state import Outcome
from game.storage.settings import Settings
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.level import draw_actors, hud, props
from game.ui.level.camera import Camera, Spot, readable_cell, spot_between
from game.ui.level.floor_effects import TRAIL_POINT_TICKS, Ripple, Trail
from game.ui.level.looks import HUNTER_LOOKS
from game.ui.level.map_image import MapImage
from game.ui.level.minimap import MINIMAP_UNITS, Minimap, draw_markers
from game.ui.level.particles import Particles
from game.ui.level.reactions import throw_particles
from game.ui.level.routes import DottedRoute
from game.ui.level.terrain import Terrain
from game.ui.level.walls import fill_around
from game.ui.widgets.prompts import BAND_HEIGHT

ENDING_SECONDS = 0.8  # from a catch or an escape to what comes next
_LOOK_AHEAD_CELLS = 3.6
_LOOK_AHEAD_PER_SECOND = 1.8
_RIPPLE_GAP_SECONDS = 0.9
_SHAKE_SECONDS = 0.35


def _between_bands(canvas: Canvas) -> Rect:
    top, bottom = canvas.pixels(hud.HEIGHT), canvas.pixels(BAND_HEIGHT)
    return Rect(0, top, canvas.surface.width, max(1, canvas.surface.height - top - bottom))


class LevelView:
    def __init__(
        self,
        run: Run,
        settings: Settings,
        canvas: Canvas,
        *,
        carve: bool = False,
        explored: bytearray | None = None,
        showcase_in: Callable[[Canvas], Rect] | None = None,
    ) -> None:
        """`explored` carries what the player has seen of a dark level over from an earlier attempt.

        `showcase_in` asks for a close-up in that part of the window, instead of the view for play.
        """
        self.run, self.settings, self._showcase_in = run, settings, showcase_in
        level = run.level
        self.explored = (explored or bytearray(len(level.maze.exits))) if level.light_cells else None
        self.ghost: Run | None = None
        self.seconds_since_end = 0.0
        self._seconds = self._ripple_due = self._shake_until = 0.0
        self._lead: Spot = (0, 0)
        self._flame_cell: Cell | None = None
        self._loot = props.LootOnFloor()
        self._routes = {hunter.id: DottedRoute.of_hunter(hunter) for hunter in run.state.hunters}
        self._hint = DottedRoute.of_hint()
        self._ripple: Ripple | None = None
        self._trail, self._particles = Trail(), Particles()
        self._lay_out(canvas, carve and not settings.reduced_motion)

    def apply(self, settings: Settings) -> None:
        self.settings, self._flame_cell = settings, None

    def react(self, happened: list[events.Event]) -> None:
        """Call after every tick."""
        level, state = self.run.level, self.run.state
        prey = [(nearest_cell(player.runner.at), player.runner.heading) for player in state.players]
        if state.clock:
            self.terrain.finish_carving()
        for event in happened:
            if isinstance(event, events.Searched):
                self._routes[event.hunter].follow(event, prey)
                continue
            throw_particles(self._particles, level, state, event, not self.settings.reduced_motion)
            match event:
                case events.Gathered(_, Loot.SPARK, spark):
                    self.terrain.take_spark(spark)
                case events.Gathered():
                    self._flame_cell = None
                case events.WallsChanged(cells):
                    self.terrain.change_walls(state.world.walls, cells)
                    self._minimap = self._new_minimap()
                    self._shake_until = self._seconds + _SHAKE_SECONDS / 2
                case events.Caught():
                    self._shake_until = self._seconds + _SHAKE_SECONDS
        if state.tick % TRAIL_POINT_TICKS == 0:
            self._trail.add(self._spot(self.run, 1) if state.players[0].runner.moving else None)

    def update(self, seconds: float, blend: float) -> None:
        """Call once a frame."""
        state = self.run.state
        self._seconds += seconds
        if self.run.is_over:
            self.seconds_since_end += seconds
        for dug in self.terrain.carve(seconds)[-1:]:
            self._particles.burst(dug, self.theme.edge, 2, 3)
        if (cell := nearest_cell(state.players[0].runner.at)) != self._flame_cell:
            self._enter(cell)
        self._particles.update(seconds)
        self._update_ripple(seconds)
        self._update_camera(self._spot(self.run, blend), seconds)

    def draw(self, canvas: Canvas, blend: float, standing: hud.Standing | None) -> None:
        """With no `standing` there is no HUD, minimap or marker: just the maze."""
        if self._laid_out_for != (canvas.surface.size, self.settings.high_contrast):
            self._lay_out(canvas, carve=False)
        surface, camera, run = canvas.surface, self.camera, self.run
        level, state = run.level, run.state
        flame = self._spot(run, blend)
        hunters = [
            spot_between(before.at, after.at, 1 if run.is_over else blend)
            for before, after in zip(run.previous.hunters, state.hunters, strict=True)
        ]
        surface.set_clip(camera.viewport)
        self.terrain.draw(surface, camera, flame)
        self._draw_floor(canvas)
        self._particles.draw(surface, camera)
        if standing and self._minimap:
            covered = self._minimap.draw(surface, camera, state, flame)
            draw_markers(surface, camera, canvas.unit, level, state, flame, hunters, covered)
        if self.ghost and not self.ghost.is_over:
            draw_actors.draw_ghost(
                surface, camera, self.ghost.state, self._spot(self.ghost, blend), self._seconds
            )
        fading = min(1.0, max(0.0, 2 - 2 * self.seconds_since_end / ENDING_SECONDS))
        draw_actors.draw_hunters(surface, camera, level, state, hunters, flame, self._seconds)
        for seat, player in enumerate(state.players):
            spot = self._spot(run, blend, seat)
            draw_actors.draw_flame(surface, camera, state, player, spot, self._seconds, fading)
        surface.set_clip(None)
        if not standing:
            fill_around(surface, surface.get_rect(), camera.viewport, self.theme.void)
        else:
            self._hud.draw(surface, state, standing)

    def _lay_out(self, canvas: Canvas, carve: bool) -> None:
        level, state = self.run.level, self.run.state
        self._laid_out_for, self._unit = (canvas.surface.size, self.settings.high_contrast), canvas.unit
        self.theme = theme.theme_named(level.theme, self.settings.high_contrast)
        viewport = (self._showcase_in or _between_bands)(canvas)
        cell_pixels = readable_cell(level.maze, viewport, canvas.surface.height, bool(self._showcase_in))
        self.camera = Camera(level.maze, viewport, cell_pixels, self._spot(self.run, 1))
        self.terrain = Terrain(level, state, self.theme, self.camera, self.explored, carve)
        self._hud = hud.Hud(level, self.theme, canvas)
        self._minimap = self._new_minimap()

    def _new_minimap(self) -> Minimap | None:
        if self.camera.shows_all:
            return None
        room = round(MINIMAP_UNITS[0] * self._unit), round(MINIMAP_UNITS[1] * self._unit)
        return Minimap(MapImage(self.run.level, self.run.state, self.theme, room, self.explored), self._unit)

    def _enter(self, cell: Cell) -> None:
        self._flame_cell = cell
        uncovered = self.terrain.explore(cell)
        if self._minimap:
            self._minimap.map_image.uncover(uncovered)
        if self.settings.route_hint:
            level, state = self.run.level, self.run.state
            goals = targets(level, state)
            self._hint.lay(Search(state.world.walls, cell, goals, SEARCHES["bfs"]).finished() or ())

    def _update_ripple(self, seconds: float) -> None:
        state = self.run.state
        if self._ripple:
            self._ripple.update(seconds)
            if self._ripple.is_spent:
                self._ripple, self._ripple_due = None, self._seconds + _RIPPLE_GAP_SECONDS
        elif self._seconds >= self._ripple_due and not self.settings.reduced_motion:
            # The nearest hunter's search is the one that matters, and the one most likely to be on screen.
            awake, at = [hunter for hunter in state.hunters if hunter.is_awake], state.players[0].runner.at
            if awake and state.outcome is Outcome.UNFINISHED:
                hunter = min(awake, key=lambda hunter: math.dist(hunter.at, at))
                ends = nearest_cell(hunter.at), nearest_cell(at)
                self._ripple = Ripple(state.world.maze, *ends, HUNTER_LOOKS[hunter.kind].colour)

    def _update_camera(self, flame: Spot, seconds: float) -> None:
        runner, calm = self.run.state.players[0].runner, self.settings.reduced_motion
        if runner.moving and not calm:
            share = min(1.0, seconds * _LOOK_AHEAD_PER_SECOND)
            down, right = (step * _LOOK_AHEAD_CELLS for step in DELTA[runner.heading])
            self._lead = (
                self._lead[0] + (down - self._lead[0]) * share,
                self._lead[1] + (right - self._lead[1]) * share,
            )
        force = 0 if calm else max(0.0, self._shake_until - self._seconds) * self.camera.cell / 2
        self.camera.shake = (
            round(force * math.sin(self._seconds * 70)),
            round(force * math.cos(self._seconds * 55)),
        )
        self.camera.follow((flame[0] + self._lead[0], flame[1] + self._lead[1]), seconds)

    def _draw_floor(self, canvas: Canvas) -> None:
        surface, camera, level, state = canvas.surface, self.camera, self.run.level, self.run.state
        seconds = 0 if self.settings.reduced_motion else self._seconds
        self._trail.draw(surface, camera)
        if self.settings.enemy_routes:
            if self._ripple:
                self._ripple.draw(surface, camera)
            for route in reversed(self._routes.values()):
                route.draw(surface, camera, seconds)
        if self.settings.route_hint and not self.terrain.is_carving:
            self._hint.draw(surface, camera, seconds)
        top, bottom, left, right = camera.in_sight()
        for cell, loot in self._loot.but_sparks(state.loot):
            shows_in_the_dark = loot is Loot.KEY
            if (
                top < cell[0] < bottom
                and left < cell[1] < right
                and (shows_in_the_dark or self.terrain.is_uncovered(cell))
            ):
                props.draw_loot(surface, camera, cell, loot, seconds)
        props.draw_exit(surface, camera, level.exit, is_exit_open(level, state.tally), seconds)
        props.draw_barriers(surface, camera, level, state, self.terrain.is_uncovered)

    @staticmethod
    def _spot(run: Run, blend: float, seat: int = 0) -> Spot:
        return spot_between(
            run.previous.players[seat].runner.at,
            run.state.players[seat].runner.at,
            1 if run.is_over else blend,
        )
