"""Brings version 1's files into the database, in one transaction, and leaves them as they are.

The database notes each file's size and time, and reads it again only if version 1 has been played since.
It also notes what the file said, so that reading it again brings in the news and undoes nothing.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.errors import InputError
from game.formats.document import NewerVersionError
from game.storage import notices, version_1
from game.storage.bests import put_best
from game.storage.database import Database
from game.storage.folder import V1_PROGRESS, V1_RECORDS, backup_of, files_like
from game.storage.high_scores import put_initials, put_last_initials, put_line
from game.storage.lock import LONGEST_WAIT_SECONDS
from game.storage.met import put_met
from game.storage.rows import read_note, write_note
from game.storage.saved_games import SavedGame, put_game

Content = TypeVar("Content")


def bring_in_version_1(folder: Path, database: Database, tell: notices.Tell) -> None:
    # Version 1 took a records file of over 16 MB for damaged, and set it aside whole.
    set_aside = files_like(folder, f"{V1_RECORDS}.damaged-*")
    with database.batch(LONGEST_WAIT_SECONDS):
        _bring_in(folder / V1_PROGRESS, [], version_1.load_progress, _merge_progress, database, tell)
        _bring_in(folder / V1_RECORDS, set_aside, version_1.load_records, _merge_records, database, tell)


def _bring_in(
    path: Path,
    older: Sequence[Path],
    load: Callable[[bytes], Content],
    merge: Callable[[Connection, Sequence[Content]], None],
    database: Database,
    tell: notices.Tell,
) -> None:
    stamp, note = _stamp([*older, path, backup_of(path)]), f"v1 stamp of {path.name}"
    if not stamp or stamp == database.read(lambda connection: read_note(connection, note)):
        return
    contents = []
    for file in older:
        with suppress(InputError, OSError):
            contents.append(load(file.read_bytes()))
    try:
        contents += _file_or_backup(path, load, tell)
    except NewerVersionError:
        tell(notices.newer(path))
    except OSError as error:
        tell(notices.unreadable(path, error))
        return  # with no stamp, so that the next launch tries again

    def merge_once(connection: Connection) -> None:
        if _is_news(connection, note, stamp) and contents:  # another copy may have been quicker
            merge(connection, contents)

    database.change(merge_once)


def _stamp(paths: Sequence[Path]) -> str:
    stamps = []
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            stamps.append(f"{status.st_size} {status.st_mtime_ns}")
    return ", ".join(stamps)


def _file_or_backup(path: Path, load: Callable[[bytes], Content], tell: notices.Tell) -> list[Content]:
    found, damage = [], ""
    for file in (path, backup_of(path)):
        try:
            found.append(load(file.read_bytes()))
            break
        except NewerVersionError:
            raise
        except InputError as error:
            damage = damage or f"{file.name} was damaged ({error}), and is left as it is."
        except FileNotFoundError:
            pass
    if damage:
        tell(f"{damage} {'Its last good copy is in use' if found else 'Nothing could be taken from it'}.")
    return found


def _merge_progress(connection: Connection, games: Sequence[SavedGame]) -> None:
    game = games[-1]
    origin, scorecard = game.origin, game.scorecard
    said = json.dumps(
        [origin.number, origin.seed, origin.difficulty.value, scorecard.lives, scorecard.score, scorecard.run]
    )
    if not _is_news(connection, "v1 progress", said):
        return
    # Version 1 had no slots. The same seed and difficulty, at the same or a later level, is the same game.
    mazes = f"{origin.seed} {origin.difficulty.value}"
    slot, level = read_note(connection, f"v1 slot on {mazes}"), read_note(connection, f"v1 level on {mazes}")
    if not (slot and level.isdecimal() and origin.number >= int(level)):
        slot = game.slot
    write_note(connection, f"v1 slot on {mazes}", slot)
    write_note(connection, f"v1 level on {mazes}", str(origin.number))
    put_game(connection, replace(game, slot=slot), last_seen=None)


def _merge_records(connection: Connection, files: Sequence[version_1.Records]) -> None:
    """The files come oldest first."""
    for records in files:
        put_met(connection, records.met)
        for best in records.bests:
            put_best(connection, best)
        for line in records.scores:
            put_line(connection, line)
    for run, initials in {line.run: line.initials for records in files for line in records.scores}.items():
        if _is_news(connection, f"v1 initials of {run}", initials):
            put_initials(connection, run, initials)
    if _is_news(connection, "v1 initials", files[-1].initials):
        put_last_initials(connection, files[-1].initials)


def _is_news(connection: Connection, note: str, value: str) -> bool:
    """Whether version 1 said something else the last time. Notes what it says now."""
    if read_note(connection, note) == value:
        return False
    write_note(connection, note, value)
    return True
