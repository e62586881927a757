"""What lies and stands on a level's floor: loot, resting moths, the exit, barriers and lanterns."""

from pygame import Surface

from game.rules.loot import Loot
from game.rules.replay import Run
from game.ui.level.actors.hunters import draw_return_marks
from game.ui.level.camera import Camera, Spot
from game.ui.level.ground.terrain import Terrain
from game.ui.level.looks.loot import SHOWN_IN_THE_DARK
from game.ui.level.moths.sprites import draw_moths
from game.ui.level.moths.view import Moths
from game.ui.level.props.lanterns import draw_lanterns
from game.ui.level.props.loot_and_doors import LootOnFloor, draw_barriers, draw_exit, draw_loot
from game.ui.level.queries import exit_looks_open, most_laden
from game.ui.level.twists.view import TwistsView


class FloorView:
    def __init__(self, run: Run, moths: Moths, twists: TwistsView) -> None:
        self._run, self._moths, self._twists = run, moths, twists
        self._loot = LootOnFloor()

    def draw(
        self, surface: Surface, camera: Camera, terrain: Terrain, flames: list[Spot], now: float, lively: bool
    ) -> None:
        level, state, seconds = self._run.level, self._run.state, now * lively
        is_open, needs = exit_looks_open(level, state), self._moths.deliveries.needs()

        draw_barriers(surface, camera, level, state, terrain.is_uncovered)
        self._draw_loot(surface, camera, terrain, flames, seconds, lively)
        if level.rules.has_exit:
            draw_exit(surface, camera, level.exit, is_open, seconds)
        draw_return_marks(surface, camera, level, state, seconds)
        draw_lanterns(surface, camera, level, needs, most_laden(state).train.moths, seconds)

    def _draw_loot(
        self,
        surface: Surface,
        camera: Camera,
        terrain: Terrain,
        flames: list[Spot],
        seconds: float,
        lively: bool,
    ) -> None:
        roosts, moth = [], Loot.MOTH
        for cell, loot in self._loot.in_sight(self._run.state.loot, camera):
            if loot in SHOWN_IN_THE_DARK or terrain.is_uncovered(cell):
                if loot is moth:
                    roosts.append(cell)
                else:
                    draw_loot(surface, camera, cell, loot, seconds)
        if roosts:
            resting = self._moths.resting(roosts, flames, lively)
            draw_moths(surface, camera, self._twists.above_water(surface, camera, resting, seconds))
