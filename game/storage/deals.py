"""Levels that have been dealt, kept so that a saved game goes on at once after a relaunch.

Each is its proof's replay file. Any can be dealt again, so none is backed up and no fault is reported.
"""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.campaigns.campaign import Deal
from game.campaigns.loadout import BARE, Loadout
from game.errors import InputError
from game.formats.files import read_bytes
from game.formats.level_file import MAX_BYTES
from game.formats.replay_file import dump_replay, load_replay
from game.rules.level import Level, Origin
from game.storage.folder import files_like

MOST_DEALS = 48  # a trade of charms may deal one level in nineteen ways
_SALT = b"1.0.0"  # in every checksum since that release, whose files still serve their edition


class Deals:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def load(self, origin: Origin, loadout: Loadout = BARE) -> Deal | None:
        stem = _stem(origin, loadout)
        for path in files_like(self._folder, f"{stem}-*.replay"):
            with suppress(InputError, OSError):
                data = read_bytes(path, MAX_BYTES)
                if path.name == _name(stem, data) and (proof := load_replay(data)).level.origin == origin:
                    with suppress(OSError):
                        path.touch()  # those longest unused are dropped first
                    return Deal(proof.level, proof.seats[0])
            with suppress(OSError):
                path.unlink()
        return None

    def levels_like(self, origin: Origin) -> Iterator[Level]:
        """Bare, with this number, seed and difficulty, from any release or edition. None is checked."""
        for path in files_like(self._folder, f"*-{_maze_name(origin)}-*.replay"):
            with suppress(InputError, OSError):
                yield load_replay(read_bytes(path, MAX_BYTES)).level

    def keep(self, origin: Origin, deal: Deal, loadout: Loadout = BARE) -> None:
        """Called in play, so it does not wait for the disk. A torn file fails its checksum."""
        data = dump_replay(deal.proof_replay())
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            others = sorted(files_like(self._folder, "*.replay"), key=lambda path: -path.stat().st_mtime)
            for path in others[MOST_DEALS - 1 :]:
                path.unlink()
            (self._folder / _name(_stem(origin, loadout), data)).write_bytes(data)


def _stem(origin: Origin, loadout: Loadout) -> str:
    """The powers count too, so that a charm that has been retuned is dealt afresh."""
    stem = f"{origin.campaign}-{origin.edition}-{_maze_name(origin)}"
    held = [[(charm.name, charm.power) for charm in build] for build in loadout.builds]
    return stem if loadout.is_bare else f"{stem}+{zlib.crc32(repr((held, loadout.hardships)).encode()):08x}"


def _maze_name(origin: Origin) -> str:
    """A seed may have a hundred digits, so the name holds only its checksum."""
    seed = zlib.crc32(str(origin.seed).encode())
    return f"{origin.difficulty.value}-{origin.number}-{seed:08x}"


def _name(stem: str, data: bytes) -> str:
    return f"{stem}-{zlib.crc32(_SALT + data):08x}.replay"
