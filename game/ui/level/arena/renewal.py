"""A half carving itself anew: a front of fire, and walls that are marked and then rise.

All of it lies on the ground, under loot and actors.
"""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import BLEND_ADD

from game.maze.grid import DOWN, RIGHT, Cell, Side
from game.rules import events
from game.rules.replay import Run
from game.rules.rush import blocks, thin_walls
from game.rules.rush.renewal import BEAT_TICKS
from game.rules.world import World
from game.ui.draw import theme
from game.ui.draw.theme import Theme
from game.ui.level.arena import renewal_pictures as pictures
from game.ui.level.arena.renewal_pictures import STAGES
from game.ui.level.camera import Spot, middle_of
from game.ui.level.effects.particles import Particles
from game.ui.level.frame import Frame
from game.ui.level.twists import one_shot_animations as flipbooks

_DUST = partial(flipbooks.cloud, flipbooks.DUST, 1.4)
_FRONT_TICKS, _SLAM_TICKS = 18, 15
_CALM_FRONT_STAGE = 3  # with motion reduced, the front is never white
_DUST_SECONDS = 0.5
_PUFFS_PER_BEAT = 2

Marks = dict[Spot, int]
"""The tick at which each picture began. A block's is on its cell, and a thin wall's between two."""


class RenewalView:
    def __init__(self, run: Run, particles: Particles) -> None:
        self._run, self._particles, self._dust = run, particles, flipbooks.Flipbooks()
        self._front: Marks = {}
        self._slams: Marks = {}
        self.warnings: Marks = {}

    def react(self, happened: list[events.Event], lively: bool) -> None:
        """Call after every tick."""
        state, previous = self._run.state, self._run.previous
        for event in happened:
            if isinstance(event, events.Swept) and not event.is_building:
                self._carve(event)
        if self.warnings and state.world is not previous.world:
            self._note_risen(lively)
        if not any(
            each.beats_left or each.walls or each.blocks or each.turnstiles for each in state.rush.renewals
        ):
            self.warnings.clear()  # of walls that a later layout has overtaken
        for marks, ticks in ((self._front, _FRONT_TICKS), (self._slams, _SLAM_TICKS)):
            for spot in [spot for spot, began in marks.items() if state.tick - began >= ticks]:
                del marks[spot]

    def update(self, seconds: float) -> None:
        self._dust.update(seconds)

    def draw(self, frame: Frame, look: Theme, is_seen: Callable[[Cell], bool]) -> None:
        if self._run.is_over:
            return

        def staged(marks: Marks, ticks: int) -> Iterator[tuple[Spot, int]]:
            for spot, began in marks.items():
                if marks is self._front or is_seen((int(spot[0]), int(spot[1]))):  # fire gives its own light
                    yield spot, min(STAGES - 1, (frame.state.tick - began) * STAGES // ticks)

        coolest = 0 if frame.lively else _CALM_FRONT_STAGE
        for spot, stage in staged(self._front, _FRONT_TICKS):
            frame.stamp(pictures.front(frame.cell, max(stage, coolest)), spot, BLEND_ADD)
        for spot, stage in staged(self._slams, _SLAM_TICKS):
            frame.shine(theme.dimmed(look.edge, 0.6 * (1 - stage / STAGES)), frame.body * 2 // 3, spot)
        self._dust.draw(frame)
        for spot, stage in staged(self.warnings, frame.level.tuning.sweep_beats * BEAT_TICKS):
            frame.stamp(pictures.warning(look, frame.cell, spot[0] % 1 > 0, spot[1] % 1 > 0, stage), spot)

    def _carve(self, swept: events.Swept) -> None:
        """The second sweep comes to each place a whole sweep after this one, so that is its warning."""
        state, half = self._run.state, self._run.level.halves[swept.half]
        layout, walls = half.layout(state.rush.renewals[swept.half].number), state.world.walls
        self._front |= dict.fromkeys(swept.cells, state.tick)
        due: list[Spot] = []
        if walls.blocks:
            for stretch in blocks.stretches(walls, half, layout, swept.cells, to_dig=False):
                due += stretch
        else:
            sides = thin_walls.due(half, layout, tuple(map(half.own, swept.cells)))
            due += (middle_of(side) for side in sides if walls.can_go(*side))
        for turnstile in map(half.placed_turnstile, layout.turnstiles):
            if turnstile.cell in swept.cells:
                due += map(middle_of, turnstile.arms)
        self.warnings = dict.fromkeys(due, state.tick) | self.warnings
        for cell in walls.cells_unlike(self._run.previous.world.walls)[:_PUFFS_PER_BEAT]:
            self._particles.burst(cell, theme.FIRE, 5, 6)

    def _note_risen(self, lively: bool) -> None:
        state = self._run.state
        risen = [spot for spot in self.warnings if _is_built(state.world, spot)]
        for spot in risen:
            del self.warnings[spot]
        if lively:
            self._slams |= dict.fromkeys(risen, state.tick)
            for spot in risen[:_PUFFS_PER_BEAT]:
                self._dust.play(_DUST, spot, _DUST_SECONDS)


def _is_built(world: World, spot: Spot) -> bool:
    cell = int(spot[0]), int(spot[1])
    if spot == cell:
        return not world.walls.is_open(cell)
    side: Side = cell, DOWN if spot[0] % 1 else RIGHT
    return not world.walls.can_go(*side) or any(side in each.arms for each in world.turnstiles)
