"""What trails Marrow's skull: its ribs, its captive moths, and the tether that is gold when it can be cut."""

import math
from collections.abc import Iterable
from itertools import pairwise

from pygame import Surface, draw

from game.maze.grid import Cell
from game.rules.boss import PHASES
from game.rules.bosses.marrow import RIBS_BY_PHASE, STANCE_TICKS, Stance
from game.rules.bosses.marrow_body import MOTH_UNITS, SPINE_UNITS, points_behind
from game.rules.space import CELL_UNITS
from game.rules.state import boss_in
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import ease_out
from game.ui.draw.sprites import render_tile
from game.ui.level.camera import Spot, between, spot_of
from game.ui.level.frame import Frame
from game.ui.level.moths.sprites import Moth, Plumage, bearing_to, draw_moths
from game.ui.level.queries import most_laden

BONE, OUTLINE = (108, 196, 255), (7, 26, 30)  # as in its sprite
_SLACK = (120, 116, 160)  # the tether, while no flame can dash
_HEIGHT_CELLS, _DROP_TICKS = 1.15, 14
_THREAD = (214, 216, 255)
_BEARER_CELLS, _BEARER_SIZE = 1.85, 1.5  # from the skull, and of a moth
_RIB_UNITS = (CELL_UNITS * 14 // 10, CELL_UNITS * 20 // 10, CELL_UNITS * 26 // 10)  # behind the skull
_RIB_CELLS = (2.1, 1.95, 1.8)  # across
_AHEAD_UNITS = CELL_UNITS // 3  # a rib or a moth faces the point this far ahead, and so turns smoothly
_ANGLES = 24
_DUST = (150, 140, 140)
_FURROW_UNITS, _FURROW_TICKS = 5 * CELL_UNITS, 150  # its length, and the time in which it grows to that
_COIL_TICKS, _TUMBLE_TICKS = 20, 66
_COIL_CELLS = 1.4  # from the skull


def height_of(frame: Frame) -> float:
    """In cells above the floor."""
    fight = frame.state.fight
    if fight.ribs:
        return _HEIGHT_CELLS + 0.1 * math.sin(frame.seconds * 4)
    return _HEIGHT_CELLS * (1 - _stance_share(frame, _DROP_TICKS) ** 2) * (fight.stance is Stance.GROUNDED)


def sunk_share(frame: Frame) -> float:
    return _stance_share(frame, _TUMBLE_TICKS) * (frame.state.fight.stance is Stance.SINKING)


def draw_tether(frame: Frame, skull: Spot) -> None:
    fight = frame.state.fight
    if fight.stance is not Stance.TRAILING:
        return
    player = most_laden(frame.state)
    can_cut = player.can_dash or player.dash_ticks_left
    length = round((SPINE_UNITS + fight.captives * MOTH_UNITS) * _out_share(frame))
    spots = _behind(frame, skull, range(SPINE_UNITS, length, CELL_UNITS // 6))
    for spot in spots[::5] if can_cut else ():
        frame.shine(theme.dimmed(theme.GOLD, 0.22), frame.cell, spot)
    points = [frame.camera.to_screen(spot) for spot in spots]
    for colour, cells in ((theme.GOLD if can_cut else _SLACK, 0.42), (OUTLINE, 0.32)):
        for point in points:
            draw.aacircle(frame.surface, colour, point, frame.cell * cells)


def draw_spine(frame: Frame, skull: Spot, height: float, is_harmless: bool) -> None:
    """A pair of ribs for each cut that the phase takes, hollow once broken. All follow it down a pit."""
    if (left := 1 - sunk_share(frame) * 2) <= 0:
        return
    ribs, pairs = frame.state.fight.ribs, RIBS_BY_PHASE[min(frame.state.tally.wounds, PHASES - 1)]
    distances = [round(units * left) for units in _RIB_UNITS[:pairs]]
    spots = _behind(frame, skull, [0, *distances])
    ahead = _behind(frame, skull, [max(0, units - _AHEAD_UNITS) for units in distances])
    raised = [(row - height, col) for row, col in spots]
    tail = _behind(frame, skull, [SPINE_UNITS]) * (frame.state.fight.stance is Stance.TRAILING)
    for colour, cells in ((OUTLINE, 0.26), (_SLACK if is_harmless else BONE, 0.14)):
        for start, end in pairwise(map(frame.camera.to_screen, (*raised, *tail))):
            draw.line(frame.surface, colour, start, end, max(1, round(frame.cell * cells)))
    for place in reversed(range(pairs)):
        angle = round(bearing_to(spots[place + 1], ahead[place]) / math.tau * _ANGLES) % _ANGLES
        frame.stamp(_ribs(round(frame.cell * _RIB_CELLS[place]), angle, place < ribs), raised[place + 1])


def draw_bearers(frame: Frame, skull: Spot) -> None:
    """A moth for each whole pair of ribs holds it up by a thread. They keep to its sides under the HUD."""
    top, moths = frame.camera.in_sight(margin=-0.45)[0], []
    for place, turn in enumerate((0.75, -0.75, 0.1)[: frame.state.fight.ribs]):
        turn += 0.08 * math.sin(frame.seconds * 3 + place)
        row = max(min(top, skull[0]), skull[0] - _BEARER_CELLS * math.cos(turn))
        spot = row, skull[1] + math.copysign(math.sqrt(_BEARER_CELLS**2 - (skull[0] - row) ** 2), turn)
        ends = frame.camera.to_screen(skull), frame.camera.to_screen(spot)
        draw.line(frame.surface, _THREAD, *ends, max(1, frame.cell // 16))
        moths.append(Moth(spot, Plumage.CALM, turn / 2, frame.seconds * 6 + place / 3 * frame.lively))
    draw_moths(frame.surface, frame.camera, moths, frame.sizes.loot * _BEARER_SIZE, glowing=False)


def draw_furrows(frame: Frame, skull: Spot) -> None:
    """On the floor it scrapes two lines behind it, and throws up dust."""
    dragged = min(1.0, max(0.0, 2 * _stance_share(frame, _FURROW_TICKS) - 1))
    spots = _behind(frame, skull, range(0, round(_FURROW_UNITS * dragged), CELL_UNITS // 4))
    for number, (one, other) in enumerate(pairwise(spots)):
        colour = theme.dimmed(_DUST, 1 - 0.75 * number / len(spots))
        for aside in -0.3, 0.3:
            ends = [frame.camera.to_screen((row + aside, col + aside)) for row, col in (one, other)]
            draw.line(frame.surface, colour, ends[0], ends[1], max(2, frame.cell // 9))
    for number, (row, col) in enumerate(spots[4:10]):
        age = (frame.seconds * 2.5 + number * 0.37) % 1
        aside = (0.4 + 0.4 * age) * (-1) ** number
        at = frame.camera.to_screen((row + aside, col + aside))
        draw.aacircle(frame.surface, _DUST, at, frame.cell * 0.28 * (1 - age))


def draw_captives(frame: Frame, skull: Spot) -> None:
    """In a line, or circling the skull while it is coiled."""
    count, out = frame.state.fight.captives, _out_share(frame)
    distances = [SPINE_UNITS + place * MOTH_UNITS + MOTH_UNITS // 3 for place in range(count)]
    ahead = _behind(frame, skull, [units - _AHEAD_UNITS for units in distances])
    moths = []
    for place, spot in enumerate(_behind(frame, skull, distances)):
        angle = frame.seconds * 2.5 + math.tau * place / count
        circling = (
            skull[0] - _HEIGHT_CELLS / 2 + _COIL_CELLS * math.sin(angle),
            skull[1] + _COIL_CELLS * math.cos(angle),
        )
        bearing = bearing_to(spot, ahead[place]) if out > 0.5 else angle + math.pi
        beats = frame.seconds * 6 + place / 3 * frame.lively
        moths.append(Moth(between(circling, spot, out), Plumage.CALM, bearing, beats))
    draw_moths(frame.surface, frame.camera, moths, frame.sizes.loot, glowing=False)


def draw_swallowed(frame: Frame, cells: tuple[Cell, ...], share: float) -> None:
    """They are drawn into its jaws."""
    if boss := boss_in(frame.state):
        spots = (between(cell, frame.hunters[boss.id], share**2) for cell in cells)
        moths = [Moth(spot, Plumage.ALARMED, 0, frame.seconds * 8, 1 - share / 2) for spot in spots]
        draw_moths(frame.surface, frame.camera, moths, frame.sizes.loot)


def _behind(frame: Frame, skull: Spot, distances_units: Iterable[int]) -> list[Spot]:
    at = round(skull[0] * CELL_UNITS), round(skull[1] * CELL_UNITS)
    return [spot_of(point) for point in points_behind(frame.state.fight.path, at, distances_units)]


def _stance_share(frame: Frame, ticks: int) -> float:
    """Of the first so many ticks of its stance."""
    fight = frame.state.fight
    since = fight.until - STANCE_TICKS[fight.stance]
    return min(1.0, max(0.0, float(frame.state.clock + frame.blend - since) / ticks))


def _out_share(frame: Frame) -> float:
    """How far its train is let out. It is all out when the fight begins."""
    fight = frame.state.fight
    is_first = not frame.state.tally.wounds and fight.ribs == RIBS_BY_PHASE[0]
    share = ease_out(_stance_share(frame, _COIL_TICKS)) if frame.lively and not is_first else 1
    return share if fight.stance is Stance.TRAILING else 1 - share


@cached
def _ribs(pixels: int, angle: int, is_whole: bool) -> Surface:
    """Their points sweep back from the skull, which is upwards at an angle of 0."""
    pair = "M50 41Q84 36 92 68 76 50 50 57 24 50 8 68 16 36 50 41z"
    whole, broken = (
        f'fill="{theme.css(BONE)}" stroke="{theme.css(OUTLINE)}"',
        f'fill="none" stroke="{theme.css(_THREAD)}"',
    )
    paint = f'{whole} stroke-width="4"' if is_whole else f'{broken} stroke-width="2.5" stroke-dasharray="9 5"'
    bones = f'<path d="{pair}" {paint}/><circle cx="50" cy="49" r="8" {whole} stroke-width="4"/>'
    turn = f"rotate({360 * angle / _ANGLES} 50 50)"
    return render_tile(f'<g transform="{turn}" stroke-linejoin="round">{bones}</g>', pixels)
