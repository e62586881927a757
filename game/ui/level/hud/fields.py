"""The fields that the HUD can show. `goals.py` says which of them each goal has."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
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
from game.ui.level.moths.delivery import Deliveries
from game.ui.level.queries import good_train, is_guttering, meter_share, steps_to_water

LABEL_Y, VALUE_Y = 19, 46
VALUE_SIZE = 27
_LIVES_SHOWN = 3
_WATER_STEPS = 12  # by corridor; further water leaves its bar empty
_PIPS_WIDTH = 90


class Slot(NamedTuple):
    """Where a field is drawn, and all that it may show."""

    band: Canvas
    look: theme.Theme
    level: Level
    state: State
    deliveries: Deliveries
    points: int
    lives: int | None
    best: int | None  # the best run's score at this point
    computers: frozenset[int]  # the seats that they play
    x: float = 0
    width: float = 0

    @property
    def player(self) -> Player:
        """For the fields that only a solo run has."""
        (player,) = self.state.players
        return player

    def label(self, words: str, colour: theme.Colour = theme.QUIET) -> float:
        return self.band.text(words, (self.x, LABEL_Y), theme.TINY, colour, bold=True)

    def note(self, words: str, label_width: float) -> None:
        self.band.text(words, (self.x + label_width + 6, LABEL_Y), theme.TINY, theme.QUIET)


@dataclass(frozen=True)
class Field:
    width: float  # the least that it needs
    draw: Callable[[Slot], None]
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


def _draw_time(slot: Slot) -> None:
    clock, par, width = slot.state.clock, slot.level.par_ticks, slot.label(_("TIME"))
    if par:
        slot.note(_("par {time}").format(time=clock_text(par)[:-2]), width)
    colour = theme.QUIET if 0 < par < clock else theme.INK
    slot.band.digits(clock_text(clock), (slot.x, VALUE_Y), VALUE_SIZE, colour)


def _draw_score(slot: Slot, shows_chain: bool = False) -> None:
    band, tuning, right = slot.band, slot.level.tuning, slot.x + slot.label(_("SCORE"))
    band.digits(score_text(slot.points), (slot.x, VALUE_Y), VALUE_SIZE)
    if shows_chain and (factor := multiplier(tuning, slot.player.score)) > 1:
        chain_left = (slot.player.score.chain_until - slot.state.clock) / tuning.chain_ticks
        band.text(f"×{factor}", (right + 8, LABEL_Y), theme.SMALL, theme.EMBER, bold=True)
        band.bar(FRect(right + 38, LABEL_Y - 2, 48, 5), chain_left, theme.EMBER)


def _draw_loot(loot: Loot, slot: Slot) -> None:
    taken = slot.state.tally.keys if loot is Loot.KEY else slot.state.gems
    total = slot.level.key_count if loot is Loot.KEY else len(slot.level.gems)
    look = LOOT_LOOKS[loot]
    slot.label(_("KEYS") if loot is Loot.KEY else _("GEMS"))
    slot.band.sprite(look.sprite, (slot.x + 13, VALUE_Y), 28 if loot is Loot.KEY else 24)
    size = VALUE_SIZE if total < 10 else theme.SMALL
    slot.band.digits(f"{taken}/{total}", (slot.x + 32, VALUE_Y), size, look.colour)


def _draw_lanterns(slot: Slot) -> None:
    lit, total = slot.deliveries.needs().count(0), len(slot.level.lanterns)
    slot.label(_("LANTERNS"))
    slot.band.sprite("lantern_lit" if lit else "lantern", (slot.x + 12, VALUE_Y), 30)
    size, colour = VALUE_SIZE if total < 10 else theme.TINY, theme.MINT if lit == total else theme.GOLD
    slot.band.digits(f"{lit}/{total}", (slot.x + 29, VALUE_Y), size, colour)


def _draw_water(slot: Slot) -> None:
    """A count to the breach, and then a bar that fills as the water nears."""
    water = slot.state.world.water
    slot.label(_("WATER") if water.wet else _("FLOOD IN"))
    if water.wet:
        steps = steps_to_water(slot.state, _WATER_STEPS)
        colour = theme.DANGER if steps <= _WATER_STEPS // 4 else theme.ICE
        slot.band.bar(FRect(slot.x + 26, VALUE_Y - 5, 54, 12), 1 - steps / _WATER_STEPS, colour)
    else:
        seconds = max(1, math.ceil((water.rises_at - slot.state.clock) / TICKS_PER_SECOND))
        slot.band.digits(str(seconds), (slot.x + 32, VALUE_Y), VALUE_SIZE, theme.ICE)
    slot.band.sprite("drop", (slot.x + 11, VALUE_Y), 28)


def _draw_boss(slot: Slot) -> None:
    """A horned pip for each wound that it can still take."""
    wounds, total = slot.state.tally.wounds, len(slot.level.boss_phases)
    slot.label(_(boss_look(slot.level).hud_label), theme.DANGER if wounds < total else theme.FAINT)
    pitch = min(28, _PIPS_WIDTH / total)
    for pip in range(total):
        at = slot.x + pitch * (pip + 0.5), VALUE_Y
        slot.band.sprite("boss_pip" if pip < total - wounds else "boss_pip_lost", at, pitch + 1)


def _draw_train(slot: Slot) -> None:
    """The star fills once a train of its length has been delivered."""
    band, asked, right = slot.band, good_train(slot.level), slot.x + slot.label(_("TRAIN"))
    moths = slot.player.train.moths
    colour = theme.GOLD if 0 < asked <= moths else LOOT_LOOKS[Loot.MOTH].colour
    band.sprite("moth", (slot.x + 13, VALUE_Y), 27, colour=colour)
    band.digits(str(moths), (slot.x + 31, VALUE_Y), VALUE_SIZE, colour)
    if asked and slot.level.rules.has_exit:
        is_earned = slot.state.tally.longest_train >= asked
        band.sprite("star" if is_earned else "star_empty", (right + 14, LABEL_Y), 16)
        colour = theme.GOLD if is_earned else theme.QUIET
        band.text(str(asked), (right + 24, LABEL_Y), theme.TINY, colour, bold=True)


def _draw_meter(slot: Slot) -> None:
    blaze, share = slot.player.blaze, meter_share(slot.player)
    is_blazing = blaze.ticks_left > 0
    if is_ready := share == 1 and not is_blazing:
        slot.label(_("READY"), colour := theme.GOLD)
    else:
        slot.label(_("BLAZE"))
        colour = theme.DANGER if is_guttering(blaze) else theme.WHITE if is_blazing else theme.EMBER
    slot.band.bar(FRect(slot.x + 14, VALUE_Y - 5, 56, 12), share, colour)
    slot.band.sprite("blaze", (slot.x + 11, VALUE_Y - 1), 30 if is_ready or is_blazing else 24)


def _draw_lives(slot: Slot) -> None:
    if (lives := slot.lives) is None:
        return
    slot.label(_("LIVES"))
    for life in range(lives if lives <= _LIVES_SHOWN else 1):
        slot.band.sprite("flame", (slot.x + 12 + 28 * life, VALUE_Y - 1), 32)
    if lives > _LIVES_SHOWN:
        slot.band.digits(f"×{lives}", (slot.x + 30, VALUE_Y), VALUE_SIZE, theme.EMBER)


def _draw_item(slot: Slot) -> None:
    item = slot.player.item
    slot.label(_("ITEM"))
    slot.band.panel(FRect(slot.x, VALUE_Y - 16, 34, 34), theme.PANEL, theme.INK if item else theme.RULE, 8)
    if item:
        slot.band.sprite(LOOT_LOOKS[item].sprite, (slot.x + 17, VALUE_Y + 1), 25)


PLACE = Field(236, _draw_place)
TIME = Field(114, _draw_time)
SCORE = Field(130, _draw_score)
CHAINED_SCORE = Field(170, partial(_draw_score, shows_chain=True))
KEYS = Field(94, partial(_draw_loot, Loot.KEY), lambda level: level.key_count)
GEMS = Field(94, partial(_draw_loot, Loot.GEM), lambda level: level.gems)
LANTERNS = Field(94, _draw_lanterns)
WATER = Field(94, _draw_water)
BOSS = Field(98, _draw_boss)
TRAIN = Field(100, _draw_train)
METER = Field(84, _draw_meter, lambda level: level.stats.blaze_sparks)
LIVES = Field(108, _draw_lives, stretches=False)
ITEM = Field(42, _draw_item, stretches=False)
