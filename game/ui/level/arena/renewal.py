"""A half carving itself anew: a cutting front, walls that sink, and walls that are marked and then rise.

All of it lies on the ground, under loot and actors.
"""

from collections.abc import Callable
from functools import partial

from pygame import BLEND_ADD, Surface

from game.maze.grid import DIRECTIONS, RIGHT, Cell, Side, beside
from game.rules import events
from game.rules.replay import Run
from game.rules.rush.renewal import BEAT_TICKS
from game.rules.space import side_of
from game.ui.draw import theme
from game.ui.draw.theme import Theme
from game.ui.level.arena import renewal_pictures as pictures
from game.ui.level.arena.renewal_pictures import STAGES
from game.ui.level.camera import middle_of
from game.ui.level.effects.particles import Particles
from game.ui.level.frame import Frame
from game.ui.level.twists import one_shot_animations as flipbooks

_DUST = partial(flipbooks.cloud, flipbooks.DUST, 1.2)
_CUT_TICKS, _SINK_TICKS, _SLAM_TICKS = 27, 18, 15
_CALM_CUT_STAGE = 3  # with motion reduced, the front is never white
_DUST_SECONDS = 0.5
_PUFFS_PER_BEAT = 2

Marks = dict[Side, int]
"""The tick at which each side's picture began."""


class RenewalView:
    def __init__(self, run: Run, particles: Particles) -> None:
        self._run, self._particles, self._dust = run, particles, flipbooks.Flipbooks()
        self._cuts: Marks = {}
        self._sinking: Marks = {}
        self._slams: Marks = {}
        self.warnings: Marks = {}

    def react(self, happened: list[events.Event], lively: bool) -> None:
        """Call after every tick."""
        state, previous = self._run.state, self._run.previous
        for event in happened:
            if isinstance(event, events.Swept) and not event.is_building:
                self._carve(event, lively)
        if self.warnings and state.world is not previous.world:
            self._note_risen(lively)
        if not any(each.beats_left or each.walls or each.turnstiles for each in state.rush.renewals):
            self.warnings.clear()  # of walls that a later layout has overtaken
        for marks, ticks in (
            (self._cuts, _CUT_TICKS),
            (self._sinking, _SINK_TICKS),
            (self._slams, _SLAM_TICKS),
        ):
            for side in [side for side, began in marks.items() if state.tick - began >= ticks]:
                del marks[side]

    def update(self, seconds: float) -> None:
        self._dust.update(seconds)

    def draw(self, frame: Frame, look: Theme, is_seen: Callable[[Cell], bool]) -> None:
        if self._run.is_over:
            return

        def draw_all(
            marks: Marks, ticks: int, picture: Callable[[bool, int], Surface], blend: int = 0
        ) -> None:
            for side, began in marks.items():
                if marks is self._cuts or is_seen(side[0]):  # the front gives its own light
                    stage = min(STAGES - 1, (frame.state.tick - began) * STAGES // ticks)
                    frame.stamp(picture(side[1] is RIGHT, stage), middle_of(side), blend)

        def cut(is_right: bool, stage: int) -> Surface:
            """It runs through a side, and not along it."""
            return pictures.cut(
                frame.cell, not is_right, stage if frame.lively else max(stage, _CALM_CUT_STAGE)
            )

        warning_ticks = frame.level.tuning.sweep_beats * BEAT_TICKS
        draw_all(self._sinking, _SINK_TICKS, partial(pictures.sinking, look, frame.cell))
        draw_all(self._cuts, _CUT_TICKS, cut, BLEND_ADD)
        draw_all(self._slams, _SLAM_TICKS, partial(pictures.slam, look, frame.cell), BLEND_ADD)
        self._dust.draw(frame)
        draw_all(self.warnings, warning_ticks, partial(pictures.warning, look, frame.cell))

    def _carve(self, swept: events.Swept, lively: bool) -> None:
        """The second sweep comes to each side a whole sweep after this one, so that is its warning."""
        state, half = self._run.state, self._run.level.halves[swept.half]
        layout, sunk = half.layout(state.rush.renewals[swept.half].number), []
        for row, col in swept.cells:
            own = row, col - half.left
            place = layout.places[own]
            for way in (way for way in DIRECTIONS if layout.places.get(beside(own, way), place) < place):
                side = side_of((row, col), way)
                if layout.maze.can_go(own, way):
                    self._cuts[side] = state.tick
                    sunk += [] if self._run.previous.world.walls.can_go(*side) else [side]
                elif state.world.walls.can_go(*side):
                    self.warnings.setdefault(side, state.tick)
        for turnstile in map(half.placed_turnstile, layout.turnstiles):
            if turnstile.cell in swept.cells:
                self.warnings |= dict.fromkeys(turnstile.arms, state.tick)
        if lively:
            self._sinking |= dict.fromkeys(sunk, state.tick)
            for side in sunk[:_PUFFS_PER_BEAT]:
                self._particles.burst(middle_of(side), theme.FIRE, 4, 6)

    def _note_risen(self, lively: bool) -> None:
        state = self._run.state
        arms = {side for each in state.world.turnstiles for side in each.arms}
        risen = [side for side in self.warnings if side in arms or not state.world.walls.can_go(*side)]
        for side in risen:
            del self.warnings[side]
        if lively:
            self._slams |= dict.fromkeys(risen, state.tick)
            for side in risen[:_PUFFS_PER_BEAT]:
                self._dust.play(_DUST, middle_of(side), _DUST_SECONDS)
