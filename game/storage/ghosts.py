"""The quickest run on each maze, and where there are moths the richest too, a replay file each."""

import re
from collections.abc import Callable
from pathlib import Path

from game.campaigns.catalogue import CLASSIC
from game.errors import InputError
from game.formats.level_file import fingerprint
from game.formats.replay_file import dump_replay, load_replay
from game.rules.level import Level, Origin
from game.rules.replay import Replay
from game.storage.disk.notices import SaveFailure, Tell
from game.storage.disk.stored_file import MAX_BYTES, StoredFile

_SAFE_NAME = re.compile(r"[a-z0-9-]{1,120}\.replay")  # a name from a record must not lead out of the folder


def ghost_name(origin: Origin, level: Level, assisted: bool) -> str:
    campaign = "" if origin.campaign == CLASSIC.key else f"{origin.campaign}-{origin.edition}-"
    maze = f"{origin.difficulty.value}-{origin.number}-{fingerprint(level)}"
    return f"{campaign}{maze}{'-assisted' * assisted}.replay"


def richest_name(quickest_name: str) -> str:
    return f"score-{quickest_name}"


class Ghosts:
    def __init__(self, folder: Path, tell: Tell) -> None:
        self._folder, self._tell = folder, tell
        self._unsaved: dict[str, StoredFile[Replay | None]] = {}

    @property
    def why_unsaved(self) -> SaveFailure | None:
        return next((file.why_unsaved for file in self._unsaved.values()), None)

    def load(self, name: str) -> Replay | None:
        return self._file(name).value if _SAFE_NAME.fullmatch(name) else None

    def keep(self, name: str, run: Replay) -> None:
        self._keep(name, run, beats=lambda old: True)

    def keep_if_quicker(self, name: str, run: Replay) -> None:
        self._keep(name, run, beats=lambda old: run.ticks < old.ticks)

    def keep_if_richer(self, name: str, run: Replay, points: int) -> None:
        """The stored run is played through for its points, as the records may have been lost or set back."""
        self._keep(name, run, beats=lambda old: points > old.final_state().points)

    def save(self, wait_seconds: float) -> None:
        for name, file in list(self._unsaved.items()):
            file.save(wait_seconds)
            wait_seconds = 0  # they share one lock, and waiting for it once is enough
            if not file.why_unsaved:
                del self._unsaved[name]

    def _keep(self, name: str, run: Replay, beats: Callable[[Replay], bool]) -> None:
        try:
            load_replay(dump_replay(run)[:MAX_BYTES])
        except InputError:
            return  # a run past the limits of its file must not replace one that opens
        file = self._file(name)
        file.update(lambda old: run if old is None or beats(old) else old)
        self._unsaved.pop(name, None)
        if file.why_unsaved:
            self._unsaved[name] = file

    def _file(self, name: str) -> StoredFile[Replay | None]:
        return self._unsaved.get(name) or StoredFile(
            self._folder / name, load_replay, _dump, None, self._tell
        )


def _dump(replay: Replay | None) -> bytes:
    return dump_replay(replay) if replay else b""
