"""The lobby: a press takes a seat, the menu chooses the game and the computer players, and Start begins."""

from functools import partial

import pygame

from game.computer.strengths import Strength
from game.language import _
from game.sessions.sharing import MODE_SUMMARIES, MODE_TITLES
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Action, Clicked, Device, Input, Press
from game.ui.input.party_roster import Person, Seating
from game.ui.input.seat_controls import OnePad, device_of, half_action
from game.ui.navigation.destinations import Ask, GoOn, Lobby
from game.ui.navigation.transitions import BACK, Transition, closing, push
from game.ui.scenes.party import lobby_view
from game.ui.scenes.party.cards import computer_text, occupant_text
from game.ui.scenes.party.lobby_view import LobbyView
from game.ui.scenes.party.plan import PartySession, Plan
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE, MenuScene
from game.ui.sound.effects import SEATS, Effect
from game.ui.widgets.menu import Entry, cycled
from game.ui.widgets.prompts import Prompt

_ENTER_KEYS = {(Device.KEYBOARD, "RETURN"), (Device.KEYBOARD, "KP_ENTER")}
_COMPUTERS = (None, *Strength)


class LobbyScene(MenuScene):
    name = "lobby"
    tune = MENU_TUNE
    row_height = lobby_view.ROW_HEIGHT

    def __init__(self, app: App, lobby: Lobby) -> None:
        super().__init__(app)
        self.seating = app.seating = Seating(app.controls)
        self.plan, self._on_begin = Plan(app.profile, lobby), lobby.on_begin
        self._view = LobbyView(app)
        self._has_played = False

    def on_top(self) -> None:
        if self._has_played:
            self.plan.refresh()

    def entries(self) -> list[Entry]:
        return [*self.plan.entries(), *map(self._seat_entry, range(len(self.seating.occupants)))]

    def handle(self, received: Input) -> Transition | None:
        match received:
            case Press(action, control) if control in _ENTER_KEYS or action is Action.PAUSE:
                return self._begin()
            case Press() if self._sits_or_leaves(received):
                return None
            case Press(Action.BACK, pad=pad) if pad is not None and self.seating.people:
                return push(_leaving_question())  # one B too many must not turn everyone else out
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
        return self.plan.session(self.seating.players)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._view.update(seconds)
        for seat in self.seating.lost_seats():
            self._leave(seat)

    def draw(self, canvas: Canvas) -> None:
        mode, entries = self.plan.mode, self.entries()
        menu_box = self._view.draw(canvas, _(MODE_TITLES[mode]), _(MODE_SUMMARIES[mode]), self.plan.zone)
        self.menu.draw(canvas, menu_box, entries)
        self.draw_prompts(canvas)

    def prompts(self) -> list[Prompt]:
        prompts = [
            (Action.UP, ""),
            (Action.DOWN, _("choose")),
            (Action.LEFT, ""),
            (Action.RIGHT, _("change")),
        ]
        pad = self.app.controls.pad_in_use
        if pad is None or self.seating.seat_of(OnePad(pad)) is None:  # a seated pad's B leaves its seat
            prompts.append((Action.BACK, _("back")))
        return prompts

    def _seat_entry(self, seat: int) -> Entry:
        label, occupant = _("Seat {number}").format(number=seat + 1), self.seating.occupants[seat]
        if isinstance(occupant, Person):
            return Entry(label, value=occupant_text(occupant))
        value = computer_text(occupant) if occupant else _("Empty")
        return Entry(label, adjust=partial(self._turn_computer, seat), value=value)

    def _sits_or_leaves(self, press: Press) -> bool:
        """A or the item key sits down, and B or the blaze key gets up. Returns whether it was one of them."""
        device = device_of(press)
        action = press.action if isinstance(device, OnePad) else half_action(press)
        seat, gets_up = self.seating.seat_of(device), action in (Action.BACK, Action.BLAZE)
        if device is None or press.repeat or not (gets_up or action in (Action.CONFIRM, Action.ITEM)):
            return False
        if seat is None and action is Action.BACK:
            return False
        if seat is not None and gets_up:
            self._leave(seat)
        else:
            self._greet(self.seating.join(Person((device,))) if seat is None else seat)
        return True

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
        self.seating.occupants[seat] = cycled(_COMPUTERS, self.seating.occupants[seat], by)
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
        self._has_played = True
        session.identities = tuple(self.seating.identities[: session.seats])
        if self._on_begin:
            self._on_begin(session)
        session.save()
        self.app.speaker.play(Effect.MENU_CONFIRM)
        return push(GoOn(session))


def _leaving_question() -> Ask:
    answers = (_("Stay"), lambda: BACK), (_("Leave the lobby"), lambda: closing(BACK))
    return Ask(_("Leave the lobby?"), _("Everyone loses their seat."), answers)
