"""`--record`: keeps the latest attempt in a file, but never in place of a better thing."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.errors import InputError
from game.formats.files import printable, save
from game.formats.replay_file import dump_replay, read_replay
from game.language import _
from game.rules.level import Level
from game.rules.replay import Run
from game.rules.state import Outcome, State

_SUCCESSES = Outcome.WON, Outcome.FINISHED


class Recorder:
    """An attempt in which nobody moved replaces nothing.

    A win, or a timed run that had all its time, is replaced only by another, and in the same maze not by a
    worse one. Other attempts go beside it.
    """

    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.run: Run | None = None  # the latest attempt
        self._path, self._tell = path, tell
        self._beside = path.with_name(f"{path.stem}.latest{path.suffix}")
        self._has_written_beside = False
        self._success: tuple[Level, State] | None = None  # that the file holds, and how it ended
        with suppress(InputError):
            if path.is_file() and (end := (kept := read_replay(path)).final_state()).outcome in _SUCCESSES:
                self._success = kept.level, end

    def write(self) -> None:
        if not self.run:
            return
        replay = self.run.replay()
        if self._path.exists() and not any(command.held for seat in replay.seats for command in seat):
            return
        is_success = self.run.state.outcome in _SUCCESSES and self.run.is_recorded_whole
        try:
            if self._success and (not is_success or _is_worse(self.run, *self._success)):
                self._write_beside(dump_replay(replay))
            else:
                save(self._path, dump_replay(replay))
                self._success = (self.run.level, self.run.state) if is_success else None
                self._remove_beside()
        except InputError as error:
            self._tell(str(error))

    def _write_beside(self, data: bytes) -> None:
        save(self._beside, data)
        if not self._has_written_beside:
            words = _("{kept} keeps its better run. This attempt is in {other}.")
            self._tell(words.format(kept=printable(self._path.name), other=printable(self._beside.name)))
        self._has_written_beside = True

    def _remove_beside(self) -> None:
        """It is no longer the latest."""
        if self._has_written_beside:
            with suppress(OSError):
                self._beside.unlink(missing_ok=True)


def _is_worse(run: Run, level: Level, end: State) -> bool:
    """Slower or poorer in the same maze, and better in neither. Rivals' rounds do not compare."""
    gains = end.clock - run.state.clock, run.state.points - end.points
    return run.level == level and not level.rules.has_rivals and max(gains) <= 0 and min(gains) < 0
