"""The pick: take one of the offers, give up a charm for it if six are held, or pass."""

from dataclasses import replace
from typing import Any

import pygame

from game.computer.strengths import Strength
from game.jobs import Job
from game.language import _
from game.rules.charm import Charm
from game.sessions.run.choices import Choice, choices, computers_choice
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Action, Clicked, Input, MouseMoved, Press, Scrolled, is_skip
from game.ui.input.seat_controls import device_of, half_action
from game.ui.navigation.destinations import PickCharm
from game.ui.navigation.transitions import Transition
from game.ui.scenes.pick.view import DEAL_SECONDS, TAKING_SECONDS, PickView, Spot
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.mash_guard import MashGuard
from game.ui.widgets.prompts import Prompt

_TRADE_QUIET_SECONDS = 0.35  # longer than a double click
_UNSKIPPED_SECONDS = 0.25  # of the charm's flight
_COMPUTER_SECONDS = 0.9  # so that the people see its offers
_CHORD_SEMITONES = 0, 4, 7


class PickScene(Scene):
    name = "pick"
    is_overlay = False

    def __init__(self, app: App, offer: PickCharm) -> None:
        super().__init__(app)
        self._offer, self.pick = offer, offer.pick
        self.tune = offer.zone or self.tune
        self.view = PickView(offer, app.settings, app.seating.identities[self.pick.seat])
        self.cursor = self._last_offer = Spot.of_offer((len(self.pick.offers) - 1) // 2)
        self.wanted: Charm | None = None  # while a charm to give up for it is being chosen
        self._guard = MashGuard()
        self._made: tuple[Job[Any] | None, Transition] | None = None  # while the charm flies to its place
        self._jobs: dict[Choice, Job[Any] | None] = {}
        app.speaker.set_interlude(None)  # the level may have been won in mid-blaze

    @property
    def highlighted(self) -> Choice:
        """For an offer to a full hand, the likeliest trade."""
        if self._is_computers():
            return computers_choice(self.pick)
        if self.wanted:
            return Choice(self.wanted, self.pick.build[self.cursor.place])
        taken = self.pick.offers[self.cursor.place] if self.cursor.is_offer else None
        return next(choice for choice in choices(self.pick) if choice.taken == taken)

    def job(self) -> Job[Any] | None:
        """The level is dealt for whatever is highlighted, and then for the other choices."""
        if self._made:
            return self._made[0]
        jobs = map(self._job_after, (self.highlighted, *choices(self.pick)))
        return next((job for job in jobs if job and not job.is_done), None)

    def handle(self, received: Input) -> Transition | None:
        own = self._own(received)
        if self._made:
            is_landing = self.view.seconds_since_choice >= _UNSKIPPED_SECONDS
            return self._made[1] if own and is_skip(own) and is_landing else None
        if not own or not self._guard.admits(own):
            return None
        if self.wants_back(own):
            return self._back()
        match own:
            case _ if self._is_computers():
                pass
            case Press(Action.CONFIRM):
                self._confirm()
            case Press(Action.LEFT | Action.RIGHT as action):
                self._step(1 if action is Action.RIGHT else -1)
            case Scrolled(_, notches):
                self._step(-notches)
            case Press(Action.UP | Action.DOWN, repeat=False) if not self.wanted:
                self._point_at(self.view.pass_spot if self.cursor.is_offer else self._last_offer)
            case MouseMoved(at) | Clicked(at, pygame.BUTTON_LEFT):
                if (spot := self.view.spot_at(at, self.wanted is not None)) is not None:
                    self._point_at(spot)
                    if isinstance(own, Clicked):
                        self._confirm()
        return None

    def update(self, seconds: float) -> Transition | None:
        before = self.view.seconds
        self._guard.update(seconds)
        self.view.update(seconds, self.cursor)
        for place, semitones in enumerate(_CHORD_SEMITONES[: len(self.pick.offers)]):
            if before <= place * DEAL_SECONDS < self.view.seconds:
                self.app.speaker.play(Effect.STAR, gain=0.7, semitones=semitones + 5 * self.pick.is_rare)
        if self._made:
            return self._made[1] if self.view.seconds_since_choice >= TAKING_SECONDS else None
        if self._is_computers() and self.view.seconds >= _COMPUTER_SECONDS / self.pick.left:
            self._make(self.highlighted)
        return None

    def prompts(self) -> list[Prompt]:
        if self._made or self._is_computers():
            return []
        prompts = [(Action.LEFT, ""), (Action.RIGHT, _("choose"))]
        if self.wanted:
            return [*prompts, (Action.CONFIRM, _("give up")), (Action.BACK, _("back"))]
        if self.cursor.is_offer:
            # Translators: to take none of the charms on offer.
            prompts += [(Action.CONFIRM, _("take")), (Action.DOWN, _("pass"))]
        elif self.cursor == self.view.pass_spot:
            prompts.append((Action.CONFIRM, _("pass")))
        return prompts + [(Action.BACK, _("menu"))] * (self._offer.on_leave is not None)

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self.cursor, self.wanted)
        self.draw_prompts(canvas, theme.NIGHT)

    def _is_computers(self) -> bool:
        return self._offer.is_party and isinstance(self.app.seating.occupants[self.pick.seat], Strength)

    def _own(self, received: Input) -> Input | None:
        """In a party the other people's presses count for nothing, and a keyboard half has its own keys."""
        if not (self._offer.is_party and isinstance(received, Press)):
            return received
        seating, seat = self.app.seating, self.pick.seat
        if seating.seat_of(device_of(received)) not in (None, seat) and seat not in seating.lost_seats():
            return None
        action = half_action(received) or received.action
        in_menus: dict[Action | None, Action] = {Action.ITEM: Action.CONFIRM, Action.BLAZE: Action.BACK}
        return Press(in_menus.get(action, action), received.control, received.repeat, received.pad)

    def _job_after(self, choice: Choice) -> Job[Any] | None:
        if choice not in self._jobs:
            self._jobs[choice] = self._offer.job_after(choice)
        return self._jobs[choice]

    def _step(self, by: int) -> None:
        count = len(self.pick.offers) if self.cursor.is_offer else len(self.pick.build) + (not self.wanted)
        self._point_at(replace(self.cursor, place=(self.cursor.place + by) % count))

    def _point_at(self, spot: Spot) -> None:
        if spot != self.cursor:
            self.cursor, self._last_offer = spot, spot if spot.is_offer else self._last_offer
            self.app.speaker.play(Effect.MENU_MOVE)

    def _back(self) -> Transition | None:
        if not self.wanted and self._offer.on_leave:
            return self._offer.on_leave
        self.cursor, self.wanted = self._last_offer if self.wanted else self.view.pass_spot, None
        return None

    def _confirm(self) -> None:
        choice = self.highlighted
        if choice.dropped and not self.wanted:
            self.wanted, self.cursor = choice.taken, Spot.of_held(self.pick.build.index(choice.dropped))
            self._guard = MashGuard(_TRADE_QUIET_SECONDS)
            self.app.speaker.play(Effect.MENU_CONFIRM)
        elif choice.taken or self.cursor == self.view.pass_spot:
            self._make(choice)

    def _make(self, choice: Choice) -> None:
        self._made = self._job_after(choice), self._offer.on_choice(choice)
        self.view.show_choice(choice)
        if choice.taken:
            self.app.speaker.play(Effect(f"charm_{choice.taken.family.value}"))
        self.app.speaker.play(Effect.LANTERN_LIT if choice.taken else Effect.MENU_BACK)
