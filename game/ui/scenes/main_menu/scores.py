"""The high scores of each campaign and difficulty, and of any earlier edition that the player has played."""

from dataclasses import replace

from pygame import FRect

from game.campaigns.catalogue import CAMPAIGNS
from game.language import N_, _
from game.sessions.games import playable_games
from game.sessions.run.sharing import depth_title
from game.sessions.sharing import campaign_title
from game.storage.high_scores import TABLE_LENGTH, HighScore
from game.storage.rows import Category
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas
from game.ui.draw.text import score_text
from game.ui.navigation.destinations import Initials, Scores
from game.ui.navigation.transitions import BACK, swap
from game.ui.scenes.menu_entries import difficulty_choice
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene
from game.ui.widgets.menu import Entry, cycled

_LINE_HEIGHT = 34


class ScoresScene(MenuScene):
    name = "scores"
    title = N_("High scores")
    width = 740
    header_height = TABLE_LENGTH * _LINE_HEIGHT + 16

    def __init__(self, app: App, scores: Scores) -> None:
        super().__init__(app)
        self._run = scores.run
        self._editions = [
            (key, edition)
            for key, campaign in CAMPAIGNS.items()
            for edition in sorted({campaign.edition, *app.profile.high_scores.editions(key)}, reverse=True)
        ]
        self._show(self._with_lines(scores.category))

    def entries(self) -> list[Entry]:
        category = self._category
        title = campaign_title(CAMPAIGNS[category.campaign], category.edition)
        entries = [
            Entry(_("Campaign"), adjust=self._turn_campaign, value=title),
            difficulty_choice(
                category.difficulty, lambda each: self._show(replace(category, difficulty=each))
            ),
        ]
        if self._going:
            sign = swap(Initials(self._going, Scores(category, self._going.run)))
            entries.append(Entry(_("Sign my campaign's score"), lambda: sign))
        return [*entries, Entry(_("Back"), lambda: BACK)]

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        table = self.table
        for rank in range(TABLE_LENGTH):
            row = FRect(box.left, box.top + rank * _LINE_HEIGHT, box.width, _LINE_HEIGHT - 3)
            is_mine = rank < len(table) and table[rank].run == self._run
            canvas.panel(row, theme.RAISED if is_mine else theme.NIGHT, theme.GOLD if is_mine else None, 8)
            canvas.digits(str(rank + 1), (row.left + 40, row.centery), theme.SMALL, theme.FAINT, RIGHT)
            if rank < len(table):
                _draw_line(canvas, row, table[rank])
            elif rank == 0:
                canvas.text(
                    _("Win a level to open this table."), row.center, theme.SMALL, theme.QUIET, CENTRE
                )

    def _show(self, category: Category) -> None:
        self._category = category
        self.table = self.app.profile.high_scores.table(category)
        runs = {line.run for line in self.table}
        self._going = next(
            (game.scorecard for game in playable_games(self.app.profile) if game.scorecard.run in runs), None
        )

    def _with_lines(self, asked: Category) -> Category:
        """After an upgrade, the scores that the player knows come before an empty table."""
        others = [replace(asked, edition=edition) for key, edition in self._editions if key == asked.campaign]
        return next(filter(self.app.profile.high_scores.table, (asked, *others)), others[0])

    def _turn_campaign(self, by: int) -> None:
        key, edition = cycled(self._editions, (self._category.campaign, self._category.edition), by)
        self._show(replace(self._category, campaign=key, edition=edition))


def _draw_line(canvas: Canvas, row: FRect, line: HighScore) -> None:
    canvas.text(line.initials, (row.left + 66, row.centery), bold=True)
    level = _("Level {number}").format(number=line.origin.number)
    canvas.text(level, (row.left + 150, row.centery), theme.SMALL, theme.QUIET, max_width=120)
    if line.depth:
        at = row.left + 276, row.centery
        canvas.text(depth_title(line.depth), at, theme.SMALL, theme.DANGER, max_width=110)
    if line.assisted:
        canvas.text(_("assisted"), (row.left + 392, row.centery), theme.SMALL, theme.MINT, max_width=120)
    canvas.digits(score_text(line.score), (row.right - 18, row.centery), theme.BODY, theme.GOLD, RIGHT)
