"""The look that stars will unlock next, or a fanfare for one that they just have."""

import math

from pygame import FRect

from game.language import _, ngettext
from game.sessions.unlocks import look_to_celebrate, note_celebrated, unlocks_of
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas, Position, ease_out
from game.ui.level.looks.flames import FLAME_LOOKS
from game.ui.shell.app import App
from game.ui.sound.effects import Effect
from game.ui.widgets.menu import Entry

STRIP_HEIGHT = 62
_FANFARE_SECONDS = 2.4
_BURST_STARS = 10


class UnlockCard:
    def __init__(self, app: App, fanfare_after_seconds: float = 0.5) -> None:
        self._app = app
        self.unlocks = unlocks_of(app.profile)
        self.fresh = look_to_celebrate(app.profile, self.unlocks)
        self._seconds = -fanfare_after_seconds  # since the fanfare

    @property
    def is_animating(self) -> bool:
        return self.fresh is not None and self._seconds < _FANFARE_SECONDS

    def entries(self) -> list[Entry]:
        """The offer to put on a new look at once."""
        if not (look := self.fresh):
            return []
        value = _("Worn") if self._app.settings.look == look else _("New!")
        label = _("Wear {look}").format(look=_(FLAME_LOOKS[look].title))
        return [Entry(label, lambda: self._app.change_settings(look=look), value=value)]

    def update(self, seconds: float) -> None:
        before, self._seconds = self._seconds, self._seconds + seconds
        if self.fresh and before <= 0 < self._seconds:
            self._app.speaker.play(Effect.UNLOCK)
            note_celebrated(self._app.profile, self.fresh)

    def draw_strip(self, canvas: Canvas, box: FRect) -> None:
        heading, detail = self._words()
        self._draw_panel(canvas, box)
        left, right, y = box.left + 68, box.right - 16, box.centery
        width = canvas.text(str(self.unlocks.stars), (right, y - 13), 16, theme.GOLD, RIGHT, bold=True)
        canvas.sprite("star", (right - width - 13, y - 13), 18)
        canvas.text(
            heading, (left, y - 13), 16, self._colour(), bold=True, max_width=right - left - width - 28
        )
        width = canvas.text(detail, (left, y + 12), theme.TINY, theme.QUIET)
        if self.unlocks.next and not self._is_celebrating():
            bar = FRect(left + width + 12, y + 8, right - left - width - 12, 8)
            canvas.bar(bar, self.unlocks.share_of_next, theme.GOLD)
        self._draw_look(canvas, (box.left + 35, y), 46)

    def draw_upright(self, canvas: Canvas, box: FRect) -> None:
        heading, detail = self._words()
        self._draw_panel(canvas, box)
        y = box.top + 116
        has_bar = self.unlocks.next and not self._is_celebrating()
        width, foot = box.width - 16, box.bottom - 18 * bool(has_bar)
        y += canvas.paragraph(heading, (box.centerx, y), width, 16, self._colour(), CENTRE, max_height=40)
        canvas.paragraph(detail, (box.centerx, y + 2), width, theme.TINY, align=CENTRE, max_height=foot - y)
        if has_bar:
            bar = FRect(box.left + 18, box.bottom - 24, box.width - 36, 8)
            canvas.bar(bar, self.unlocks.share_of_next, theme.GOLD)
        self._draw_look(canvas, (box.centerx, box.top + 58), 76)

    def _is_celebrating(self) -> bool:
        return self.fresh is not None and self._seconds > 0

    def _colour(self) -> theme.Colour:
        return theme.GOLD if self._is_celebrating() else theme.INK

    def _shown(self) -> str:
        return self.fresh or self.unlocks.next or self.unlocks.newest

    def _words(self) -> tuple[str, str]:
        look = FLAME_LOOKS[self._shown()]
        if self.fresh:
            heading = _("New look: {look}") if self._is_celebrating() else _("Next look: {look}")
            return heading.format(look=_(look.title)), _(look.train_title)
        if not self.unlocks.next:
            return _("Every look is yours"), _("Change it under Looks")
        short = self.unlocks.stars_short_of(self.unlocks.next)
        detail = ngettext("{count} more star", "{count} more stars", short).format(count=short)
        return _("Next look: {look}").format(look=_(look.title)), detail

    def _draw_panel(self, canvas: Canvas, box: FRect) -> None:
        colours = (theme.RAISED, theme.GOLD) if self._is_celebrating() else (theme.NIGHT, theme.RULE)
        canvas.panel(box, *colours, 12)

    def _draw_look(self, canvas: Canvas, at: Position, size: float) -> None:
        look, (x, y) = FLAME_LOOKS[self._shown()], at
        left = 1 - self._seconds / _FANFARE_SECONDS
        if self._is_celebrating():
            canvas.glow(at, size, theme.dimmed(look.light, 0.4))
        if self._is_celebrating() and left > 0 and not self._app.settings.reduced_motion:
            for place in range(_BURST_STARS):
                angle = math.tau * place / _BURST_STARS + self._seconds
                reach = size * ease_out(self._seconds * 1.5) * (0.44 + 0.08 * (place % 2))
                spot = x + reach * math.cos(angle), y + reach * math.sin(angle)
                canvas.sprite("star", spot, size / 12 * math.ceil(4 * left))
            y -= size * 0.3 * left * abs(math.sin(self._seconds * 7))
        canvas.sprite(look.sprite, (x, y), size)
