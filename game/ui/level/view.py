"""The picture of a run. It reacts to the rules' events and never changes the run."""

from pygame import Rect, Surface

from game.jobs import Job
from game.rules import events
from game.rules.goals import is_enraged
from game.rules.loot import Loot
from game.rules.replay import Run
from game.rules.space import nearest_cell
from game.rules.state import Player
from game.storage.settings import Settings
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.level.actors.flame import LoneFlame, draw_flame_light, draw_ghost, flame_size
from game.ui.level.actors.hunter_burn import Burns
from game.ui.level.actors.hunters import draw_hunters
from game.ui.level.arena.last_seconds import draw_time_up
from game.ui.level.arena.view import ArenaView
from game.ui.level.boss.view import BossView
from game.ui.level.camera import CameraMotion, Spot, flame_spot, hunter_spots
from game.ui.level.effects.danger_vignette import draw_danger_vignette
from game.ui.level.effects.dotted_route import RouteHint
from game.ui.level.effects.hunter_routes import HunterRoutes
from game.ui.level.effects.particles import Particles
from game.ui.level.event_effects import throw_for_landing, throw_particles
from game.ui.level.floor import FloorView
from game.ui.level.framing import Place, framed
from game.ui.level.ground.ambience import Ambience
from game.ui.level.ground.chunks import fill_around
from game.ui.level.ground.darkness.lights import Lights
from game.ui.level.ground.lighting.blaze_glow import heat_of
from game.ui.level.ground.returning_sparks import ReturningSparks
from game.ui.level.ground.terrain import Terrain
from game.ui.level.hud.bar import Standing, draw_hud
from game.ui.level.hud.edge_markers import Markers
from game.ui.level.hud.lesson_band import draw_brackets
from game.ui.level.hud.side_panel import SidePanel
from game.ui.level.looks.flames import FlameLook, look_named
from game.ui.level.moths.sprites import draw_moths
from game.ui.level.moths.view import Moths
from game.ui.level.party.flames import PartyFlames
from game.ui.level.preload import preload
from game.ui.level.props.lanterns import draw_delivery_points
from game.ui.level.queries import is_party, longest_blaze
from game.ui.level.twists.view import TwistsView

_FOLLOWED_SEAT = 0  # by a view that scrolls, which a party's never does
ENDING_SECONDS = 0.8  # from a catch or an escape to what comes next
_AFTER_DELIVERY_SECONDS = 0.45  # to read the total of a train that leaves by the exit


