"""How to play, with the items and hazards that the player has met so far."""

from pygame import FRect

from game.language import N_, _
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Action
from game.ui.navigation.destinations import Help
from game.ui.navigation.transitions import BACK
from game.ui.scenes.help.card import Card
from game.ui.scenes.help.pages import CARDS_PER_PAGE, SHEETS, UNMET
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene
from game.ui.widgets.menu import Entry

_CARD_HEIGHT = 84
_TEXT_LEFT = 112


class HelpScene(MenuScene):
    name = "help"
    title = N_("How to play")
    width = 900
    header_height = CARDS_PER_PAGE * _CARD_HEIGHT + 10

    def __init__(self, app: App, wanted: Help) -> None:
        super().__init__(app)
        self._number = [sheet.chapter for sheet in SHEETS].index(wanted.page)
        self._met = app.profile.met.names()

    def entries(self) -> list[Entry]:
        page = _("Page {number} of {count}").format(number=self._number + 1, count=len(SHEETS))
        return [
            Entry(page, adjust=self._turn, value=_(SHEETS[self._number].title)),
            Entry(_("Back"), lambda: BACK),
        ]

    def cards(self) -> list[Card]:
        cards = SHEETS[self._number].cards
        return [card if not card.needs or card.needs in self._met else UNMET for card in cards]

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        for place, card in enumerate(self.cards()):
            row = FRect(box.left, box.top + place * _CARD_HEIGHT, box.width, _CARD_HEIGHT - 8)
            canvas.panel(row, theme.NIGHT, None)
            for sprite, right, down, size in card.picture:
                at = row.left + _TEXT_LEFT / 2 + right, row.centery + down
                canvas.sprite(sprite, at, size, colour=theme.DANGER)
            left, colour = row.left + _TEXT_LEFT, theme.FAINT if card is UNMET else theme.INK
            label = self.app.controls.label
            words = _(card.text).format(blaze=label(Action.BLAZE), dash=label(Action.ITEM))
            width = row.right - left - 8
            rise = 7 * (len(canvas.lines(words, 16, width)) > 1)  # to make room for a second line
            canvas.text(_(card.title), (left, row.top + 24 - rise), colour=colour, bold=True)
            canvas.paragraph(words, (left, row.top + 52 - rise), width, 16, max_height=41)

    def _turn(self, by: int) -> None:
        self._number = (self._number + by) % len(SHEETS)
