"""Co-op: Descent's levels for several flames, in saved games of its own."""

from collections.abc import Set
from dataclasses import replace

from game.campaigns.campaign import Deal
from game.campaigns.catalogue import DESCENT
from game.campaigns.party.levels import coop_level, with_identities
from game.rules.level import Difficulty, Origin
from game.rules.modes import Identity
from game.sessions.attempt import Attempt
from game.sessions.campaign import CampaignSession, new_game
from game.storage.profile import Profile
from game.storage.saved_games import SavedGame
from game.work import Work

_SAVED_AS = "coop"  # a campaign that no solo menu knows


def new_coop_game(seed: int, difficulty: Difficulty = Difficulty.NORMAL) -> SavedGame:
    return new_game(replace(DESCENT.origin(1, seed, difficulty), campaign=_SAVED_AS))


def coop_games(profile: Profile) -> list[SavedGame]:
    """The one last played first. Of the others, only those that have won a level are worth going back to."""
    games = [
        game
        for game in profile.saved_games.all()
        if game.origin.campaign == _SAVED_AS and game.origin.edition <= DESCENT.edition
    ]
    return games[:1] + [game for game in games[1:] if game.origin.number > 1]


class CoopSession(CampaignSession):
    keeps_records = False

    def __init__(self, profile: Profile, game: SavedGame, seats: int, calm: bool = False) -> None:
        super().__init__(profile, DESCENT, game, calm)
        self.seats = seats
        self.identities: tuple[Identity, ...] = ()  # of this sitting, by seat
        # Learnt in this sitting. Storing them would use them up for solo play.
        self._lessons: set[str] = set()

    @property
    def seats_to_go_on(self) -> int:
        return self._unfinished.seats if self._unfinished and not self._waives_restart() else self.seats

    def lessons_learnt(self) -> Set[str]:
        return super().lessons_learnt() | self._lessons

    def note_lesson(self, name: str) -> None:
        self._lessons.add(name)

    def _next_attempt(self) -> Attempt:
        if self.run and len(self.run.state.players) != self.seats:
            self.restart()
        attempt = super()._next_attempt()  # which may be one that other players left
        attempt.level = with_identities(attempt.level, self.identities)
        return attempt

    def _fetch(self, origin: Origin) -> Work[Deal]:
        """A proof is one flame's, so there is none to show."""
        solo = yield from super()._fetch(replace(origin, campaign=DESCENT.key))
        return Deal(coop_level(solo.level, self.seats), proof=None)
