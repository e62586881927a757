"""How to play, with the hunters and items that the player has met so far."""

from dataclasses import dataclass

from pygame import FRect

from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.navigation.transitions import BACK
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene
from game.ui.widgets.menu import Entry, cycled

_CARD_HEIGHT = 84


@dataclass(frozen=True)
class _Card:
    sprite: str
    title: str
    text: str
    needs: str = ""  # the card is locked until this name is in `Profile.met`


_PAGES = {
    "The run": (
        _Card(
            "flame",
            "You",
            "Hold a direction to run. Press a turn early and it is remembered. Nothing moves until you do.",
        ),
        _Card(
            "key",
            "Keys",
            "Take them all and the exit opens. Markers at the edge point to what is off screen.",
        ),
        _Card("spark", "Sparks", "Take them without a break to raise your multiplier. Near misses pay too."),
        _Card("gem", "Gems", "They lie in dead ends. Get a good lead before you go in."),
        _Card(
            "star",
            "Stars",
            "One for escaping, one for beating par, one for every gem. They add up over your runs.",
        ),
    ),
    "Hunters": (
        _Card(
            "minotaur",
            "The Minotaur",
            "Always takes the shortest way to you. Lead it round a loop to get past.",
        ),
        _Card(
            "ambusher",
            "The fox",
            "An ambusher: it runs for the cells ahead of you. Double back to fool it.",
            "ambusher",
        ),
        _Card(
            "sentry",
            "The owl",
            "A sentry: asleep by a key until you come near by corridor. Snatch and run.",
            "sentry",
        ),
        _Card(
            "flanker",
            "The serpent",
            "A flanker: it avoids the Minotaur's route, and comes from your other side.",
            "flanker",
        ),
    ),
    "Items and hazards": (
        _Card(
            "gate",
            "Gate",
            "Shuts the corridor behind you for a few seconds. You carry one item at a time.",
            "gate",
        ),
        _Card(
            "frost",
            "Frost",
            "Stops every hunter for a moment. They still catch you if you touch them.",
            "frost",
        ),
        _Card(
            "hammer",
            "Hammer",
            "Breaks the inner wall that you face, for hunters as well as for you.",
            "hammer",
        ),
        _Card(
            "barrier",
            "Doors",
            "They open and shut on a beat, and never on anyone. The lamps count it down.",
            "doors",
        ),
        _Card(
            "glare",
            "Darkness",
            "You see by your own light, and remember where you have been. Watch for eyes.",
            "darkness",
        ),
    ),
}
_UNMET = _Card("padlock", "Not met yet", "It waits deeper in the labyrinth.")


class HelpScene(MenuScene):
    name = "help"
    title = "How to play"
    width = 880
    header_height = 5 * _CARD_HEIGHT + 10

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page = next(iter(_PAGES))
        self._met = app.profile.met.names()

    def entries(self) -> list[Entry]:
        number = list(_PAGES).index(self._page) + 1
        return [
            Entry(f"Page {number} of {len(_PAGES)}", adjust=self._turn, value=self._page),
            Entry("Back", lambda: BACK),
        ]

    def cards(self) -> list[_Card]:
        return [card if not card.needs or card.needs in self._met else _UNMET for card in _PAGES[self._page]]

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        for place, card in enumerate(self.cards()):
            row = FRect(box.left, box.top + place * _CARD_HEIGHT, box.width, _CARD_HEIGHT - 8)
            canvas.panel(row, theme.NIGHT, None)
            canvas.sprite(card.sprite, (row.left + 46, row.centery), 54, colour=theme.DANGER)
            canvas.text(
                card.title,
                (row.left + 92, row.top + 24),
                colour=theme.FAINT if card is _UNMET else theme.INK,
                bold=True,
            )
            canvas.text(card.text, (row.left + 92, row.top + 52), 16, theme.QUIET)

    def _turn(self, by: int) -> None:
        self._page = cycled(list(_PAGES), self._page, by)
