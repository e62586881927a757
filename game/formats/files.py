"""Reading and writing whole files safely, whatever their format."""

import contextlib
import errno
import math
import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TextIO, TypeVar

from game.errors import InputError
from game.language import N_, _

_DRAFT_NAME = re.compile(r"\.(?P<target>.+)\.(?P<writer>[1-9][0-9]{0,9})\.tmp", re.DOTALL)
_DRAFT_NAME_LETTERS = 30  # each may take four bytes, and some file systems allow a name only 143
_LONGEST_WRITE_SECONDS = 60
_LONGEST_SCAN_SECONDS = 0.5
_SCAN_POLL_SECONDS = 0.005

Result = TypeVar("Result")
_SYSTEM_REASONS = (
    N_("No such file or directory"),
    N_("Permission denied"),
    N_("Is a directory"),
    N_("Not a directory"),
    N_("File name too long"),
    N_("No space left on device"),
    N_("Read-only file system"),
    N_("Input/output error"),
)


def reason_for(error: OSError) -> str:
    """The system's words, translated if they are among `_SYSTEM_REASONS`."""
    return _(error.strerror) if error.strerror else ""


def printable(text: str | Path) -> str:
    """A name or title with its control characters spelled out, so that it cannot steer a terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in str(text))


def read_bytes(path: Path, limit_bytes: int) -> bytes:
    """The file's content, or a refusal before more than the limit has been read."""
    too_large = InputError(
        _("{path} is larger than the limit of {limit} MB").format(
            path=printable(path), limit=limit_bytes // 2**20
        )
    )
    try:
        with patiently(lambda: path.open("rb"), path) as file:
            if os.fstat(file.fileno()).st_size > limit_bytes:
                raise too_large
            data = file.read(limit_bytes + 1)  # a pipe or a device has no size to ask for
    except OSError as error:
        raise InputError(
            _("cannot read {path}: {reason}").format(path=printable(path), reason=reason_for(error))
        ) from error
    if len(data) > limit_bytes:
        raise too_large
    return data


class Text(NamedTuple):
    text: str  # with "\n" for every line ending
    encoding: str


def decode_text(data: bytes) -> Text:
    from charset_normalizer import from_bytes  # slow to load, and not needed at launch

    # A maze does not look like prose, so the library's scoring is switched off: the first that fits is taken.
    found = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252"],
        preemptive_behaviour=False,
        threshold=math.inf,
        steps=1,
        chunk_size=1,
    ).best()
    if found is None or "\0" in (text := str(found)):
        raise InputError(_("this is not text in a known encoding; save it as UTF-8"))
    return Text(text.replace("\r\n", "\n").replace("\r", "\n"), found.encoding)


def is_same_file(first: Path, second: Path) -> bool:
    """By any spelling or link, and whether or not the file exists yet.

    A terminal, a socket or /dev/null holds nothing to lose, so it is never the same file as anything.
    """
    statuses = [_status(path) for path in (first, second)]
    if statuses[0] and statuses[1]:
        holds_data = not (stat.S_ISCHR(statuses[0].st_mode) or stat.S_ISSOCK(statuses[0].st_mode))
        if statuses[0].st_ino:  # some network drives number every file 0
            return holds_data and os.path.samestat(statuses[0], statuses[1])
        if not holds_data:
            return False
    return os.path.normcase(os.path.realpath(first)) == os.path.normcase(os.path.realpath(second))


def check_not_an_input(output: Path | None, *inputs: Path | None) -> None:
    """Call before any work, for each file that a command writes. None is an option that was not given."""
    for source in inputs:
        if output and source and is_same_file(output, source):
            raise InputError(
                _("cannot write {output}: it is the same file as the input, {source}").format(
                    output=printable(output), source=printable(source)
                )
            )


