"""The lobby: a press takes a seat, the menu chooses the game and the computer players, and Start begins."""

import string
import unicodedata
from functools import partial

import pygame

from game.computer.strengths import Strength
from game.language import _, pgettext
from game.rules.party.limits import MAX_NAME_LENGTH
from game.sessions.shared_seed import one_line
from game.ui.draw.canvas import Canvas
from game.ui.draw.seat_looks import SEAT_LOOKS, name_of
from game.ui.input.actions import Action, Clicked, Device, Input, Press
from game.ui.input.party_roster import Person, Seating
from game.ui.input.seat_controls import OnePad, device_of, half_action
from game.ui.navigation.destinations import Ask, AskText, GoOn, Lobby, PartyOptions
from game.ui.navigation.transitions import BACK, Transition, closing, push
from game.ui.scenes.menu_entries import link
from game.ui.scenes.party import lobby_view
from game.ui.scenes.party.cards import COLOUR_BUTTON, NAME_BUTTON, computer_text
from game.ui.scenes.party.couch import CouchScene, with_dash_keys_confirming
from game.ui.scenes.party.lobby_view import LobbyView
from game.ui.scenes.party.plan import PartySession, Plan
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE
from game.ui.sound.effects import SEATS, Effect
from game.ui.widgets.menu import Entry, cycled
from game.ui.widgets.prompts import Prompt

_ENTER_KEYS = {(Device.KEYBOARD, "RETURN"), (Device.KEYBOARD, "KP_ENTER")}
_NAME_KEYS = string.ascii_uppercase + string.digits + "-!?"  # for a pad; a keyboard may type any
_COMPUTERS = (None, *Strength)


