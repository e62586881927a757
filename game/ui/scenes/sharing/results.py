"""After a level of a pack: the medal, the time and the score, and another go on one press."""

import math

from pygame import FRect

from game.language import _
from game.rules.scoring import medal_for
from game.rules.space import TICKS_PER_SECOND
from game.sessions.my_levels.packs import PackSession
from game.sessions.results import LevelResult
from game.sessions.session import Session
from game.sessions.sharing import name_of_level
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas, Position, ease_out
from game.ui.draw.text import score_text
from game.ui.input.actions import Action, Input
from game.ui.level.hud.goals import goal_look
from game.ui.navigation.destinations import Play, Watch
from game.ui.navigation.sharing import LevelOver, Share
from game.ui.navigation.transitions import LEAVE_LEVEL, Transition, swap_level
from game.ui.scenes.menu_entries import asks_for_restart, leave, link, play_again
from game.ui.scenes.sharing.level_panel import MEDAL_TITLES, draw_medal, exact_time, medal_colour
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene, Music
from game.ui.sound.effects import Effect
from game.ui.widgets.menu import Entry

_MEDAL_SECONDS = 0.25
_BURST_SECONDS = 0.6
_IGNORE_AFTER_TIME_SECONDS = 0.5  # an arena ends in mid-chase, and presses this early were meant for that


class ResultScene(MenuScene):
    """What a medal's screen and a challenge's have in common."""

    tune = Music.QUIETER
    width = 640
    on_back = LEAVE_LEVEL

    def __init__(self, app: App, session: Session, result: LevelResult) -> None:
        super().__init__(app)
        self.session, self.result, self.replay = session, result, result.run.replay()

    def retry_entry(self) -> Entry:
        control = self.app.controls.label(Action.RESTART)
        return Entry(_("Play again"), lambda: play_again(self.session), value=control)

    def handle(self, received: Input) -> Transition | None:
        if self.replay.level.rules.is_timed and self.seconds < _IGNORE_AFTER_TIME_SECONDS:
            return None
        return play_again(self.session) if asks_for_restart(self.app, received) else super().handle(received)

    def is_animating(self) -> bool:
        return self.seconds < 3 * _MEDAL_SECONDS + _BURST_SECONDS

    def draw_burst(self, canvas: Canvas, at: Position, since: float, colour: theme.Colour) -> None:
        """Behind a prize that was given so many seconds ago."""
        canvas.glow(at, 84, theme.dimmed(colour, 0.35))
        if not self.app.settings.reduced_motion and 0 <= (flown := since / _BURST_SECONDS) < 1:
            reach = 36 + 44 * ease_out(flown)
            for angle in (math.tau * place / 12 for place in range(12)):
                spot = at[0] + reach * math.cos(angle), at[1] + reach * math.sin(angle)
                canvas.sprite("spark", spot, 6 * math.ceil(4 * (1 - flown)))


class MedalScene(ResultScene):
    name = "result"

    def __init__(self, app: App, over: LevelOver) -> None:
        super().__init__(app, over.session, over.result)
        level, state, former = self.replay.level, over.result.run.state, over.result.former_best
        self._medals = () if level.rules.is_timed else level.medal_ticks
        self.medal = medal_for(level, state.clock) if self._medals else None
        self._following = over.session.following() if isinstance(over.session, PackSession) else None
        self._is_quickest = former is not None and state.clock < former.ticks
        self._is_richest = former is not None and former.score is not None and state.points > former.score
        self.header_height = 122 - 38 * level.rules.is_timed + 168 * bool(self._medals)
        if self.medal is not None:
            self.title = MEDAL_TITLES[self.medal]
        else:
            self.title = _("Time!") if level.rules.is_timed else goal_look(level).won(level)

    def entries(self) -> list[Entry]:
        following = self._following
        return [
            *([Entry(_("Next level"), lambda: swap_level(Play(following)))] if following else []),
            self.retry_entry(),
            link(_("Watch the replay"), Watch(self.replay, _("Your run"))),
            link(_("Share"), Share(self.replay, self.result.assisted)),
            leave(self.session),
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for medal in range(len(self._medals)):
            if self._is_won(medal) and self.has_just_passed(_given_at(medal)):
                self.app.speaker.play(Effect.STAR, semitones=4 * (2 - medal))
        if (self._is_quickest or self._is_richest) and self.has_just_passed(3 * _MEDAL_SECONDS):
            self.app.speaker.play(Effect.RECORD)

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        level, state, former = self.replay.level, self.result.run.state, self.result.former_best
        words = "  ·  ".join([name_of_level(level), *[_("with assists")] * self.result.assisted])
        canvas.text(words, (box.centerx, box.top + 2), theme.SMALL, theme.QUIET, CENTRE, max_width=box.width)
        if self._medals:
            self._draw_medals(canvas, (box.centerx, box.top + 72))
        line = FRect(box.left + 18, box.bottom - 72, box.width - 36, 0)
        if not level.rules.is_timed:
            best = _("best {time}").format(time=exact_time(former.ticks)) if former else ""
            _draw_figure(canvas, line, _("Time"), exact_time(state.clock), best, self._is_quickest)
        best = _("best {score}").format(score=score_text(former.score)) if former and former.score else ""
        _draw_figure(canvas, line.move(0, 38), _("Score"), score_text(state.points), best, self._is_richest)

    def _is_won(self, medal: int) -> bool:
        return self.medal is not None and self.medal <= medal

    def _draw_medals(self, canvas: Canvas, middle: Position) -> None:
        for medal, ticks in enumerate(self._medals):
            at, since = (middle[0] + (1 - medal) * 140, middle[1]), self.seconds - _given_at(medal)
            is_given = self._is_won(medal) and since >= 0
            if is_given and medal == self.medal:
                self.draw_burst(canvas, at, since, medal_colour(medal))
            swell = round(4 * (1 - ease_out(since / _MEDAL_SECONDS))) * 8 if is_given else 0
            draw_medal(canvas, medal, at, 84 + swell * (not self.app.settings.reduced_motion), is_given)
            canvas.text(
                exact_time(ticks), (at[0], at[1] + 58), 16, theme.INK if is_given else theme.QUIET, CENTRE
            )
        if self.medal != 0:
            missed = self._medals[-1 if self.medal is None else self.medal - 1]
            gap = (self.result.run.state.clock - missed) / TICKS_PER_SECOND
            words = _("{seconds:.2f} s from the next medal").format(seconds=gap)
            canvas.text(words, (middle[0], middle[1] + 92), theme.SMALL, theme.EMBER, CENTRE)


def _given_at(medal: int) -> float:
    """Bronze comes first."""
    return (2 - medal) * _MEDAL_SECONDS


def _draw_figure(canvas: Canvas, line: FRect, label: str, figure: str, best: str, is_best: bool) -> None:
    width = canvas.text(label, line.midleft, bold=True)
    remark, colour = (_("New best!"), theme.MINT) if is_best else (best, theme.QUIET)
    canvas.text(remark, (line.left + width + 14, line.centery + 1), theme.SMALL, colour)
    canvas.digits(figure, line.midright, theme.LARGE, align=RIGHT)
