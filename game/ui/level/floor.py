"""What lies and stands on a level's floor: loot, resting moths, the exit, barriers and lanterns."""

from pygame import Surface

from game.rules.loot import Loot
from game.rules.replay import Run
from game.ui.level import draw_actors, props
from game.ui.level.boss_state import exit_looks_open
from game.ui.level.camera import Camera, Spot
from game.ui.level.lanterns import draw_lanterns
from game.ui.level.looks import SHOWN_IN_THE_DARK
from game.ui.level.moth_pictures import draw_moths
from game.ui.level.moths import Moths
from game.ui.level.rota import Chore, Rota
from game.ui.level.seats import most_laden
from game.ui.level.stills import Stills, Target
from game.ui.level.terrain import Terrain
from game.ui.level.twists.view import TwistsView

_RECORDINGS_PER_SECOND = 15


class FloorView:
    def __init__(self, run: Run, moths: Moths, twists: TwistsView, rota: Rota) -> None:
        self._run, self._moths, self._twists = run, moths, twists
        self._loot, self._stills = props.LootOnFloor(), Stills(Chore(rota, _RECORDINGS_PER_SECOND))

    def draw(
        self, surface: Surface, camera: Camera, terrain: Terrain, flames: list[Spot], now: float, lively: bool
    ) -> None:
        level, state, seconds = self._run.level, self._run.state, now * lively
        is_open, needs = exit_looks_open(level, state), self._moths.pours.needs()

        def draw_stills(target: Target) -> None:
            self._draw_loot(target, camera, terrain, flames, seconds, lively)
            if level.rules.has_exit:
                props.draw_exit(target, camera, level.exit, is_open, seconds)
            draw_actors.draw_return_marks(target, camera, level, state, seconds)
            draw_lanterns(target, camera, level, needs, most_laden(state).train.moths, seconds)

        is_quick = terrain.is_carving or (state.world.water.wet and level.moths)  # moths hover over water
        subject = self._loot.all(state.loot), self._moths.in_the_air, is_open, needs, lively, is_quick and now
        props.draw_barriers(surface, camera, level, state, terrain.is_uncovered)
        self._stills.draw(surface, camera, subject, draw_stills)

    def _draw_loot(
        self,
        target: Target,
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
                    props.draw_loot(target, camera, cell, loot, seconds)
        if roosts:
            resting = self._moths.resting(roosts, flames, lively)
            draw_moths(target, camera, self._twists.above_water(target, camera, resting, seconds))
