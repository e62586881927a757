"""The lobby's picture: a card for each seat, and below them the menu's room and the game to be played."""

from pygame import FRect

from game.language import _
from game.rules.party.limits import MAX_SEATS
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas, Position
from game.ui.input import names
from game.ui.input.actions import Device
from game.ui.scenes.party.cards import HOP_SECONDS, draw_seat_card
from game.ui.scenes.party.plan import Plan
from game.ui.scenes.rush.portraits import portrait
from game.ui.shell.app import App
from game.ui.widgets.prompts import cap_width, draw_cap

ROW_HEIGHT = 41
_WIDEST, _MARGIN, _GAP = 1180, 24, 12
_CARDS_TOP, _CARD_HEIGHT = 72, 280
_LOWER_HEIGHT = 7 * ROW_HEIGHT + 16
_PORTRAIT_SHARE = 0.34  # of its panel's width


class LobbyView:
    def __init__(self, app: App) -> None:
        self._app = app
        self.start_box = FRect()
        self._cards: list[FRect] = []
        self._seconds = 0.0
        self._hopped_at = [-HOP_SECONDS] * MAX_SEATS

    def seat_at(self, at: Position) -> int | None:
        return next((seat for seat, box in enumerate(self._cards) if box.collidepoint(at)), None)

    def hop(self, seat: int) -> None:
        self._hopped_at[seat] = self._seconds

    def update(self, seconds: float) -> None:
        self._seconds += 0 if self._app.settings.reduced_motion else seconds

    def draw(self, canvas: Canvas, plan: Plan) -> FRect:
        """Returns the room for the menu."""
        page = canvas.centred(min(_WIDEST, canvas.width - 2 * _MARGIN), 720)
        canvas.text(_("Party"), (page.left + 4, page.top + 38), theme.TITLE, bold=True)
        canvas.text(
            self._advice(),
            (page.right - 4, page.top + 44),
            theme.BODY,
            theme.QUIET,
            RIGHT,
            max_width=page.width - 240,
        )
        row = FRect(page.left, page.top + _CARDS_TOP, page.width, _CARD_HEIGHT)
        pitch = (row.width + _GAP) / MAX_SEATS
        self._cards = [row.move_to(width=pitch - _GAP).move(seat * pitch, 0) for seat in range(MAX_SEATS)]
        for seat, box in enumerate(self._cards):
            draw_seat_card(canvas, box, self._app, seat, self._seconds, self._seconds - self._hopped_at[seat])
        left = FRect(page.left, row.bottom + _GAP, (page.width - _GAP) / 2, _LOWER_HEIGHT)
        canvas.panel(left, radius=18)
        self._draw_game(canvas, left.move_to(right=page.right), plan)
        return left.inflate(-16, -16)

    def _advice(self) -> str:
        seating = self._app.seating
        if seating.people and len(seating.taken_seats) == 1:
            return _("Start alone, and the computer takes a seat.")
        return _("Up to four controllers, and two players on the keyboard.")

    def _draw_game(self, canvas: Canvas, box: FRect, plan: Plan) -> None:
        canvas.panel(box, radius=18)
        frame = FRect(box.left + 14, box.top + 14, box.width * _PORTRAIT_SHARE, box.height - 28)
        pixels = canvas.to_pixels(frame)
        canvas.surface.blit(portrait(plan.zone, pixels.size, self._app.settings), pixels)
        canvas.panel(frame.inflate(4, 4), None, theme.theme_named(plan.zone.zone).edge, 6)
        words = FRect(frame.right + 20, box.top + 14, box.right - frame.right - 36, frame.height)
        canvas.text(
            plan.title, (words.left, words.top + 20), 36, theme.GOLD, bold=True, max_width=words.width
        )
        canvas.text(plan.detail, (words.left, words.top + 56), 20, theme.QUIET, max_width=words.width)
        at, height = (words.left, words.top + 96), words.height - 136
        canvas.paragraph(plan.summary, at, words.width, theme.BODY, theme.INK, max_height=height)
        self.start_box = FRect(words.left, words.bottom - 50, words.width, 52)
        self._draw_start(canvas, self.start_box)

    def _draw_start(self, canvas: Canvas, box: FRect) -> None:
        controls, is_ready = self._app.controls, bool(self._app.seating.people)
        canvas.panel(box, theme.EMBER if is_ready else theme.PANEL, None if is_ready else theme.EMBER, 14)
        start = names.label((Device.PAD, "start"), controls.family(controls.pad_in_use))
        enter, x = names.label((Device.KEYBOARD, "RETURN")), box.right - 14
        for label, device in (enter, Device.KEYBOARD), (start, Device.PAD):
            x -= cap_width(canvas, label)
            draw_cap(canvas, label, (x, box.centery), device)
            x -= 6
        colour = theme.NIGHT if is_ready else theme.INK
        at = (box.left + x) / 2, box.centery
        canvas.text(_("Begin"), at, theme.BODY, colour, CENTRE, bold=True, max_width=x - box.left - 8)
