"""Marrow: its skull, its spikes, and the slabs to lead it over. `marrow_train.py` has what trails it."""

import math
from itertools import product
from typing import ClassVar

from pygame import Surface, draw, transform

from game.language import N_
from game.maze.grid import LEFT, RIGHT, Cell, Direction
from game.maze.search import breadth_first
from game.rules.boss import PHASES
from game.rules.bosses.marrow import Stance
from game.rules.level import Level
from game.rules.space import nearest_cell
from game.rules.state import Activity, Hunter
from game.rules.world import Hazard
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import render_tile
from game.ui.level.actors.poses import Mood, actor, darkened, rimmed
from game.ui.level.boss.body import MENACE, below_hud, draw_stars
from game.ui.level.boss.fight_look import FightLook, Move
from game.ui.level.boss.hazards import hurt_share
from game.ui.level.boss.marrow_train import (
    BONE,
    OUTLINE,
    draw_bearers,
    draw_captives,
    draw_furrows,
    draw_spine,
    draw_swallowed,
    draw_tether,
    height_of,
    sunk_share,
)
from game.ui.level.frame import Frame
from game.ui.level.looks.bosses import boss_look, marks
from game.ui.level.props.goal_mark import mark_goal
from game.ui.level.queries import nearest_flame
from game.ui.sound.effects import Effect
from game.work import Work

_JAW_SHUT, _JAW_OPEN = 0, 9  # how far it drops, in hundredths of the sprite
_BITES_PER_SECOND = 2.5
_SINKING_STEPS, _RISING_STEPS = 14, 6
_SPLINTERS = 12
_LEAST_GAP_CELLS = 1.3  # from the middle of its skull to that of its shadow


