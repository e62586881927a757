"""All the twists of one run, behind the few calls that the level's view makes."""

from functools import partial

from game.maze.grid import Cell
from game.rules import events
from game.rules.replay import Run
from game.rules.space import nearest_cell
from game.ui.level.camera import spot_of
from game.ui.level.frame import Frame
from game.ui.level.ground.light_and_dark.lights import Lights
from game.ui.level.ground.terrain import Terrain
from game.ui.level.looks.bosses import hunter_look
from game.ui.level.moths.sprites import Moth, Plumage
from game.ui.level.queries import longest_blaze
from game.ui.level.sizes import sizes_in
from game.ui.level.twists import flood_pictures, hedges, slabs, turnstiles
from game.ui.level.twists import one_shot_animations as flipbooks
from game.ui.level.twists.flood import FloodView

_STEAM_GAP_TICKS = 5
_HOVER_CELLS = 0.16
_HOVER_BEATS_PER_SECOND = 4
_WISP, _BILLOW = (partial(flipbooks.cloud, flipbooks.STEAM, share) for share in (1.1, 2.2))
_DUST = partial(flipbooks.cloud, flipbooks.DUST, 1.2)


class TwistsView:
    def __init__(self, run: Run) -> None:
        self._run, self._flipbooks, self._turnstiles = run, flipbooks.Flipbooks(), turnstiles.Turnstiles()
        self._hedges = hedges.Hedges(run, self._flipbooks)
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
                    self._hedges.burn(side)
                case events.HedgeTrampled(side):
                    self._hedges.trample(side)
                case events.FloorRose(cell):
                    play(_DUST, cell, 0.35)
                case events.HunterFell(hunter, at):
                    name = hunter_look(self._run.level, state.hunter(hunter).kind).sprite
                    play(
                        partial(flipbooks.tumble, name, sizes_in(self._run.level).actor),
                        nearest_cell(at),
                        0.7,
                    )
                case events.Turned():
                    self._turnstiles.swing(event, self._run.previous.world, state.tick)
                case events.Caught(seat, None) if self._flood:
                    play(_BILLOW, spot_of(state.players[seat].runner.at), 0.75)
        if self._flood and state.tick % _STEAM_GAP_TICKS == 0:
            for player in state.players:
                at = player.runner.at
                if player.blaze.ticks_left and self._flood.is_wet(state.world.walls, nearest_cell(at)):
                    play(_WISP, spot_of(at), 0.7)

    def update(self, seconds: float) -> None:
        self._flipbooks.update(seconds)

    def bake(self, frame: Frame, terrain: Terrain) -> None:
        """Call before the terrain is drawn."""
        self._hedges.bake(frame, terrain)
        if self._flood:
            self._flood.bake(terrain, frame.state, frame.cell)

    def draw(self, frame: Frame, terrain: Terrain, lights: Lights) -> None:
        """On the ground, under routes, loot and actors."""
        if self._flood:
            self._flood.draw(frame, terrain)
        slabs.draw_slabs(frame, terrain.theme, lights)
        if longest_blaze(frame.state):
            self._hedges.draw_alight(frame, terrain)
        self._turnstiles.draw(frame, terrain.theme, lights)
        self._flipbooks.draw(frame)

    def above_water(self, frame: Frame, resting: list[Moth]) -> list[Moth]:
        """Moths whose roosts are wet take wing, over a shadow that this draws."""
        if not self._flood:
            return resting
        moths, maze = [], self._run.state.world.walls
        for moth in resting:
            cell: Cell = round(moth.spot[0]), round(moth.spot[1])
            if self._flood.is_wet(maze, cell):
                frame.stamp(flood_pictures.moth_shadow(frame.cell), (cell[0] + _HOVER_CELLS * 1.4, cell[1]))
                beats = frame.seconds * _HOVER_BEATS_PER_SECOND + sum(cell) / 3 * frame.lively
                moth = Moth((cell[0] - _HOVER_CELLS, cell[1]), Plumage.CALM, 0, beats)
            moths.append(moth)
        return moths
