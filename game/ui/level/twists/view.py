"""All the twists of one run, behind the few calls that the level's view makes."""

from functools import partial

from pygame import Surface

from game.maze.grid import Cell
from game.rules import events
from game.rules.level import Level
from game.rules.replay import Run
from game.rules.space import nearest_cell
from game.ui.draw.theme import Theme
from game.ui.level.actors import stamp
from game.ui.level.blazing import longest_blaze
from game.ui.level.camera import Camera, spot_of
from game.ui.level.lights import Lights
from game.ui.level.looks import HUNTER_LOOKS
from game.ui.level.moth_pictures import Moth, Plumage
from game.ui.level.rota import Chore, Rota
from game.ui.level.stills import Stills, Target
from game.ui.level.terrain import Terrain
from game.ui.level.twists import flipbooks, hedges, slabs, turnstiles, water_pictures
from game.ui.level.twists.flood import FloodView

_RECORDINGS_PER_SECOND = 10
_STEAM_GAP_TICKS = 5
_HOVER_CELLS = 0.16
_HOVER_BEATS_PER_SECOND = 4
_WISP, _BILLOW = (partial(flipbooks.cloud, flipbooks.STEAM, share) for share in (1.1, 2.2))
_DUST = partial(flipbooks.cloud, flipbooks.DUST, 1.2)


class TwistsView:
    def __init__(self, run: Run, rota: Rota) -> None:
        self._run, self._flipbooks, self._turnstiles = run, flipbooks.Flipbooks(), turnstiles.Turnstiles()
        self._fixtures = Stills(Chore(rota, _RECORDINGS_PER_SECOND))
        self._flood = FloodView(run.level, run.level.breach) if run.level.breach else None
        if self._flood:
            self._flood.react(run.state)

    def react(self, happened: list[events.Event], lively: bool) -> None:
        """Call after every tick. With motion reduced, things change at once and nothing is played."""
        state, play = self._run.state, self._flipbooks.play
        if self._flood:
            self._flood.react(state)
        if not lively:
            return
        for event in happened:
            match event:
                case events.HedgeBurnt(_, side):
                    hedges.burn(self._flipbooks, side)
                case events.HedgeTrampled(side):
                    hedges.trample(self._flipbooks, side)
                case events.FloorRose(cell):
                    play(_DUST, cell, 0.35)
                case events.HunterFell(hunter, at):
                    name = HUNTER_LOOKS[state.hunter(hunter).kind].sprite
                    play(partial(flipbooks.tumble, name), nearest_cell(at), 0.7)
                case events.Turned():
                    self._turnstiles.swing(event, state.tick)
                case events.Caught(seat, None):
                    play(_BILLOW, spot_of(state.players[seat].runner.at), 0.75)
        if self._flood and state.tick % _STEAM_GAP_TICKS == 0:
            for player in state.players:
                at = player.runner.at
                if player.blaze.ticks_left and self._flood.is_wet(state.world.walls, nearest_cell(at)):
                    play(_WISP, spot_of(at), 0.7)

    def update(self, seconds: float) -> None:
        self._flipbooks.update(seconds)

    def bake(self, terrain: Terrain, camera: Camera) -> None:
        """Call before the terrain is drawn."""
        terrain.set_hedges(self._run.state.world.hedges, partial(hedges.picture, terrain.theme, camera.cell))
        if self._flood:
            self._flood.bake(terrain, self._run.state, camera.cell)

    def draw(
        self, surface: Surface, camera: Camera, terrain: Terrain, lights: Lights, blend: float, seconds: float
    ) -> None:
        """On the ground, under routes, loot and actors. `seconds` is 0 when motion is reduced."""
        state, world = self._run.state, self._run.state.world
        if self._flood:
            self._flood.draw(surface, camera, terrain, state, 0 if self._run.is_over else blend, seconds)
        is_alight = longest_blaze(state) is not None

        def draw_fixtures(target: Target) -> None:
            theme, tuning = terrain.theme, self._run.level.tuning
            slabs.draw_slabs(target, camera, theme, tuning, state, lights, bool(seconds))
            if is_alight:
                hedges.draw_alight(target, camera, theme, world, terrain.is_uncovered, seconds)
            self._turnstiles.draw(target, camera, theme, world, lights, state.tick + blend)

        if world.cracks or (world.hedges and is_alight) or world.turnstiles:
            is_quick = self._turnstiles.is_swinging(state.tick) or slabs.is_any_crumbling(world)
            subject = world, is_alight, bool(seconds), is_quick and state.tick + blend
            self._fixtures.draw(surface, camera, subject, draw_fixtures)
        self._flipbooks.draw(surface, camera)

    def above_water(self, surface: Target, camera: Camera, resting: list[Moth], seconds: float) -> list[Moth]:
        """Moths whose roosts are wet take wing, over a shadow that this draws."""
        if not self._flood:
            return resting
        moths, maze = [], self._run.state.world.walls
        for moth in resting:
            cell: Cell = round(moth.spot[0]), round(moth.spot[1])
            if self._flood.is_wet(maze, cell):
                below = camera.to_screen((cell[0] + _HOVER_CELLS * 1.4, cell[1]))
                stamp(surface, water_pictures.moth_shadow(camera.cell), below)
                beats = seconds * _HOVER_BEATS_PER_SECOND + sum(cell) / 3 * bool(seconds)
                moth = Moth((cell[0] - _HOVER_CELLS, cell[1]), Plumage.CALM, 0, beats)
            moths.append(moth)
        return moths


def prepare_twists(level: Level, theme: Theme, cell: int) -> None:
    """Renders what would otherwise first be needed in mid-play."""
    for frame in range(flipbooks.FRAMES):
        if level.hedges:
            flipbooks.fire(cell, frame)
            for is_upright in (False, True):
                hedges.alight(theme, cell, is_upright, frame % hedges.GLOW_SHADES)
                for is_burnt in (True, False) if level.boss_phases else (True,):
                    hedges.remains(is_upright, is_burnt, cell, frame)
        if level.cracks:
            _DUST(cell, frame)
        if level.breach:
            _WISP(cell, frame)
            _BILLOW(cell, frame)
    for stage in range(slabs.STAGES if level.cracks else 0):
        slabs.slab(theme, cell, stage + 1)
        slabs.falling(theme, cell, stage + 1)
        slabs.rising(theme, cell, stage)
    for angle in range(turnstiles.ANGLES if level.turnstiles else 0):
        turnstiles.arms(theme, cell, angle)
    if level.breach:
        water_pictures.prepare(theme, cell)
