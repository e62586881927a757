"""Copies version 1's progress.json and records.json into the database, once, and leaves them as they are."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.errors import InputError
from game.formats import document
from game.formats.document import Fields, field, member, number, objects, typed
from game.maze.dice import check_seed
from game.rules.level import MAX_LEVEL_NUMBER, Difficulty, Origin
from game.rules.scoring import Stars
from game.storage.bests import MAX_TICKS, Best, put_best
from game.storage.disk import notices
from game.storage.disk.database import Database
from game.storage.disk.lock import LONGEST_WAIT_SECONDS
from game.storage.folder import V1_PROGRESS, V1_RECORDS, backup_of, files_like
from game.storage.high_scores import INITIALS_LENGTH, HighScore, put_initials, put_last_initials, put_line
from game.storage.met import put_met
from game.storage.rows import MAX_SCORE, read_note, storable, write_note
from game.storage.saved_games import SavedGame, Scorecard, put_game

Content = TypeVar("Content")

_MAX_LIVES = 9
_STAR_NAMES = {"escape": Stars.ESCAPE, "par": Stars.PAR, "gems": Stars.CHALLENGE}


@dataclass(frozen=True)
class Records:
    bests: tuple[Best, ...]
    scores: tuple[HighScore, ...]
    met: frozenset[str]
    initials: str


def bring_in_version_1(folder: Path, database: Database, tell: notices.Tell) -> None:
    # Version 1 took a records file of over 16 MB for damaged, and set it aside whole.
    set_aside = files_like(folder, f"{V1_RECORDS}.damaged-*")
    with database.batch(LONGEST_WAIT_SECONDS):
        _bring_in(folder / V1_PROGRESS, [], load_progress, put_game, database, tell)
        _bring_in(folder / V1_RECORDS, set_aside, load_records, _put_records, database, tell)


def _bring_in(
    path: Path,
    older: Sequence[Path],
    load: Callable[[bytes], Content],
    put: Callable[[Connection, Content], None],
    database: Database,
    tell: notices.Tell,
) -> None:
    done = f"v1 stamp of {path.name}"  # the name of the note that version 2 left
    is_there = files_like(path.parent, f"{path.name}*")
    if not is_there or database.read(lambda connection: read_note(connection, done)):
        return
    contents = []
    for file in older:
        with suppress(InputError, OSError):
            contents.append(load(file.read_bytes()))
    try:
        contents += _file_or_backup(path, load, tell)
    except OSError as error:
        tell(notices.cannot_read(path, error))
        return  # the next launch tries again

    def put_once(connection: Connection) -> None:
        if not read_note(connection, done):  # another copy of the game may have been quicker
            write_note(connection, done, "done")
            for content in contents:
                put(connection, content)

    database.change(put_once)


def _file_or_backup(path: Path, load: Callable[[bytes], Content], tell: notices.Tell) -> list[Content]:
    for file in (path, backup_of(path)):
        try:
            return [load(file.read_bytes())]
        except InputError as error:
            tell(notices.cannot_read(file, error))
        except FileNotFoundError:
            pass
    return []


def _put_records(connection: Connection, records: Records) -> None:
    put_met(connection, records.met)
    put_last_initials(connection, records.initials)
    for best in records.bests:
        put_best(connection, best)
    for line in records.scores:
        put_line(connection, line)
        put_initials(connection, line.run, line.initials)  # a later file may have signed the same run


def load_progress(data: bytes) -> SavedGame:
    found = document.load(data, "progress", 1)
    scorecard = Scorecard(
        number(found, "lives", 1, _MAX_LIVES),
        number(found, "score", 0, MAX_SCORE),
        field(found, "assisted", bool),
        _text(found, "run"),
    )
    return SavedGame(_origin(found), scorecard, slot=f"v1-{scorecard.run}")


def load_records(data: bytes) -> Records:
    found = document.load(data, "records", 1)
    for name in ("bests", "scores"):
        field(found, name, list)  # a garbled name must not pass for an empty list
    return Records(
        tuple(map(_best, objects(found, "bests"))),
        tuple(map(_score, objects(found, "scores"))),
        frozenset(storable(typed(name, str, 'each of "met"')) for name in field(found, "met", list)),
        _text(found, "initials")[:INITIALS_LENGTH],
    )


def _best(found: Fields) -> Best:
    names = field(found, "stars", list)
    return Best(
        _origin(found),
        field(found, "assisted", bool),
        number(found, "ticks", 0, MAX_TICKS),
        Stars(sum(star.value for name, star in _STAR_NAMES.items() if name in names)),
        None,  # finding it would mean playing every replay through
        _text(found, "replay"),
    )


def _score(found: Fields) -> HighScore:
    return HighScore(
        _text(found, "run"),
        _text(found, "initials")[:INITIALS_LENGTH],
        number(found, "score", 0, MAX_SCORE),
        _origin(found),
        field(found, "assisted", bool),
    )


def _origin(found: Fields) -> Origin:
    return Origin(
        number(found, "level", 1, MAX_LEVEL_NUMBER),
        check_seed(field(found, "seed", int)),
        member(found, "difficulty", Difficulty),
        campaign="classic",
        edition=1,
    )


def _text(found: Fields, name: str) -> str:
    return storable(field(found, name, str))
