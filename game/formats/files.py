"""Reading and writing whole files safely, whatever their format."""

import codecs
import contextlib
import os
import shutil
from pathlib import Path

from game.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def printable(text: str | Path) -> str:
    """A name or title with its control characters spelled out, so that it cannot steer a terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in str(text))


def read_bytes(path: Path, limit_bytes: int) -> bytes:
    """The file's content, or a refusal before more than the limit has been read."""
    too_large = InputError(f"{printable(path)} is larger than the limit of {limit_bytes // 2**20} MB")
    try:
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > limit_bytes:
                raise too_large
            data = file.read(limit_bytes + 1)  # a pipe or a device has no size to ask for
    except OSError as error:
        raise InputError(f"cannot read {printable(path)}: {error.strerror}") from error
    if len(data) > limit_bytes:
        raise too_large
    return data


def decode_text(data: bytes) -> str:
    """Text as editors save it: UTF-8, UTF-16 or UTF-32, with or without a mark, any line ending."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and b"\0" in data[:64]:
        encoding = "utf-16-le" if data[1:64:2].count(0) > data[0:64:2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")  # what Notepad and Excel call ANSI
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards the file holds all of the old content or all of the new. Raises OSError."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a device or a pipe must be written to, never replaced
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name[:100]}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def save(path: Path, data: bytes) -> None:
    """`write_atomically` for a file that a person named: a failure is theirs to hear about."""
    try:
        write_atomically(path, data)
    except OSError as error:
        raise InputError(f"cannot write {printable(path)}: {error.strerror}") from error
