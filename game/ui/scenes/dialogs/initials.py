"""Three letters for the high scores, typed or picked with up and down."""

import string

import pygame
from pygame import FRect

from game.language import _
from game.storage.high_scores import INITIALS_LENGTH
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.draw.sprites import turned
from game.ui.draw.text import score_text
from game.ui.input.actions import Action, Clicked, Context, Device, Input, Press, Scrolled, Typed
from game.ui.navigation.destinations import Initials
from game.ui.navigation.transitions import BACK, Transition, swap
from game.ui.shell.app import App
from game.ui.shell.scene import Music, Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.menu import cycled
from game.ui.widgets.prompts import Prompt

_WHEEL = string.ascii_uppercase + string.digits + "-"
_DONE = INITIALS_LENGTH  # the place after the last letter


class InitialsScene(Scene):
    name = "initials"
    tune = Music.QUIETER
    context = Context.TEXT

    def __init__(self, app: App, initials: Initials) -> None:
        super().__init__(app)
        self._final, self._then = initials.final, initials.then
        self._letters = list(app.profile.high_scores.last_initials().ljust(INITIALS_LENGTH, "-"))
        self._place = 0
        self._boxes: list[FRect] = []
        app.speaker.play(Effect.RECORD)

    def handle(self, received: Input) -> Transition | None:
        match received:
            case Typed(text):
                for letter in text.upper():
                    if letter.isalnum() and self._place < _DONE:
                        self._letters[self._place] = letter
                        self._move(1)
            case Press(Action.UP | Action.DOWN as action):
                self._turn(1 if action is Action.UP else -1)
            case Scrolled(_, notches):
                self._turn(notches)
            case Press(Action.LEFT) | Press(_, (Device.KEYBOARD, "BACKSPACE")):
                self._move(-1)
            case Press(Action.RIGHT):
                self._move(1)
            case Press(Action.CONFIRM) if self._place < _DONE:
                self._move(1)
            case Press(Action.CONFIRM | Action.BACK | Action.PAUSE):
                return self._finish()
            case Clicked(at, pygame.BUTTON_LEFT):
                for place, box in enumerate(self._boxes):
                    if box.inflate(0, 80).collidepoint(at):
                        self._place = place
                        self._turn(1 if at[1] < box.centery else -1)
                        return self._finish() if place == _DONE else None
        return None

    def prompts(self) -> list[Prompt]:
        confirm = _("done") if self._place == _DONE else _("next")
        return [(Action.UP, ""), (Action.DOWN, _("change")), (Action.CONFIRM, confirm)]

    def draw(self, canvas: Canvas) -> None:
        room = self.draw_frame(canvas, _("High score!"), (560, 380))
        canvas.digits(
            score_text(self._final.score), (room.centerx, room.top + 16), theme.LARGE, theme.GOLD, CENTRE
        )
        canvas.text(_("Sign your initials"), (room.centerx, room.top + 52), theme.SMALL, theme.QUIET, CENTRE)
        self._boxes = [
            FRect(room.centerx - 202 + 104 * place, room.top + 118, 92, 100) for place in range(_DONE + 1)
        ]
        for place, (box, letter) in enumerate(zip(self._boxes, (*self._letters, _("OK")), strict=True)):
            chosen = place == self._place
            canvas.panel(box, theme.RAISED if chosen else theme.NIGHT, theme.EMBER if chosen else theme.RULE)
            size = theme.LARGE if place == _DONE else theme.HUGE
            canvas.text(letter, box.center, size, theme.INK if chosen else theme.QUIET, CENTRE, bold=True)
            if chosen:
                pose = turned(270 if place == _DONE else 90)
                canvas.sprite("arrow", (box.centerx, box.bottom + 20), 22, pose, theme.EMBER)
            if chosen and place < _DONE:
                canvas.sprite("arrow", (box.centerx, box.top - 20), 22, turned(270), theme.EMBER)

    def _move(self, by: int) -> None:
        self._place = max(0, min(_DONE, self._place + by))
        self.app.speaker.play(Effect.TYPE)

    def _turn(self, by: int) -> None:
        if self._place < _DONE:
            self._letters[self._place] = cycled(_WHEEL, self._letters[self._place], by)
            self.app.speaker.play(Effect.MENU_MOVE)

    def _finish(self) -> Transition:
        self.app.profile.high_scores.sign(self._final.run, "".join(self._letters))
        self.app.speaker.play(Effect.MENU_CONFIRM)
        return swap(self._then) if self._then else BACK
