"""Shown once, before a game that was saved under an earlier edition goes on."""

from typing import Any

from pygame import FRect

from game.campaigns.campaign import Change
from game.jobs import Job
from game.language import N_, _
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.navigation.destinations import News
from game.ui.navigation.transitions import closing
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene
from game.ui.widgets.menu import Entry

_ROW_HEIGHT = 92
_ICON_UNITS = 64
_KEPT = Change(
    "star",
    N_("Nothing is lost"),
    N_("You keep your level, lives, score and stars. Your old records are under High scores and Levels."),
)


class NewsScene(MenuScene):
    name = "news"
    width = 680

    def __init__(self, app: App, news: News) -> None:
        super().__init__(app)
        self._session, self._then = news.session, news.then
        campaign = self._session.campaign
        assert campaign, "only a campaign has editions"
        self.title = _("{campaign} has been rebuilt").format(campaign=_(campaign.title))
        self._changes = *campaign.news, _KEPT
        self.header_height = len(self._changes) * _ROW_HEIGHT + 16
        self._session.note_news_seen()
        self._job = self._session.next_job()
        self._job.is_awaited = True  # its level has never been dealt

    def entries(self) -> list[Entry]:
        note = _("The level that you left goes on as it was. The new ones start after it.")
        return [Entry(_("Go on"), lambda: closing(self._then), note=note * self._session.has_attempt_waiting)]

    def job(self) -> Job[Any]:
        return self._session.pending_job()

    def on_closed(self) -> None:
        self._job.is_awaited = False

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        left = box.left + _ICON_UNITS + 36
        for row, change in enumerate(self._changes):
            top = box.top + row * _ROW_HEIGHT
            icon_at = box.left + 12 + _ICON_UNITS / 2, top + 38
            canvas.glow(icon_at, _ICON_UNITS, theme.dimmed(theme.EMBER, 0.2))
            canvas.sprite(change.sprite, icon_at, _ICON_UNITS)
            canvas.text(_(change.heading), (left, top + 22), bold=True, max_width=box.right - left)
            canvas.paragraph(
                _(change.detail), (left, top + 51), box.right - left, max_height=_ROW_HEIGHT - 36
            )
