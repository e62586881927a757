"""The main menu's entries, page by page. No page has more than seven."""

from enum import Enum, auto

from game import clock_seed
from game.campaigns.catalogue import CLASSIC
from game.campaigns.classic.daily import daily_origin
from game.language import N_, _
from game.sessions.campaign import CampaignSession
from game.sessions.daily_rush import streak
from game.sessions.games import last_played, new_game, playable_games, resume, untried_campaign
from game.sessions.sharing import streak_text
from game.sessions.single_level import SingleLevelSession
from game.storage.profile import Profile
from game.storage.rows import Category
from game.storage.saved_games import SavedGame
from game.ui.draw.text import clock_text
from game.ui.navigation.destinations import (
    Help,
    HelpPage,
    Lobby,
    Opening,
    Page,
    Play,
    Scores,
    Workshop,
    story_end,
)
from game.ui.navigation.sharing import MyLevels, PackPage
from game.ui.navigation.transitions import QUIT, Transition, push
from game.ui.scenes.menu_entries import link, offer_level
from game.ui.widgets.dates import day_text
from game.ui.widgets.menu import Entry, Menu


class MenuPage(Enum):
    TOP = auto()
    CAMPAIGNS = auto()
    STORY = auto()
    CLASSIC = auto()
    EXTRAS = auto()
    COLLECTION = auto()


PAGE_TITLES = {
    MenuPage.TOP: N_("Gather moths. Light lanterns. Run."),
    MenuPage.CAMPAIGNS: N_("Campaigns"),
    MenuPage.STORY: N_("The story"),
    MenuPage.CLASSIC: N_("Classic"),
    MenuPage.EXTRAS: N_("Extras"),
    MenuPage.COLLECTION: N_("Collection"),
}
PAGE_ABOVE = {
    MenuPage.CAMPAIGNS: MenuPage.TOP,
    MenuPage.STORY: MenuPage.CAMPAIGNS,
    MenuPage.CLASSIC: MenuPage.CAMPAIGNS,
    MenuPage.EXTRAS: MenuPage.TOP,
    MenuPage.COLLECTION: MenuPage.EXTRAS,
}


