"""Asterion: the ring, the lanterns' beams, the crown that counts them, its snuffer and its gaze."""

import math
from functools import lru_cache
from itertools import pairwise, product
from typing import ClassVar

from pygame import SRCALPHA, Surface, Vector2, draw

from game.language import N_
from game.maze.grid import DOWN, Cell, Maze
from game.maze.search import breadth_first
from game.rules.bosses.asterion import Asterion, Snuffing, beams_needed
from game.rules.level import Level
from game.rules.state import Activity, Hunter, State
from game.rules.world import Hazard
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import Pose, render_tile, sprite, tinted
from game.ui.level.actors.gauges import RING_STEPS, ring
from game.ui.level.actors.poses import Mood, actor, darkened
from game.ui.level.boss.body import MENACE
from game.ui.level.boss.fight_look import FightLook, Move
from game.ui.level.boss.hazards import hurt_share
from game.ui.level.camera import Spot, between
from game.ui.level.frame import Frame
from game.ui.level.looks.bosses import boss_look, marks
from game.ui.sound.effects import Effect
from game.work import Work

_ARMS_UP: Pose = (("carrying", 'display="none"'), ("reaching", ""))
_HOVER_CELLS = 0.75  # its middle is so far above the floor that it is on
_LEAN_CELLS = 1.15  # to one side, so that the lantern that it is snuffing shows
_LEAN_TICKS = 10
_EYE_CELLS, _CROWN_CELLS = 0.65, 2.0  # above its middle
_SNUFFER_DROP_CELLS = 1.5
_GLOOMS = (218, 212, 224), (180, 170, 192)  # the ground is multiplied by these, after each wound
_LANTERN_LIGHT = (44, 20, 8)
_RING_DOT = (74, 62, 104)
_GAZE_SHADE = (70, 0, 22, 120)
_SMOKE_PUFFS = 7


