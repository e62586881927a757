"""The main menu, with a level's proof playing beside it."""

from typing import TYPE_CHECKING, Any

from pygame import FRect, Rect

from game.campaigns.campaign import Deal
from game.campaigns.catalogue import deal
from game.campaigns.classic.deal import daily_origin
from game.clock_seed import seed_from_clock, utc_today
from game.jobs import Job
from game.rules.level import Difficulty, Origin
from game.sessions.session import Mode, Session
from game.storage.progress import Progress
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.draw.text import clock_text
from game.ui.input.actions import Action, Dropped, Input
from game.ui.navigation.destinations import Page, Play, Scores, Workshop
from game.ui.navigation.transitions import QUIT, Transition, push
from game.ui.scenes.parts.entries import link, offer_level
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE, Scene
from game.ui.widgets.menu import ROW_HEIGHT, Entry, Menu
from game.ui.widgets.prompts import draw_prompts

if TYPE_CHECKING:
    from game.ui.scenes.parts.showcase import Showcase

_SHOWCASE_LEVELS = (6, 9, 14, 19)
_COLUMN_WIDTH = 370


class MainMenuScene(Scene):
    name = "menu"
    tune = MENU_TUNE
    is_overlay = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu = Menu(app.speaker)
        self._shows = 0
        self._next_show = self._deal_show()
        self._show: Showcase | None = None
        self._session = self._prepared_session()

    def on_top(self) -> None:
        if self._session.run or self.app.profile.progress.value not in (None, self._session.progress):
            self._session = self._prepared_session()

    def entries(self) -> list[Entry]:
        saved, today = self.app.profile.progress.value, utc_today()
        origin = self._session.progress.origin
        daily = daily_origin(today.year, today.month, today.day)
        records = self.app.profile.records.value
        best = records.best(daily, assisted=False) or records.best(daily, assisted=True)
        best_time = clock_text(best.ticks) if best else ""
        return [
            Entry(
                "Continue" if saved else "Play", self._play, value=f"Level {origin.number}" if saved else ""
            ),
            link("New game", Page.NEW_GAME),
            link("Levels", Page.LEVELS),
            Entry(
                "Daily maze",
                lambda: offer_level(self.app.profile, daily, best),
                value=best_time or f"{today.day} {today:%b}",
            ),
            link("Workshop", Workshop()),
            link("High scores", Scores(origin.difficulty)),
            link("How to play", Page.HELP),
            link("Settings", Page.SETTINGS),
            Entry("Quit", lambda: QUIT),
        ]

    def handle(self, received: Input) -> Transition | None:
        if isinstance(received, Dropped):
            return push(Workshop(received.path))
        return self.menu.handle(received, self.entries())

    def job(self) -> Job[Any]:
        return self._next_show if self._session.job.is_done or not self._show else self._session.job

    def update(self, seconds: float) -> Transition | None:
        self.menu.update(seconds)
        if (dealt := self._next_show.result) and (not self._show or self._show.is_over):
            # Imported late, so that the menu shows before the code that draws a level has loaded.
            from game.ui.scenes.parts.showcase import Showcase

            canvas = Canvas(self.app.window.surface)
            self._show = Showcase(dealt.proof_replay(), self.app.settings, canvas, _beside_column)
            self._next_show = self._deal_show()
        elif self._show:
            self._show.update(seconds, self.app.settings)
        return None

    def draw_backdrop(self, canvas: Canvas) -> None:
        if self._show:
            self._show.draw(canvas)
        else:
            canvas.surface.fill(theme.NIGHT)

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        entries = self.entries()
        left, top = _column_left(canvas), (canvas.height - 720) / 2
        middle = left + _COLUMN_WIDTH / 2
        canvas.glow((middle + 100, top + 112), 130, theme.dimmed(theme.EMBER, 0.16))
        canvas.sprite("logo", (middle, top + 122), _COLUMN_WIDTH + 20)
        canvas.sprite("flame", (middle + 106, top + 72), 52)
        canvas.text("Out-think the Minotaur.", (middle, top + 186), theme.SMALL, theme.QUIET, CENTRE)
        self.menu.draw(
            canvas, FRect(left + 15, top + 228, _COLUMN_WIDTH - 30, len(entries) * ROW_HEIGHT), entries
        )
        strip = canvas.surface.subsurface(
            0, 0, min(canvas.surface.width, canvas.pixels(2 * middle)), canvas.surface.height
        )
        draw_prompts(Canvas(strip, canvas.unit), self.app.controls, [(Action.CONFIRM, "select")])

    def _prepared_session(self) -> Session:
        """Its level is dealt while the player reads the menu, so that Play or Continue starts at once."""
        progress = self.app.profile.progress.value or Progress(
            Origin(1, seed_from_clock(), Difficulty.NORMAL)
        )
        return Session(self.app.profile, Mode.CAMPAIGN, progress)

    def _play(self) -> Transition:
        self._session.save()
        return push(Play(self._session))

    def _deal_show(self) -> Job[Deal]:
        self._shows += 1
        return Job(
            deal(Origin(_SHOWCASE_LEVELS[(self._shows - 1) % len(_SHOWCASE_LEVELS)], seed_from_clock()))
        )


def _column_left(canvas: Canvas) -> float:
    return min(110, 26 + (canvas.width - 960) / 8)


def _beside_column(canvas: Canvas) -> Rect:
    left = min(canvas.surface.width - 1, canvas.pixels(_column_left(canvas) + _COLUMN_WIDTH + 10))
    return Rect(left, 0, canvas.surface.width - left, canvas.surface.height)
