"""The main menu's entries, page by page. No page has more than seven."""

from collections.abc import Callable
from enum import Enum

from game import clock_seed
from game.campaigns.catalogue import CLASSIC
from game.campaigns.classic.daily import daily_origin
from game.sessions.campaign import CampaignSession, new_game
from game.sessions.daily_rush import streak
from game.sessions.resuming import last_played, playable_games, resume, untried_campaign
from game.sessions.single_level import SingleLevelSession
from game.storage.profile import Profile
from game.storage.rows import Category
from game.ui.draw.text import clock_text
from game.ui.navigation.destinations import Help, Lobby, Page, Play, Scores, Workshop
from game.ui.navigation.transitions import QUIT, Transition, push
from game.ui.scenes.menu_entries import link, offer_level
from game.ui.widgets.menu import Entry, Menu


class MenuPage(Enum):
    TOP = "Gather moths. Light lanterns. Run."
    CAMPAIGNS = "Campaigns"
    CLASSIC = "Classic"
    EXTRAS = "Extras"


PAGE_ABOVE = {
    MenuPage.CAMPAIGNS: MenuPage.TOP,
    MenuPage.CLASSIC: MenuPage.CAMPAIGNS,
    MenuPage.EXTRAS: MenuPage.TOP,
}


class PageTurner:
    """Which page a menu shows. Turning back puts its cursor where it was."""

    def __init__(self, menu: Menu) -> None:
        self.page, self._menu = MenuPage.TOP, menu
        self._left_at: dict[MenuPage, int] = {}  # the cursor's row on each page above this one

    def turn_to(self, page: MenuPage) -> None:
        if PAGE_ABOVE.get(page) is self.page:
            self._left_at[self.page] = self._menu.chosen
        self.page, self._menu.chosen = page, self._left_at.pop(page, 0)

    def start_over(self) -> None:
        self._left_at.clear()
        self.turn_to(MenuPage.TOP)


class MenuPages:
    """It keeps what it read of the profile, so make another when that or the day may have changed."""

    def __init__(self, profile: Profile, turn_to: Callable[[MenuPage], None]) -> None:
        self._profile, self._turn_to = profile, turn_to
        self.today = today = clock_seed.utc_today()
        self.saved_games = playable_games(profile)
        self._untried = untried_campaign(profile) if self.saved_games else None
        origin = daily_origin(today.year, today.month, today.day)
        self.daily = SingleLevelSession(profile, CLASSIC, origin)
        self._daily_best = next(iter(profile.bests.on_maze(origin)), None)
        played = profile.rush_days.played()
        self._has_rushed_today, self._streak = today in played, streak(played, today)

    def entries(self, page: MenuPage, first: Entry, current: CampaignSession) -> list[Entry]:
        """`first` plays `current`, which is the campaign last played."""
        if page is MenuPage.TOP:
            return self._top(first)
        lists = {
            MenuPage.CAMPAIGNS: self._campaigns,
            MenuPage.CLASSIC: self._classic,
            MenuPage.EXTRAS: _extras,
        }
        return [*lists[page](current), Entry("Back", lambda: self._turn_to(PAGE_ABOVE[page]))]

    def _top(self, first: Entry) -> list[Entry]:
        return [
            first,
            link("Rush", Page.RUSH, self._rush_value(), "Three minutes for a high score, and the Daily Rush"),
            link("Party", Lobby(), note="Two to four on one screen, together or as rivals"),
            self._opener(
                MenuPage.CAMPAIGNS, self._try_text(), "New and saved games, levels, scores and Classic"
            ),
            self._opener(MenuPage.EXTRAS, note="Looks, a friend's seed, the workshop and how to play"),
            link("Settings", Page.SETTINGS),
            Entry("Quit", lambda: QUIT),
        ]

    def _campaigns(self, current: CampaignSession) -> list[Entry]:
        saved = len(self.saved_games)
        return [
            link("New game", Page.NEW_GAME, self._try_text()),
            *([link("Saved games", Page.SAVED_GAMES, str(saved))] if saved > 1 else []),
            link("Levels", Page.LEVELS, note="Play a level again, for its stars and records"),
            link("High scores", Scores(Category.of(current.origin))),
            self._opener(MenuPage.CLASSIC, note="The first campaign, and its daily maze"),
        ]

    def _classic(self, _: CampaignSession) -> list[Entry]:
        game = next((each for each in self.saved_games if each.origin.campaign == CLASSIC.key), None)
        label, level = ("Continue Classic", f"level {game.origin.number}") if game else ("Start Classic", "")
        daily, best = self.daily, self._daily_best
        return [
            Entry(label, self._play_classic, value=level, note=CLASSIC.summary),
            Entry(
                "Daily maze",
                lambda: offer_level(self._profile, daily, daily.origin, best),
                value=clock_text(best.ticks) if best else f"{self.today.day} {self.today:%b}",
                note="The same for everyone today, against the clock",
            ),
        ]

    def _opener(self, page: MenuPage, value: str = "", note: str = "") -> Entry:
        return Entry(page.value, lambda: self._turn_to(page), value=value, note=note)

    def _try_text(self) -> str:
        return f"Try {self._untried.title}!" if self._untried else ""

    def _rush_value(self) -> str:
        if self._has_rushed_today:
            return f"{self._streak} days in a row" if self._streak > 1 else ""
        return "Keep your streak!" if self._streak else "New daily"

    def _play_classic(self) -> Transition:
        game = last_played(self._profile, CLASSIC) or new_game(
            CLASSIC.origin(1, clock_seed.seed_from_clock())
        )
        session = resume(self._profile, game)
        session.save()
        return push(Play(session))


def _extras(current: CampaignSession) -> list[Entry]:
    return [
        link("Looks", Page.LOOKS, note="Stars unlock looks for the flame and its train"),
        link("Enter a seed", Page.ENTER_SEED, note="Play the very maze that a friend did"),
        link("Workshop", Workshop(), note="Make, open and solve mazes"),
        link("How to play", Help(CLASSIC.title if current.campaign is CLASSIC else "")),
    ]
