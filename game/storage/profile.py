"""Everything that one player has stored, in one folder."""

import re
from pathlib import Path

from game.formats.level_file import fingerprint
from game.formats.replay_file import dump_replay, load_replay
from game.rules.level import Level, Origin
from game.rules.replay import Replay
from game.rules.scoring import Stars
from game.storage.progress import Progress, dump_progress, load_progress
from game.storage.records import Best, Records, dump_records, load_records
from game.storage.settings import Settings, dump_settings, load_settings
from game.storage.stored import Stored

_REPLAY_NAME = re.compile(r"[a-z0-9-]{1,80}\.replay")


class Profile:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._told: set[str] = set()
        self._notices: list[str] = []
        self.settings = Stored(folder / "settings.json", load_settings, dump_settings, Settings(), self._tell)
        self.records = Stored(folder / "records.json", load_records, dump_records, Records(), self._tell)
        self.progress: Stored[Progress | None] = Stored(
            folder / "progress.json", load_progress, dump_progress, None, self._tell
        )

    def take_notices(self) -> list[str]:
        """What has gone wrong since the last call. Nothing is said twice."""
        notices, self._notices = self._notices, []
        return notices

    def save(self) -> None:
        """Try again whatever could not be saved before."""
        for stored in (self.settings, self.records, self.progress):
            stored.save()

    def note_win(self, origin: Origin, replay: Replay, ticks: int, stars: Stars, assisted: bool) -> None:
        # Dropping the wait before the first move lets a ghost set off together with the player.
        run = replay.last(ticks)
        name = _replay_name(origin, replay.level, assisted)
        self._replay_file(name).update(lambda old: old if old and old.ticks <= run.ticks else run)
        self.records.update(lambda records: records.with_best(Best(origin, assisted, ticks, stars, name)))

    def best_replay(self, best: Best) -> Replay | None:
        return self._replay_file(best.replay).value if _REPLAY_NAME.fullmatch(best.replay) else None

    def ghost_for(self, level: Level) -> Replay | None:
        """The best run on this very level: a retuned or calmed one is another level."""
        bests = [best for best in self.records.value.bests if best.origin == level.origin]
        replays = map(self.best_replay, sorted(bests, key=lambda best: best.assisted))
        return next((replay for replay in replays if replay and replay.level == level), None)

    def _replay_file(self, name: str) -> Stored[Replay | None]:
        return Stored(self.folder / "replays" / name, load_replay, _dump_best, None, self._tell)

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)


def _replay_name(origin: Origin, level: Level, assisted: bool) -> str:
    return f"{origin.difficulty.value}-{origin.number}-{fingerprint(level)}{'-assisted' * assisted}.replay"


def _dump_best(replay: Replay | None) -> bytes:
    return dump_replay(replay) if replay else b""
