"""What the player is told when stored data is in trouble, in the same words for every file."""

import errno
from collections.abc import Callable
from pathlib import Path

from game.errors import InputError
from game.formats.document import NewerVersionError
from game.formats.files import printable
from game.language import _

Tell = Callable[[str], None]


def cannot_save(path: Path, error: NewerVersionError | OSError) -> str:
    if isinstance(error, NewerVersionError):
        words = _("{file} is from a newer Labyrun. It is left as it is, and not saved to.")
    elif error.errno in (errno.ENOSPC, errno.EDQUOT):
        words = _("Cannot save in {folder}: the disk is full.")
    elif error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        words = _("Cannot save in {folder}: it is read-only.")
    else:
        words = _("Cannot save in {folder}: {cause}.")
    return words.format(file=path.name, folder=printable(path.parent), cause=getattr(error, "strerror", ""))


def cannot_read(path: Path, error: InputError | OSError) -> str:
    cause = error.strerror if isinstance(error, OSError) else error
    return _("Cannot read {file}: {cause}. It is left as it is.").format(file=path.name, cause=cause)


def damaged(path: Path, *, has_good_copy: bool, cause: str = "") -> str:
    if has_good_copy:
        words = _("{file} was damaged, and has been kept aside. Its last good copy is in use.")
    else:
        words = _("{file} was damaged, and has been kept aside. It starts afresh.")
    return words.format(file=path.name) + (f" ({cause})" if cause else "")