def check_not_redirected(output: Path, stream: TextIO) -> None:
    """`check_not_an_input` for a file that comes as `< FILE`, and so has no name."""
    with contextlib.suppress(OSError):  # a stream with no descriptor is no file
        source, target = os.fstat(stream.fileno()), _status(output)
        if target and stat.S_ISREG(source.st_mode) and source.st_ino and os.path.samestat(source, target):
            raise InputError(
                _("cannot write {output}: it is the same file as the input").format(output=printable(output))
            )


def patiently(action: Callable[[], Result], path: Path) -> Result:
    """Do something to a file, waiting a moment if another program has it open.

    On Windows virus scanners and indexers open each file that is written, and meanwhile it cannot be
    replaced, renamed or removed.
    """
    deadline = time.monotonic() + _LONGEST_SCAN_SECONDS
    while True:
        try:
            return action()
        except PermissionError:
            may_pass = sys.platform == "win32" and not path.is_dir() and not _is_read_only(path)
            if not may_pass or time.monotonic() > deadline:
                raise
        time.sleep(_SCAN_POLL_SECONDS)


def remove(path: Path) -> None:
    patiently(lambda: path.unlink(missing_ok=True), path)


def write_atomically(path: Path, data: bytes, *, sweep: bool = True) -> None:
    """Afterwards the file holds all of the old content or all of the new. Raises OSError.

    With `sweep`, it also lists the folder, to remove this file's drafts from writes that were killed.
    """
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a device or a pipe must be written to, never replaced
        return
    target = Path(os.path.realpath(path))
    if sweep:
        sweep_drafts(target.parent, of_name=target.name)
    draft = draft_path(target)
    try:
        with patiently(lambda: draft.open("wb"), draft) as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        if target.exists() and sys.platform != "win32":  # there a read-only draft could not be removed
            with contextlib.suppress(OSError):  # some file systems have no modes
                shutil.copymode(target, draft)
        patiently(lambda: draft.replace(target), target)
    finally:
        with contextlib.suppress(OSError):
            remove(draft)


def save(path: Path, data: bytes) -> None:
    """`write_atomically` for a file that a person named: a failure is theirs to hear about."""
    try:
        write_atomically(path, data)
    except OSError as error:
        raise InputError(
            _("cannot write {path}: {reason}").format(path=printable(path), reason=reason_for(error))
        ) from error


def draft_path(target: Path) -> Path:
    """Where this process prepares a file. The name says who writes it, for `sweep_drafts`."""
    return target.with_name(f".{target.name[:_DRAFT_NAME_LETTERS]}.{os.getpid()}.tmp")


def sweep_drafts(folder: Path, *, of_name: str = "", most_entries: int | None = None) -> None:
    """Remove the drafts whose writers were killed. Never raises."""
    with contextlib.suppress(OSError), os.scandir(folder) as entries:
        for entry in islice(entries, most_entries):
            draft = _DRAFT_NAME.fullmatch(entry.name)
            if draft and of_name[:_DRAFT_NAME_LETTERS] in ("", draft["target"]):
                with contextlib.suppress(OSError):
                    if not _may_be_writing(int(draft["writer"]), Path(entry)):
                        Path(entry).unlink()


def _sync(descriptor: int) -> None:
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP):  # some file systems cannot sync
            raise


def _may_be_writing(process_id: int, draft: Path) -> bool:
    if sys.platform == "win32":  # os.kill would end the process; an open file cannot be removed anyway
        return time.time() - draft.stat().st_mtime < _LONGEST_WRITE_SECONDS
    try:
        os.kill(process_id, 0)  # sends nothing, and only asks whether the process exists
    except (ProcessLookupError, OverflowError):
        return False
    except PermissionError:
        pass  # it exists, and is another user's
    return True


def _is_read_only(path: Path) -> bool:
    return path.exists() and not os.access(path, os.W_OK)


def _status(path: Path) -> os.stat_result | None:
    """Also tries the path as `write_atomically` resolves it, to which `missing/../a` is `a`."""
    for spelling in (path, Path(os.path.realpath(path))):
        with contextlib.suppress(OSError):
            return spelling.stat()
    return None
