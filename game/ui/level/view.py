"""The picture of a run. It reacts to the rules' events and never changes the run."""

from game.jobs import Job
from game.matches.marks import Marks
from game.maze.grid import Cell
from game.rules import events
from game.rules.goal_phases.climb import leader
from game.rules.goals import is_enraged
from game.rules.loot import Loot
from game.rules.replay import Run
from game.rules.space import nearest_cell
from game.rules.state import Player
from game.storage.settings import Settings
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.seat_looks import identity_in
from game.ui.draw.text import is_larger
from game.ui.level.actors.dash import Dashes
from game.ui.level.actors.flame import Flames, draw_flame_light, draw_ghost, flame_size
from game.ui.level.actors.hunter_burn import Burns
from game.ui.level.actors.hunters import draw_hunters, draw_return_marks
from game.ui.level.arena.last_seconds import draw_time_up, preload_countdown
from game.ui.level.arena.view import ArenaView
from game.ui.level.boss.view import BossView
from game.ui.level.camera import (
    CameraMotion,
    Spot,
    flame_spot,
)
from game.ui.level.charms.view import CharmsView
from game.ui.level.effects.danger_vignette import draw_danger_vignette
from game.ui.level.effects.dotted_route import RouteHint
from game.ui.level.effects.hunter_routes import HunterRoutes
from game.ui.level.effects.marks import draw_marks
from game.ui.level.effects.particles import Particles
from game.ui.level.effects.spotlight import draw_spotlight
from game.ui.level.event_effects import throw_for_landing, throw_particles
from game.ui.level.frame import Frame
from game.ui.level.framing import Place, for_bands, share_window
from game.ui.level.goals.kinds import goal_view
from game.ui.level.ground.ambience import Ambience
from game.ui.level.ground.chunks import fill_around
from game.ui.level.ground.light_and_dark.blaze_glow import heat_of
from game.ui.level.ground.light_and_dark.lights import Lights
from game.ui.level.ground.returning_sparks import ReturningSparks
from game.ui.level.ground.terrain import Terrain
from game.ui.level.hud.bar import Hud
from game.ui.level.hud.edge_markers import draw_markers
from game.ui.level.hud.fields import Facts, Standing
from game.ui.level.hud.lesson_band import draw_brackets
from game.ui.level.hud.side_panel import SidePanel
from game.ui.level.looks.flames import SEAT_FLAMES, FlameLook, look_named
from game.ui.level.moths.sprites import draw_moths
from game.ui.level.moths.view import Moths
from game.ui.level.party.flames import PartyFlames
from game.ui.level.props.loot_and_doors import draw_barriers, draw_exit, draw_loot, loot_on_show
from game.ui.level.queries import is_party, longest_blaze
from game.ui.level.tally.view import Tallies
from game.ui.level.twists.flood_pictures import preload_flood
from game.ui.level.twists.view import TwistsView
from game.work import Work