class LevelView:
    def __init__(
        self,
        run: Run,
        settings: Settings,
        canvas: Canvas,
        *,
        carve: bool = False,
        explored: bytearray | None = None,
        showcase_in: Place | None = None,
    ) -> None:
        """`explored` carries what the player has seen of a dark level over from an earlier attempt.

        `showcase_in` asks for a close-up in that part of the window, instead of the view for play.
        """
        self.run, self.settings, self._showcase_in = run, settings, showcase_in
        level, self._lively = run.level, not settings.reduced_motion
        self.explored = (explored or bytearray(len(level.maze.exits))) if level.light_cells else None
        self.ghost: Run | None = None
        self.subject: Spot | None = None  # of a lesson
        self.seconds_since_end = 0.0
        self._seconds = self._seconds_enraged = 0.0
        self._hunter_routes, self._hint = HunterRoutes(run.state), RouteHint(run)
        self._particles = Particles(outlines_words=bool(level.moths))
        self.is_party = is_party(run.state)
        self.flames = PartyFlames(run) if self.is_party else LoneFlame(run)
        self._moths, self.burns, self._camera_motion = Moths(run, self.flames.trains), Burns(), CameraMotion()
        self._twists = TwistsView(run)
        self._floor = FloorView(run, self._moths, self._twists)
        self.arena = ArenaView(run, self._particles) if level.halves else None
        self.boss, self._returning_sparks = BossView(run, self.burns), ReturningSparks()
        self.lights = Lights(level, run.state)
        self._lay_out(canvas, carve and self._lively)

    @property
    def has_ended(self) -> bool:
        """Whether the run is over, and all of its ending has been seen."""
        deliveries = self._moths.deliveries.shown
        return self.seconds_since_end >= ENDING_SECONDS and all(
            delivery.age >= delivery.seconds + _AFTER_DELIVERY_SECONDS for delivery in deliveries
        )

    @property
    def look(self) -> FlameLook:
        return look_named(self.settings.look)

    def apply(self, settings: Settings) -> None:
        self.settings, self._lively = settings, not settings.reduced_motion
        self._hint.forget()

    def react(self, happened: list[events.Event]) -> None:
        """Call after every tick."""
        level, state = self.run.level, self.run.state
        if state.clock:
            self.terrain.finish_carving()
        if self.terrain.follow(state.world) and self._panel:
            self._panel.redraw_walls()
        self._hunter_routes.react(state, happened)
        happened = [event for event in happened if not isinstance(event, events.Searched)]
        self._twists.react(happened, self._lively)
        if level.moths:
            self._moths.react(happened, self._lively)
        for event in happened:
            # An arena's renewal changes many walls. Neither throw rubble nor shake the camera for it.
            if not (self.arena and isinstance(event, events.WallsChanged)):
                throw_particles(self._particles, level, state, event, self._lively)
                # One seat's event must not shake the camera, by which the other seats are steering.
                if not (self.is_party and isinstance(event, events.PlayerEvent)):
                    self._camera_motion.react(event)
            self.boss.react(event)
            self._hint.react(event)
            match event:
                case events.Gathered(_, Loot.SPARK, spark):
                    self.terrain.take_spark(spark)
                case events.SparksReturned(cells):
                    self._returning_sparks.add(cells, state)
                case events.Burned():
                    self.burns.add(event, state)
                case events.Rekindled(seat):
                    self._camera_motion.cut_to(self.camera, flame_spot(self.run, 1, seat))
        if self.arena:
            self.arena.react(happened, self.terrain, self._lively)
        self.flames.react(happened, self._moths.now)

    def update(self, seconds: float, blend: float) -> None:
        """Call once a frame, with the time that `burns.after_hit_stop` leaves."""
        state, lively = self.run.state, self._lively
        self._seconds += seconds
        self.seconds_since_end += seconds * self.run.is_over
        self._seconds_enraged += seconds * is_enraged(self.run.level, state.tally)
        for dug in self.terrain.carve(seconds)[-1:]:
            self._particles.burst(dug, self.theme.edge, 2, 3)
        followed = state.players[_FOLLOWED_SEAT].runner
        if self._panel:
            self._panel.map_image.visit(nearest_cell(followed.at))
        if self.settings.route_hint and not self.is_party:
            self._hint.follow(nearest_cell(followed.at))
        if self.terrain.is_dark:
            self.lights.update(state, seconds)
            uncovered = self.terrain.explore(self.lights.sources(state))
            if self._panel:
                self._panel.map_image.uncover(uncovered)
        for landing in self._moths.update(seconds):
            if lively:
                throw_for_landing(self._particles, landing)
        self._return_sparks(seconds)
        self.boss.update(seconds)
        self._particles.update(seconds)
        self._ambience.update(seconds)
        self._twists.update(seconds)
        if self.arena:
            self.arena.update(seconds, lively)
        self.burns.update(seconds)
        self._hunter_routes.update(state, seconds, lively and not self.run.level.rules.has_rivals)
        flame = flame_spot(self.run, blend, _FOLLOWED_SEAT)
        self._camera_motion.update(self.camera, followed, flame, seconds, lively)
        self.boss.pan_to_fall(self.camera, lively)

    def draw(self, canvas: Canvas, blend: float, standing: Standing | None) -> None:
        """With no `standing` there is no HUD, side panel or marker: just the maze."""
        if self._laid_out_for != (canvas.surface.size, self.settings.high_contrast):
            self._lay_out(canvas, carve=False)
        surface, camera, level, state = canvas.surface, self.camera, self.run.level, self.run.state
        flames = [flame_spot(self.run, blend, seat) for seat in range(len(state.players))]
        hunters = hunter_spots(self.run, blend)
        surface.set_clip(camera.viewport)
        self.lights.place(flames, self._moths.deliveries.needs())
        self._draw_ground(surface, flames, blend)
        self.boss.draw_floor(surface, camera, hunters)
        self._draw_routes(surface)
        self._floor.draw(surface, camera, self.terrain, flames, self._seconds, self._lively)
        if level.moths:
            self._draw_flame_light(surface, flames)  # early, or it would wash out the train and the gauges
            looks = self.flames.looks(self.look)
            draw_moths(surface, camera, self._moths.flying(self._lively, self.terrain.is_uncovered, looks))
            self.flames.draw_trains(surface, camera, blend, self._moths.now, self._lively, self.look)
        self._particles.draw(surface, camera)
        if standing and self._panel:
            self._markers.draw(surface, camera, state, flames[_FOLLOWED_SEAT], hunters)
        if self.ghost and not self.ghost.is_over:
            draw_ghost(surface, camera, self.ghost, blend, self._seconds, self._lively)
        labels = self._draw_labels(surface, flames)
        self.boss.draw(surface, camera, self.theme, hunters, labels, self._seconds * self._lively)
        self._draw_actors(surface, flames, hunters)
        surface.set_clip(None)
        if not standing:
            fill_around(surface, surface.get_rect(), camera.viewport, self.theme.void)
        else:
            draw_hud(canvas, self.theme, self.run, standing, self._moths.deliveries)
            if self._panel:
                self._panel.draw(surface, camera)
            if self.arena and self.run.is_over:
                draw_time_up(surface, camera, level)
            self.boss.draw_wound_or_fall(surface, camera, labels, self._lively)
            self.boss.draw_card(canvas, self._lively)

    def _lay_out(self, canvas: Canvas, carve: bool) -> None:
        level, state = self.run.level, self.run.state
        self._laid_out_for = canvas.surface.size, self.settings.high_contrast
        self.theme = theme.theme_named(level.theme, self.settings.high_contrast)
        self.camera, box = framed(self.run, canvas, self._showcase_in)
        self._panel = SidePanel(self.run, self.theme, box, canvas.unit, self.explored) if box else None
        self.terrain = Terrain(level, state, self.theme, self.camera, self.explored, carve)
        self.lights.is_uncovered = self.terrain.is_uncovered
        self._ambience = Ambience(self.theme, level.maze, self.explored)
        self.preload = Job(preload(level, canvas, self.camera.cell))
        self._markers = Markers(level, canvas.unit, self.terrain.is_uncovered)

    def _return_sparks(self, seconds: float) -> None:
        cells = self._returning_sparks.due(self.run.state, seconds)
        self.terrain.return_sparks(cells)
        for cell in filter(self.lights.is_lit, cells * self._lively):
            self._particles.burst(cell, theme.GOLD, 2, 1.5)

    def _draw_ground(self, surface: Surface, flames: list[Spot], blend: float) -> None:
        camera, heat = self.camera, None
        if blaze := longest_blaze(self.run.state):  # in a party, only one blaze gets a glow
            seat = [player.blaze for player in self.run.state.players].index(blaze)
            heat = flames[seat], heat_of(camera, self.run.state.players[seat])
        self._twists.bake(self.terrain, camera)
        self.terrain.draw(surface, camera, self.lights, heat)
        if self._lively and not self.terrain.is_carving:
            self._ambience.draw(surface, camera)
        self._twists.draw(surface, camera, self.terrain, self.lights, blend, self._seconds * self._lively)
        if self.arena:
            self.arena.draw(surface, camera, self.terrain, flames, self._seconds * self._lively)
        if self._seconds_enraged and (left := 1 - self.seconds_since_end / ENDING_SECONDS) > 0:
            draw_danger_vignette(surface, camera.viewport, self._seconds_enraged, left, self._lively)

    def _draw_routes(self, surface: Surface) -> None:
        camera, state, seconds = self.camera, self.run.state, self._seconds * self._lively
        self.flames.draw_trails(surface, camera, self.look)
        if self.settings.enemy_routes:
            self._hunter_routes.draw(surface, camera, state, seconds)
        if self.settings.route_hint and not self.terrain.is_carving:
            self._hint.route.draw(surface, camera, seconds)

    def _draw_labels(self, surface: Surface, flames: list[Spot]) -> list[Rect]:
        """Returns where it put words, so that later labels keep clear of them."""
        camera, level, state = self.camera, self.run.level, self.run.state
        labels: list[Rect] = []
        self.burns.draw(surface, camera)
        # During a delivery a lesson's subject may be a fresh moth that has not landed yet.
        is_way_out = self._seconds_enraged or (level.boss_phases and state.tally.exit_announced)
        subject = level.exit if is_way_out else None if self._moths.deliveries.shown else self.subject
        if subject and not self.run.is_over:
            draw_brackets(surface, camera, subject, self._seconds * self._lively)
        if self.is_party:  # under the badges, which matter more
            draw_delivery_points(surface, camera, self._moths.deliveries, labels, by_seat=True)
        if not (self.run.is_over or self.burns.is_stopped):
            labels += self.flames.draw_gauges(surface, camera, flames, self._seconds * self._lively) or []
        if not self.is_party:
            draw_delivery_points(surface, camera, self._moths.deliveries, labels, by_seat=False)
        self.burns.draw_points(surface, camera, labels, self._lively)
        self._particles.draw_words(surface, camera, labels)
        return labels

    def _draw_actors(self, surface: Surface, flames: list[Spot], hunters: list[Spot]) -> None:
        camera, level, state = self.camera, self.run.level, self.run.state
        draw_hunters(surface, camera, level, state, hunters, self._seconds, self.lights.is_lit)
        if not level.moths:
            self._draw_flame_light(surface, flames)
        sizes = [self._size_of(player) for player in state.players]
        self.flames.draw_flames(surface, camera, flames, sizes, self._seconds, self.look)

    def _draw_flame_light(self, surface: Surface, flames: list[Spot]) -> None:
        for player, flame, look in zip(
            self.run.state.players, flames, self.flames.looks(self.look), strict=True
        ):
            draw_flame_light(surface, self.camera, flame, self._size_of(player), look)

    def _size_of(self, player: Player) -> float:
        """In eighths, so that few sizes are rendered."""
        fading = min(1.0, max(0.0, 2 - 2 * self.seconds_since_end / ENDING_SECONDS))
        return round(8 * fading * flame_size(self.run.level, self.run.state, player)) / 8
