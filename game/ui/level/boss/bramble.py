"""Old Bramble: the tree, and the hedges, roots and lash that it sends out. `bramble_ring.py` has its ring."""

import math
from itertools import pairwise
from typing import ClassVar

from pygame import Surface, Vector2, draw, transform

from game.language import N_
from game.maze.grid import UP, Cell
from game.rules.bosses.bramble import LASH_PHASE, LASH_TICKS
from game.rules.bosses.bramble_hedges import SPROUT_TICKS
from game.rules.level import Level
from game.rules.state import Hunter, State
from game.rules.world import Hazard
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import render_tile
from game.ui.level.actors.gauges import RING_STEPS, ring
from game.ui.level.actors.poses import Mood, actor
from game.ui.level.boss import bramble_ring
from game.ui.level.boss.fight_look import FightLook, Move
from game.ui.level.boss.hazards import hurt_share, warned_share
from game.ui.level.camera import Spot, between
from game.ui.level.frame import Frame
from game.ui.level.looks.bosses import boss_look, marks
from game.ui.level.twists import hedges
from game.ui.sound.effects import DELIVERIES, Effect
from game.work import Work

_OUTLINE, _BARK, _THORN = (30, 8, 18), (196, 104, 58), (255, 217, 196)
_VINE = (128, 18, 76)
# How far each bough is turned up from its rest, in degrees.
_BOUGHS_AT_REST, _BOUGHS_RAISED, _BOUGHS_IN_THE_GROUND = 0, 28, -58
_LASH_GAUGE_CELLS = 3.9  # it runs down to the next lash, while the ring is being closed
_LASH_CELLS = 3.5
_VINE_JOINTS = 12
_GROWTH_STEPS = 8


def _perch_note(state: State) -> Effect:
    return DELIVERIES[max(0, len(state.fight.perched) - 1)]


def _draw_runner(frame: Frame, cells: tuple[Cell, ...], share: float) -> None:
    """Clods fly up in a line from the tree, to show whose doing it is and where to look."""
    trunk = bramble_ring.tree_of(frame.level).trunk
    for lag in range(5 * frame.lively):
        if 0.2 < (along := share * 1.4 - lag * 0.08) < 1:
            at = frame.camera.to_screen(between(trunk, cells[0], along))
            radius = frame.cell * (0.2 - 0.03 * lag)
            draw.aacircle(frame.surface, _OUTLINE, at, radius + 2)
            draw.aacircle(frame.surface, hedges.DEADWOOD, at, radius)


def _draw_withering(frame: Frame, cells: tuple[Cell, ...], share: float) -> None:
    _draw_hedge(frame, cells[0], 1 - share)


class BrambleLook(FightLook):
    aim = N_("Ring it with moths, and set the ring alight")
    prompts = (
        N_("Lead moths round it, then blaze on the ring"),
        N_("Mind its roots"),
        N_("Close the ring in one run, before it lashes"),
    )
    moves: ClassVar = {
        "sprouted": Move(Effect.BRAMBLE_SPROUT, draw=_draw_runner, seconds=0.35),
        "withered": Move(draw=_draw_withering, seconds=0.25),
        "roots": Move(Effect.BRAMBLE_CREAK, (0.2, 200), draw=_draw_runner, seconds=0.35),
        "roots_struck": Move(Effect.BRAMBLE_ROOTS, (0.4, 160), shake_seconds=0.1),
        "lash": Move(Effect.BRAMBLE_CREAK),
        "lash_struck": Move(Effect.BRAMBLE_LASH, (0.4, 100)),
        "perched": Move(_perch_note),
        "ringed": Move(Effect.BIG_TRAIN, (0.4, 200), draw=bramble_ring.draw_points, seconds=1.2),
        "kindled": Move(Effect.HEDGE_BURN, (0.5, 700)),
    }

    def draw_floor(self, frame: Frame, boss: Hunter) -> None:
        frame.stamp(_mound(frame.cell), frame.hunters[boss.id])
        if not boss.is_present:
            return
        bramble_ring.draw_ring(frame)
        for hedge in frame.state.fight.hedges:
            if not hedge.is_grown:
                share = min(1.0, 1 - (hedge.grows_at - frame.state.clock) / SPROUT_TICKS)
                _draw_sprout(frame, hedge.cell, share)

    def draw_body(self, frame: Frame, boss: Hunter) -> None:
        state, spot, fight = frame.state, frame.hunters[boss.id], frame.state.fight
        lashes = [hazard for hazard in state.world.hazards if hazard.kind == "lash"]
        for lash in lashes:
            _draw_lash(frame, spot, lash)
        mood, boughs = _pose(state)
        tremble = 0.04 * math.sin(frame.seconds * 45) * fight.is_ringed
        image = _tree(frame.level, state.tally.wounds, frame.cell, mood, boughs, frame.seconds)
        frame.stamp(image, (spot[0], spot[1] + tremble))
        if state.tally.wounds >= LASH_PHASE and fight.perched and not fight.is_ringed and not lashes:
            steps = math.ceil(RING_STEPS * (fight.lash_at - state.clock) / LASH_TICKS)
            frame.stamp(ring(round(frame.cell * _LASH_GAUGE_CELLS), max(1, steps), theme.RED, 3), spot)
        bramble_ring.draw_fuse(frame)

    def draw_hazard(self, frame: Frame, hazard: Hazard) -> None:
        if hazard.kind == "roots" and (share := hurt_share(frame, hazard)) >= 0:
            risen = math.ceil(_GROWTH_STEPS * min(1.0, 0.3 + 6 * share, 5 * (1.01 - share)))
            for row, col in hazard.cells:
                frame.stamp(_roots(frame.cell, risen, (row + col) % 2 == 0), (row - 0.2, col))

    def preload(self, level: Level, cell: int) -> Work[None]:
        for wounds in range(len(level.boss_phases)):
            yield
            _tree(level, wounds, cell, Mood.CALM, _BOUGHS_AT_REST, 0)


