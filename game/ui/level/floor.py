"""What lies and stands on a level's floor: loot, resting moths, the exit, barriers and lanterns."""

from pygame import Surface

from game.rules.loot import Loot
from game.rules.replay import Run
from game.ui.level import draw_actors, props
from game.ui.level.boss_state import exit_looks_open
from game.ui.level.camera import Camera, Spot
from game.ui.level.lanterns import draw_lanterns
from game.ui.level.moth_pictures import draw_moths
from game.ui.level.moths import Moths
from game.ui.level.seats import most_laden
from game.ui.level.terrain import Terrain
from game.ui.level.twists.view import TwistsView


class FloorView:
    def __init__(self, run: Run, moths: Moths, twists: TwistsView) -> None:
        self._run, self._moths, self._twists = run, moths, twists
        self._loot = props.LootOnFloor()

    def draw(
        self, surface: Surface, camera: Camera, terrain: Terrain, flames: list[Spot], now: float, lively: bool
    ) -> None:
        level, state, seconds = self._run.level, self._run.state, now * lively
        roosts = []
        for cell, loot in self._loot.in_sight(state.loot, camera):
            shows_in_the_dark = loot is Loot.KEY
            if shows_in_the_dark or terrain.is_uncovered(cell):
                if loot is Loot.MOTH:
                    roosts.append(cell)
                else:
                    props.draw_loot(surface, camera, cell, loot, seconds)
        if roosts:
            resting = self._moths.resting(roosts, flames, lively)
            draw_moths(surface, camera, self._twists.above_water(surface, camera, resting, seconds))
        if not level.halves:  # an arena's exit never opens
            props.draw_exit(surface, camera, level.exit, exit_looks_open(level, state), seconds)
        props.draw_barriers(surface, camera, level, state, terrain.is_uncovered)
        draw_actors.draw_return_marks(surface, camera, level, state, seconds)
        needs, train = self._moths.pours.needs(), most_laden(state).train.moths
        draw_lanterns(surface, camera, level, needs, train, seconds)
