"""The quickest run on each maze, and where there are moths the richest too, a replay file each."""

import re
from collections.abc import Callable
from pathlib import Path

from game.campaigns.catalogue import CLASSIC
from game.formats.level_file import fingerprint
from game.formats.replay_file import dump_replay, load_replay
from game.rules.level import Level, Origin
from game.rules.replay import Replay
from game.storage.backlog import Backlog
from game.storage.notices import Tell
from game.storage.stored_file import StoredFile
from game.work import Work

_SAFE_NAME = re.compile(r"[a-z0-9-]{1,120}\.replay")  # a name from a record must not lead out of the folder


def ghost_name(origin: Origin, level: Level, assisted: bool) -> str:
    campaign = "" if origin.campaign == CLASSIC.key else f"{origin.campaign}-{origin.edition}-"
    maze = f"{origin.difficulty.value}-{origin.number}-{fingerprint(level)}"
    return f"{campaign}{maze}{'-assisted' * assisted}.replay"


def richest_name(quickest_name: str) -> str:
    return f"score-{quickest_name}"


class Ghosts:
    def __init__(self, folder: Path, tell: Tell, backlog: Backlog) -> None:
        self._folder, self._tell, self._backlog = folder, tell, backlog
        self._dump = _Speller().dump
        self._unsaved: dict[str, StoredFile[Replay | None]] = {}

    def load(self, name: str) -> Replay | None:
        self._backlog.finish()
        return self._file(name).value if _SAFE_NAME.fullmatch(name) else None

    def keep_if_quicker(self, name: str, run: Replay) -> None:
        self._backlog.add(self._update(name, run, lambda old: old if old and old.ticks <= run.ticks else run))

    def keep_if(self, name: str, run: Replay, is_best: Callable[[], bool]) -> None:
        """`is_best` is asked when the run's turn comes to be written."""

        def write() -> Work[None]:
            if is_best():
                yield
                yield from self._update(name, run, lambda _: run)

        self._backlog.add(write())

    def save(self, wait_seconds: float) -> None:
        for name, file in list(self._unsaved.items()):
            file.save(wait_seconds)
            wait_seconds = 0  # they share one lock, and waiting for it once is enough
            if file.is_saved:
                del self._unsaved[name]

    def _update(self, name: str, run: Replay, change: Callable[[Replay | None], Replay]) -> Work[None]:
        """Reading, spelling out and writing each get a frame."""
        file = self._file(name)
        yield
        self._dump(run)
        yield
        file.update(change)
        self._unsaved[name] = file
        if file.is_saved:
            self.save(wait_seconds=0)

    def _file(self, name: str) -> StoredFile[Replay | None]:
        return self._unsaved.get(name) or StoredFile(
            self._folder / name, load_replay, self._dump, None, self._tell
        )


class _Speller:
    """It remembers the last run, which is often both the quickest and the richest."""

    def __init__(self) -> None:
        self._last: tuple[Replay | None, bytes] = None, b""

    def dump(self, replay: Replay | None) -> bytes:
        if replay is not self._last[0]:
            self._last = replay, dump_replay(replay) if replay else b""
        return self._last[1]
