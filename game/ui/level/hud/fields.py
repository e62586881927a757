"""The fields that the HUD can show. `goals.py` says which of them each goal has."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.campaigns.classic.daily import is_daily
from game.language import _
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.scoring import multiplier
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import Player, State
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.text import clock_text, score_text
from game.ui.level.looks.bosses import boss_look
from game.ui.level.looks.loot import LOOT_LOOKS
from game.ui.level.queries import good_train, is_guttering, meter_share, steps_to_water

LABEL_Y, VALUE_Y = 19, 46
VALUE_SIZE = 27
_LIVES_SHOWN = 3
_CHAIN_BAR_STEPS = 12
_METER_STEPS = 40
_WATER_STEPS = 12  # by corridor; further water leaves its bar empty
_PIPS_WIDTH = 90


class Reading(NamedTuple):
    level: Level
    state: State
    points: int
    lives: int | None
    needs: tuple[int, ...]  # what the lanterns are seen to need
    points_to_come: list[int]  # by seat, in moths that have yet to land
    computers: frozenset[int]  # the seats that they play
    best: int | None  # the best run's score at this point

    @property
    def player(self) -> Player:
        """For the fields that only a solo run has."""
        (player,) = self.state.players
        return player


class Slot(NamedTuple):
    """Where a field is drawn."""

    band: Canvas
    x: float
    width: float
    level: Level
    look: theme.Theme

    def label(self, words: str, colour: theme.Colour = theme.QUIET) -> float:
        return self.band.text(words, (self.x, LABEL_Y), theme.TINY, colour, bold=True)

    def note(self, words: str, label_width: float) -> None:
        self.band.text(words, (self.x + label_width + 6, LABEL_Y), theme.TINY, theme.QUIET)


@dataclass(frozen=True)
class Field:
    width: float  # the least that it needs
    read: Callable[[Reading], tuple[object, ...]]
    draw: Callable[..., None]  # given a `Slot`, and then what was read
    is_in: Callable[[Level], object] = lambda level: True
    stretches: bool = True


def _draw_place(slot: Slot) -> None:
    origin, maze = slot.level.origin, slot.level.maze
    heading = _("ZONE") if origin else _("MAZE")
    if origin and is_daily(origin):
        heading = _("DAILY MAZE")
    elif origin:
        slot.label(_("LEVEL"))
        width = slot.band.digits(str(origin.number), (slot.x, VALUE_Y), VALUE_SIZE)
        slot = slot._replace(x=slot.x + max(56, width + 12))
    slot.label(heading)
    name = slot.look.name if origin else f"{maze.width} × {maze.height}"
    colour = theme.mix(slot.look.edge, theme.WHITE, 0.55)
    slot.band.text(name, (slot.x, VALUE_Y), VALUE_SIZE, colour, bold=True)


def _draw_time(slot: Slot, clock: int) -> None:
    par, width = slot.level.par_ticks, slot.label(_("TIME"))
    if par:
        slot.note(_("par {time}").format(time=clock_text(par)[:-2]), width)
    colour = theme.QUIET if 0 < par < clock else theme.INK
    slot.band.digits(clock_text(clock), (slot.x, VALUE_Y), VALUE_SIZE, colour)


def _read_chain(reading: Reading) -> tuple[int, int, int]:
    tuning, score = reading.level.tuning, reading.player.score
    factor = multiplier(tuning, score)
    chain_left = (score.chain_until - reading.state.clock) * _CHAIN_BAR_STEPS // tuning.chain_ticks
    return reading.points, factor, chain_left * (factor > 1)


def _draw_score(slot: Slot, points: int, factor: int = 1, chain_left: int = 0) -> None:
    band, right = slot.band, slot.x + slot.label(_("SCORE"))
    band.digits(score_text(points), (slot.x, VALUE_Y), VALUE_SIZE)
    if factor > 1:
        band.text(f"×{factor}", (right + 8, LABEL_Y), theme.SMALL, theme.EMBER, bold=True)
        band.bar(FRect(right + 38, LABEL_Y - 2, 48, 5), chain_left / _CHAIN_BAR_STEPS, theme.EMBER)


def _draw_loot(slot: Slot, loot: Loot, taken: int, total: int) -> None:
    look = LOOT_LOOKS[loot]
    slot.label(_("KEYS") if loot is Loot.KEY else _("GEMS"))
    slot.band.sprite(look.sprite, (slot.x + 13, VALUE_Y), 28 if loot is Loot.KEY else 24)
    size = VALUE_SIZE if total < 10 else theme.SMALL
    slot.band.digits(f"{taken}/{total}", (slot.x + 32, VALUE_Y), size, look.colour)


def _draw_lanterns(slot: Slot, lit: int) -> None:
    total = len(slot.level.lanterns)
    slot.label(_("LANTERNS"))
    slot.band.sprite("lantern_lit" if lit else "lantern", (slot.x + 12, VALUE_Y), 30)
    size, colour = VALUE_SIZE if total < 10 else theme.TINY, theme.MINT if lit == total else theme.GOLD
    slot.band.digits(f"{lit}/{total}", (slot.x + 29, VALUE_Y), size, colour)


def _read_water(reading: Reading) -> tuple[int, int]:
    water, clock = reading.state.world.water, reading.state.clock
    if not water.wet:
        return max(1, math.ceil((water.rises_at - clock) / TICKS_PER_SECOND)), _WATER_STEPS
    return 0, steps_to_water(reading.state, _WATER_STEPS)


def _draw_water(slot: Slot, seconds_to_go: int, steps: int) -> None:
    """A count to the breach, and then a bar that fills as the water nears."""
    colour = theme.DANGER if steps <= _WATER_STEPS // 4 else theme.ICE
    slot.label(_("FLOOD IN") if seconds_to_go else _("WATER"))
    if seconds_to_go:
        slot.band.digits(str(seconds_to_go), (slot.x + 32, VALUE_Y), VALUE_SIZE, colour)
    else:
        slot.band.bar(FRect(slot.x + 26, VALUE_Y - 5, 54, 12), 1 - steps / _WATER_STEPS, colour)
    slot.band.sprite("drop", (slot.x + 11, VALUE_Y), 28)


def _draw_boss(slot: Slot, wounds: int) -> None:
    """A horned pip for each wound that it can still take."""
    total, name = len(slot.level.boss_phases), _(boss_look(slot.level).hud_label)
    slot.label(name, theme.DANGER if wounds < total else theme.FAINT)
    pitch = min(28, _PIPS_WIDTH / total)
    for pip in range(total):
        at = slot.x + pitch * (pip + 0.5), VALUE_Y
        slot.band.sprite("boss_pip" if pip < total - wounds else "boss_pip_lost", at, pitch + 1)


def _draw_train(slot: Slot, moths: int, longest: int) -> None:
    """The star fills once a train of its length has been delivered."""
    band, asked, right = slot.band, good_train(slot.level), slot.x + slot.label(_("TRAIN"))
    colour = theme.GOLD if 0 < asked <= moths else LOOT_LOOKS[Loot.MOTH].colour
    band.sprite("moth", (slot.x + 13, VALUE_Y), 27, colour=colour)
    band.digits(str(moths), (slot.x + 31, VALUE_Y), VALUE_SIZE, colour)
    if asked and slot.level.rules.has_exit:
        is_earned = longest >= asked
        band.sprite("star" if is_earned else "star_empty", (right + 14, LABEL_Y), 16)
        colour = theme.GOLD if is_earned else theme.QUIET
        band.text(str(asked), (right + 24, LABEL_Y), theme.TINY, colour, bold=True)


def _read_meter(reading: Reading) -> tuple[int, bool, bool]:
    blaze = reading.player.blaze
    steps = int(meter_share(reading.player) * _METER_STEPS)
    return steps, blaze.ticks_left > 0, is_guttering(blaze)


def _draw_meter(slot: Slot, steps: int, is_blazing: bool, is_ending: bool) -> None:
    is_ready = steps == _METER_STEPS and not is_blazing
    colour = theme.DANGER if is_ending else theme.WHITE if is_blazing else theme.EMBER
    if is_ready:
        colour = theme.GOLD
        slot.label(_("READY"), colour)
    else:
        slot.label(_("BLAZE"))
    slot.band.bar(FRect(slot.x + 14, VALUE_Y - 5, 56, 12), steps / _METER_STEPS, colour)
    slot.band.sprite("blaze", (slot.x + 11, VALUE_Y - 1), 30 if is_ready or is_blazing else 24)


def _draw_lives(slot: Slot, lives: int | None) -> None:
    if lives is None:
        return
    slot.label(_("LIVES"))
    for life in range(lives if lives <= _LIVES_SHOWN else 1):
        slot.band.sprite("flame", (slot.x + 12 + 28 * life, VALUE_Y - 1), 32)
    if lives > _LIVES_SHOWN:
        slot.band.digits(f"×{lives}", (slot.x + 30, VALUE_Y), VALUE_SIZE, theme.EMBER)


def _draw_item(slot: Slot, item: Loot | None) -> None:
    slot.label(_("ITEM"))
    slot.band.panel(FRect(slot.x, VALUE_Y - 16, 34, 34), theme.PANEL, theme.INK if item else theme.RULE, 8)
    if item:
        slot.band.sprite(LOOT_LOOKS[item].sprite, (slot.x + 17, VALUE_Y + 1), 25)


PLACE = Field(236, lambda now: (), _draw_place)
TIME = Field(114, lambda now: (now.state.clock // 6 * 6,), _draw_time)
SCORE = Field(130, lambda now: (now.points,), _draw_score)
CHAINED_SCORE = Field(170, _read_chain, _draw_score)
KEYS = Field(
    94, lambda now: (Loot.KEY, now.state.tally.keys, now.level.key_count), _draw_loot, lambda it: it.key_count
)
GEMS = Field(94, lambda now: (Loot.GEM, now.state.gems, len(now.level.gems)), _draw_loot, lambda it: it.gems)
LANTERNS = Field(94, lambda now: (now.needs.count(0),), _draw_lanterns)
WATER = Field(94, _read_water, _draw_water)
BOSS = Field(98, lambda now: (now.state.tally.wounds,), _draw_boss)
TRAIN = Field(100, lambda now: (now.player.train.moths, now.state.tally.longest_train), _draw_train)
METER = Field(84, _read_meter, _draw_meter, lambda level: level.stats.blaze_sparks)
LIVES = Field(108, lambda now: (now.lives,), _draw_lives, stretches=False)
ITEM = Field(42, lambda now: (now.player.item,), _draw_item, stretches=False)
