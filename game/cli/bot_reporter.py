"""What `labyrun bot` says while a bot plays: its prints, its errors and the progress."""

import argparse
import sys
from pathlib import Path

from game.bots.referee import Attempt
from game.cli.console import ProgressLine
from game.errors import InputError
from game.formats.files import check_not_an_input, printable
from game.storage.folder import LOGS, check_not_player_data, data_folder


class Reporter:
    """It speaks on standard error, and writes the replays."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        self._arguments, self.progress = arguments, ProgressLine()
        self.name, self.has_failed = printable(arguments.file.name), False
        self._printing: Attempt | None = None
        self._is_mid_line = False
        if arguments.record:
            _make_folder(arguments.record)

    def follow(self, attempt: Attempt) -> None:
        """Call after each report, but only once when the attempt is over."""
        if text := attempt.printed:
            if attempt is not self._printing and len(self._arguments.seeds) > 1:
                self._say(f"--- seed {attempt.seed} ---")
            self._printing, attempt.printed = attempt, ""
            if not self._is_mid_line:
                self.progress.close()
            print(text, end="", file=sys.stderr, flush=True)
            self._is_mid_line = not text.endswith("\n")
        if attempt.error:
            self._fail(attempt)
        elif attempt.is_over and self._arguments.record:
            self._save(attempt)

    def show_progress(self, text: str) -> None:
        if not self._is_mid_line:
            self.progress.say(text)

    def close(self) -> None:
        """Leaves the terminal at the start of an empty line."""
        if self._is_mid_line:
            print(file=sys.stderr)
        self._is_mid_line = False
        self.progress.close()

    def _fail(self, attempt: Attempt) -> None:
        self.has_failed = True
        if not attempt.match:
            self._say(f"{self.name} did not start.\n{attempt.error.rstrip()}")
            return
        where = f"on seed {attempt.seed}, at tick {attempt.match.run.state.tick}"
        self._say(f"{self.name} failed {where}.\n{attempt.error.rstrip()}")
        try:
            self._say(f'To see its play until then: labyrun replay "{printable(self._save(attempt))}"')
        except InputError as error:
            self._say(f"Its replay is lost: {error}")

    def _save(self, attempt: Attempt) -> Path:
        assert attempt.match
        folder: Path = self._arguments.record or data_folder() / LOGS
        path = folder / f"{self._arguments.file.stem}-seed-{attempt.seed}.replay"
        check_not_player_data(path)
        check_not_an_input(path, self._arguments.file, self._arguments.maze)
        _make_folder(folder)
        attempt.match.save(path)
        return path

    def _say(self, text: str) -> None:
        self.close()
        print(text, file=sys.stderr, flush=True)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make the folder {printable(folder)}: {error.strerror}") from error
