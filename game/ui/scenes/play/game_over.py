"""No lives left. The player may try again from this level."""

from pygame import FRect

from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.draw.text import score_text
from game.ui.level.actors import Mood, actor
from game.ui.navigation.destinations import GameOver, Play, Scores, Watch
from game.ui.navigation.transitions import LEAVE_LEVEL, Transition, swap_level
from game.ui.scenes.parts.entries import leave, link
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene, Music
from game.ui.sound.effects import Effect
from game.ui.widgets.menu import Entry


class GameOverScene(MenuScene):
    name = "game-over"
    tune = Music.SILENT
    title = "Game over"
    width = 520
    header_height = 196

    def __init__(self, app: App, game_over: GameOver) -> None:
        super().__init__(app)
        self._session, self._final = game_over.session, game_over.ending.final
        app.speaker.play(Effect.GAME_OVER)

    def entries(self) -> list[Entry]:
        session = self._session
        entries = [Entry("Retry this level", lambda: swap_level(Play(session, again=True)))]
        if session.offers_proof:
            entries.append(link("Show me", Watch(session.deal.proof_replay(), "One way out")))
        if session.score_table:
            entries.append(link("High scores", Scores(session.score_table, self._final.run)))
        return [*entries, leave(session)]

    def go_back(self) -> Transition:
        return LEAVE_LEVEL

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        x, y = box.centerx, box.top + 50
        canvas.glow((x - 44, y), 90, theme.dimmed(theme.DANGER, 0.3))
        canvas.put(actor("minotaur", canvas.pixels(104), None, False, Mood.CALM, 0), (x - 44, y))
        canvas.put(actor("flame", canvas.pixels(68), None, False, Mood.HURT, 0), (x + 58, y + 18))
        if self._session.goes_on:
            canvas.digits(score_text(self._final.score), (x, y + 82), theme.LARGE, theme.GOLD, CENTRE)
            words = "A retry starts with three lives and no score."
        else:
            words = "Three more lives are waiting."
        canvas.text(words, (x, y + 116), theme.SMALL, theme.QUIET, CENTRE)
