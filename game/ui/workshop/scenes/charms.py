"""Choosing the charms that the flame holds in a drawn level."""

from pygame import FRect

from game.errors import InputError
from game.language import _
from game.rules.charm import MAX_CHARMS, Charm, Family
from game.rules.charms.catalogue import ARENA_CHARMS, CHARMS, with_charms
from game.rules.level import Level
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.input.actions import Input
from game.ui.navigation.transitions import BACK, Transition
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.box_grid import BoxGrid
from game.ui.widgets.charms import draw_build, draw_charm, draw_charm_card
from game.ui.workshop.destinations import ChooseCharms

_PITCH = 66
_CARD_HEIGHT = 100


class CharmsScene(Scene):
    """A row for each family, and then Back."""

    name = "workshop-charms"

    def __init__(self, app: App, choose: ChooseCharms) -> None:
        super().__init__(app)
        self.editor = choose.editor
        level = self.editor.draft.level
        # A hardship is applied as a level is dealt, so in a drawn one its charm would be all reward.
        usable = (
            ARENA_CHARMS if level.rules.is_timed else [each for each in CHARMS.values() if not each.hardship]
        )
        offered = {charm.name: charm for charm in (*usable, *level.build_of(0))}.values()
        families = ([charm for charm in offered if charm.family is family] for family in Family)
        self.rows = [row for row in families if row]
        self.grid = BoxGrid(app.speaker, [*map(len, self.rows), 1])

    def handle(self, received: Input) -> Transition | None:
        if self.wants_back(received):
            return BACK
        was, is_confirmed = self.grid.chosen, self.grid.handle(received)
        if is_confirmed or self.grid.chosen != was:
            self.editor.message = ""
        if not is_confirmed:
            return None
        if not (charm := self._chosen()):
            return BACK
        if self.editor.edit(lambda level: _toggled(level, charm)):
            self.app.speaker.play(Effect.MENU_ADJUST)
        return None

    def on_closed(self) -> None:
        self.editor.message = ""

    def draw(self, canvas: Canvas) -> None:
        room, build = self.draw_frame(canvas, _("Charms")), self.editor.draft.level.build_of(0)
        pitch = min(_PITCH, room.width / max(map(len, self.rows)))
        left = room.centerx - pitch * max(map(len, self.rows)) / 2
        for row, charms in enumerate(self.rows):
            for col, charm in enumerate(charms):
                box = FRect(left + col * pitch + 4, room.top + row * _PITCH, pitch - 8, _PITCH - 8)
                self.grid.draw_box(canvas, (row, col), box)
                draw_charm(canvas, charm, box.center, min(box.size) - 8)
                if charm in build:
                    canvas.panel(FRect(box.right - 17, box.top - 5, 22, 22), theme.MINT, theme.NIGHT, 11)
                    canvas.sprite("tool_yes", (box.right - 6, box.top + 6), 14, colour=theme.NIGHT)
        card = FRect(room.centerx - 320, room.top + len(Family) * _PITCH + 14, 640, _CARD_HEIGHT)
        if self.editor.message:
            canvas.paragraph(self.editor.message, card.center, card.width, colour=theme.DANGER, align=CENTRE)
        elif chosen := self._chosen():
            draw_charm_card(canvas, chosen, card)
        draw_build(canvas, build, (room.centerx, room.bottom - 34), 52, slots=MAX_CHARMS)
        back = FRect(room.right - 160, room.bottom - 56, 160, 44)
        self.grid.draw_button(canvas, (len(self.rows), 0), back, _("Back"))

    def _chosen(self) -> Charm | None:
        row, col = self.grid.chosen
        return self.rows[row][col] if row < len(self.rows) else None


def _toggled(level: Level, charm: Charm) -> Level:
    build = level.build_of(0)
    if charm in build:
        return with_charms(level, [tuple(each for each in build if each != charm)])
    if len(build) >= MAX_CHARMS:
        raise InputError(
            _("a flame holds at most {count} charms; take one away first").format(count=MAX_CHARMS)
        )
    return with_charms(level, [(*build, charm)])
