"""The opening: what was lost, and why the flame goes down."""

from game.campaigns.catalogue import DESCENT
from game.language import _
from game.sessions.passage import OPENING_MARK
from game.sessions.session import Session
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Action, Input, is_skip
from game.ui.navigation.destinations import Opening
from game.ui.navigation.transitions import BACK, Transition, swap
from game.ui.scenes.opening import story
from game.ui.scenes.opening.score import SCORE
from game.ui.scenes.opening.view import OpeningView
from game.ui.shell.app import App
from game.ui.shell.scene import Music, Scene
from game.ui.widgets.prompts import Prompt

_IGNORE_INPUT_SECONDS = 0.25  # the second half of a double click
_PROMPT_SECONDS = 2.5


class OpeningScene(Scene):
    name = "opening"
    tune = Music.SILENT
    is_overlay = False

    def __init__(self, app: App, opening: Opening) -> None:
        super().__init__(app)
        self._session = opening.then.session if opening.then else None
        self._way_on = swap(opening.then) if opening.then else BACK
        self.seconds = 0.0
        self._view: OpeningView | None = None
        app.profile.met.add({OPENING_MARK})

    def next_session(self) -> Session | None:
        return self._session

    def handle(self, received: Input) -> Transition | None:
        return self._way_on if is_skip(received) and self.seconds >= _IGNORE_INPUT_SECONDS else None

    def update(self, seconds: float) -> Transition | None:
        before, self.seconds = self.seconds, self.seconds + seconds
        for at_seconds, effect, gain in SCORE:
            if before <= at_seconds < self.seconds:
                self.app.speaker.play(effect, gain=gain)
        self.app.speaker.set_interlude(None if story.SINKS < self.seconds < story.RESOLVES else "breath")
        return self._way_on if self.seconds >= story.END else None

    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, _("skip"))] * (self.seconds < _PROMPT_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        if not self._view or self._view.size != canvas.surface.size:
            self._view = OpeningView(canvas, self.app.settings, DESCENT.zones[0])
        moment = self.seconds
        if self.app.settings.reduced_motion:
            moment = min(story.STILLS, key=lambda still: abs(still - self.seconds))
        self._view.draw(canvas, moment)
        self.draw_prompts(canvas)
