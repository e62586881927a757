"""The replay viewer: a proof, a best run or a file, with pause, speed and restart."""

from pygame import FRect

from game.jobs import Job
from game.language import _, pgettext
from game.rules.replay import Playback, Replay
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Action, Clicked, Input, Interrupted, Press
from game.ui.level.audio.cues import Cues, tune_for
from game.ui.level.framing import Place
from game.ui.level.hud.fields import Standing
from game.ui.level.view import ENDING_SECONDS, LevelView
from game.ui.navigation.destinations import Watch
from game.ui.navigation.sharing import Clip
from game.ui.navigation.transitions import BACK, Transition, push
from game.ui.shell.app import App
from game.ui.shell.pacing import TickClock
from game.ui.shell.scene import Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.prompts import BAND_HEIGHT, Prompt, draw_prompts

_SPEEDS = (0.25, 0.5, 1, 2, 4)


class PlaybackScene(Scene):
    """A replay, seen and heard."""

    is_overlay = False
    shows_run = True

    def begin(self, playback: Playback, showcase_in: Place | None = None) -> None:
        run, canvas = playback.run, Canvas(self.app.window.surface)
        self.playback, self._clock = playback, TickClock()
        self.view = LevelView(run, self.app.settings, canvas, showcase_in=showcase_in)
        self._cues = Cues(run, self.app.speaker)

    def play_on(self, seconds: float) -> None:
        seconds = self.view.burns.after_hit_stop(seconds)
        for _tick in range(self._clock.ticks_for(seconds)):
            if not self.playback.is_finished:
                happened = self.playback.advance()
                self.view.react(happened)
                self._cues.react(happened)
        self.view.update(seconds, self._blend())
        self._cues.update(seconds)

    def on_closed(self) -> None:
        self.app.speaker.set_interlude(None)  # it may have been left in mid-blaze

    def rescue(self) -> Replay:
        return self.playback.replay

    def _blend(self) -> float:
        return 1 if self.playback.is_finished else self._clock.blend


class WatchScene(PlaybackScene):
    name = "replay"

    def __init__(self, app: App, watch: Watch) -> None:
        super().__init__(app)
        self._replay, self._title = watch.replay, watch.title
        self.speed: float = 1
        self.is_paused = False
        self._restart()
        self.tune = tune_for(self.playback.run)

    def handle(self, received: Input) -> Transition | None:
        if self.wants_back(received):
            return BACK
        match received:
            case Press(Action.RIGHT, repeat=False):
                return self._clip()
            case Clicked(at) if at[1] > Canvas(self.app.window.surface).height - BAND_HEIGHT:
                return self._clip()
            case Press(Action.CONFIRM | Action.PAUSE) | Clicked() if not self.playback.is_finished:
                self.is_paused = not self.is_paused
            case Press(Action.LEFT | Action.CONFIRM | Action.PAUSE, repeat=False) | Clicked():
                self._restart()
            case Press(Action.UP | Action.DOWN as action):
                place = _SPEEDS.index(self.speed) + (1 if action is Action.UP else -1)
                self.speed = _SPEEDS[max(0, min(len(_SPEEDS) - 1, place))]
            case Interrupted():
                self.is_paused = True
                return None
            case _:
                return None
        self.app.speaker.play(Effect.MENU_ADJUST)
        return None

    def is_animating(self) -> bool:
        return not self.is_paused and self.view.seconds_since_end <= 4 * ENDING_SECONDS

    def job(self) -> Job[None]:
        return self.view.preload

    def update(self, seconds: float) -> None:
        if not self.is_paused:
            self.play_on(seconds * self.speed)

    def prompts(self) -> list[Prompt]:
        confirm = (
            _("watch again")
            if self.playback.is_finished
            else pgettext("playback", "play")
            if self.is_paused
            else _("pause")
        )
        speed = (Action.UP, ""), (Action.DOWN, _("speed ×{speed:g}").format(speed=self.speed))
        return [
            (Action.CONFIRM, confirm),
            *speed,
            (Action.LEFT, _("restart")),
            (Action.RIGHT, _("GIF")),
            (Action.BACK, _("back")),
        ]

    def draw_backdrop(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self._blend(), None)

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self._blend(), Standing())
        draw_prompts(canvas, self.app.controls, self.prompts(), self.view.theme.void, title=self._title)
        bar = canvas.to_pixels(FRect(0, canvas.height - BAND_HEIGHT, canvas.width, 2))
        played = bar.width * self.playback.run.state.tick // max(1, self._replay.ticks)
        canvas.surface.fill(theme.EMBER, (bar.topleft, (played, bar.height)))

    def _clip(self) -> Transition:
        self.is_paused = not self.playback.is_finished
        return push(Clip(self._replay, self.playback.run.state.tick))

    def _restart(self) -> None:
        self.begin(Playback(self._replay))
        self.is_paused = False
