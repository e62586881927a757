"""The main menu, with a level's proof playing beside it."""

from typing import TYPE_CHECKING, Any

from pygame import FRect, Rect

from game.campaigns.catalogue import CLASSIC, DESCENT
from game.campaigns.classic.daily import daily_origin
from game.clock_seed import seed_from_clock, utc_today
from game.jobs import Job
from game.sessions.campaign import new_game
from game.sessions.resuming import current_campaign, playable_games, resume, untried_campaign, up_to_date
from game.sessions.single_level import SingleLevelSession
from game.storage.rows import Category
from game.storage.saved_games import SavedGame
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.draw.text import clock_text
from game.ui.input.actions import Action, Dropped, Input
from game.ui.navigation.destinations import Help, Page, Play, Scores, Workshop
from game.ui.navigation.transitions import QUIT, Transition, push
from game.ui.scenes.parts.entries import link, offer_level
from game.ui.scenes.parts.waiting import Wait
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE, Scene
from game.ui.widgets.menu import Entry, Menu
from game.ui.widgets.prompts import draw_prompts
from game.work import Work

if TYPE_CHECKING:
    from game.ui.scenes.parts.showcase import Showcase

_SHOWCASE_LEVELS = (4, 7, 9, 6, 10, 5, 8)  # the quickest to deal comes first
_COLUMN_WIDTH = 370
_ROW_HEIGHT = 43


class MainMenuScene(Scene):
    name = "menu"
    tune = MENU_TUNE
    is_overlay = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu = Menu(app.speaker, _ROW_HEIGHT)
        self._read_profile()
        self._prepare_session()
        self._wait = Wait()
        self._shows = 0
        self._next_show = self._deal_show()
        self._show: Showcase | None = None

    def on_top(self) -> None:
        if self._daily.run:
            self.menu.chosen = 0
        self._read_profile()
        if self._saved_games[:1] != self._prepared_from():
            self._prepare_session()

    def entries(self) -> list[Entry]:
        campaign, origin, saved = self._session.campaign, self._session.origin, self._saved_games
        daily_text = (
            clock_text(self._daily_best.ticks) if self._daily_best else f"{self._today.day} {self._today:%b}"
        )
        return [
            Entry("Continue", self._play, value=f"{campaign.title}, level {origin.number}")
            if saved
            else Entry("Play", self._play, value=campaign.title),
            *([link("Saved games", Page.SAVED_GAMES, str(len(saved)))] if len(saved) > 1 else []),
            link("New game", Page.NEW_GAME, f"Try {self._untried.title}!" if saved and self._untried else ""),
            link("Levels", Page.LEVELS),
            Entry(
                "Daily maze",
                lambda: offer_level(self.app.profile, self._daily, self._daily.origin, self._daily_best),
                value=daily_text,
            ),
            link("Workshop", Workshop()),
            link("High scores", Scores(Category.of(origin))),
            link("How to play", Help(CLASSIC.title if campaign is CLASSIC else "")),
            link("Settings", Page.SETTINGS),
            Entry("Quit", lambda: QUIT),
        ]

    def handle(self, received: Input) -> Transition | None:
        if self._wait.swallows(self, received):
            return None
        if isinstance(received, Dropped):
            return push(Workshop(received.path))
        return self._wait.hold(self.menu.handle(received, self.entries()))

    def job(self) -> Job[Any] | None:
        jobs = self._wait.job, self._session.job, self._next_show, self._daily.job
        return next((job for job in jobs if job and not job.is_done), None)

    def upcoming(self) -> object:
        return self._session.job.result

    def update(self, seconds: float) -> Transition | None:
        self.menu.update(seconds)
        if utc_today() != self._today:
            self._read_daily()
        if (ready := self._next_show.result) and (not self._show or self._show.is_over):
            self._show = ready
            self._next_show = self._deal_show()
        elif self._show:
            self._show.update(seconds, self.app.settings)
        return self._wait.update(seconds)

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
        canvas.text(
            "Gather moths. Light lanterns. Run.", (middle, top + 186), theme.SMALL, theme.QUIET, CENTRE
        )
        self.menu.draw(
            canvas, FRect(left + 15, top + 228, _COLUMN_WIDTH - 30, len(entries) * _ROW_HEIGHT), entries
        )
        strip = canvas.surface.subsurface(
            0, 0, min(canvas.surface.width, canvas.pixels(2 * middle)), canvas.surface.height
        )
        draw_prompts(Canvas(strip, canvas.unit), self.app.controls, [(Action.CONFIRM, "select")])
        self._wait.draw(canvas, middle)

    def _read_profile(self) -> None:
        self._saved_games = playable_games(self.app.profile)
        self._untried = untried_campaign(self.app.profile)
        self._read_daily()

    def _read_daily(self) -> None:
        self._today = today = utc_today()
        origin = daily_origin(today.year, today.month, today.day)
        self._daily = SingleLevelSession(self.app.profile, CLASSIC, origin)
        self._daily_best = next(iter(self.app.profile.bests.on_maze(origin)), None)

    def _prepare_session(self) -> None:
        """Its level is dealt while the player reads the menu, so that Play or Continue starts at once."""
        profile, saved = self.app.profile, self._saved_games
        self._is_stored = bool(saved)
        game = saved[0] if saved else new_game(current_campaign(profile).origin(1, seed_from_clock()))
        self._session = resume(profile, game)

    def _prepared_from(self) -> list[SavedGame]:
        """The saved game that the session stands at, if any. Playing it here leaves it ready to continue."""
        return [self._session.last_saved] if self._is_stored else []

    def _play(self) -> Transition:
        self._session = up_to_date(self.app.profile, self._session)
        self._session.save()
        self._is_stored = True
        return push(Play(self._session))

    def _deal_show(self) -> "Job[Showcase]":
        number = _SHOWCASE_LEVELS[self._shows % len(_SHOWCASE_LEVELS)]
        self._shows += 1
        return Job(self._prepare_show(number))

    def _prepare_show(self, number: int) -> "Work[Showcase]":
        dealt = yield from DESCENT.deal(DESCENT.origin(number, seed_from_clock()))
        # Imported late, so that the menu shows before the code that draws a level has loaded.
        from game.ui.scenes.parts.showcase import prepare_showcase

        size = self.app.window.surface.size
        return (yield from prepare_showcase(dealt.proof_replay(), self.app.settings, size, _beside_column))


def _column_left(canvas: Canvas) -> float:
    return min(110, 26 + (canvas.width - 960) / 8)


def _beside_column(canvas: Canvas) -> Rect:
    left = min(canvas.surface.width - 1, canvas.pixels(_column_left(canvas) + _COLUMN_WIDTH + 10))
    return Rect(left, 0, canvas.surface.width - left, canvas.surface.height)
