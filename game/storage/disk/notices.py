"""What the player is told when stored data is in trouble, in the same words for every file."""

import errno
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from game.errors import InputError
from game.formats.document import NewerVersionError
from game.formats.files import printable, reason_for
from game.language import _

Tell = Callable[[str], None]


class SaveFailure(NamedTuple):
    label: str  # a few words, to stay on the screen
    notice: str


def cannot_save(path: Path, error: NewerVersionError | OSError) -> SaveFailure:
    if isinstance(error, NewerVersionError):
        label = _("Not saved: newer version")
        words = _("{file} is from a newer Labyrun. It is left as it is, and not saved to.")
    elif error.errno in (errno.ENOSPC, errno.EDQUOT):
        label, words = _("Not saved: disk full"), _("Cannot save in {folder}: the disk is full.")
    elif error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        label, words = _("Not saved: read-only"), _("Cannot save in {folder}: it is read-only.")
    else:
        label, words = _("Not saved"), _("Cannot save in {folder}: {cause}.")
    cause = reason_for(error) if isinstance(error, OSError) else ""
    return SaveFailure(label, words.format(file=path.name, folder=printable(path.parent), cause=cause))


def cannot_read(path: Path, error: InputError | OSError) -> str:
    cause = reason_for(error) if isinstance(error, OSError) else error
    return _("Cannot read {file}: {cause}. It is left as it is.").format(file=path.name, cause=cause)


def damaged(path: Path, *, has_good_copy: bool, cause: str = "") -> str:
    if has_good_copy:
        words = _("{file} was damaged, and has been kept aside. Its last good copy is in use.")
    else:
        words = _("{file} was damaged, and has been kept aside. It starts afresh.")
    return words.format(file=path.name) + (f" ({cause})" if cause else "")
