"""The pause menu."""

from pygame import FRect

from game.sessions.sharing import origin_text
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.input.actions import Action, Clicked, Input, MouseMoved, Press
from game.ui.navigation.destinations import Page, Pause, Play, Watch
from game.ui.navigation.transitions import BACK, Transition, swap_level
from game.ui.scenes.parts.entries import copy_seed, leave, link
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene, Music
from game.ui.sound.effects import Effect
from game.ui.widgets.menu import Entry

_DOUBLE_CLICK_SECONDS = 0.3


class PauseScene(MenuScene):
    name = "pause"
    tune = Music.QUIETER
    title = "Paused"
    width = 480
    header_height = 40

    def __init__(self, app: App, pause: Pause) -> None:
        super().__init__(app)
        self._session, self._level = pause.session, pause.run.level
        self._seconds = 0.0
        self._session.record()
        app.speaker.play(Effect.PAUSE)

    def entries(self) -> list[Entry]:
        session = self._session
        proof = (
            [link("Show me", Watch(session.deal.proof_replay(), "One way out"))]
            if session.offers_proof
            else []
        )
        return [
            Entry("Resume", lambda: BACK),
            Entry("Restart", lambda: swap_level(Play(session, again=True))),
            *proof,
            link("How to play", Page.HELP),
            link("Settings", Page.SETTINGS),
            *copy_seed(self.app, self._level.origin),
            leave(session),
        ]

    def update(self, seconds: float) -> Transition | None:
        self._seconds += seconds
        return super().update(seconds)

    def handle(self, received: Input) -> Transition | None:
        if isinstance(received, Clicked | MouseMoved) and self._seconds < _DOUBLE_CLICK_SECONDS:
            return None  # ignore the second click of a double-click, which would land on Restart
        if isinstance(received, Press) and received.action in (None, Action.PAUSE):
            # The control that pauses also resumes, unless menus have another use for it.
            return BACK if self.app.controls.action_in_play(received.control) is Action.PAUSE else None
        return super().handle(received)

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        words = origin_text(self._level.origin) if self._level.origin else "Your own maze"
        canvas.text(words, (box.centerx, box.top + 8), theme.SMALL, theme.QUIET, CENTRE, max_width=box.width)
