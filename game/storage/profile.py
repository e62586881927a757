"""Everything that one player has stored, in one folder."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.rules.level import Level
from game.rules.replay import Replay
from game.storage.bests import Bests
from game.storage.deals import Deals
from game.storage.disk.database import Database
from game.storage.disk.lock import LONGEST_WAIT_SECONDS, WAIT_IN_PLAY_SECONDS
from game.storage.disk.notices import SaveFailure
from game.storage.disk.stored_file import StoredFile
from game.storage.encounters import Encounters
from game.storage.folder import DATABASE, DEALS, REPLAYS, SETTINGS, sweep
from game.storage.ghosts import Ghosts
from game.storage.high_scores import HighScores
from game.storage.met import Met
from game.storage.my_levels.bests import LevelBests
from game.storage.runs.feats import Feats
from game.storage.runs.history import PastRuns
from game.storage.rush_days import RushDays
from game.storage.rush_runs import RushRuns
from game.storage.saved_games import SavedGames
from game.storage.settings import Settings, dump_settings, load_settings
from game.storage.version_1 import bring_in_version_1

_ENTRIES_SWEPT_AT_LAUNCH = 500  # replays/ grows with the records, so the rest of it waits for `close`


class Profile:
    """`settings.value` is in memory. Every other read goes to the disk, so a scene keeps what it read."""

    def __init__(self, folder: Path, on_settings: Callable[[Settings], None] = lambda settings: None) -> None:
        """`on_settings` is called before the rest is read, so that notices are in the chosen language."""
        self.folder = folder
        self._told: set[str] = set()
        self._notices: list[str] = []
        sweep(folder, _ENTRIES_SWEPT_AT_LAUNCH)
        self.settings = StoredFile(folder / SETTINGS, load_settings, dump_settings, Settings(), self._tell)
        on_settings(self.settings.value)
        self._database = Database(folder / DATABASE, self._tell)
        bring_in_version_1(folder, self._database, self._tell)
        self.saved_games = SavedGames(self._database)
        self.bests = Bests(self._database)
        self.high_scores = HighScores(self._database)
        self.rush_runs = RushRuns(self._database)
        self.rush_days = RushDays(self._database)
        self.past_runs = PastRuns(self._database)
        self.feats = Feats(self._database)
        self.met = Met(self._database)
        self.encounters = Encounters(self._database)
        self.ghosts = Ghosts(folder / REPLAYS, self._tell)
        self.level_bests = LevelBests(self._database, self.ghosts)
        self.deals = Deals(folder / DEALS)
        self.saved_games.rescue_levels(self.deals)

    def take_notices(self) -> list[str]:
        """What has gone wrong since the last call. Nothing is said twice."""
        notices, self._notices = self._notices, []
        return notices

    @property
    def why_unsaved(self) -> SaveFailure | None:
        """None when everything is on the disk."""
        return self.why_progress_unsaved or self.settings.why_unsaved

    @property
    def why_progress_unsaved(self) -> SaveFailure | None:
        return self._database.why_unsaved or self.ghosts.why_unsaved

    @contextmanager
    def one_save(self, *, ends_level: bool = False) -> Iterator[None]:
        """The changes to saved games and records in a `with` block are written together, at its end."""
        with self._database.batch():
            yield
        if ends_level:
            self._database.back_up_in_play()

    def save(self, wait_seconds: float = WAIT_IN_PLAY_SECONDS) -> None:
        """Try again to write whatever could not be saved before."""
        self._database.save(wait_seconds)
        self.settings.save(min(wait_seconds, WAIT_IN_PLAY_SECONDS))
        self.ghosts.save(min(wait_seconds, WAIT_IN_PLAY_SECONDS))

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
