"""The band along the top of a level: where you are, time, score, the goal, lives and item."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Rect, Surface

from game.campaigns.classic.daily import is_daily
from game.rules.level import GoalKind, Level, Loot
from game.rules.scoring import multiplier
from game.rules.state import State
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.text import clock_text, score_text
from game.ui.level.blazing import is_guttering, meter_share
from game.ui.level.looks import LOOT_LOOKS

HEIGHT = 68
_WIDEST = 1180
_LABEL_Y, _VALUE_Y = 19, 46
_VALUE_SIZE = 27
_LIVES_SHOWN = 3
_CHAIN_BAR_STEPS = 12
_METER_STEPS = 40


@dataclass(frozen=True)
class Standing:
    """What the HUD shows from beyond this one run."""

    score: int = 0
    lives: int | None = None  # None is endless, or not in play


class Hud:
    """Each field is drawn again only when what it shows changes."""

    def __init__(self, level: Level, look: theme.Theme, canvas: Canvas) -> None:
        self._level, self._look = level, look
        self._band = Canvas(Surface((canvas.surface.width, max(1, canvas.pixels(HEIGHT)))), canvas.unit)
        self._band.surface.fill(look.void)
        self._shown: dict[float, object] = {}

    def draw(self, surface: Surface, state: State, standing: Standing, needs: tuple[int, ...]) -> None:
        """`needs` is what the lanterns are seen to need."""
        band, item = self._band, state.players[0].item
        width = min(band.width, _WIDEST) - 48
        left, right = (band.width - width) / 2, (band.width + width) / 2
        if self._level.goal is GoalKind.LANTERNS:
            self._lantern_fields(left, right - 150, state, standing.score + state.points, needs)
        else:
            self._key_fields(left, right, state, standing.score + state.points)
        self._field(right - 150, right - 42, self._draw_lives, standing.lives)
        self._field(right - 42, right + 10, self._draw_item, LOOT_LOOKS[item].sprite if item else "")
        surface.blit(band.surface, (0, 0))

    def _key_fields(self, left: float, right: float, state: State, points: int) -> None:
        tuning, score, middle = self._level.tuning, state.players[0].score, (left + right) / 2
        factor = multiplier(tuning, score)
        chain_left = (score.chain_until - state.clock) * _CHAIN_BAR_STEPS // tuning.chain_ticks
        self._field(left, middle - 200, self._draw_place)
        self._field(middle - 200, middle - 68, self._draw_time, state.clock // 6 * 6)
        self._field(middle - 68, right - 346, self._draw_score, points, factor, chain_left * (factor > 1))
        self._field(right - 346, right - 150, self._draw_loot, state.tally.keys, state.tally.gems)

    def _lantern_fields(
        self, left: float, right: float, state: State, points: int, needs: tuple[int, ...]
    ) -> None:
        """Each field has the least width that it needs, and they share what is over."""
        level, player = self._level, state.players[0]
        meter = (
            int(meter_share(level.tuning, player.blaze) * _METER_STEPS) if level.tuning.blaze_sparks else 0
        )
        fields: list[tuple[float, Callable[..., None], tuple[object, ...]]] = [
            (236, self._draw_place, ()),
            (114, self._draw_time, (state.clock // 6 * 6,)),
            (130, self._draw_score, (points, 1, 0)),
            (94, self._draw_lanterns, (needs.count(0),)),
            (104, self._draw_train, (player.train.moths, state.tally.longest_train)),
        ]
        if level.tuning.blaze_sparks:
            blazing = player.blaze.ticks_left > 0
            fields.append((84, self._draw_meter, (meter, blazing, is_guttering(player.blaze))))
        spare = (right - left - sum(width for width, _, _ in fields)) / len(fields)
        for width, draw, values in fields:
            self._field(left, left + width + spare, draw, *values)
            left += width + spare

    def _field(self, left: float, right: float, draw: Callable[..., None], *values: object) -> None:
        if self._shown.get(left) != values:
            self._shown[left] = values
            band = self._band
            band.surface.set_clip(
                Rect(band.pixels(left), 0, band.pixels(right) - band.pixels(left), band.surface.height)
            )
            band.surface.fill(self._look.void)
            draw(left + 2, *values)

    def _label(self, x: float, words: str) -> float:
        return self._band.text(words, (x, _LABEL_Y), theme.TINY, theme.QUIET, bold=True)

    def _draw_place(self, x: float) -> None:
        origin = self._level.origin
        heading = "ZONE" if origin else "MAZE"
        if origin and is_daily(origin):
            heading = "DAILY MAZE"
        elif origin:
            self._label(x, "LEVEL")
            x += max(56, self._band.digits(str(origin.number), (x, _VALUE_Y), _VALUE_SIZE) + 12)
        self._label(x, heading)
        maze = self._level.maze
        name = self._look.name if origin else f"{maze.width} × {maze.height}"
        self._band.text(
            name, (x, _VALUE_Y), _VALUE_SIZE, theme.mix(self._look.edge, theme.WHITE, 0.55), bold=True
        )

    def _draw_time(self, x: float, clock: int) -> None:
        par = self._level.par_ticks
        width = self._label(x, "TIME")
        if par:
            self._band.text(
                f"par {clock_text(par)[:-2]}", (x + width + 10, _LABEL_Y), theme.TINY, theme.QUIET
            )
        self._band.digits(
            clock_text(clock), (x, _VALUE_Y), _VALUE_SIZE, theme.QUIET if 0 < par < clock else theme.INK
        )

    def _draw_score(self, x: float, points: int, factor: int, chain_left: int) -> None:
        width = self._label(x, "SCORE")
        self._band.digits(score_text(points), (x, _VALUE_Y), _VALUE_SIZE)
        if factor > 1:
            self._band.text(f"×{factor}", (x + width + 8, _LABEL_Y), theme.SMALL, theme.EMBER, bold=True)
            self._band.bar(
                FRect(x + width + 38, _LABEL_Y - 2, 48, 5), chain_left / _CHAIN_BAR_STEPS, theme.EMBER
            )

    def _draw_loot(self, x: float, keys: int, gems: int) -> None:
        counts = (
            ("key", keys, len(self._level.keys), theme.GOLD),
            ("gem", gems, len(self._level.gems), theme.MINT),
        )
        for name, taken, total, colour in counts:
            if total:
                self._label(x, name.upper() + "S")
                self._band.sprite(name, (x + 13, _VALUE_Y), 28 if name == "key" else 24)
                self._band.digits(
                    f"{taken}/{total}", (x + 32, _VALUE_Y), _VALUE_SIZE if total < 10 else theme.SMALL, colour
                )
            x += 98

    def _draw_lanterns(self, x: float, lit: int) -> None:
        total = len(self._level.lanterns)
        self._label(x, "LANTERNS")
        self._band.sprite("lantern_lit" if lit else "lantern", (x + 12, _VALUE_Y), 30)
        size, colour = _VALUE_SIZE if total < 10 else theme.TINY, theme.MINT if lit == total else theme.GOLD
        self._band.digits(f"{lit}/{total}", (x + 29, _VALUE_Y), size, colour)

    def _draw_train(self, x: float, moths: int, longest: int) -> None:
        """The star fills once a train of its length has been delivered."""
        band, asked = self._band, self._level.star_train
        width = self._label(x, "TRAIN")
        colour = theme.GOLD if 0 < asked <= moths else LOOT_LOOKS[Loot.MOTH].colour
        band.sprite("moth", (x + 13, _VALUE_Y), 27, colour=colour)
        band.digits(str(moths), (x + 31, _VALUE_Y), _VALUE_SIZE, colour)
        if asked:
            is_earned = longest >= asked
            band.sprite("star" if is_earned else "star_empty", (x + width + 14, _LABEL_Y), 16)
            colour = theme.GOLD if is_earned else theme.QUIET
            band.text(str(asked), (x + width + 24, _LABEL_Y), theme.TINY, colour, bold=True)

    def _draw_meter(self, x: float, steps: int, is_blazing: bool, is_ending: bool) -> None:
        is_ready = steps == _METER_STEPS and not is_blazing
        colour = theme.DANGER if is_ending else theme.WHITE if is_blazing else theme.EMBER
        if is_ready:
            colour = theme.GOLD
            self._band.text("READY", (x, _LABEL_Y), theme.TINY, colour, bold=True)
        else:
            self._label(x, "BLAZE")
        self._band.bar(FRect(x + 14, _VALUE_Y - 5, 56, 12), steps / _METER_STEPS, colour)
        self._band.sprite("blaze", (x + 11, _VALUE_Y - 1), 30 if is_ready or is_blazing else 24)

    def _draw_lives(self, x: float, lives: int | None) -> None:
        if lives is None:
            return
        self._label(x, "LIVES")
        for life in range(lives if lives <= _LIVES_SHOWN else 1):
            self._band.sprite("flame", (x + 12 + 28 * life, _VALUE_Y - 1), 32)
        if lives > _LIVES_SHOWN:
            self._band.digits(f"×{lives}", (x + 30, _VALUE_Y), _VALUE_SIZE, theme.EMBER)

    def _draw_item(self, x: float, item: str) -> None:
        self._label(x, "ITEM")
        self._band.panel(FRect(x, _VALUE_Y - 16, 34, 34), theme.PANEL, theme.INK if item else theme.RULE, 8)
        if item:
            self._band.sprite(item, (x + 17, _VALUE_Y + 1), 25)