ENDING_SECONDS = 0.8  # from a catch or an escape to what comes next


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
        if self.explored and level.boss:  # a fight is planned in advance, so all of its arena shows dimly
            self.explored[:] = b"\1" * len(self.explored)
        self.ghost: Run | None = None
        self.followed_seat: int | None = None  # in a close-up; otherwise a party scrolls only in a climb
        self.subject: Spot | None = None  # of a lesson
        self.marks: Marks = {}  # a bot's
        self.seconds_since_end = 0.0
        self._seconds = self._seconds_enraged = 0.0
        self._hunter_routes, self._hint = HunterRoutes(run.state, settings.whole_routes), RouteHint(run)
        self._particles = Particles(self._lively)
        self.is_party = is_party(run.state)
        self.flames = PartyFlames(run) if self.is_party else Flames(run)
        self._moths, self.burns, self._camera_motion = Moths(run, self.flames.trains), Burns(), CameraMotion()
        self._twists, self._dashes = TwistsView(run), Dashes(run)
        self._charms = CharmsView(run, self._particles, self.flames.trains)
        self._goal = goal_view(run, self._moths.deliveries)
        self.arena = (
            ArenaView(run, self._particles, self.burns, self._camera_motion) if level.rules.is_timed else None
        )
        self.boss, self._returning_sparks = BossView(run, self.burns, self._camera_motion), ReturningSparks()
        self.lights = Lights(level, run.state)
        self._lay_out(canvas, carve and self._lively)

    @property
    def has_ended(self) -> bool:
        """Whether the run is over, and all of its ending has been seen."""
        return self.seconds_since_end >= ENDING_SECONDS and not self._moths.deliveries.shown

    @property
    def _looks(self) -> tuple[FlameLook, ...]:
        """By seat. In a party, the look that the player has chosen gives way to the seats'."""
        if not self.is_party:
            return (look_named(self.settings.look),)
        seats = range(len(self.run.state.players))
        return tuple(SEAT_FLAMES[identity_in(self.run.level, seat).colour] for seat in seats)

    def apply(self, settings: Settings) -> None:
        self.settings, self._lively = settings, not settings.reduced_motion
        self._particles.lively = self._lively
        self._hunter_routes.are_whole = settings.whole_routes
        self._hint.forget()

    def react(self, happened: list[events.Event]) -> None:
        """Call after every tick."""
        level, state = self.run.level, self.run.state
        if state.clock:
            self.terrain.finish_carving()
        if (has_ground_changed := self.terrain.follow(state.world)) and self._panel:
            self._panel.redraw_walls()
        self._hunter_routes.react(state, happened)
        happened = [event for event in happened if not isinstance(event, events.Searched)]
        self._twists.react(happened, self._lively)
        if level.moths:
            self._moths.react(happened, self._lively)
        # Neither throw rubble nor shake the camera when an arena renews, or a boss's hedge comes or goes.
        are_walls_quiet = self.arena or (level.boss and not has_ground_changed)
        for event in happened:
            if not (are_walls_quiet and isinstance(event, events.WallsChanged)):
                throw_particles(self._particles, level, state, event)
                # One seat's event must not shake the camera, by which the other seats are steering.
                if not (self.is_party and isinstance(event, events.PlayerEvent)):
                    self._camera_motion.react(event)
            self.boss.react(event)
            self._goal.react(event)
            self._hint.react(event)
            match event:
                case events.Gathered(_, Loot.SPARK, spark):
                    self.terrain.take_spark(spark)
                case events.BossMoved(_, cells):  # a move may lay sparks on its cells, or put them out
                    for cell in cells:
                        self.terrain.take_spark(cell)
                    self.terrain.return_sparks([cell for cell in cells if state.loot.get(cell) is Loot.SPARK])
                case events.SparksReturned(cells):
                    self._returning_sparks.add(cells, state)
                case events.Burned():
                    self.burns.add(event, state)
                case events.Rekindled(seat) if not level.rules.is_climb:
                    self._camera_motion.cut_to(self.camera, flame_spot(self.run, 1, seat))
        if self.arena:
            self.arena.react(happened, self.terrain, self._lively)
        self.flames.lay_trail()
        self._dashes.react(happened)
        self._charms.react(happened)

    def update(self, seconds: float, blend: float) -> None:
        """Call once a frame, with the time that `burns.after_hit_stop` leaves."""
        state, lively = self.run.state, self._lively
        self._seconds += seconds
        self.seconds_since_end += seconds * self.run.is_over
        self._seconds_enraged += seconds * is_enraged(self.run.level, state.tally)
        for dug in self.terrain.carve(seconds)[-1:]:
            self._particles.burst(dug, self.theme.edge, 2, 3)
        seat = leader(state.players) if self.followed_seat is None else self.followed_seat
        followed = state.players[seat].runner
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
            throw_for_landing(self._particles, self.run.level, landing)
        self._return_sparks(seconds)
        self.boss.update(seconds)
        self._particles.update(seconds)
        self._ambience.update(seconds)
        self._twists.update(seconds)
        self._goal.update(seconds)
        self._dashes.update(seconds)
        self._charms.update(seconds)
        if self.arena:
            self.arena.update(seconds, lively)
        self.burns.shown.update(seconds)
        self._hunter_routes.update(state, seconds, lively and not self.run.level.rules.has_rivals)
        heading = followed.heading if followed.moving and not self.run.level.rules.is_climb else None
        self._camera_motion.update(self.camera, heading, flame_spot(self.run, blend, seat), seconds, lively)
        self.boss.pan_to_fall(self.camera, lively)

    def draw(self, canvas: Canvas, blend: float, standing: Standing | None) -> None:
        """With no `standing` there is no HUD, side panel or marker: just the maze."""
        if self._laid_out_for != self._layout_key(canvas):
            self._lay_out(canvas, carve=False)
        frame = Frame(canvas.surface, self.camera, self.run, blend, self._seconds, self._lively)
        frame.surface.set_clip(self.camera.viewport)
        self._draw_ground(frame)
        self._goal.draw_floor(frame)
        self.boss.draw_floor(frame)
        draw_marks(frame, self.marks)
        self._draw_routes(frame)
        loot = loot_on_show(frame.state, self.terrain.is_uncovered)
        self._draw_props(frame, loot)
        if frame.level.moths:
            self._draw_flame_light(frame)  # early, or it would wash out the train and the gauges
            self._moths.draw_flying(frame, self.terrain.is_uncovered, self._looks)
        self._charms.draw_effects(frame)
        self._goal.draw_over_trains(frame)
        if self.arena:
            self.arena.draw_over_trains(frame)
        if not self.boss.is_falling:
            self._particles.draw(frame)
        if standing and self._panel:
            draw_markers(frame, canvas.unit, loot)
        if self.ghost and not self.ghost.is_over:
            draw_ghost(frame, self.ghost)
        if frame.state.lives.is_waiting:
            draw_spotlight(frame)
        if not self.boss.is_struck:
            self._draw_labels(frame)
        self._draw_actors(frame)
        frame.surface.set_clip(None)
        # Rivals get more room below the maze than the prompts of a replay or a GIF cover.
        if not standing or frame.level.rules.has_rivals:
            fill_around(frame.surface, frame.surface.get_rect(), self.camera.viewport, self.theme.void)
        if not standing:
            return
        self._hud.draw(frame.surface, Facts(frame.level, frame.state, self._moths.deliveries, standing))
        if self._panel:
            self._panel.draw(frame.surface, self.camera)
        if self.arena and self.run.is_over:
            draw_time_up(frame)
        self.boss.draw_wound_or_fall(frame, canvas)

    def _layout_key(self, canvas: Canvas) -> tuple[object, ...]:
        return canvas.surface.size, self.settings.high_contrast, is_larger()

    def _lay_out(self, canvas: Canvas, carve: bool) -> None:
        level, state = self.run.level, self.run.state
        self._laid_out_for = self._layout_key(canvas)
        self.theme = theme.theme_named(level.theme, self.settings.high_contrast)
        self.camera, box = share_window(self.run, canvas, self._showcase_in)
        self._panel = SidePanel(self.run, self.theme, box, canvas.unit, self.explored) if box else None
        self.terrain = Terrain(level, state, self.theme, self.camera, self.explored, carve)
        self.lights.is_uncovered = self.terrain.is_uncovered
        self._ambience = Ambience(self.theme, level.maze, self.explored, level.has_corridors)
        self._hud = Hud(self.theme.void, for_bands(canvas, level))
        self._tallies = Tallies(self._moths.deliveries)
        self.preload = Job(self._preload(canvas, self.camera.cell))

    def _preload(self, canvas: Canvas, cell: int) -> Work[None]:
        """Renders the large pictures in spare time. A small one is simply rendered when it is first drawn."""
        yield from self.boss.preload(canvas, cell)
        if self.run.level.breach:
            yield from preload_flood(self.run.level, cell)
        if self.arena:
            yield from preload_countdown(cell)

    def _return_sparks(self, seconds: float) -> None:
        cells = self._returning_sparks.due(self.run.state, seconds)
        self.terrain.return_sparks(cells)
        for cell in filter(self.lights.is_lit, cells):
            self._particles.burst(cell, theme.FIRE, 2, 1.5)

    def _draw_ground(self, frame: Frame) -> None:
        surface, camera, heat = frame.surface, frame.camera, None
        self.lights.place(frame.flames, self._goal.lantern_needs())
        if blaze := longest_blaze(frame.state):  # in a party, only one blaze gets a glow
            seat = [player.blaze for player in frame.state.players].index(blaze)
            heat = frame.flames[seat], heat_of(camera, frame.state.players[seat])
        self._twists.bake(frame, self.terrain)
        self.terrain.draw(surface, camera, self.lights, heat)
        if self._lively and not self.terrain.is_carving:
            self._ambience.draw(surface, camera)
        self._twists.draw(frame, self.terrain, self.lights)
        if self.arena:
            self.arena.draw(frame, self.terrain)
        if self._seconds_enraged and (left := 1 - self.seconds_since_end / ENDING_SECONDS) > 0:
            draw_danger_vignette(surface, camera.viewport, self._seconds_enraged, left, self._lively)

    def _draw_routes(self, frame: Frame) -> None:
        self.flames.draw_trail(frame, self._looks[0])
        if self.settings.enemy_routes:
            self._hunter_routes.draw(frame)
        if self.settings.route_hint and not self.terrain.is_carving:
            self._hint.route.draw(frame)

    def _draw_props(self, frame: Frame, loot: dict[Cell, Loot]) -> None:
        surface, camera, level, state = frame.surface, frame.camera, frame.level, frame.state
        draw_barriers(surface, camera, level, state, self.terrain.is_uncovered)
        roosts = []
        for cell in camera.in_view(loot):
            if loot[cell] is Loot.MOTH:
                roosts.append(cell)
            else:
                draw_loot(surface, camera, cell, loot[cell], frame.seconds, frame.sizes.loot)
        resting = self._twists.above_water(frame, self._moths.resting(frame, roosts))
        draw_moths(surface, camera, resting, frame.sizes.loot)
        if level.rules.has_exit:
            draw_exit(frame)
        self._goal.draw(frame)
        draw_return_marks(frame)

    def _draw_labels(self, frame: Frame) -> None:
        self.burns.draw(frame)
        # During a delivery a lesson's subject may be a fresh moth that has not landed yet.
        if self.subject and not (self.run.is_over or self._moths.deliveries.shown):
            draw_brackets(frame, self.subject)
        covered = self._tallies.draw(frame, self._hud.score_at)
        if not (self.run.is_over or self.burns.is_stopped):
            self.flames.draw_gauges(frame)
            self._charms.draw_tags(frame)
        covered += self._charms.draw_icons(frame)
        self.burns.draw_points(frame)
        if self.arena:
            self.arena.draw_words(frame)
        self._particles.draw_words(frame)
        for box in covered:  # danger is drawn again there, so that no tally or charm can hide it
            frame.surface.set_clip(box.clip(self.camera.viewport))
            self.boss.draw_danger(frame)
            if self.settings.enemy_routes:
                self._hunter_routes.draw(frame)
        frame.surface.set_clip(self.camera.viewport)

    def _draw_actors(self, frame: Frame) -> None:
        self.boss.draw(frame, self.theme)
        draw_hunters(frame, self.lights.is_lit)
        if not frame.level.moths:
            self._draw_flame_light(frame)
        self._dashes.draw(frame)
        players, looks = frame.state.players, self._looks
        for seat in sorted(
            range(len(players)), key=lambda seat: not players[seat].is_out
        ):  # embers lie beneath
            self.flames.draw(frame, seat, self._size_of(players[seat]), looks[seat])

    def _draw_flame_light(self, frame: Frame) -> None:
        for player, flame, look in zip(frame.state.players, frame.flames, self._looks, strict=True):
            draw_flame_light(frame.surface, frame.camera, flame, self._size_of(player), look)

    def _size_of(self, player: Player) -> float:
        """In eighths, so that few sizes are rendered."""
        fading = min(1.0, max(0.0, 2 - 2 * self.seconds_since_end / ENDING_SECONDS))
        return round(8 * fading * flame_size(self.run.level, self.run.state, player)) / 8
