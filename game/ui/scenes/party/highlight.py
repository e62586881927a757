"""The moment that decided a round, played again close up. It ends by itself, or at any press."""

from pygame import Rect

from game.language import _
from game.rules.replay import Playback
from game.rules.space import TICKS_PER_SECOND
from game.ui.draw import theme
from game.ui.draw.canvas import RIGHT, Canvas
from game.ui.draw.seat_looks import identity_in, seat_badge, seat_look, seat_name
from game.ui.draw.text import score_text
from game.ui.input.actions import Action, Input, is_skip
from game.ui.level.camera import flame_spot
from game.ui.navigation.destinations import Highlight
from game.ui.navigation.transitions import Transition, swap
from game.ui.scenes.party.couch import with_dash_keys_confirming
from game.ui.scenes.play.watch import PlaybackScene
from game.ui.shell.app import App
from game.ui.shell.scene import Music
from game.ui.widgets.prompts import draw_prompts

_IGNORE_INPUT_SECONDS = 0.4  # presses sooner than this were meant for the chase
_SLOW_TICKS, _SLOW_SPEED = TICKS_PER_SECOND // 4, 0.4  # just before the score
_LINGER_SECONDS = 1.8  # after it
_TOP_BAR, _BOTTOM_BAR = 84, 48


def _between_bars(canvas: Canvas) -> Rect:
    top, bottom = canvas.pixels(_TOP_BAR), canvas.pixels(_BOTTOM_BAR)
    return Rect(0, top, canvas.surface.width, max(1, canvas.surface.height - top - bottom))


class HighlightScene(PlaybackScene):
    name = "highlight"
    tune = Music.QUIETER

    def __init__(self, app: App, highlight: Highlight) -> None:
        super().__init__(app)
        self.moment, self._onward = highlight.moment, swap(highlight.then)
        playback = Playback(self.moment.replay)
        run = playback.run
        run.state = run.previous = self.moment.start
        self.begin(playback, _between_bars)
        self.view.followed_seat, self.view.camera.focus = (
            self.moment.seat,
            flame_spot(run, 1, self.moment.seat),
        )
        self._seconds = self._seconds_since_score = 0.0

    def handle(self, received: Input) -> Transition | None:
        is_meant = self._seconds >= _IGNORE_INPUT_SECONDS and is_skip(with_dash_keys_confirming(received))
        return self._onward if is_meant else None

    def update(self, seconds: float) -> Transition | None:
        self._seconds += seconds
        to_go = self.moment.tick - self.playback.run.state.tick
        self._seconds_since_score += seconds * (to_go <= 0)
        self.play_on(seconds * (_SLOW_SPEED if 0 < to_go <= _SLOW_TICKS else 1))
        return self._onward if self._seconds_since_score >= _LINGER_SECONDS else None

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self._blend(), None)
        level, seat, y = self.moment.replay.level, self.moment.seat, _TOP_BAR / 2
        ink, half = seat_look(level, seat).ink, canvas.width / 2
        canvas.text(_("The deciding moment"), (32, y), 34, bold=True, max_width=half - 40)
        words = seat_name(level, seat)
        if self._seconds_since_score:
            words = _("{player} +{score}").format(player=words, score=score_text(self.moment.points))
        canvas.text(words, (canvas.width - 96, y), 34, ink, RIGHT, bold=True, max_width=half - 100)
        canvas.put(seat_badge(identity_in(level, seat), canvas.pixels(52)), (canvas.width - 58, y))
        picture = _between_bars(canvas)
        for edge in (picture.top - canvas.pixels(3), picture.bottom):
            canvas.surface.fill(theme.dimmed(ink, 0.8), (0, edge, picture.width, canvas.pixels(3)))
        draw_prompts(canvas.enlarged(), self.app.controls, [(Action.CONFIRM, _("skip"))])
