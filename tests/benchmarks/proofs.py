"""Proofs of levels, kept in the system's temporary folder until the code that deals them changes."""

import hashlib
import tempfile
from functools import cache
from pathlib import Path

from game.campaigns.catalogue import deal
from game.formats.replay_file import dump_replay, read_replay
from game.work import finish

ROOT = Path(__file__).parents[2]
_DEALING_PACKAGES = ("campaigns", "formats", "maze", "prover", "rules")


def proof_of(origin):
    return read_replay(proof_file(origin))


def proof_file(origin):
    path = _folder() / f"{origin.campaign}-{origin.number}-{origin.seed}.replay"
    if not path.exists():
        path.write_bytes(dump_replay(finish(deal(origin)).proof_replay()))
    return path


@cache
def _folder():
    sources = sorted(path for name in _DEALING_PACKAGES for path in (ROOT / "game" / name).rglob("*.py"))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    folder = Path(tempfile.gettempdir(), f"labyrun-proofs-{digest[:12]}")
    folder.mkdir(exist_ok=True)
    return folder
