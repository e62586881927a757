"""A party's pause menu. While a seat has lost its pad, it asks for someone to take that seat instead."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.computer.strengths import Strength
from game.language import _
from game.sessions.sharing import MODE_TITLES
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.draw.seat_looks import identity_in, seat_badge, seat_look, seat_name
from game.ui.input.actions import Action, Input, Press
from game.ui.input.party_roster import VACANT, Person
from game.ui.input.seat_controls import OnePad, device_of, half_action
from game.ui.level.actors.poses import Mood, seat_flame
from game.ui.navigation.destinations import Ask, Pause
from game.ui.navigation.transitions import BACK, Transition, closing, push
from game.ui.scenes.menu_entries import leave_in_mid_level
from game.ui.scenes.play.pause import PauseScene
from game.ui.shell.app import App
from game.ui.sound.effects import SEATS, Effect
from game.ui.widgets.menu import Entry

_ASKING_HEIGHT = 236
# The others' presses are still meant for the chase, and must not give the seat away.
_IGNORE_INPUT_SECONDS = 0.6


class PartyPauseScene(PauseScene):
    width = 600

    def __init__(self, app: App, pause: Pause) -> None:
        super().__init__(app, pause)
        self.lost_seat: int | None = None  # the one that is being asked about
        self._stand_ins: dict[int, Strength] = {}  # that have offered their seats to a person
        self._look_for_lost_seat()

    def entries(self) -> list[Entry]:
        if self.lost_seat is not None:
            give = Entry(_("Give the seat to the computer"), partial(self._give_away, self.lost_seat))
            return [give, self._leave_entry()]
        resume = Entry(_("Resume"), lambda: BACK)
        offers = [
            Entry(
                _("Take seat {number} from the computer").format(number=seat + 1),
                partial(self._offer, seat, occupant),
            )
            for seat, occupant in enumerate(self.app.seating.occupants)
            if isinstance(occupant, Strength)
        ]
        return [resume, self._restart_entry(), *offers, *self._help_and_settings(), self._leave_entry()]

    def handle(self, received: Input) -> Transition | None:
        self._look_for_lost_seat()
        if self.lost_seat is None:
            return super().handle(received)
        if isinstance(received, Press):
            if person := self._volunteer(received):
                self._fill(self.lost_seat, person)
                return None
            if received.action in (None, Action.PAUSE):  # play cannot go on yet
                self.app.speaker.play(Effect.MENU_DENY)
                return None
        if self.seconds < _IGNORE_INPUT_SECONDS:
            return None
        if self.wants_back(received):
            self.menu.chosen = len(self.entries()) - 1
        return self.menu.handle(received, self.entries())

    def update(self, seconds: float) -> Transition | None:
        self._look_for_lost_seat()
        return super().update(seconds)

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        if self.lost_seat is not None:
            self._draw_question(canvas, box, self.lost_seat)
        elif self._level.party and self._level.rules.has_rivals:
            words = (
                f"{_(MODE_TITLES[self._level.party.mode])}  ·  {theme.theme_named(self._level.theme).name}"
            )
            canvas.text(words, (box.centerx, box.top + 20), theme.BODY, theme.QUIET, CENTRE)
        else:
            super().draw_header(canvas, box)

    def _restart_entry(self) -> Entry:
        entry, session = super()._restart_entry(), self._session
        if session.restart_costs_life and session.scorecard.lives == 1:
            return entry  # giving up the last life has a question of its own
        return self._asking_first(
            entry,
            _("Restart for everyone?"),
            entry.note or _("Everyone's points since the countdown are lost."),
        )

    def _leave_entry(self) -> Entry:
        entry = leave_in_mid_level(self.app, self._session)
        if not self._level.rules.has_rivals:
            return entry
        return self._asking_first(
            entry, _("End the cup?"), _("Nobody wins it, and everyone's wins are lost.")
        )

    def _asking_first(self, entry: Entry, question: str, detail: str) -> Entry:
        """So that one player's stray presses cannot void a round for the others."""
        if not (confirm := entry.confirm):
            return entry
        answers = (_("Play on"), lambda: closing(BACK)), (entry.label, lambda: closing(confirm()))
        return replace(entry, confirm=lambda: push(Ask(question, detail, answers)))

    def _draw_question(self, canvas: Canvas, box: FRect, seat: int) -> None:
        x, y = box.centerx, box.top + 62
        canvas.glow((x, y), 100, theme.dimmed(seat_look(self._level, seat).colour, 0.4))
        canvas.put(seat_flame(identity_in(self._level, seat), canvas.pixels(112), Mood.ASLEEP, 0), (x, y))
        canvas.put(seat_badge(identity_in(self._level, seat), canvas.pixels(56)), (x - 92, y + 22))
        if seat in self._stand_ins:
            words = _("{player} is waiting for a player.")
        else:
            words = _("{player} has lost their controller.")
        words = words.format(player=seat_name(self._level, seat))
        canvas.text(words, (x, y + 82), theme.BODY, align=CENTRE, bold=True)
        words = _(
            "To take the seat, press a button on a free controller, or a free keyboard half's dash key."
        )
        canvas.paragraph(words, (x, y + 116), box.width - 20, 20, align=CENTRE)

    def _volunteer(self, press: Press) -> Person | None:
        """Directions and Enter work the menu, so that the keyboard can always leave. A stick may drift."""
        device = device_of(press)
        if device is None or self.app.seating.seat_of(device) is not None:
            return None
        if isinstance(device, OnePad):
            return None if press.control[1].startswith("stick-") else Person((device,))
        return Person((device,)) if half_action(press) in (Action.ITEM, Action.BLAZE) else None

    def _offer(self, seat: int, computer: Strength) -> None:
        self._stand_ins[seat], self.app.seating.occupants[seat] = computer, VACANT
        self._look_for_lost_seat()

    def _give_away(self, seat: int) -> None:
        self._fill(seat, self._stand_ins.get(seat, Strength.STEADY))

    def _fill(self, seat: int, occupant: Person | Strength) -> None:
        self._stand_ins.pop(seat, None)
        self.app.seating.occupants[seat] = occupant
        self.app.seating.rumble(seat, 0.5, 120)
        self.app.speaker.play(SEATS[seat])
        self._look_for_lost_seat()

    def _look_for_lost_seat(self) -> None:
        """The question stays on one seat until it is filled, whatever else is lost meanwhile."""
        lost = self.app.seating.lost_seats()
        seat = self.lost_seat if self.lost_seat in lost else next(iter(lost), None)
        if seat != self.lost_seat:
            self.lost_seat, self.menu.chosen = seat, 0
        self.title = (
            PauseScene.title if seat is None else _("Who takes seat {number}?").format(number=seat + 1)
        )
        self.header_height = PauseScene.header_height if seat is None else _ASKING_HEIGHT
