"""Asterion: the ring, the lanterns' beams, the crown that counts them, its snuffer and its gaze."""

import math
from functools import lru_cache
from itertools import pairwise, product
from typing import ClassVar

from pygame import SRCALPHA, Surface, Vector2, draw

from game.language import N_, NN_, counted
from game.maze.grid import DOWN, Cell, Maze
from game.maze.search import breadth_first, distances
from game.rules.bosses.asterion import Asterion, Snuffing, beams_needed
from game.rules.level import Level
from game.rules.space import CELL_UNITS, nearest_cell
from game.rules.state import Activity, Hunter, State
from game.rules.world import Hazard
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import Pose, render_tile, sprite, tinted
from game.ui.level.actors.poses import Mood, actor, darkened
from game.ui.level.boss.body import MENACE, below_hud
from game.ui.level.boss.fight_look import FightLook, Move, move_share
from game.ui.level.boss.hazards import hurt_share
from game.ui.level.camera import Spot, between
from game.ui.level.frame import Frame
from game.ui.level.labels import boxes_round
from game.ui.level.looks.bosses import boss_look, marks
from game.ui.level.props.lanterns import IRON, NO_EMBLEM, burning
from game.ui.sound.effects import Effect
from game.work import Work

_ARMS_UP: Pose = (("carrying", 'display="none"'), ("reaching", ""))
_HOVER_CELLS = 0.75  # its middle is so far above the floor that it is on
_LEAN_CELLS = 1.9  # to one side, so that the lantern that it is snuffing shows
_LEAN_TICKS = 10
_EYE_CELLS, _CROWN_CELLS = 0.65, 2.0  # above its middle
_SNUFFER_DROP_CELLS = 1.7
_SNUFFED_SHARE = 0.55  # of that move, for which the snuffer rests on the lantern
_COUNTDOWN_CELLS, _COUNTDOWN_MARKS = 2.5, 12
_APPROACH_TICKS = 150  # the countdown is full while Asterion is this far off, or further
_GLOOMS = (218, 212, 224), (180, 170, 192)  # the ground is multiplied by these, after each wound
_LANTERN_LIGHT = (44, 20, 8)
_RING_DOT = (74, 62, 104)
_GAZE_SHADE = (70, 0, 22, 120)
_SMOKE, _SMOKE_PUFFS = (150, 146, 170), 6


def _draw_smoke(frame: Frame, cells: tuple[Cell, ...], share: float) -> None:
    """The snuffer rests on the dead lantern, and smoke curls up from it."""
    row, col = lantern = cells[0]
    if lantern in frame.state.fight.burning:
        return
    if share < _SNUFFED_SHARE:
        frame.stamp(_darkness(frame.cell * 5, 4), lantern)
        frame.stamp(_countdown(round(frame.cell * _COUNTDOWN_CELLS), 0), lantern)
        frame.stamp(_snuffer(frame), lantern)
    for puff in range(_SMOKE_PUFFS):
        risen = (puff + 1) / _SMOKE_PUFFS * (0.5 + share if frame.lively else 1)
        at = frame.camera.to_screen((row - 0.6 - 1.6 * risen, col + 0.3 * math.sin(7 * risen)))
        draw.aacircle(frame.surface, _SMOKE, at, frame.cell * (0.12 + 0.25 * risen) * (1 - share**3))


class AsterionLook(FightLook):
    aim = N_("Light the lanterns faster than it snuffs them")
    prompts = (
        NN_("Gather a long train, then light {count} lanterns in one run"),
        NN_("{count} lanterns. Turn aside from its gaze"),
        NN_("{count} lanterns. Dash through it to save one"),
    )
    moves: ClassVar = {
        "reached": Move(Effect.ASTERION_REACHES, (0.3, 400)),
        "snuffed": Move(Effect.BOSS_SNUFF, draw=_draw_smoke, seconds=0.9),
        "gazed": Move(Effect.ASTERION_GAZES, (0.35, 300)),
        "pierced": Move(shake_seconds=0.4),
    }

    def prompt(self, level: Level, state: State) -> str:
        if (wounds := state.tally.wounds) >= len(self.prompts):
            return ""
        count = beams_needed(level, wounds)
        return counted(self.prompts[wounds], count).format(count=count)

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
        frame.labels += boxes_round(frame, fight.burning[:1], _COUNTDOWN_CELLS / frame.sizes.actor)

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
        if fight.burning and fight.spent_at is None:
            _draw_next_snuff(frame, boss)
        frame.stamp(_backing(image), middle)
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
    lean = max(
        min(1.0, _wound_up(frame, boss) * _wind_up_ticks(frame) / _LEAN_TICKS),
        1 - 4 * move_share(frame, "snuffed"),  # soon back, as it can catch
    )
    row = below_hud(frame, (row - _HOVER_CELLS, col))[0] + 0.08 * math.sin(frame.seconds * 3)
    return row, col + math.copysign(_LEAN_CELLS * lean, frame.level.maze.width / 2 - col)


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
    """The lantern that it is after shows in a dial that runs down to the snuffing."""
    state, lantern, wind_up = frame.state, frame.state.fight.burning[0], _wind_up_ticks(frame)
    left = wind_up * (1 - _wound_up(frame, boss))
    if not state.fight.reaching_for:
        steps = _steps_to(state.world.walls, lantern)[state.world.walls.index(nearest_cell(boss.at))]
        left += min(_APPROACH_TICKS, steps * CELL_UNITS / max(1, boss.speed_units))
    marks_left = math.ceil(_COUNTDOWN_MARKS * left / (wind_up + _APPROACH_TICKS))
    frame.stamp(_countdown(round(frame.cell * _COUNTDOWN_CELLS), marks_left), lantern)
    pose = IRON + NO_EMBLEM + burning(frame.seconds)
    frame.stamp(sprite("lantern", round(frame.cell * frame.sizes.goal), pose), lantern)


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
def _backing(picture: Surface) -> Surface:
    """A thick dark outline, without which its thin limbs are lost against a lantern's gold."""
    rim, shape = max(2, picture.width // 20), tinted(picture.copy(), theme.BLACK)
    backing = Surface(Vector2(picture.size) + Vector2(2 * rim), SRCALPHA)
    backing.fblits([(shape, Vector2(rim) + Vector2(rim, 0).rotate(turn)) for turn in range(0, 360, 30)])
    return backing


@cached
def _dot(pixels: int) -> Surface:
    return render_tile(f'<circle cx="50" cy="50" r="48" fill="{theme.css(_RING_DOT)}"/>', pixels)


@lru_cache(2)
def _ring(maze: Maze, lanterns: tuple[Cell, ...]) -> list[Spot]:
    """The way from each lantern to the next, two points to a cell."""
    legs = (breadth_first(maze, end, start).route(DOWN) for start, end in pairwise((*lanterns, lanterns[0])))
    return [between(one, other, share) for leg in legs for one, other in pairwise(leg) for share in (0, 0.5)]


_steps_to = lru_cache(6)(distances)


@cached
def _countdown(pixels: int, marks_left: int) -> Surface:
    """Like a clock's face, whose marks go out one by one."""
    marks = "".join(
        f'<path d="M41 4h18l-3 14H44z" transform="rotate({360 * (mark + 0.5) / _COUNTDOWN_MARKS} 50 50)" '
        f'fill="{theme.css(theme.RED if mark < marks_left else _RING_DOT)}" stroke="#12020e"/>'
        for mark in range(_COUNTDOWN_MARKS)
    )
    return render_tile(marks, pixels)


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
