import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import InputError
from game.formats.files import check_not_an_input, decode_text, printable, read_bytes, save, sweep_drafts
from tests.support.files import abandon, make_link

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs devices and file modes")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_text_reads_the_same_however_it_was_saved(encoding):
    assert decode_text("Dédale\r\n1 0\r0 1\n".encode(encoding)).text == "Dédale\n1 0\n0 1\n"


@given(st.text("#10 \n\x1bé×·█░Û迷🧱", min_size=1), st.sampled_from(["utf-8", "utf-16", "utf-32"]))
def test_text_that_is_no_prose_is_never_taken_for_another_encoding(text, encoding):
    assert decode_text(text.encode(encoding)).text == text


@pytest.mark.parametrize("data", ["1 0\n0 1".encode("utf-16-le"), "1 0".encode("utf-16-be"), b"1 0\x81"])
def test_text_in_an_unknown_encoding_is_refused(data):
    with pytest.raises(InputError, match="save it as UTF-8"):
        decode_text(data)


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


@posix_only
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


@pytest.mark.parametrize(
    "spelling",
    ["maze", "./maze", "sub/../maze", "missing/../maze", "soft", "hard", "here/maze", "missing/../hard"],
)
def test_an_output_may_not_name_an_input(tmp_path, monkeypatch, spelling):
    monkeypatch.chdir(tmp_path)
    maze = tmp_path / "maze"
    maze.write_bytes(b"1")
    Path("sub").mkdir()
    Path("hard").hardlink_to(maze)
    if spelling in ("soft", "here/maze"):
        make_link(Path("soft"), maze)
        make_link(Path("here"), tmp_path)
    for output, source in ((Path(spelling), maze), (maze, Path(spelling))):
        with pytest.raises(InputError, match="same file as the input"):
            check_not_an_input(output, None, source)


@posix_only
def test_an_input_that_arrives_by_a_descriptor_is_still_that_file(tmp_path):
    maze = tmp_path / "maze"
    maze.write_bytes(b"1")
    with maze.open() as file, pytest.raises(InputError, match="same file"):
        check_not_an_input(maze, Path(f"/dev/fd/{file.fileno()}"))


def test_another_case_is_refused_only_where_it_is_the_same_file(tmp_path):
    maze, other = tmp_path / "maze", tmp_path / "MAZE"
    maze.write_bytes(b"1")
    if other.exists():
        with pytest.raises(InputError, match="same file"):
            check_not_an_input(other, maze)
    else:
        check_not_an_input(other, maze)


def test_a_copy_a_new_file_and_a_device_are_fair_outputs(tmp_path):
    for name in ("maze", "copy"):
        (tmp_path / name).write_bytes(b"1")
    for output in (tmp_path / "copy", tmp_path / "new", None):
        check_not_an_input(output, tmp_path / "maze")
    check_not_an_input(Path(os.devnull), Path(os.devnull))


STUCK_WRITER = """
import os, pathlib, sys
from game.formats.files import save
os.fsync = lambda _: (print(flush=True), input())
save(pathlib.Path(sys.argv[1]), b"theirs")
"""


def test_a_draft_is_swept_once_its_writer_is_dead_and_not_before(tmp_path):
    path, unrelated = tmp_path / "maze.txt", tmp_path / ".notes.999999999.tmp"
    unrelated.write_bytes(b"another program's")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", STUCK_WRITER, path], **pipes) as writer:
        writer.stdout.readline()
        draft = tmp_path / f".maze.txt.{writer.pid}.tmp"
        save(path, b"ours")
        assert draft.read_bytes() == b"theirs"
        writer.kill()
    abandon([draft, unrelated])
    save(path, b"ours")
    assert set(tmp_path.iterdir()) == {path, unrelated}
    sweep_drafts(tmp_path)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("name", ["迷" * 82 + ".txt", "🔥" * 62 + ".txt", "x" * 255])
@posix_only
def test_any_name_that_the_file_system_allows_can_be_written(tmp_path, name):
    for content in (b"first", b"second"):
        save(tmp_path / name, content)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {name: b"second"}


@pytest.mark.parametrize("call", ["chmod", "fsync"])
def test_a_file_is_overwritten_on_a_file_system_that_lacks_a_call(tmp_path, monkeypatch, call):
    def unsupported(*_, **__):
        raise OSError(errno.ENOTSUP, "Operation not supported")

    (path := tmp_path / "maze.txt").write_bytes(b"old")
    monkeypatch.setattr(os, call, unsupported)
    save(path, b"new")
    assert path.read_bytes() == b"new"
