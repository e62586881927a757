"""What the player is told when stored data is in trouble, in the same words for every file."""

from collections.abc import Callable
from pathlib import Path

Tell = Callable[[str], None]


def newer(path: Path) -> str:
    return f"{path.name} is from a newer Labyrun. It is left as it is, and not saved to."


def unreadable(path: Path, error: OSError) -> str:
    return f"Cannot read {path.name}: {error.strerror}. It is left as it is."


def unsaved(path: Path, error: OSError) -> str:
    return f"Cannot save in {path.parent}: {error.strerror}. You can play on."


def damaged(path: Path, *, has_good_copy: bool, cause: str = "") -> str:
    outcome = "Its last good copy is in use" if has_good_copy else "It starts afresh"
    return f"{path.name} was damaged{f' ({cause})' if cause else ''}, and has been kept aside. {outcome}."
