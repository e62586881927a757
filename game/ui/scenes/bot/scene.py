"""A player's bot, live. It thinks in another process, so the window answers however long it takes."""

from collections import deque

from game.bots.referee import Attempt, PlayedTick
from game.language import _, pgettext
from game.matches.marks import Marks
from game.rules.events import Event
from game.rules.replay import Playback, Replay
from game.rules.space import TICKS_PER_SECOND
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Action, Clicked, Input, Press
from game.ui.level.audio.cues import tune_for
from game.ui.level.hud.fields import Standing
from game.ui.navigation.destinations import Watch, WatchBot
from game.ui.navigation.transitions import BACK, Transition
from game.ui.scenes.play.watch import WatchScene
from game.ui.shell.app import App
from game.ui.sound.effects import Effect
from game.ui.widgets.prompts import Prompt, draw_prompts

_QUIET_SECONDS = 0.5  # of waiting for the bot, before the window says so


class LivePlayback(Playback):
    """Of ticks that the referee has already played. It is finished whenever it has shown all that it has."""

    def __init__(self, replay: Replay) -> None:
        super().__init__(replay)
        self.ticks: deque[PlayedTick] = deque()
        self.marks: Marks = {}

    @property
    def is_finished(self) -> bool:
        return not self.ticks

    def advance(self) -> list[Event]:
        tick = self.ticks.popleft()
        self.run.previous, self.run.state, self.marks = self.run.state, tick.run.state, tick.marks
        return tick.events


class BotScene(WatchScene):
    """It plays on when the window loses focus, as its owner may be reading what the bot prints."""

    name = "bot"

    def __init__(self, app: App, watch: WatchBot) -> None:
        self._process, self._seeds, self._on_report = watch.process, watch.seeds, watch.on_report
        self.attempt, self._place = watch.process.attempt, 0
        self._waited_seconds, self._is_stepping = 0.0, False
        super().__init__(app, Watch(_replay_of(self.attempt), ""))
        self._show_attempt()

    def handle(self, received: Input) -> Transition | None:
        if self.wants_back(received):
            return BACK
        match received:
            case Press(Action.UP | Action.DOWN):
                return super().handle(received)
            case Press(Action.LEFT, repeat=False):
                self._begin_seed(self._place)
            case Press(Action.RIGHT) if self.is_paused and not self.attempt.is_over:
                self._is_stepping = True
            case Press(Action.RIGHT, repeat=False) if len(self._seeds) > 1:
                self._begin_seed(self._place + 1)
            case Press(Action.CONFIRM | Action.PAUSE, repeat=False) | Clicked() if self.attempt.is_over:
                self._begin_seed(self._place)
            case Press(Action.CONFIRM | Action.PAUSE, repeat=False) | Clicked():
                self.is_paused = not self.is_paused
            case _:
                return None
        self.app.speaker.play(Effect.MENU_ADJUST)
        return None

    def is_animating(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        """A pause lets the move in hand end, so that the flame stops on a cell."""
        self._waited_seconds += seconds
        while self._wants_report(seconds) and self._process.connection.poll():
            self._receive()
        if not self._wants_report(seconds):
            self._waited_seconds = 0
        if self._live.ticks or self.attempt.is_over or not self.is_paused:
            self.play_on(seconds * self.speed)
            self.view.marks = self._live.marks

    def prompts(self) -> list[Prompt]:
        onward = [(Action.RIGHT, _("next seed"))] * (len(self._seeds) > 1)
        if self.attempt.is_over:
            return [(Action.CONFIRM, _("watch again")), *onward, (Action.BACK, _("quit"))]
        return [
            (Action.CONFIRM, pgettext("playback", "play") if self.is_paused else _("pause")),
            (Action.UP, ""),
            (Action.DOWN, _("speed ×{speed:g}").format(speed=self.speed)),
            (Action.LEFT, _("restart")),
            *([(Action.RIGHT, _("one move"))] if self.is_paused else onward),
            (Action.BACK, _("quit")),
        ]

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self._blend(), Standing(lives=self.view.run.state.lives.left))
        message = self.message()
        title = "" if message else _("Seed {seed}").format(seed=self.attempt.seed)
        draw_prompts(canvas, self.app.controls, self.prompts(), self.view.theme.void, message, title)

    def message(self) -> str:
        if self.attempt.error:
            # Translators: the bot is a player's own program, started from a terminal.
            return _("The bot failed. See the terminal.")
        if self.attempt.is_over and not (self._live.ticks or self.view.run.is_over):
            return _("The bot ran out of time.")
        return _("Waiting for the bot") if self._waited_seconds > _QUIET_SECONDS else ""

    def _wants_report(self, seconds: float) -> bool:
        """No sooner than the picture needs it, so that what the bot prints keeps pace with the picture."""
        if self.attempt.is_over or not self._is_shown:
            return not self.attempt.is_over
        if self.is_paused:
            return self._is_stepping and not self._live.ticks
        return len(self._live.ticks) <= seconds * self.speed * TICKS_PER_SECOND + 1

    def _receive(self) -> None:
        self._process.receive()
        self._on_report(self.attempt)
        if self.attempt.match and not self._is_shown:
            self._show_attempt()
        if self.attempt.last_ticks:
            self._live.ticks += self.attempt.last_ticks
            self._waited_seconds, self._is_stepping = 0, False

    def _begin_seed(self, place: int) -> None:
        """The file is read again, so an edit shows at once."""
        self._place, self._is_shown = place % len(self._seeds), False
        self._live.ticks.clear()
        self.attempt = self._process.begin(self._seeds[self._place])

    def _show_attempt(self) -> None:
        self._live, self._is_shown = LivePlayback(_replay_of(self.attempt)), True
        self.begin(self._live)
        self.app.speaker.set_interlude(None)
        self.app.speaker.play_tune(tune_for(self._live.run))


def _replay_of(attempt: Attempt) -> Replay:
    assert attempt.match
    return attempt.match.run.replay()
