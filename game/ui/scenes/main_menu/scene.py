"""The main menu, with the computer playing Descent beside it."""

from typing import TYPE_CHECKING, Any

from pygame import FRect, Rect

from game import clock_seed
from game.campaigns.catalogue import DESCENT
from game.jobs import Job
from game.language import _
from game.sessions.games import current_campaign, new_game, resume, up_to_date
from game.sessions.run.session import RunSession
from game.storage.saved_games import SavedGame
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.input.actions import Action, Input
from game.ui.input.clipboard import asks_to_paste
from game.ui.level.looks.flames import look_named
from game.ui.navigation.destinations import GoOn
from game.ui.navigation.runs import NewRun
from game.ui.navigation.transitions import Transition, push
from game.ui.scenes.looks.unlock_card import STRIP_HEIGHT, UnlockCard
from game.ui.scenes.main_menu.pages import PAGE_ABOVE, PAGE_TITLES, MenuPage, MenuPages
from game.ui.scenes.menu_entries import open_pasted
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE, MenuScene
from game.ui.widgets.menu import Entry
from game.ui.widgets.prompts import Prompt

if TYPE_CHECKING:
    from game.ui.scenes.main_menu.showcase import Showcase

_COLUMN_WIDTH = 370


class MainMenuScene(MenuScene):
    name = "menu"
    tune = MENU_TUNE
    is_overlay = False
    row_height = 43

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pages = MenuPages(app.profile, self.menu)
        self._prepare_session()
        self._turn = clock_seed.seed_from_clock()  # of the shows, so that launches differ
        self.show: Showcase | None = None
        self._is_drawn = False

    @property
    def page(self) -> MenuPage:
        return self._pages.page

    def on_top(self) -> None:
        if self._pages.daily.run:
            self._pages.start_over()
        self._pages.refresh()
        self._card = UnlockCard(self.app)
        if self._pages.saved_games[:1] != self._prepared_from():
            self._prepare_session()

    def on_hidden(self) -> None:
        """The show's pictures take much memory. Another show starts when the player returns."""
        self.show = None

    def entries(self) -> list[Entry]:
        campaign, origin = self._session.campaign, self._session.origin
        ending = self._session.ending
        place = _("The ending") if ending and ending.is_due else _("{campaign}, level {number}")
        if ending and ending.journey.is_climb_due:
            place = _("The Climb")
        if isinstance(ended := self._session, RunSession) and ended.has_ended:
            fresh = campaign.origin(1, clock_seed.seed_from_clock(), origin.difficulty)
            first = Entry(_("New run"), lambda: push(NewRun(fresh, ended)), value=_(campaign.title))
        elif self._pages.saved_games:
            place = place.format(campaign=_(campaign.title), number=origin.number)
            first = Entry(_("Continue"), self._play, value=place)
        else:
            first = Entry(_("Play"), self._play, value=_(campaign.title))
        return self._pages.entries(first, self._session)

    def handle(self, received: Input) -> Transition | None:
        if asks_to_paste(received):
            return open_pasted(self.app)
        if self.page in PAGE_ABOVE and self.wants_back(received):
            self._pages.turn_to(PAGE_ABOVE[self.page])
            return None
        return self.menu.handle(received, self.entries())

    def job(self) -> Job[Any] | None:
        jobs = self._session.next_job(), self._pages.daily.job
        return next((job for job in jobs if job and not job.is_done), None)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._card.update(seconds)
        if clock_seed.utc_today() != self._pages.today:
            self._pages.refresh()
        if self.show and not self.show.is_over:
            self.show.update(seconds, self.app.settings)
        elif self._is_drawn:  # at launch the menu's first frame does not wait for the show
            self.show = self._next_show()

    def draw_backdrop(self, canvas: Canvas) -> None:
        if self.show:
            self.show.draw(canvas)
        else:
            canvas.surface.fill(theme.NIGHT)

    def draw(self, canvas: Canvas) -> None:
        self._is_drawn = True
        self.draw_backdrop(canvas)
        entries = self.entries()
        left, top = _column_left(canvas), (canvas.height - 720) / 2
        middle = left + _COLUMN_WIDTH / 2
        canvas.glow((middle + 100, top + 112), 130, theme.dimmed(theme.EMBER, 0.16))
        canvas.sprite("logo", (middle, top + 122), _COLUMN_WIDTH + 20)
        canvas.sprite(look_named(self.app.settings.look).sprite, (middle + 106, top + 72), 52)
        size, colour = (theme.SMALL, theme.QUIET) if self.page is MenuPage.TOP else (theme.BODY, theme.GOLD)
        canvas.text(_(PAGE_TITLES[self.page]), (middle, top + 186), size, colour, CENTRE)
        rows = FRect(left + 15, top + 224, _COLUMN_WIDTH - 30, len(entries) * self.row_height)
        self.menu.draw(canvas, rows, entries)
        note = self.menu.current(entries).note
        canvas.paragraph(note, (middle, rows.bottom + 22), _COLUMN_WIDTH, theme.TINY, align=CENTRE)
        self._card.draw_strip(canvas, FRect(rows.left, top + 596, rows.width, STRIP_HEIGHT))
        column = canvas.surface.get_rect(width=min(canvas.surface.width, canvas.pixels(2 * middle)))
        self.draw_prompts(Canvas(canvas.surface.subsurface(column), canvas.unit))

    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, _("select")), *[(Action.BACK, _("back"))] * (self.page in PAGE_ABOVE)]

    def _prepare_session(self) -> None:
        """Its level is dealt while the player reads the menu, so that Play or Continue starts at once."""
        profile, saved = self.app.profile, self._pages.saved_games
        self._is_stored = bool(saved)
        game = (
            saved[0] if saved else new_game(current_campaign(profile).origin(1, clock_seed.seed_from_clock()))
        )
        self._session = resume(profile, game)

    def _prepared_from(self) -> list[SavedGame]:
        """The saved game that the session stands at, if any. Playing it here leaves it ready to continue."""
        return [self._session.last_saved] if self._is_stored else []

    def _play(self) -> Transition:
        self._session = up_to_date(self.app.profile, self._session)
        self._session.save()
        self._is_stored = True
        return push(GoOn(self._session))

    def _next_show(self) -> "Showcase":
        """The first appears whole, and later ones are carved."""
        # Imported late, so that the menu shows before the code that draws a level has loaded.
        from game.ui.scenes.main_menu.showcase import Showcase, shows_for

        shows = shows_for(self.app.profile.bests.furthest_won(DESCENT.key))
        self._turn += 1
        level, canvas = shows[self._turn % len(shows)].level(), Canvas(self.app.window.surface)
        return Showcase(level, self.app.settings, canvas, _beside_column, carve=self.show is not None)


def _column_left(canvas: Canvas) -> float:
    return min(110, 26 + (canvas.width - 960) / 8)


def _beside_column(canvas: Canvas) -> Rect:
    left = min(canvas.surface.width - 1, canvas.pixels(_column_left(canvas) + _COLUMN_WIDTH + 10))
    return Rect(left, 0, canvas.surface.width - left, canvas.surface.height)
