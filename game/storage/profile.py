"""Everything that one player has stored, in one folder."""

from collections.abc import Set
from contextlib import AbstractContextManager
from pathlib import Path

from game.rules.level import Level
from game.rules.replay import Replay
from game.storage.backlog import Backlog
from game.storage.bests import Bests
from game.storage.database import Database
from game.storage.deals import Deals
from game.storage.folder import DATABASE, DEALS, REPLAYS, SETTINGS, sweep
from game.storage.ghosts import Ghosts
from game.storage.high_scores import HighScores
from game.storage.lock import LONGEST_WAIT_SECONDS, WAIT_IN_PLAY_SECONDS
from game.storage.met import Met
from game.storage.migration import bring_in_version_1
from game.storage.rush_days import RushDays
from game.storage.rush_runs import RushRuns
from game.storage.saved_games import SavedGames
from game.storage.settings import Settings, dump_settings, load_settings
from game.storage.stored_file import StoredFile

_ENTRIES_SWEPT_AT_LAUNCH = 500  # replays/ grows with the records, so the rest of it waits for `close`


class Profile:
    """`settings.value` is in memory. Every other read goes to the disk, so a scene keeps what it read."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._told: set[str] = set()
        self._notices: list[str] = []
        sweep(folder, _ENTRIES_SWEPT_AT_LAUNCH)
        self.settings = StoredFile(folder / SETTINGS, load_settings, dump_settings, Settings(), self._tell)
        self.backlog = Backlog()
        self._database = Database(folder / DATABASE, self._tell, backlog=self.backlog)
        bring_in_version_1(folder, self._database, self._tell)
        self.saved_games = SavedGames(self._database)
        self.bests = Bests(self._database)
        self.high_scores = HighScores(self._database)
        self.rush_runs = RushRuns(self._database)
        self.rush_days = RushDays(self._database)
        self.met = Met(self._database)
        self.ghosts = Ghosts(folder / REPLAYS, self._tell, self.backlog)
        self.deals = Deals(folder / DEALS)
        self.saved_games.rescue_levels(self.deals)

    def take_notices(self) -> list[str]:
        """What has gone wrong since the last call. Nothing is said twice."""
        notices, self._notices = self._notices, []
        return notices

    def one_save(self) -> AbstractContextManager[None]:
        """The changes to saved games and records in a `with` block are written together, at its end."""
        return self._database.batch()

    def note_met(self, names: Set[str]) -> None:
        """They are saved in the next frame with room for it."""
        with self._database.batch(put_off=True):
            self.met.add(names)

    def save(self, wait_seconds: float = WAIT_IN_PLAY_SECONDS) -> None:
        """Write whatever has been put off, or could not be saved before."""
        self._database.save(wait_seconds)
        self.backlog.finish()
        self.settings.save()
        self.ghosts.save(WAIT_IN_PLAY_SECONDS)

    def close(self) -> None:
        self.save(LONGEST_WAIT_SECONDS)
        self._database.close()
        sweep(self.folder)

    def ghost_for(self, level: Level) -> Replay | None:
        """The best run on this very level: a retuned or calmed one is another level."""
        bests = self.bests.on_maze(level.origin) if level.origin else []
        replays = (self.ghosts.load(best.replay) for best in bests)
        return next((replay for replay in replays if replay and replay.level == level), None)

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)