def _draw_smoke(frame: Frame, cells: tuple[Cell, ...], share: float) -> None:
    """The snuffer rests on the lantern for a moment, and smoke creeps out from under it."""
    for puff in range(_SMOKE_PUFFS * frame.lively):
        turn, reach = math.tau * puff / _SMOKE_PUFFS, 0.5 + 1.2 * share
        spot = cells[0][0] + reach * math.sin(turn) / 2 - share, cells[0][1] + reach * math.cos(turn)
        frame.shine(theme.dimmed(theme.QUIET, math.ceil(5 * (1 - share)) / 10), frame.cell // 2, spot)
    if share < 0.4:
        frame.stamp(_snuffer(frame), cells[0])


class AsterionLook(FightLook):
    aim = N_("Light the lanterns faster than it snuffs them")
    prompts = (
        N_("Gather a long train, then light {count} lanterns in one run"),
        N_("{count} lanterns. Turn aside from its gaze"),
        N_("{count} lanterns. Dash through it to save one"),
    )
    moves: ClassVar = {
        "reached": Move(Effect.ASTERION_REACHES, (0.3, 400)),
        "snuffed": Move(Effect.BOSS_SNUFF, draw=_draw_smoke, seconds=0.8),
        "gazed": Move(Effect.ASTERION_GAZES, (0.35, 300)),
        "pierced": Move(shake_seconds=0.4),
    }

    def prompt(self, level: Level, state: State) -> str:
        return super().prompt(level, state).format(count=beams_needed(level, state.tally.wounds))

    def draw_floor(self, frame: Frame, boss: Hunter) -> None:
        level, fight = frame.level, frame.state.fight
        if wounds := min(frame.state.tally.wounds, len(_GLOOMS)) * (not frame.run.is_over):
            tinted(frame.surface.subsurface(frame.surface.get_clip()), _GLOOMS[wounds - 1])
        for lantern in fight.burning:
            frame.shine(_LANTERN_LIGHT, frame.cell * 4, lantern)
        dot = _dot(frame.cell // 6)
        frame.camera.stamp_all(
            frame.surface, [(dot, at) for at in _ring(level.maze, tuple(level.lantern_numbers))]
        )
        for lantern in fight.burning:
            _draw_beam(frame, lantern, _middle(frame, boss), fight.spent_at is not None)
        if fight.burning and fight.spent_at is None:
            _draw_next_snuff(frame, boss)

    def draw_hazard(self, frame: Frame, hazard: Hazard) -> None:
        """Darkness wells up in the red."""
        if (share := hurt_share(frame, hazard)) >= 0:
            for cell in hazard.cells:
                frame.stamp(_darkness(frame.cell, math.ceil(4 * min(1.0, 6 * share))), cell)

    def draw_body(self, frame: Frame, boss: Hunter) -> None:
        state, middle = frame.state, _middle(frame, boss)
        fight: Snuffing = state.fight
        is_busy = boss.activity is Activity.STANDING
        is_gazing = is_busy and not fight.reaching_for
        mood = Mood.HURT if boss.activity is Activity.DAZED else Mood.ALARMED if is_gazing else Mood.CALM
        image = _picture(frame.level, frame.cell, state.tally.wounds, mood, is_busy, frame.seconds)
        if is_gazing:
            _draw_gaze(frame, (middle[0] - _EYE_CELLS, middle[1]))
        if boss.can_catch:
            frame.shine(MENACE, frame.cell * 3 // 2, frame.hunters[boss.id])
        frame.stamp(image if boss.can_catch else darkened(image), middle)
        if fight.reaching_for:
            row, col = fight.reaching_for
            frame.stamp(
                _snuffer(frame), (row - _SNUFFER_DROP_CELLS * (1 - 0.7 * _wound_up(frame, boss)), col)
            )
        if fight.spent_at is None:
            _draw_crown(frame, middle, len(fight.burning), beams_needed(frame.level, state.tally.wounds))

    def preload(self, level: Level, cell: int) -> Work[None]:
        poses = (Mood.CALM, False), (Mood.CALM, True), (Mood.ALARMED, True), (Mood.HURT, False)
        for wounds, (mood, is_busy) in product(range(len(level.boss_phases)), poses):
            yield
            _picture(level, cell, wounds, mood, is_busy, 0)


def _picture(level: Level, cell: int, wounds: int, mood: Mood, has_arms_up: bool, seconds: float) -> Surface:
    look, pose = boss_look(level), marks(level, wounds) + _ARMS_UP * has_arms_up
    return actor(look.sprite, round(cell * look.cells), None, False, mood, seconds, pose)


def _snuffer(frame: Frame) -> Surface:
    return sprite("snuffer", round(frame.cell * frame.sizes.goal))


def _wind_up_ticks(frame: Frame) -> int:
    assert isinstance(frame.level.boss, Asterion)
    return frame.level.boss.wind_up_ticks(frame.state.fight)


def _wound_up(frame: Frame, boss: Hunter) -> float:
    """How much of its wind-up at a lantern has passed."""
    if not frame.state.fight.reaching_for:
        return 0
    return 1 - max(0, boss.until - frame.state.clock) / _wind_up_ticks(frame)


def _middle(frame: Frame, boss: Hunter) -> Spot:
    """Of its body, which hovers. It leans towards the middle of the arena, and never under the HUD."""
    row, col = frame.hunters[boss.id]
    lean = _LEAN_CELLS * min(1.0, _wound_up(frame, boss) * _wind_up_ticks(frame) / _LEAN_TICKS)
    top = frame.camera.in_sight(margin=0)[0] + boss_look(frame.level).cells / 2
    row = max(min(row, top), row - _HOVER_CELLS) + 0.08 * math.sin(frame.seconds * 3)
    return row, col + math.copysign(lean, frame.level.maze.width / 2 - col)


def _draw_beam(frame: Frame, lantern: Cell, heart: Spot, is_piercing: bool) -> None:
    start, end = Vector2(frame.camera.to_screen(lantern)), Vector2(frame.camera.to_screen(heart))
    if start == end:
        return
    across = (end - start).normalize().rotate(90) * frame.cell * (0.2 if is_piercing else 0.08)
    for colour, share in (theme.dimmed(theme.FIRE, 0.55), 1), (theme.FIRE, 0.6), ((255, 244, 228), 0.25):
        corners = (
            start + across * share / 2,
            end + across * share,
            end - across * share,
            start - across * share / 2,
        )
        draw.polygon(frame.surface, colour, corners)
        draw.aalines(frame.surface, colour, True, corners)
    frame.shine(theme.dimmed(theme.FIRE, 0.5 if is_piercing else 0.2), frame.cell * 3 // 2, heart)


def _draw_next_snuff(frame: Frame, boss: Hunter) -> None:
    """A red ring marks the lantern that it is after, and runs down during the wind-up."""
    steps = max(1, math.ceil(RING_STEPS * (1 - _wound_up(frame, boss))))
    width = 9 if frame.state.fight.reaching_for else 3
    pixels = round(frame.cell * frame.sizes.goal * 1.6)
    frame.stamp(ring(pixels, steps, theme.RED, width), frame.state.fight.burning[0])


def _draw_crown(frame: Frame, middle: Spot, lit: int, needed: int) -> None:
    """A socket for each beam that a wound takes. At the arena's top edge it hangs below instead."""
    has_room = middle[0] - _CROWN_CELLS > frame.camera.in_sight(margin=-0.3)[0]
    for place in range(needed):
        turn = (place - (needed - 1) / 2) * 0.34
        up = _CROWN_CELLS * math.cos(turn) * (1 if has_room else -1)
        spot = middle[0] - up, middle[1] + _CROWN_CELLS * math.sin(turn)
        frame.stamp(_socket(frame.cell * 7 // 10, place < lit), spot)


def _draw_gaze(frame: Frame, eye: Spot) -> None:
    """A wedge of shadow from its eye to each cell that it has marked."""
    cells = [cell for hazard in frame.state.world.hazards for cell in hazard.cells]
    view = frame.camera.viewport
    wedges = [(eye, one, other) for one, other in pairwise(cells) if math.dist(one, other) == 1]
    if not wedges:
        return
    shade = _blank(frame.surface.size)
    drawn = [draw.polygon(shade, _GAZE_SHADE, list(map(frame.camera.to_screen, each))) for each in wedges]
    area = drawn[0].unionall(drawn).clip(view)
    frame.surface.blit(shade, area, area)
    shade.fill((0, 0, 0, 0), drawn[0].unionall(drawn))


@cached
def _blank(size: tuple[int, int]) -> Surface:
    """To draw on, and to be left clear again."""
    return Surface(size, SRCALPHA)


@cached
def _dot(pixels: int) -> Surface:
    return render_tile(f'<circle cx="50" cy="50" r="48" fill="{theme.css(_RING_DOT)}"/>', pixels)


@lru_cache(2)
def _ring(maze: Maze, lanterns: tuple[Cell, ...]) -> list[Spot]:
    """The way from each lantern to the next, two points to a cell."""
    legs = (breadth_first(maze, end, start).route(DOWN) for start, end in pairwise((*lanterns, lanterns[0])))
    return [between(one, other, share) for leg in legs for one, other in pairwise(leg) for share in (0, 0.5)]


@cached
def _socket(pixels: int, is_lit: bool) -> Surface:
    fill, rim = ("#fff4e4", theme.css(theme.FIRE)) if is_lit else ("#12020e", "#e0b8d4")
    flame = "M50 6c8 20 30 34 30 58a30 30 0 0 1-60 0c0-24 22-38 30-58z"
    return render_tile(
        f'<path d="{flame}" fill="{fill}" stroke="{rim}" stroke-width="{9 + 5 * is_lit}"/>', pixels
    )


@cached
def _darkness(pixels: int, quarters: int) -> Surface:
    return render_tile(f'<circle cx="50" cy="50" r="{6 * quarters}" fill="#12020e"/>', pixels)
