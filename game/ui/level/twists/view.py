"""All the twists of one run, behind the few calls that the level's view makes."""

from functools import partial

from pygame import Surface

from game.maze.grid import Cell
from game.rules import events
from game.rules.replay import Run
from game.rules.space import nearest_cell
from game.ui.draw.sprites import stamp
from game.ui.level.camera import Camera, spot_of
from game.ui.level.ground.darkness.lights import Lights
from game.ui.level.ground.terrain import Terrain
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.level.moths.sprites import Moth, Plumage
from game.ui.level.queries import longest_blaze
from game.ui.level.twists import flipbooks, flood_pictures, hedges, slabs, turnstiles
from game.ui.level.twists.flood import FloodView

_STEAM_GAP_TICKS = 5
_HOVER_CELLS = 0.16
_HOVER_BEATS_PER_SECOND = 4
_WISP, _BILLOW = (partial(flipbooks.cloud, flipbooks.STEAM, share) for share in (1.1, 2.2))
_DUST = partial(flipbooks.cloud, flipbooks.DUST, 1.2)


class TwistsView:
    def __init__(self, run: Run) -> None:
        self._run, self._flipbooks, self._turnstiles = run, flipbooks.Flipbooks(), turnstiles.Turnstiles()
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
        slabs.draw_slabs(surface, camera, terrain.theme, self._run.level.tuning, state, lights, bool(seconds))
        if longest_blaze(state):
            hedges.draw_alight(surface, camera, terrain.theme, world, terrain.is_uncovered, seconds)
        self._turnstiles.draw(surface, camera, terrain.theme, world, lights, state.tick + blend)
        self._flipbooks.draw(surface, camera)

    def above_water(
        self, surface: Surface, camera: Camera, resting: list[Moth], seconds: float
    ) -> list[Moth]:
        """Moths whose roosts are wet take wing, over a shadow that this draws."""
        if not self._flood:
            return resting
        moths, maze = [], self._run.state.world.walls
        for moth in resting:
            cell: Cell = round(moth.spot[0]), round(moth.spot[1])
            if self._flood.is_wet(maze, cell):
                below = camera.to_screen((cell[0] + _HOVER_CELLS * 1.4, cell[1]))
                stamp(surface, flood_pictures.moth_shadow(camera.cell), below)
                beats = seconds * _HOVER_BEATS_PER_SECOND + sum(cell) / 3 * bool(seconds)
                moth = Moth((cell[0] - _HOVER_CELLS, cell[1]), Plumage.CALM, 0, beats)
            moths.append(moth)
        return moths