def _pose(state: State) -> tuple[Mood, int]:
    kinds = {hazard.kind for hazard in state.world.hazards}
    if state.fight.is_ringed:
        return Mood.SCARED, _BOUGHS_RAISED
    if "roots" in kinds:
        return Mood.ALARMED, _BOUGHS_IN_THE_GROUND
    if "lash" in kinds:
        return Mood.ALARMED, _BOUGHS_AT_REST
    is_sprouting = not all(hedge.is_grown for hedge in state.fight.hedges)
    return Mood.CALM, _BOUGHS_RAISED if is_sprouting else _BOUGHS_AT_REST


def _tree(level: Level, wounds: int, cell: int, mood: Mood, boughs: int, seconds: float) -> Surface:
    look = boss_look(level)
    turned = (
        ("left-bough", f'transform="rotate({boughs} 36 58)"'),
        ("right-bough", f'transform="rotate({-boughs} 64 58)"'),
    )
    return actor(
        look.sprite, round(cell * look.cells), None, False, mood, seconds, marks(level, wounds) + turned
    )


def _draw_sprout(frame: Frame, cell: Cell, share: float) -> None:
    """The ring fills, and the way is shut when it is full. It is not red, since a hedge hurts nobody."""
    steps = max(1, math.ceil(RING_STEPS * share))
    frame.stamp(ring(round(frame.cell * 1.7), steps, hedges.DEADWOOD, 7), cell)
    _draw_hedge(frame, cell, 0.25 + 0.5 * share)


def _draw_hedge(frame: Frame, cell: Cell, size: float) -> None:
    shape = hedges.Shape(is_upright=not frame.level.maze.can_go(cell, UP), is_block=True)
    frame.stamp(_small_hedge(shape, frame.cell, math.ceil(size * _GROWTH_STEPS)), cell)


@cached
def _small_hedge(shape: hedges.Shape, cell: int, step: int) -> Surface:
    return transform.smoothscale_by(hedges.picture(shape, cell), step / _GROWTH_STEPS)


def _draw_lash(frame: Frame, trunk: Spot, lash: Hazard) -> None:
    """A thorny vine draws back past one end of the side, and then sweeps along it."""
    row, col = lash.cells[len(lash.cells) // 2]
    middle, swept = math.atan2(row - trunk[0], col - trunk[1]), hurt_share(frame, lash)
    if swept < 0:
        drawn = ease_out(warned_share(frame, lash))
        turn, bend, cells = -0.1 - 0.5 * drawn, -0.5 * drawn, _LASH_CELLS * (0.5 + 0.5 * drawn)
    else:
        turn, bend, cells = -0.6 + 1.5 * ease_out(swept), -0.5 + 0.5 * swept, _LASH_CELLS
    joints = []
    for joint in range(_VINE_JOINTS + 1):
        share = joint / _VINE_JOINTS
        angle, reach = middle + turn + bend * share**2, cells * share
        joints.append(
            Vector2(frame.camera.to_screen(trunk)) + frame.cell * Vector2(reach, 0).rotate_rad(angle)
        )
    _draw_vine(frame, joints)


def _draw_vine(frame: Frame, joints: list[Vector2]) -> None:
    left, right = [], []
    for number, (joint, onward) in enumerate(pairwise(joints)):
        along = onward - joint
        aside = along.rotate(90).normalize() * frame.cell * 0.42 * (1 - number / len(joints))
        left.append(joint + aside)
        right.append(joint - aside)
        thorn = (aside + aside.normalize() * frame.cell * 0.22) * (-1) ** number
        draw.polygon(frame.surface, _THORN, [joint - along * 0.7, joint + along * 0.7, joint + thorn])
    outline = [*left, joints[-1], *reversed(right)]
    draw.polygon(frame.surface, _VINE, outline)
    draw.lines(frame.surface, _THORN, True, outline, max(1, frame.cell // 20))


@cached
def _roots(cell: int, step: int, is_flipped: bool) -> Surface:
    """Three thorned roots, which rise from the foot of the picture."""
    spikes = "M16 84Q20 56 6 36q24 14 32 48zM62 84q4-34 30-54-12 28-8 54zM34 88Q46 50 40 4q26 36 28 84z"
    thorns = "M42 44l-13-7 13 19zM58 38l13-9-10 21zM74 54l-2-14-5 22z"
    edge = f'stroke="{theme.css(_OUTLINE)}" stroke-width="3" stroke-linejoin="round"'
    rise = f"translate(50 88) scale({-1 if is_flipped else 1} {step / _GROWTH_STEPS}) translate(-50 -88)"
    paths = f'<path d="{thorns}" fill="{theme.css(_THORN)}"/><path d="{spikes}" fill="{theme.css(_BARK)}"/>'
    return render_tile(f'<g transform="{rise}" {edge}>{paths}</g>', round(cell * 1.4))


@cached
def _mound(cell: int) -> Surface:
    """Bare earth, against which the tree stands out better than against leaves."""
    earth = (
        '<rect x="4" y="4" width="92" height="92" rx="14" fill="#24141a" stroke="#3e2428" stroke-width="4"/>'
    )
    return render_tile(earth, round(cell * 2.7))
