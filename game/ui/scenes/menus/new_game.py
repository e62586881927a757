"""Choosing a difficulty, and perhaps a seed, for a new campaign."""

from game.clock_seed import seed_from_clock
from game.maze.dice import MAX_SEED_DIGITS, parse_seed
from game.rules.level import Difficulty, Origin
from game.sessions.session import Mode, Session
from game.storage.progress import Progress
from game.ui.navigation.destinations import Ask, AskText, Play
from game.ui.navigation.transitions import BACK, Transition, closing, push, swap
from game.ui.scenes.parts.entries import link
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
        self._difficulty = Difficulty.NORMAL
        self._seed: int | None = None

    def entries(self) -> list[Entry]:
        seed_text = "" if self._seed is None else str(self._seed)
        ask_seed = AskText("Seed", "1234567890-", self._set_seed, seed_text, max_length=MAX_SEED_DIGITS)
        difficulty = self._difficulty
        return [
            Entry("Start", self._confirm_start, note="Thirty levels in five zones, and more beyond."),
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

    def _cycle(self, by: int) -> None:
        self._difficulty = cycled(list(Difficulty), self._difficulty, by)

    def _set_seed(self, text: str) -> Transition:
        self._seed = parse_seed(text) if text else None
        return BACK

    def _confirm_start(self) -> Transition:
        saved = self.app.profile.progress.value
        if saved is None:
            return self._start()
        detail = f"Your campaign is at level {saved.origin.number}. All your records are kept."
        answers = (("Keep my campaign", lambda: BACK), ("Start anew", lambda: closing(self._start())))
        return push(Ask("Start anew?", detail, answers))

    def _start(self) -> Transition:
        origin = Origin(1, seed_from_clock() if self._seed is None else self._seed, self._difficulty)
        progress = Progress(origin)
        session = Session(self.app.profile, Mode.CAMPAIGN, progress)
        self.app.profile.progress.update(lambda _: progress)
        return swap(Play(session))
