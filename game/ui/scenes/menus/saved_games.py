"""Every game that the player has going, to continue or to forget."""

from functools import partial
from typing import Any

from game.jobs import Job
from game.sessions.campaign import CampaignSession
from game.sessions.resuming import playable_games, resume, up_to_date
from game.ui.draw.text import score_text
from game.ui.navigation.destinations import Ask, Play
from game.ui.navigation.transitions import BACK, Transition, closing, push, swap
from game.ui.shell.scene import MenuScene
from game.ui.widgets.menu import Entry


class SavedGamesScene(MenuScene):
    name = "saved-games"
    title = "Saved games"
    width = 660

    def on_top(self) -> None:
        self._sessions = [resume(self.app.profile, game) for game in playable_games(self.app.profile)]

    def entries(self) -> list[Entry]:
        games = [
            Entry(
                _title(session),
                partial(self._offer, session),
                value=_standing(session),
                note=_detail(session),
            )
            for session in self._sessions
        ]
        return [*games, Entry("Back", lambda: BACK)]

    def job(self) -> Job[Any] | None:
        """Deals the level of the game under the cursor."""
        return self._sessions[self.menu.chosen].job if self.menu.chosen < len(self._sessions) else None

    def _offer(self, session: CampaignSession) -> Transition:
        warning = Ask(
            "Forget this game?",
            "It cannot be continued afterwards. Its stars, times and high score are kept.",
            (("Keep it", lambda: BACK), ("Forget it", partial(self._forget, session))),
        )
        answers = (
            ("Continue", partial(self._continue, session)),
            ("Forget this game", lambda: swap(warning)),
        )
        return push(Ask(_title(session), _detail(session), answers))

    def _continue(self, prepared: CampaignSession) -> Transition:
        session = up_to_date(self.app.profile, prepared)
        session.save()
        return closing(swap(Play(session)))

    def _forget(self, session: CampaignSession) -> Transition:
        self.app.profile.saved_games.forget(session.game.slot)
        return BACK


def _title(session: CampaignSession) -> str:
    return f"{session.campaign.title}, level {session.origin.number}"


def _standing(session: CampaignSession) -> str:
    return f"{session.origin.difficulty.value.title()}  ·  {score_text(session.scorecard.score)}"


def _detail(session: CampaignSession) -> str:
    lives = "One life" if session.scorecard.lives == 1 else f"{session.scorecard.lives} lives"
    return f"{lives} left, on seed {session.origin.seed}."
