"""Slagjaw: the furnace, the bait's place, and slag. `slagjaw_deflectors.py` has the turnstiles."""

import math
from typing import ClassVar

from pygame import Surface

from game.language import N_
from game.maze.grid import Cell
from game.rules.bosses.slagjaw import Fight, Slagjaw, is_hot
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.state import Hunter
from game.rules.world import Hazard
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.sprites import Pose, render_tile, sprite
from game.ui.level.actors.gauges import RING_STEPS, ring
from game.ui.level.actors.hunter_burn import starburst
from game.ui.level.boss.body import draw_charger, draw_lane, preload_poses
from game.ui.level.boss.fight_look import FightLook, Move
from game.ui.level.boss.hazards import hurt_share
from game.ui.level.boss.slagjaw_deflectors import draw_bent_path, draw_deflector, facing_slagjaw
from game.ui.level.frame import Frame
from game.ui.level.labels import outlined
from game.ui.level.looks.loot import LOOT_LOOKS
from game.ui.level.props.goal_mark import mark_goal
from game.ui.level.props.lanterns import burning
from game.ui.level.queries import most_laden
from game.ui.sound.effects import Effect
from game.work import Work

_FURNACE_CELLS, _TURNSTILE_CELLS = 3.6, 1.7
_FLIP_SECONDS = 0.6
_GAUGE_CELLS = 2.5
_MOTH = LOOT_LOOKS[Loot.MOTH].colour
_OPEN: Pose = (("grate", 'display="none"'),)


def _draw_roar(frame: Frame, cells: tuple[Cell, ...], share: float) -> None:
    if frame.lively:
        frame.shine(theme.dimmed(theme.FIRE, math.ceil(4 * (1 - share)) / 8), frame.cell * 4, cells[0])


def _draw_clang(frame: Frame, cells: tuple[Cell, ...], share: float) -> None:
    if frame.lively:
        frame.stamp(starburst(frame.cell * 3 // 2), cells[0])


class SlagjawLook(FightLook):
    aim = N_("Feed the furnace, and bank its charge into the fire")
    prompts = (
        N_("Feed the furnace, set a turnstile, and lure it across"),
        N_("Keep off the slag"),
        N_("Now it takes two turnstiles"),
    )
    moves: ClassVar = {
        "set": Move(Effect.TURNSTILE, (0.25, 80), seconds=_FLIP_SECONDS),
        "unset": Move(Effect.DOOR_SHUT, seconds=_FLIP_SECONDS),
        "roared": Move(Effect.FURNACE_ROARS, (0.4, 400), draw=_draw_roar, seconds=0.7),
        "cooled": Move(Effect.LANTERN_OUT),
        "banked": Move(Effect.SLAGJAW_BANKED, (0.6, 120), 0.15, _draw_clang, 0.14),
        "scalded": Move(Effect.FURNACE_ROARS, shake_seconds=0.4),
    }

    def draw_floor(self, frame: Frame, boss: Hunter) -> None:
        rules, state = frame.level.boss, frame.state
        assert isinstance(rules, Slagjaw)
        turnstiles = facing_slagjaw(frame, rules, boss)
        _draw_furnace(frame, rules)
        for turnstile, way in turnstiles:
            if turnstile.cell in state.fight.set_cells:
                draw_bent_path(frame, rules, turnstile, way)
        draw_lane(frame, boss)
        pixels = round(frame.cell * _TURNSTILE_CELLS)
        if is_hot(state.fight, state.clock) and not rules.is_bound_for_furnace(boss.lane):
            for cell in rules.turnstiles_to_set(state):
                mark_goal(frame.surface, frame.camera.to_screen(cell), pixels, True, frame.seconds)
            for cell in rules.baits(state):
                mark_goal(frame.surface, frame.camera.to_screen(cell), frame.cell, True, frame.seconds)
        for turnstile, way in turnstiles:
            draw_deflector(frame, turnstile, way)

    def draw_hazard(self, frame: Frame, hazard: Hazard) -> None:
        """A pool of slag, which crusts over as it cools."""
        if (share := hurt_share(frame, hazard)) >= 0:
            for cell in hazard.cells:
                frame.stamp(_slag(frame.cell, int(share * 4)), cell)

    def draw_body(self, frame: Frame, boss: Hunter) -> None:
        draw_charger(frame, boss, stun_colour=None)

    def preload(self, level: Level, cell: int) -> Work[None]:
        return preload_poses(level, cell)


def _draw_furnace(frame: Frame, rules: Slagjaw) -> None:
    """Cold, it says how many moths it lacks. Hot, its ring runs down."""
    fight: Fight = frame.state.fight
    spot, pixels, clock = rules.furnace, round(frame.cell * _FURNACE_CELLS), frame.state.clock
    if is_hot(fight, clock):
        frame.shine(theme.dimmed(theme.FIRE, 0.25), pixels, spot)
        frame.stamp(sprite("furnace", pixels, _OPEN + burning(frame.seconds)), spot)
        steps = math.ceil(RING_STEPS * (fight.hot_until - clock) / rules.heat_ticks)
        frame.stamp(ring(round(frame.cell * _GAUGE_CELLS), steps, theme.WHITE, 5), spot)
        return
    needs = rules.feed_moths - fight.fuel
    would_light = most_laden(frame.state).train.moths >= needs
    mark_goal(frame.surface, frame.camera.to_screen(spot), pixels * 19 // 20, would_light, frame.seconds)
    frame.stamp(sprite("furnace", pixels), spot)
    frame.stamp(sprite("moth", frame.cell * 9 // 10, colour=_MOTH), (spot[0] - 0.55, spot[1]))
    frame.stamp(outlined(str(needs), frame.cell * 8 // 10, theme.WHITE), (spot[0] + 0.15, spot[1]))


@cached
def _slag(pixels: int, crust: int) -> Surface:
    pool = '<path d="M50 8q30-2 38 22t-2 44-40 18-36-26 4-42 36-16z" fill="#ff6a14"/>'
    spots = (34, 36), (66, 44), (44, 68)
    crusts = "".join(f'<circle cx="{x}" cy="{y}" r="{8 + 3 * crust}" fill="#5a0c08"/>' for x, y in spots)
    return render_tile(pool + crusts, pixels)
