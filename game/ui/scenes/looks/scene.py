"""Choosing a look for the flame and its train. Any can be previewed, locked or not."""

from pygame import FRect

from game.language import _, ngettext
from game.sessions.unlocks import STARS_FOR_LOOK, unlocks_of
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas
from game.ui.input.actions import Action, Input
from game.ui.level.looks.flames import FLAME_LOOKS, look_named
from game.ui.navigation.transitions import BACK, Transition
from game.ui.scenes.looks.preview import LookPreview
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE, Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.box_grid import BoxGrid
from game.ui.widgets.prompts import Prompt

_KEYS = tuple(FLAME_LOOKS)
_PER_ROW = 4
_PREVIEW_HEIGHT, _TILE_HEIGHT, _GAP = 262, 96, 12


class LooksScene(Scene):
    name = "looks"
    tune = MENU_TUNE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unlocks = unlocks_of(app.profile)
        worn = list(FLAME_LOOKS.values()).index(look_named(app.settings.look))
        self.grid = BoxGrid(app.speaker, [_PER_ROW] * (len(_KEYS) // _PER_ROW), divmod(worn, _PER_ROW))
        self._preview = LookPreview(app.settings)

    @property
    def shown(self) -> str:
        return _KEYS[self.grid.chosen[0] * _PER_ROW + self.grid.chosen[1]]

    def handle(self, received: Input) -> Transition | None:
        if self.wants_back(received):
            return BACK
        if self.grid.handle(received):
            is_open = self._unlocks.has(self.shown)
            self.app.speaker.play(Effect.MENU_CONFIRM if is_open else Effect.MENU_DENY)
            if is_open:
                self.app.change_settings(look=self.shown)
        return None

    def is_animating(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        self._preview.update(seconds)

    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, _("wear")), (Action.BACK, _("back"))]

    def draw(self, canvas: Canvas) -> None:
        room = self.draw_frame(canvas, _("Looks"))
        look, at = FLAME_LOOKS[self.shown], (room.right - 6, room.top - 44)
        width = canvas.digits(str(self._unlocks.stars), at, theme.BODY, theme.GOLD, RIGHT)
        canvas.sprite("star", (at[0] - width - 20, at[1]), 28)
        self._preview.draw(canvas, FRect(room.topleft, (room.width, _PREVIEW_HEIGHT)), look)
        parts = [_(look.title), _(look.train_title)]
        if short := self._unlocks.stars_short_of(self.shown):
            parts.append(
                ngettext("{count} more star to go", "{count} more stars to go", short).format(count=short)
            )
        words = "  ·  ".join(parts)
        y = room.top + _PREVIEW_HEIGHT
        canvas.text(words, (room.centerx, y + 22), theme.SMALL, theme.INK, CENTRE)
        words = _("Stars come from Descent, Classic and Rush's grades. A run starts with its flame's charm.")
        canvas.text(words, (room.centerx, y + 48), theme.TINY, theme.QUIET, CENTRE)
        pitch = (room.width + _GAP) / _PER_ROW
        for place, key in enumerate(_KEYS):
            row, col = divmod(place, _PER_ROW)
            box = FRect(
                room.left + col * pitch, y + 72 + row * (_TILE_HEIGHT + _GAP), pitch - _GAP, _TILE_HEIGHT
            )
            self._draw_tile(canvas, box, key, self.grid.draw_box(canvas, (row, col), box))

    def _draw_tile(self, canvas: Canvas, box: FRect, key: str, is_chosen: bool) -> None:
        look, left, y = FLAME_LOOKS[key], box.left + 94, box.centery
        is_open = self._unlocks.has(key)
        canvas.sprite(look.sprite, (box.left + 48, y), 72)
        canvas.text(
            _(look.title), (left, y - 16), theme.BODY, theme.INK if is_open else theme.FAINT, bold=is_chosen
        )
        if look is look_named(self.app.settings.look):
            # Translators: this look is the one in use.
            canvas.text(_("Worn"), (left, y + 16), 16, theme.MINT, bold=True)
        elif is_open:
            for place in range(3):
                canvas.sprite(look.flier, (left + 12 + place * 28, y + 18), 24, colour=look.flier_colour)
        else:
            canvas.sprite("padlock", (left + 10, y + 16), 22)
            width = canvas.digits(str(STARS_FOR_LOOK[key]), (left + 28, y + 17), theme.SMALL, theme.QUIET)
            canvas.sprite("star", (left + 42 + width, y + 16), 18)