class MenuPages:
    def __init__(self, profile: Profile, menu: Menu) -> None:
        self._profile, self._menu, self.page = profile, menu, MenuPage.TOP
        self._left_at: dict[MenuPage, int] = {}  # the cursor's row on each page above this one
        self.refresh()

    def refresh(self) -> None:
        """Call when the profile or the day may have changed."""
        profile = self._profile
        self.today = today = clock_seed.utc_today()
        self.saved_games = playable_games(profile)
        self._ending = _watch_ending(profile, self.saved_games)
        self._untried = untried_campaign(profile) if self.saved_games else None
        origin = daily_origin(today.year, today.month, today.day)
        self.daily = SingleLevelSession(profile, CLASSIC, origin)
        self._daily_best = next(iter(profile.bests.on_maze(origin)), None)
        played = profile.rush_days.played()
        self._has_rushed_today, self._streak = today in played, streak(played, today)

    def turn_to(self, page: MenuPage) -> None:
        """Turning back puts the cursor where it was."""
        if PAGE_ABOVE.get(page) is self.page:
            self._left_at[self.page] = self._menu.chosen
        self.page, self._menu.chosen = page, self._left_at.pop(page, 0)

    def start_over(self) -> None:
        self._left_at.clear()
        self.turn_to(MenuPage.TOP)

    def entries(self, first: Entry, current: CampaignSession) -> list[Entry]:
        """`first` plays `current`, which is the campaign last played."""
        if (page := self.page) is MenuPage.TOP:
            return self._top(first)
        if page is MenuPage.CAMPAIGNS:
            entries = self._campaigns(current)
        elif page is MenuPage.STORY:
            entries = [link(_("Watch the opening"), Opening()), *self._ending]
        elif page is MenuPage.EXTRAS:
            entries = self._extras(current)
        else:
            entries = self._classic() if page is MenuPage.CLASSIC else _collection()
        # Translators: go back to the page before.
        return [*entries, Entry(_("Back"), lambda: self.turn_to(PAGE_ABOVE[page]))]

    def _top(self, first: Entry) -> list[Entry]:
        rush_note = _("Three minutes for a high score, and the Daily Rush")
        return [
            first,
            link(_("Rush"), Page.RUSH, self._rush_value(), rush_note),
            link(_("Party"), Lobby(), note=_("Two to four on one screen, together or as rivals")),
            self._opener(
                MenuPage.CAMPAIGNS, self._try_text(), _("New and saved games, levels, scores and Classic")
            ),
            self._opener(
                MenuPage.EXTRAS, _("The Trials"), _("The Trials, your own levels, and your collection")
            ),
            link(_("Settings"), Page.SETTINGS),
            Entry(_("Quit"), lambda: QUIT),
        ]

    def _campaigns(self, current: CampaignSession) -> list[Entry]:
        saved = len(self.saved_games)
        return [
            link(_("New game"), Page.NEW_GAME, self._try_text()),
            *([link(_("Saved games"), Page.SAVED_GAMES, str(saved))] if saved > 1 else []),
            link(_("Levels"), Page.LEVELS, note=_("Play a level again, for its stars and records")),
            link(_("High scores"), Scores(Category.of(current.origin))),
            self._opener(MenuPage.STORY, note=_("The opening, and the ending once you have reached it")),
            self._opener(MenuPage.CLASSIC, note=_("The first campaign, and its daily maze")),
        ]

    def _classic(self) -> list[Entry]:
        game = next((each for each in self.saved_games if each.origin.campaign == CLASSIC.key), None)
        label = _("Continue Classic") if game else _("Start Classic")
        level = _("level {number}").format(number=game.origin.number) if game else ""
        daily, best = self.daily, self._daily_best
        return [
            Entry(label, self._play_classic, value=level, note=_(CLASSIC.summary)),
            Entry(
                _("Daily maze"),
                lambda: offer_level(self._profile, daily, daily.origin, best),
                value=clock_text(best.ticks) if best else day_text(self.today),
                note=_("The same for everyone today, against the clock"),
            ),
        ]

    def _extras(self, current: CampaignSession) -> list[Entry]:
        return [
            link(
                _("The Trials"), PackPage(), note=_("Short levels against the clock, with three medals each")
            ),
            link(_("My levels"), MyLevels(), note=_("Your levels and packs, and what a friend has sent")),
            link(_("Enter a seed"), Page.ENTER_SEED, note=_("Play the very maze that a friend did")),
            link(_("Workshop"), Workshop(), note=_("Make, open and solve mazes")),
            self._opener(MenuPage.COLLECTION, note=_("Charms, past runs, looks and the bestiary")),
            link(_("How to play"), Help(HelpPage.CLASSIC) if current.campaign is CLASSIC else Help()),
        ]

    def _opener(self, page: MenuPage, value: str = "", note: str = "") -> Entry:
        return Entry(_(PAGE_TITLES[page]), lambda: self.turn_to(page), value=value, note=note)

    def _try_text(self) -> str:
        return _("Try {campaign}!").format(campaign=_(self._untried.title)) if self._untried else ""

    def _rush_value(self) -> str:
        if self._has_rushed_today:
            return streak_text(self._streak) if self._streak > 1 else ""
        return _("Keep your streak!") if self._streak else _("New daily")

    def _play_classic(self) -> Transition:
        fresh = new_game(CLASSIC.origin(1, clock_seed.seed_from_clock()))
        session = resume(self._profile, last_played(self._profile, CLASSIC) or fresh)
        session.save()
        return push(Play(session))


def _watch_ending(profile: Profile, games: list[SavedGame]) -> list[Entry]:
    """Of the game last played that has one."""
    for session in (resume(profile, game) for game in games):
        if ending := session.ending:
            return [link(_("Watch the ending"), story_end(session, ending), note=_(ending.campaign.title))]
    return []


def _collection() -> list[Entry]:
    return [
        link(_("Charms"), Page.CHARMS, note=_("Those that you have found, and the feats that open the rest")),
        link(_("Past runs"), Page.PAST_RUNS, note=_("Each with its build, to share or play again")),
        link(_("Looks"), Page.LOOKS, note=_("Stars unlock looks for the flame and its train")),
        link(_("Bestiary"), Page.BESTIARY, note=_("Whom you have met, and bosses to fight again")),
    ]
