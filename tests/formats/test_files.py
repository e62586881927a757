import os
from pathlib import Path

import pytest

from game.errors import InputError
from game.formats.files import decode_text, printable, read_bytes, save


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_reads_the_same_however_it_was_saved(encoding):
    assert decode_text("Dédale\r\n1 0\r0 1\n".encode(encoding)) == "Dédale\n1 0\n0 1\n"


def test_a_file_past_the_limit_is_refused(tmp_path):
    path = tmp_path / "big"
    path.write_bytes(bytes(11))
    assert read_bytes(path, 11) == bytes(11)
    with pytest.raises(InputError, match="larger than the limit"):
        read_bytes(path, 10)


def test_a_missing_file_is_named_without_its_control_characters(tmp_path):
    with pytest.raises(InputError, match=r"cannot read .*a\\x1b\[2J"):
        read_bytes(tmp_path / "a\x1b[2J", 10)
    assert printable("Dédale █") == "Dédale █"


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "maze.txt"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        save(path, b"new")
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name != "posix", reason="needs links and file modes")
def test_saving_keeps_a_link_and_the_file_mode(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.write_bytes(b"old")
    target.chmod(0o600)
    link.symlink_to(target)
    save(link, b"new")
    assert (link.is_symlink(), target.read_bytes(), target.stat().st_mode & 0o777) == (True, b"new", 0o600)


@pytest.mark.parametrize("name", [".", "missing/maze.txt"])
def test_an_impossible_place_is_the_callers_fault(tmp_path, name):
    with pytest.raises(InputError, match="cannot write"):
        save(tmp_path / Path(name), b"new")
