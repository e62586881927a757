"""Brinehorn: the bull, the sparks that its charge strikes, and the wave that its crash sends out."""

import math
from typing import ClassVar

from game.language import N_
from game.maze.grid import LEFT, RIGHT, Cell
from game.rules.bosses.brinehorn import WAVE_CELL_TICKS
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.space import nearest_cell
from game.rules.state import Activity, Hunter, boss_in
from game.rules.world import Hazard
from game.ui.draw import theme
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import Pose, sprite, turned
from game.ui.level.actors.hunter_burn import starburst
from game.ui.level.boss.blaze_sign import draw_blaze_sign
from game.ui.level.boss.body import Stance, below_hud, draw_charger, draw_lane, draw_ward, preload_poses
from game.ui.level.boss.fight_look import FightLook, Move
from game.ui.level.frame import Frame
from game.ui.level.props.goal_mark import mark_goal
from game.ui.level.queries import is_shrugging, most_charged
from game.ui.sound.effects import Effect
from game.work import Work

_SLUMPED = (("head", 'transform="translate(0 9) rotate(-14 50 55)"'),)
_HEAD_DOWN = (("head", 'transform="translate(0 9)"'),)
_BROKEN_HORN = (("right-horn", 'display="none"'), ("broken-horn", ""))
_FLYING_SPARKS = 5
_WAITING = (120, 132, 160)  # its stun's ring, while no flame could burn it
_SIGN_CLEAR_CELLS = 0.7


def _draw_struck(frame: Frame, cells: tuple[Cell, ...], share: float) -> None:
    """Sparks fly up from under its hooves."""
    for row, col in cells if frame.lively else ():
        for number in range(_FLYING_SPARKS):
            angle, reach = number * 2.4 + row + col, 0.9 * ease_out(share)
            at = row + reach * math.sin(angle), col + reach * math.cos(angle)
            frame.stamp(sprite("spark", frame.cell * math.ceil(3 * (1 - share)) // 9), at)


def _draw_burn(frame: Frame, cells: tuple[Cell, ...], share: float) -> None:
    frame.shine(theme.dimmed(theme.FIRE, 0.6), frame.cell * 2, cells[0])
    if frame.lively:
        frame.stamp(starburst(frame.cell * 2), cells[0])


class BrinehornLook(FightLook):
    aim = N_("Draw its charge, step aside, and burn it")
    prompts = (
        N_("Dodge it, take its sparks, and blaze at it"),
        N_("Let the wave go by"),
        N_("Now it charges twice"),
    )
    moves: ClassVar = {
        "struck": Move(draw=_draw_struck, seconds=0.4),
        "wave": Move(Effect.BRINE_WAVE, (0.5, 500)),
        "bolted": Move(Effect.BOSS_STIR, (0.9, 250), draw=_draw_burn, seconds=0.08),
    }

    def draw_body(self, frame: Frame, boss: Hunter) -> None:
        is_armed = _is_armed(frame)
        draw_charger(frame, boss, _stance(frame, boss), theme.GOLD if is_armed else _WAITING)
        if is_armed and boss.can_burn:
            draw_blaze_sign(frame, below_hud(frame, frame.hunters[boss.id]), _SIGN_CLEAR_CELLS)
        if is_shrugging(frame.state, boss) and boss.lane:
            draw_ward(frame, frame.hunters[boss.id], True)

    def draw_floor(self, frame: Frame, boss: Hunter) -> None:
        """Its sparks are larger and hotter than others, and ringed in gold until a meter is full."""
        are_wanted = boss.can_burn and not _is_armed(frame)
        draw_lane(frame, boss)
        for cell in frame.camera.in_view(frame.state.fight.sparks):
            if frame.state.loot.get(cell) is Loot.SPARK:
                twinkle = int(frame.seconds * 6 + sum(cell)) % 2
                frame.shine(theme.dimmed(theme.FIRE, 0.45), frame.cell * 2 // 3, cell)
                if are_wanted:
                    mark_goal(frame.surface, frame.camera.to_screen(cell), frame.cell * 3 // 4, False, 0)
                frame.stamp(sprite("spark", frame.cell * (6 + twinkle) // 10), cell)

    def draw_hazard(self, frame: Frame, hazard: Hazard) -> None:
        """A breaker crosses each cell as it begins to hurt, away from where the bull lies."""
        boss, crossed = (
            boss_in(frame.state),
            (frame.state.clock + frame.blend - hazard.hurts_from) / WAVE_CELL_TICKS,
        )
        if not boss or not 0 <= crossed < 1:
            return
        from_row, from_col = nearest_cell(boss.at)
        for row, col in hazard.cells:
            angle = math.atan2(row - from_row, col - from_col)
            at = row + (crossed - 0.7) * math.sin(angle), col + (crossed - 0.7) * math.cos(angle)
            frame.stamp(sprite("brine_wave", frame.cell * 8 // 5, turned(math.degrees(angle))), at)

    def preload(self, level: Level, cell: int) -> Work[None]:
        return preload_poses(level, cell)


def _is_armed(frame: Frame) -> bool:
    player = most_charged(frame.state)
    return bool(player.has_full_meter or player.blaze.ticks_left)


def _stance(frame: Frame, boss: Hunter) -> Stance:
    """It smoulders from a burn until the next makes a wound of it."""
    worn: Pose = (("scorched", ""),) * bool(frame.state.fight.burns)
    worn += _BROKEN_HORN * (frame.state.tally.wounds > 1)
    if boss.activity is Activity.STUNNED:
        return Stance(worn + _SLUMPED)
    if boss.lane and boss.heading in (LEFT, RIGHT):
        return Stance(worn, "brinehorn_side", is_mirrored=boss.heading is LEFT)
    return Stance(worn + _HEAD_DOWN * bool(boss.lane))
