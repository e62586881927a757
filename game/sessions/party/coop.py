"""Co-op: a run of Descent for several flames, each with its own build, in saved games of its own."""

from collections import Counter
from collections.abc import Set
from dataclasses import replace

from game.campaigns.campaign import Deal
from game.campaigns.catalogue import DESCENT
from game.campaigns.descent.run.draft import Draft
from game.campaigns.descent.run.setup import FIRST_FLAME
from game.campaigns.loadout import Loadout
from game.campaigns.party.levels import coop_level, with_identities
from game.rules.charms.catalogue import with_charms
from game.rules.level import Difficulty, Level, Origin
from game.sessions.attempt import Attempt
from game.sessions.games import new_game
from game.sessions.run.collection import usual_setup
from game.sessions.run.session import RunSession
from game.storage.profile import Profile
from game.storage.runs.drafts import is_known
from game.storage.saved_games import SavedGame
from game.work import Work

_SAVED_AS = "coop"  # a campaign that no solo menu knows


def new_coop_game(seed: int, difficulty: Difficulty = Difficulty.NORMAL) -> SavedGame:
    game = new_game(DESCENT.origin(1, seed, difficulty))
    return replace(game, origin=replace(game.origin, campaign=_SAVED_AS))


def coop_games(profile: Profile) -> list[SavedGame]:
    """The one last played first. Of the others, only those that have won a level are worth going back to."""
    games = [
        game
        for game in profile.saved_games.all()
        if game.origin.campaign == _SAVED_AS
        and game.origin.edition <= DESCENT.edition
        and (not game.draft or is_known(game.draft))
    ]
    return games[:1] + [game for game in games[1:] if game.origin.number > 1]


class CoopSession(RunSession):
    keeps_records = False

    def __init__(self, profile: Profile, game: SavedGame, seats: int, calm: bool = False) -> None:
        self.seats = seats
        draft = game.draft or Draft(game.origin.seed, replace(usual_setup(profile), flame=FIRST_FLAME))
        super().__init__(profile, DESCENT, replace(game, draft=draft), calm)
        self.last_saved = game
        # Learnt in this sitting. Storing them would use them up for solo play.
        self._lessons: set[str] = set()

    @property
    def seats_to_go_on(self) -> int:
        return self._unfinished.seats if self._unfinished and not self._waives_restart() else self.seats

    def lessons_learnt(self) -> Set[str]:
        return super().lessons_learnt() | self._lessons

    def note_lesson(self, name: str) -> None:
        self._lessons.add(name)

    def level_to_play(self) -> Level:
        return with_charms(super().level_to_play(), self.draft.loadout(self.origin.number, self.seats).builds)

    def _loadout(self, draft: Draft, number: int) -> Loadout:
        """All that a deal depends on: the first seat's build, which the proof holds, and every curse."""
        whole = draft.loadout(number, self.seats)
        others = Counter(whole.all_hardships) - Counter(Loadout(whole.builds[:1]).all_hardships)
        return Loadout(whole.builds[:1], tuple(others.elements()))

    def _next_attempt(self) -> Attempt:
        if self.run and len(self.run.state.players) != self.seats:
            self.restart()
        attempt = super()._next_attempt()  # which may be one that other players left
        attempt.level = with_identities(attempt.level, self.identities)
        return attempt

    def _fetch(self, origin: Origin, loadout: Loadout) -> Work[Deal]:
        """A proof is one flame's, so there is none to show."""
        solo = yield from super()._fetch(replace(origin, campaign=DESCENT.key), loadout)
        return Deal(coop_level(solo.level, self.seats), proof=None)
