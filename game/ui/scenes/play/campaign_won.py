"""The ending of a campaign that keeps no journey, as Classic does."""

import math
from typing import Any

from pygame import FRect

from game.jobs import Job
from game.language import N_, _
from game.maze.grid import RIGHT
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.draw.text import score_text
from game.ui.level.actors.poses import Mood, actor
from game.ui.level.looks.hunters import HUNTER_LOOKS
from game.ui.navigation.destinations import Victory
from game.ui.navigation.transitions import LEAVE_LEVEL
from game.ui.scenes.menu_entries import after_the_story
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene, Music
from game.ui.sound.effects import Effect
from game.ui.widgets.menu import Entry

_RING_COUNT = 9
_NEAREST_HUNTER, _FURTHEST_HUNTER = 166, 250
_SLEEPERS = [look for kind, look in HUNTER_LOOKS.items() if not kind.is_goal]


class VictoryScene(MenuScene):
    name = "victory"
    is_level = True  # it opens in place of one
    tune = Music.SILENT
    title = N_("Daylight!")
    width = 640
    header_height = 320
    on_back = LEAVE_LEVEL

    def __init__(self, app: App, victory: Victory) -> None:
        super().__init__(app)
        self._session, self._ending = victory.session, victory.ending
        self._session.note_ending_seen()
        app.speaker.play(Effect.VICTORY)

    def entries(self) -> list[Entry]:
        return after_the_story(self._session, self._ending)

    def job(self) -> Job[Any] | None:
        return self._session.pending_job()

    def is_animating(self) -> bool:
        return not self.app.settings.reduced_motion

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        x, y = box.centerx, box.top + 96
        seconds = 0 if self.app.settings.reduced_motion else self.seconds
        canvas.glow((x, y), 170, theme.dimmed(theme.GOLD, 0.5))
        for place in range(_RING_COUNT):
            angle = math.tau * place / _RING_COUNT + seconds * 0.5
            at = x + 104 * math.cos(angle), y + 80 * math.sin(angle)
            canvas.sprite("star", at, 20 + place % 3 * 6)
        flame = actor("flame", canvas.pixels(124), None, True, Mood.HAPPY, seconds)
        canvas.put(flame, (x, y - 6 * abs(math.sin(seconds * 4))))
        pitch = (_FURTHEST_HUNTER - _NEAREST_HUNTER) / max(1, (len(_SLEEPERS) - 1) // 2)
        for place, look in enumerate(_SLEEPERS):
            offset = (_NEAREST_HUNTER + place // 2 * pitch) * (1 if place % 2 else -1)
            asleep = actor(look.sprite, canvas.pixels(64), RIGHT, False, Mood.ASLEEP, seconds)
            canvas.put(asleep, (x + offset, y + 40))
        canvas.digits(score_text(self._ending.score), (x, y + 122), theme.TITLE, theme.GOLD, CENTRE)
        if self._ending.next_level:
            words = _(
                "You have come through every zone. "
                "Below them the mazes go on growing, with every hunter awake."
            )
        else:
            words = _("You have won every level of {campaign}.").format(
                campaign=_(self._ending.campaign.title)
            )
        canvas.paragraph(words, (x, y + 168), box.width - 60, align=CENTRE)
