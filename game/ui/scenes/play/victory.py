"""Shown after the last story level. It offers to go on to the endless levels."""

import math
from typing import Any

from pygame import FRect

from game.jobs import Job
from game.maze.grid import RIGHT
from game.rules.level import HunterKind
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.draw.text import score_text
from game.ui.level.actors import Mood, actor
from game.ui.navigation.destinations import Play, Scores, Victory
from game.ui.navigation.transitions import LEAVE_LEVEL, Transition, swap_level
from game.ui.scenes.parts.entries import leave, link
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene, Music
from game.ui.sound.effects import Effect
from game.ui.widgets.menu import Entry

_STARS = 9


class VictoryScene(MenuScene):
    name = "victory"
    tune = Music.SILENT
    title = "Daylight!"
    width = 640
    header_height = 320

    def __init__(self, app: App, victory: Victory) -> None:
        super().__init__(app)
        self._session = victory.session
        self._seconds = 0.0
        app.speaker.play(Effect.VICTORY)

    def entries(self) -> list[Entry]:
        session = self._session
        return [
            Entry("Go on", lambda: swap_level(Play(session)), value=f"Level {session.origin.number}"),
            link("High scores", Scores(session.score_table, session.scorecard.run)),
            leave(session),
        ]

    def go_back(self) -> Transition:
        return LEAVE_LEVEL

    def job(self) -> Job[Any] | None:
        return self._session.pending_job()

    def is_animating(self) -> bool:
        return not self.app.settings.reduced_motion

    def update(self, seconds: float) -> Transition | None:
        self._seconds += seconds if self.is_animating() else 0
        return super().update(seconds)

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        x, y, seconds = box.centerx, box.top + 96, self._seconds
        canvas.glow((x, y), 170, theme.dimmed(theme.GOLD, 0.5))
        for star in range(_STARS):
            angle = math.tau * star / _STARS + seconds * 0.5
            canvas.sprite("star", (x + 104 * math.cos(angle), y + 80 * math.sin(angle)), 16 + star % 3 * 5)
        canvas.put(
            actor("flame", canvas.pixels(124), None, True, Mood.HAPPY, seconds),
            (x, y - 6 * abs(math.sin(seconds * 4))),
        )
        for offset, kind in zip((-166, 166, -240, 240), HunterKind, strict=False):
            canvas.put(
                actor(kind.value, canvas.pixels(64), RIGHT, False, Mood.ASLEEP, seconds), (x + offset, y + 40)
            )
        canvas.digits(
            score_text(self._session.scorecard.score), (x, y + 122), theme.TITLE, theme.GOLD, CENTRE
        )
        words = "You have outrun every zone. Below them the mazes go on growing, with every hunter awake."
        canvas.paragraph(words, (x, y + 168), box.width - 60, align=CENTRE)
