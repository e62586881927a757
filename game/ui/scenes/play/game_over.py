"""No lives left. The player may try again from this level."""

from pygame import FRect

from game.language import N_, _, ngettext
from game.sessions.results import GameOverResult
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas, Position
from game.ui.draw.text import score_text
from game.ui.input.actions import Input
from game.ui.level.actors.poses import Mood, actor
from game.ui.level.looks.bosses import hunter_look
from game.ui.navigation.destinations import GameOver, Scores
from game.ui.navigation.transitions import LEAVE_LEVEL, Transition
from game.ui.scenes.menu_entries import (
    asks_for_restart,
    back_to_campaign,
    leave,
    link,
    play_again,
    share,
    show_me,
)
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene, Music
from game.ui.sound.effects import Effect
from game.ui.widgets.menu import Entry


class GameOverScene(MenuScene):
    name = "game-over"
    tune = Music.SILENT
    title = N_("Game over")
    width = 520
    header_height = 224
    on_back = LEAVE_LEVEL

    def __init__(self, app: App, game_over: GameOver) -> None:
        super().__init__(app)
        self._session, self._final = game_over.session, game_over.result.final
        self._result = game_over.result
        assisted = self._session.run.is_assisted if self._session.run else self._final.assisted
        self._share = share(game_over.result.run.replay(), assisted)
        app.speaker.play(Effect.GAME_OVER)

    def entries(self) -> list[Entry]:
        session = self._session
        entries = [Entry(_("Retry this level"), lambda: play_again(session))]
        entries += back_to_campaign(session) + show_me(session)
        if session.score_table:
            entries.append(link(_("High scores"), Scores(session.score_table, self._final.run)))
        return [*entries, self._share, leave(session)]

    def handle(self, received: Input) -> Transition | None:
        return play_again(self._session) if asks_for_restart(self.app, received) else super().handle(received)

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        x, y = box.centerx, box.top + 50
        draw_cause(canvas, (x, y), self._result)
        if self._session.goes_on:
            score = _("Score {score}").format(score=score_text(self._final.score))
            canvas.text(score, (x, y + 110), theme.LARGE, theme.GOLD, CENTRE, bold=True)
            words = _("A retry starts with three lives and no score.")
        else:
            lives = self._session.scorecard.lives
            words = ngettext("A retry starts with {count} life.", "A retry starts with {count} lives.", lives)
            words = words.format(count=lives)
        canvas.text(words, (x, y + 144), theme.SMALL, theme.QUIET, CENTRE)


def draw_cause(canvas: Canvas, at: Position, result: GameOverResult) -> None:
    """What took the last life, with a caption below."""
    x, y = at
    hurt = actor("flame", canvas.pixels(68), None, False, Mood.HURT, 0)
    if result.caught_by:
        look = hunter_look(result.run.level, result.caught_by)
        canvas.glow((x - 44, y), 90, theme.dimmed(look.colour, 0.3))
        canvas.put(actor(look.sprite, canvas.pixels(104), None, False, Mood.CALM, 0), (x - 44, y))
        canvas.put(hurt, (x + 58, y + 18))
        cause = _(look.caught_by).format(name=_(look.title))
    elif not result.gave_up:
        canvas.glow((x - 44, y), 90, theme.dimmed(theme.ICE, 0.3))
        canvas.sprite("drop", (x - 44, y), 96)
        canvas.put(hurt, (x + 58, y + 18))
        cause = _("Put out by the flood")
    else:
        cause = _("You gave up")
        canvas.glow((x, y + 10), 80, theme.dimmed(theme.EMBER, 0.2))
        canvas.put(hurt, (x, y + 10))
    canvas.text(cause, (x, y + 72), theme.SMALL, align=CENTRE, bold=True)