class LobbyScene(CouchScene):
    name = "lobby"
    tune = MENU_TUNE
    row_height = lobby_view.ROW_HEIGHT

    def __init__(self, app: App, lobby: Lobby) -> None:
        super().__init__(app)
        self._seating_beneath = app.seating  # a dropped maze can lead from one party to another
        self.seating = app.seating = Seating(app.controls)
        self.plan, self._on_begin = Plan(app.profile, lobby), lobby.on_begin
        self._view = LobbyView(app)
        self._is_back_from_play = False

    def on_top(self) -> None:
        if self._is_back_from_play:
            self.plan.refresh()
        self.plan.follow_difficulty()
        self._is_back_from_play, self.menu.chosen = False, 0  # where Enter begins

    def on_closed(self) -> None:
        self.app.seating = self._seating_beneath

    def entries(self) -> list[Entry]:
        options = link(_("Options"), PartyOptions(self.plan.setup))
        return [*self.plan.entries(), options, *map(self._seat_entry, range(len(self.seating.occupants)))]

    def handle(self, received: Input) -> Transition | None:
        match received:
            case Press(Action.PAUSE):
                return self._begin()
            case Press(_, control) if control in _ENTER_KEYS:
                return super().handle(received) if self._can_open_row() else self._begin()
            case Press(repeat=False):
                return self._handle_fresh_press(received)
            case Press(Action.CONFIRM):
                return None
            case Clicked(at, pygame.BUTTON_LEFT) if self._view.start_box.collidepoint(at):
                return self._begin()
            case Clicked(at, pygame.BUTTON_LEFT) if (seat := self._view.seat_at(at)) is not None:
                self._click_seat(seat)
                return None
        return super().handle(received)

    def is_animating(self) -> bool:
        return True

    def next_session(self) -> PartySession:
        return self.plan.session(self.seating)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._view.update(seconds)
        for seat in self.seating.lost_seats():
            self._leave(seat)

    def draw(self, canvas: Canvas) -> None:
        self.menu.draw(canvas, self._view.draw(canvas, self.plan), self.entries())
        self.draw_prompts(canvas)

    def prompts(self) -> list[Prompt]:
        prompts = [(Action.UP, ""), (Action.DOWN, _("choose")), *self.changing_prompts()]
        if self._can_open_row():
            is_seat = self.menu.current(self.entries()).adjust
            prompts.append((Action.CONFIRM, _("name") if is_seat else _("select")))
        pad = self.app.controls.pad_in_use
        if pad is None or self.seating.seat_of(OnePad(pad)) is None:  # a seated pad's B leaves its seat
            prompts.append((Action.BACK, _("back")))
        return prompts

    def _can_open_row(self) -> bool:
        return self.menu.current(self.entries()).confirm is not None

    def _seat_entry(self, seat: int) -> Entry:
        occupant, identity = self.seating.occupants[seat], self.seating.identities[seat]
        label = identity.name or _("Seat {number}").format(number=seat + 1)
        if isinstance(occupant, Person):
            colour = _(SEAT_LOOKS[identity.colour].title)
            return Entry(label, partial(self._ask_name, seat), partial(self._turn_colour, seat), colour)
        value = computer_text(occupant) if occupant else pgettext("a seat", "Empty")
        return Entry(label, adjust=partial(self._turn_computer, seat), value=value)

    def _handle_fresh_press(self, press: Press) -> Transition | None:
        """A or the dash key sits down, and B or the blaze key gets up. Other presses work the menu."""
        device = device_of(press)
        action = press.action if isinstance(device, OnePad) else half_action(press)
        seat, sits_down = self.seating.seat_of(device), action in (Action.CONFIRM, Action.ITEM)
        if seat is None:
            if device and (sits_down or action is Action.BLAZE):
                self._greet(self.seating.join(Person((device,))))
            elif action is Action.BACK and self.seating.people:
                return push(_leaving_question())  # one B too many must not turn everyone else out
            elif press.action is not Action.CONFIRM:
                return super().handle(press)
        elif action in (Action.BACK, Action.BLAZE):
            self._leave(seat)
        elif press.control == COLOUR_BUTTON:
            self._turn_colour(seat, 1)
            self.app.speaker.play(Effect.MENU_ADJUST)
        elif press.control == NAME_BUTTON:
            return self._ask_name(seat)
        elif sits_down and not self._can_open_row():
            self._greet(seat)
        else:
            return super().handle(with_dash_keys_confirming(press))
        return None

    def _turn_colour(self, seat: int, by: int) -> None:
        seating = self.seating
        seating.recolour(seat, cycled(seating.free_colours(seat), seating.identities[seat].colour, by))
        self._view.hop(seat)

    def _ask_name(self, seat: int) -> Transition:
        def accept(text: str) -> Transition:
            self.seating.rename(seat, one_line(unicodedata.normalize("NFC", text))[:MAX_NAME_LENGTH].strip())
            self._view.hop(seat)
            return BACK

        identity = self.seating.identities[seat]
        title = _("A name for {player}").format(player=name_of(identity))
        return push(
            AskText(title, _NAME_KEYS, accept, identity.name, any_character=True, max_length=MAX_NAME_LENGTH)
        )

    def _greet(self, seat: int | None) -> None:
        """Its flame hops and its pad shakes, so a player can always find out which seat is theirs."""
        self.app.speaker.play(Effect.MENU_DENY if seat is None else SEATS[seat])
        if seat is not None:
            self._view.hop(seat)
            self.seating.rumble(seat, 0.5, 120)

    def _leave(self, seat: int) -> None:
        self.seating.leave(seat)
        self.app.speaker.play(Effect.SEAT_LEFT)

    def _click_seat(self, seat: int) -> None:
        if seat in self.seating.people:
            self._leave(seat)
        else:
            self._turn_computer(seat, 1)
            self.app.speaker.play(Effect.MENU_ADJUST)

    def _turn_computer(self, seat: int, by: int) -> None:
        if computer := cycled(_COMPUTERS, self.seating.occupants[seat], by):
            self.seating.occupants[seat] = computer
        else:
            self.seating.leave(seat)
        self._view.hop(seat)

    def _begin(self) -> Transition | None:
        pad = self.app.controls.pad_in_use
        if pad is not None and not self.seating.people:
            self.seating.join(Person((OnePad(pad),)))
        self.seating.complete()
        session = self.next_session()
        if session.seats_to_go_on == session.seats:
            return self._start(session)
        cause = _("This game was left in mid-level with {count} players.").format(
            count=session.seats_to_go_on
        )
        if session.scorecard.lives > 1:
            cost = _("With another number the level starts again, which costs a life.")
        else:
            cost = _("With another number the level starts again, which costs your last life and your score.")
        stay = _("Change the seats"), lambda: BACK
        start = _("Start again"), lambda: closing(self._start(session))
        return push(Ask(_("Start the level again?"), f"{cause} {cost}", (stay, start), session.job))

    def _start(self, session: PartySession) -> Transition:
        self._is_back_from_play = True
        session.identities = tuple(self.seating.identities[: session.seats])
        if self._on_begin:
            self._on_begin(session)
        session.save()
        self.app.speaker.play(Effect.MENU_CONFIRM)
        return push(GoOn(session))


def _leaving_question() -> Ask:
    answers = (_("Stay"), lambda: BACK), (_("Leave the lobby"), lambda: closing(BACK))
    return Ask(_("Leave the lobby?"), _("Everyone loses their seat."), answers)