def _draw_splinters(frame: Frame, cells: tuple[Cell, ...], share: float) -> None:
    """A pair of ribs flies apart."""
    x, y = frame.camera.to_screen(cells[min(1, len(cells) - 1)])
    for number in range(_SPLINTERS * frame.lively):
        angle, reach = number * 2.4, frame.cell * (1 + number % 4 * 0.5) * ease_out(share)
        middle_x, middle_y = x + reach * math.cos(angle), y + reach * math.sin(angle)
        half, turn = frame.cell * 0.25 * (1 - share**3), angle + 8 * share
        ends = [(middle_x + way * math.cos(turn), middle_y + way * math.sin(turn)) for way in (-half, half)]
        draw.line(frame.surface, BONE, ends[0], ends[1], max(2, frame.cell // 10))


def _draw_shock(frame: Frame, cells: tuple[Cell, ...], share: float) -> None:
    if frame.lively:
        radius, width = frame.cell * (1 + 2.5 * ease_out(share)), frame.cell * 0.15 * (1 - share)
        draw.circle(frame.surface, BONE, frame.camera.to_screen(cells[0]), radius, max(1, round(width)))


class MarrowLook(FightLook):
    aim = N_("Dash through its train, then drop it in a pit")
    prompts = (
        N_("Dash through its train, then lead it over a crack"),
        N_("Mind its spikes"),
        N_("Dash before its train bristles"),
    )
    moves: ClassVar = {
        "swallowed": Move(Effect.MARROW_GULP, draw=draw_swallowed, seconds=0.25),
        "stole": Move(Effect.MARROW_GULP, (0.3, 90), draw=draw_swallowed, seconds=0.35),
        "cut": Move(Effect.MARROW_SNAP, (0.5, 140), shake_seconds=0.12, draw=_draw_splinters),
        "grounded": Move(Effect.MARROW_CLATTER, (0.7, 300), shake_seconds=0.25, draw=_draw_shock),
        "rose": Move(Effect.MARROW_SHRIEK, draw=_draw_shock),
        "sank": Move(Effect.MARROW_SHRIEK, (0.6, 600), shake_seconds=0.3),
        "spikes": Move(Effect.MARROW_RATTLE, (0.2, 200)),
        "bristled": Move(Effect.MARROW_RATTLE, (0.2, 200)),
    }

    def draw_floor(self, frame: Frame, boss: Hunter) -> None:
        if not boss.is_present:
            return
        draw_tether(frame, frame.hunters[boss.id])
        if frame.state.fight.stance is Stance.GROUNDED:
            draw_furrows(frame, frame.hunters[boss.id])
            _mark_slabs(frame, boss)

    def draw_body(self, frame: Frame, boss: Hunter) -> None:
        state, (row, col) = frame.state, frame.hunters[boss.id]
        is_sinking, is_dazed = state.fight.stance is Stance.SINKING, boss.activity is Activity.DAZED
        is_harmless, is_down = not boss.can_catch, not state.fight.ribs
        spot = below_hud(frame, (row - height_of(frame), col))
        if not (is_sinking or is_harmless):
            frame.shine(MENACE, frame.cell * 2, spot)
        if not is_down:
            frame.stamp(_shadow(frame.cell), (max(row + 0.35, spot[0] + _LEAST_GAP_CELLS), col))
        draw_spine(frame, (row, col), row - spot[0], is_harmless)
        draw_captives(frame, (row, col))
        draw_bearers(frame, spot)
        side = boss.heading if boss.is_awake and boss.heading in (LEFT, RIGHT) else None
        skull = _skull(frame.level, state.tally.wounds, frame.cell, side, *_pose(frame, boss), is_down)
        if not is_sinking:
            frame.stamp(rimmed(darkened(skull) if is_harmless else skull), spot)
        elif (step := int(sunk_share(frame) * _SINKING_STEPS)) < _SINKING_STEPS:
            frame.stamp(_tumbling(skull, step, frame.lively), spot)
        if is_dazed:
            draw_stars(frame, spot, 2)

    def draw_hazard(self, frame: Frame, hazard: Hazard) -> None:
        if (share := hurt_share(frame, hazard)) >= 0:
            risen = math.ceil(_RISING_STEPS * min(1.0, 0.4 + 5 * share, 4 * (1.01 - share)))
            for row, col in hazard.cells:
                frame.stamp(_spikes(frame.cell, risen), (row - 0.2, col))

    def preload(self, level: Level, cell: int) -> Work[None]:
        poses = (Mood.CALM, _JAW_SHUT), (Mood.ALARMED, _JAW_SHUT), (Mood.ALARMED, _JAW_OPEN)
        for wounds, side, pose in product(range(PHASES), (LEFT, None, RIGHT), poses):
            yield
            rimmed(_skull(level, wounds, cell, side, *pose, False))


def _pose(frame: Frame, boss: Hunter) -> tuple[Mood, int]:
    """It glides with its jaw shut while it looks for moths, and snaps while it hunts."""
    fight = frame.state.fight
    if fight.stance is Stance.SINKING:
        return Mood.SCARED, _JAW_OPEN
    if boss.activity is Activity.DAZED:
        return Mood.HURT, _JAW_OPEN
    if boss.activity is Activity.STANDING:
        return Mood.ALARMED, _JAW_OPEN
    if fight.wants_moths(frame.state.clock):
        return Mood.CALM, _JAW_SHUT
    return Mood.ALARMED, _JAW_OPEN if frame.seconds * _BITES_PER_SECOND % 1 < 0.5 else _JAW_SHUT


def _skull(
    level: Level, wounds: int, cell: int, side: Direction | None, mood: Mood, jaw: int, is_down: bool
) -> Surface:
    """On the floor it has lost its fins and its lure, and lies tipped on its face."""
    pose = (*marks(level, wounds), ("spine", 'display="none"'), ("jaw", f'transform="translate(0 {jaw})"'))
    if is_down:
        tipped = f"translate(50 56) scale(1.15 .92) rotate({-38 if side is LEFT else 38}) translate(-50 -54)"
        pose += (("trimmings", 'display="none"'), ("whole", f'transform="{tipped}"'))
    look = boss_look(level)
    return actor(look.sprite, round(cell * look.cells), side, bool(side), mood, 0, pose)


def _mark_slabs(frame: Frame, boss: Hunter) -> None:
    """The whole ones, until a flame has put a broken one in its way."""
    state, world = frame.state, frame.state.world
    prey = nearest_cell(nearest_flame(state, boss.at).runner.at)
    broken = {pit.cell for pit in world.pits}
    traps = broken.intersection(breadth_first(world.walls, prey, state.fight.path[0]).route(boss.heading))
    for cell in frame.camera.in_view(traps or world.cracks - broken):
        mark_goal(frame.surface, frame.camera.to_screen(cell), frame.body, not traps, frame.seconds)


@cached
def _tumbling(skull: Surface, step: int, is_turning: bool) -> Surface:
    share = step / _SINKING_STEPS
    return transform.rotozoom(skull, 300 * share**2 * is_turning, 1 - share)


@cached
def _shadow(cell: int) -> Surface:
    """On a pool of its own light, as the floor is dark. It has no rim, which would make a pit of it."""
    stops = (0, "#000", 0.5), (0.45, "#000", 0.45), (0.6, theme.css(BONE), 0.28), (1, theme.css(BONE), 0)
    fade = "".join(
        f'<stop offset="{at}" stop-color="{ink}" stop-opacity="{share}"/>' for at, ink, share in stops
    )
    pool = '<circle r="50" fill="url(#fade)" transform="translate(50 50) scale(1 .42)"/>'
    spread = 'gradientUnits="userSpaceOnUse" cx="0" cy="0" r="50"'
    return render_tile(f'<radialGradient id="fade" {spread}>{fade}</radialGradient>{pool}', cell * 3)


@cached
def _spikes(cell: int, step: int) -> Surface:
    """Three tusks, which rise from the foot of the picture."""
    tusks = "M14 84Q18 56 8 34q22 16 28 50zM64 84q6-34 28-52-10 26-6 52zM36 88Q42 44 50 4q12 44 14 84z"
    paint = f'fill="{theme.css(BONE)}" stroke="{theme.css(OUTLINE)}" stroke-width="4" stroke-linejoin="round"'
    rise = f"translate(0 88) scale(1 {step / _RISING_STEPS}) translate(0 -88)"
    return render_tile(f'<path d="{tusks}" transform="{rise}" {paint}/>', round(cell * 1.4))
