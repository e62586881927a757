"""Choosing a campaign, a difficulty and perhaps a seed for a new game. It replaces no other."""

from game.campaigns.catalogue import CAMPAIGNS
from game.clock_seed import seed_from_clock
from game.language import N_, _, ngettext
from game.maze.dice import MAX_SEED_DIGITS, parse_seed
from game.rules.level import Difficulty
from game.sessions.campaign import CampaignSession
from game.sessions.games import current_campaign, last_played, new_game, session_of, untried_campaign
from game.sessions.run.collection import has_setup_to_choose
from game.ui.navigation.destinations import AskText, GoOn
from game.ui.navigation.runs import NewRun
from game.ui.navigation.transitions import BACK, Transition, push, swap_all
from game.ui.scenes.menu_entries import difficulty_choice, link
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene
from game.ui.widgets.menu import Entry, cycled

_DIFFICULTY_NOTES = {
    Difficulty.EASY: N_("Slower hunters, a wider light in the dark, and more lives in Descent."),
    Difficulty.NORMAL: N_("The game as it was tuned."),
    Difficulty.HARD: N_("Quicker hunters, and a narrower light. Every level can still be won."),
}


class NewGameScene(MenuScene):
    name = "new-game"
    title = N_("New game")
    width = 640

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._campaign = untried_campaign(app.profile) or current_campaign(app.profile)
        self._has_saved_game = last_played(app.profile) is not None
        self._difficulty = Difficulty.NORMAL
        self._seed: int | None = None
        self._clock_seed = seed_from_clock()
        self._session: CampaignSession | None = None

    def entries(self) -> list[Entry]:
        seed_text = "" if self._seed is None else str(self._seed)
        ask_seed = AskText(_("Seed"), "1234567890-", self._set_seed, seed_text, max_length=MAX_SEED_DIGITS)
        difficulty, campaign = self._difficulty, self._campaign
        extent = ngettext(
            "{levels} levels in {count} zone, and more beyond.",
            "{levels} levels in {count} zones, and more beyond.",
            len(campaign.zones),
        ).format(levels=campaign.last_story_level, count=len(campaign.zones))
        if length := campaign.length:
            extent = ngettext("{count} level.", "{count} levels.", length).format(count=length)
        aside = _("The game that you have going waits under Saved games.") if self._has_saved_game else extent
        about = f"{_(campaign.summary)} {extent}"
        seed_note = _("The same seed gives the same mazes to everyone.")
        return [
            Entry(_("Start"), self._start, note=f"{_(campaign.summary)} {aside}"),
            Entry(_("Campaign"), adjust=self._turn_campaign, value=_(campaign.title), note=about),
            difficulty_choice(difficulty, self._choose_difficulty, _(_DIFFICULTY_NOTES[difficulty])),
            link(_("Seed"), ask_seed, seed_text or _("From the clock"), seed_note),
        ]

    def _turn_campaign(self, by: int) -> None:
        self._campaign = cycled(list(CAMPAIGNS.values()), self._campaign, by)

    def _choose_difficulty(self, difficulty: Difficulty) -> None:
        self._difficulty = difficulty

    def _set_seed(self, text: str) -> Transition:
        self._seed = parse_seed(text) if text else None
        return BACK

    def next_session(self) -> CampaignSession:
        """The game that the present choices would start."""
        seed = self._clock_seed if self._seed is None else self._seed
        origin = self._campaign.origin(1, seed, self._difficulty)
        if not self._session or self._session.origin != origin:
            self._session = session_of(self.app.profile, self._campaign, new_game(origin))
        return self._session

    def _start(self) -> Transition:
        session = self.next_session()
        if self._campaign.deal_loaded and has_setup_to_choose(self.app.profile):
            return push(NewRun(session.origin))
        session.save()
        return swap_all(GoOn(session))  # so that leaving it opens a fresh menu, on Continue
