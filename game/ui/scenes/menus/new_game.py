"""Choosing a campaign, a difficulty and perhaps a seed for a new game. It replaces no other."""

from game.campaigns.campaign import Campaign
from game.clock_seed import seed_from_clock
from game.maze.dice import MAX_SEED_DIGITS, parse_seed
from game.rules.level import Difficulty
from game.sessions.campaign import CampaignSession, new_game
from game.sessions.resuming import current_campaign, last_played
from game.ui.navigation.destinations import AskText, Play
from game.ui.navigation.transitions import BACK, Transition, swap
from game.ui.scenes.parts.entries import campaign_choice, link
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene
from game.ui.widgets.menu import Entry, cycled

_DIFFICULTY_NOTES = {
    Difficulty.EASY: "Slower hunters, and a wider light in the dark.",
    Difficulty.NORMAL: "The game as it was tuned.",
    Difficulty.HARD: "Quicker hunters, and a narrower light. Every level can still be won.",
}


class NewGameScene(MenuScene):
    name = "new-game"
    title = "New game"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._campaign = current_campaign(app.profile)
        self._has_saved_game = last_played(app.profile) is not None
        self._difficulty = Difficulty.NORMAL
        self._seed: int | None = None

    def entries(self) -> list[Entry]:
        seed_text = "" if self._seed is None else str(self._seed)
        ask_seed = AskText("Seed", "1234567890-", self._set_seed, seed_text, max_length=MAX_SEED_DIGITS)
        difficulty, campaign = self._difficulty, self._campaign
        note = f"{campaign.last_story_level} levels in {len(campaign.zones)} zones, and more beyond."
        if self._has_saved_game:
            note += " The game that you have going waits under Saved games."
        return [
            Entry("Start", self._start, note=note),
            *campaign_choice(campaign, self._choose_campaign),
            Entry(
                "Difficulty",
                adjust=self._cycle,
                value=difficulty.value.title(),
                note=_DIFFICULTY_NOTES[difficulty],
            ),
            link(
                "Seed",
                ask_seed,
                seed_text or "From the clock",
                "The same seed gives the same mazes to everyone.",
            ),
        ]

    def _choose_campaign(self, campaign: Campaign) -> None:
        self._campaign = campaign

    def _cycle(self, by: int) -> None:
        self._difficulty = cycled(list(Difficulty), self._difficulty, by)

    def _set_seed(self, text: str) -> Transition:
        self._seed = parse_seed(text) if text else None
        return BACK

    def _start(self) -> Transition:
        seed = seed_from_clock() if self._seed is None else self._seed
        game = new_game(self._campaign.origin(1, seed, self._difficulty))
        session = CampaignSession(self.app.profile, self._campaign, game)
        session.save()
        return swap(Play(session))
