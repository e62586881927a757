"""Levels that have been dealt, kept so that a saved game goes on at once after a relaunch.

Each is its proof's replay file. Any can be dealt again, so none is backed up and no fault is reported.
"""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.campaigns.campaign import Deal
from game.errors import InputError
from game.formats.files import read_bytes
from game.formats.level_file import MAX_BYTES
from game.formats.replay_file import dump_replay, load_replay
from game.rules.level import Level, Origin
from game.storage.folder import files_like

MOST_DEALS = 12
_SALT = b"1.0.0"  # in every checksum since that release, whose files still serve their edition


class Deals:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def load(self, origin: Origin) -> Deal | None:
        for path in files_like(self._folder, f"{_stem(origin)}-*.replay"):
            with suppress(InputError, OSError):
                data = read_bytes(path, MAX_BYTES)
                if path.name == _name(origin, data) and (proof := load_replay(data)).level.origin == origin:
                    with suppress(OSError):
                        path.touch()  # those longest unused are dropped first
                    return Deal(proof.level, proof.seats[0])
            with suppress(OSError):
                path.unlink()
        return None

    def levels_like(self, origin: Origin) -> Iterator[Level]:
        """With this number, seed and difficulty, whichever release or edition dealt them. None is checked."""
        for path in files_like(self._folder, f"*-{_maze_name(origin)}-*.replay"):
            with suppress(InputError, OSError):
                yield load_replay(read_bytes(path, MAX_BYTES)).level

    def keep(self, origin: Origin, deal: Deal) -> None:
        """Called in play, so it does not wait for the disk. A torn file fails its checksum."""
        data = dump_replay(deal.proof_replay())
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            others = sorted(files_like(self._folder, "*.replay"), key=lambda path: -path.stat().st_mtime)
            for path in others[MOST_DEALS - 1 :]:
                path.unlink()
            (self._folder / _name(origin, data)).write_bytes(data)


def _stem(origin: Origin) -> str:
    return f"{origin.campaign}-{origin.edition}-{_maze_name(origin)}"


def _maze_name(origin: Origin) -> str:
    """A seed may have a hundred digits, so the name holds only its checksum."""
    seed = zlib.crc32(str(origin.seed).encode())
    return f"{origin.difficulty.value}-{origin.number}-{seed:08x}"


def _name(origin: Origin, data: bytes) -> str:
    return f"{_stem(origin)}-{zlib.crc32(_SALT + data):08x}.replay"
