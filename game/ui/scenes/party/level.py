"""A level with several seats: a briefing, a countdown, computer players, and a stop for a lost pad."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.computer.player import ComputerPlayer
from game.computer.strengths import Strength
from game.language import _
from game.rules.party.limits import MAX_SEATS
from game.rules.state import Command
from game.sessions.party.rounds import CupSession
from game.ui.draw.canvas import Canvas
from game.ui.draw.seat_looks import identity_in, seat_name
from game.ui.input.actions import Action, Clicked, Input, Press, action_of
from game.ui.input.party_roster import Person
from game.ui.input.seat_controls import OnePad, control_label, device_of, half_action
from game.ui.level.camera import flame_spot
from game.ui.level.framing import for_bands
from game.ui.level.hud.advice import offers
from game.ui.level.hud.fields import Standing
from game.ui.navigation.destinations import Pause
from game.ui.navigation.transitions import Transition, push
from game.ui.scenes.party.briefing import Briefing
from game.ui.scenes.party.countdown import Countdown
from game.ui.scenes.party.wording import occupant_text
from game.ui.scenes.play.level import LevelScene
from game.ui.widgets.prompts import draw_labelled


class PartyLevelScene(LevelScene):
    def on_top(self) -> None:
        super().on_top()
        if self._occupants != self.app.seating.occupants:  # a seat has changed hands
            self._meet_players()

    def handle(self, received: Input) -> Transition | None:
        """The maze is all in view, and one player's stray key must not stop everyone."""
        if self.briefing and self.briefing.is_on:
            if isinstance(received, Clicked):
                self.briefing.note_ready(None)
                return None
            if (seat := self._seat_that_dashes(received)) is not None:
                self.briefing.note_ready(seat)
        if self._can_skip_countdown() and action_of(received) is Action.ITEM:
            self.countdown.skip()
            self.app.controls.take_presses(lambda _: True)  # so that this press is not also a dash
        return None if action_of(received) in (Action.MAP, Action.RESTART) else super().handle(received)

    def update(self, seconds: float) -> Transition | None:
        if self.app.seating.lost_seats() and not self.run.is_over:
            return push(Pause(self.session, self.run))
        if self.briefing and self.briefing.is_on:
            self.briefing.update(seconds)
        elif not (self._entrance.is_on or self.view.terrain.is_carving):
            self.countdown.update(seconds)
        return super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.briefing and self.briefing.is_on:
            self.briefing.draw(canvas, not self.app.settings.reduced_motion)
        elif self.countdown.is_showing:
            seats = range(self.session.seats)
            pixels = (self.view.camera.to_screen(flame_spot(self.run, 1, seat)) for seat in seats)
            flames = [(x / canvas.unit, y / canvas.unit) for x, y in pixels]
            captions = [self._caption(seat) for seat in seats]
            self.countdown.draw(
                canvas, self.run.level, flames, captions, not self.app.settings.reduced_motion
            )

    def _caption(self, seat: int) -> str:
        """Who has it. Every pad looks alike, so a pad's player goes by name."""
        occupant, level = self._occupants[seat], self.run.level
        has_pad = isinstance(occupant, Person) and any(isinstance(each, OnePad) for each in occupant.devices)
        return seat_name(level, seat) if has_pad or identity_in(level, seat).name else occupant_text(occupant)

    def _seat_that_dashes(self, received: Input) -> int | None:
        if not isinstance(received, Press):
            return None
        action = half_action(received) if received.pad is None else received.action
        return self.app.seating.seat_of(device_of(received)) if action is Action.ITEM else None

    def _can_skip_countdown(self) -> bool:
        """Only partners may, and only before a level has begun, when no hunter is near."""
        return self.countdown.is_running and not (self.run.level.rules.has_rivals or self.run.state.clock)

    def _begin_attempt(self, carve: bool = False) -> None:
        super()._begin_attempt(carve)
        self._ghost = None
        cup = self.session.cup if isinstance(self.session, CupSession) else None
        self.briefing = Briefing(cup, self.run.level, set(self.app.seating.people)) if cup else None
        self._meet_players()

    def _meet_players(self) -> None:
        seating, level = self.app.seating, self.run.level
        self._occupants = list(seating.occupants)
        self._computers = {
            seat: ComputerPlayer(level, seat, occupant, level.origin.seed if level.origin else 0)
            for seat, occupant in enumerate(self._occupants)
            if isinstance(occupant, Strength)
        }
        self.countdown = Countdown(self.app.speaker)

    def _rumbles(self) -> Sequence[Callable[[float, int], None]]:
        return [partial(self.app.seating.rumble, seat) for seat in range(self.session.seats)]

    def _take_commands(self) -> Sequence[Command] | None:
        """People's presses are taken during the countdown too, so that none of them waits for its end."""
        commands = [self.app.seating.take_command(seat) for seat in range(self.session.seats)]
        self._is_held = self.countdown.is_running
        if self._is_held:
            return None
        if self.run.state.lives.is_waiting and len(self._computers) < len(commands):
            return commands  # the wait after a catch is for a person to end
        for seat, computer in self._computers.items():
            commands[seat] = computer.command(self.run.state)
        return commands

    def _standing(self) -> Standing:
        return replace(super()._standing(), best=None, computers=frozenset(self._computers))

    def _draw_prompts(self, canvas: Canvas, message: str) -> None:
        """Each person is told their own button, while it would do something."""
        controls, run = self.app.controls, self.run
        is_briefing = self.briefing and self.briefing.is_on
        labelled = [
            (
                control_label(controls, person.devices[0], action),
                _("{player}: {action}").format(player=seat_name(run.level, seat), action=words),
            )
            for seat, person in self.app.seating.people.items()
            if person.devices and seat < self.session.seats
            for action, words in (
                [(Action.ITEM, _("ready"))] if is_briefing else offers(run.level, run.state, seat)[:1]
            )
        ]
        if self._can_skip_countdown():
            labelled.append((controls.label(Action.ITEM), _("go")))
        if self.countdown.is_running and len(labelled) < MAX_SEATS:
            labelled.append((controls.label(Action.PAUSE), _("pause")))
        band = for_bands(canvas, run.level)
        draw_labelled(band, tuple(labelled), controls.device, self.view.theme.void, message)

    def _message(self) -> str:
        if self.run.state.lives.is_waiting:
            return _("Everything waits. Move when you are ready.")
        return self._opening_words() if self.countdown.is_running and not self.briefing else ""
