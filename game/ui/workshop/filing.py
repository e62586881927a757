"""Saving, exporting and opening, with the questions that they ask on the way.

Each question takes the place of the last, so a flow ends on the scene that it began on.
"""

import os
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.errors import InputError
from game.formats.files import printable, write_atomically
from game.formats.level_file import EXTENSION, dump_level
from game.formats.maze_file import MazeFile
from game.formats.writers import Writer
from game.ui.sound.effects import Effect
from game.ui.transitions import Ask, AskText, Browse, NewMaze, Transition, closing, push
from game.ui.workshop.bench import Bench
from game.ui.workshop.file_names import LONGEST_NAME, ON_SCREEN, file_name, suggestion

Next = Callable[[], Transition | None]


def stay() -> None:
    """The `Next` that goes nowhere."""


def unless_unsaved(bench: Bench, then: Next) -> Transition | None:
    """The gate before everything that would lose the draft."""
    if not bench.draft.is_unsaved:
        return then()
    return _ask(
        "Save your maze?",
        f"“{printable(bench.draft.name)}” has work that is not saved.",
        ("Save", lambda: save(bench, then)),
        ("Don’t save", then),
        ("Cancel", stay),
    )


def new_maze(bench: Bench) -> Transition | None:
    return unless_unsaved(bench, lambda: push(NewMaze(bench)))


def browse(bench: Bench) -> Transition:
    return push(Browse(bench, bench.folder))


def open_path(bench: Bench, path: Path) -> Transition | None:
    bench.cancel_task()
    path = path.absolute()
    if os.path.isdir(path):  # noqa: PTH112 (Path's own raises where it may not look)
        return push(Browse(bench, path))

    def load() -> Transition | None:
        try:
            bench.load(path)
        except InputError as error:
            return _complain(bench, "Cannot open that", str(error), ("OK", stay))
        return None

    return unless_unsaved(bench, load)


def save(bench: Bench, then: Next = stay) -> Transition | None:
    return _save_to(bench, then, bench.draft.path) if bench.draft.path else save_as(bench, then)


def save_as(bench: Bench, then: Next = stay) -> Transition:
    return _ask_name(bench, "Save as", EXTENSION, partial(_save_to, bench, then), own=bench.draft.path)


def export(bench: Bench, writer: Writer) -> Transition | None:
    draft, level = bench.draft, bench.draft.level
    try:
        data = writer.write(MazeFile(level.maze, level.start, (level.exit,), title=printable(draft.name)))
    except InputError as error:
        return _complain(bench, "Cannot export that", str(error), ("OK", stay))

    def write(path: Path) -> Transition | None:
        if failure := _write(bench, path, data, again=lambda: export(bench, writer)):
            return failure
        bench.message = f"Exported to {printable(path)}"
        return None

    return _ask_name(bench, f"Export as {writer.extensions[0]}", writer.extensions[0], write)


def rescue(bench: Bench) -> None:
    """After a crash: into a new file, for nobody can be asked about replacing one."""
    if not bench.draft.is_unsaved:
        return
    for folder in (bench.own_folder, Path(tempfile.gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            handle, name = tempfile.mkstemp(EXTENSION, time.strftime("rescued-%Y%m%d-%H%M-"), folder)
            os.close(handle)
            write_atomically(Path(name), dump_level(bench.draft.level))
            bench.app.notices.add(f"Your maze was saved to {printable(name)}")
            return


def _save_to(bench: Bench, then: Next, path: Path) -> Transition | None:
    if failure := _write(bench, path, dump_level(bench.draft.level), again=lambda: save_as(bench, then)):
        return failure
    bench.draft.note_saved(path)
    if then is stay:
        bench.message = f"Saved to {printable(path)}"
    else:  # the workshop may be gone before it can say so
        bench.app.notices.add(f"Saved to {printable(path)}")
    return then()


def _ask_name(
    bench: Bench,
    title: str,
    extension: str,
    write: Callable[[Path], Transition | None],
    own: Path | None = None,
) -> Transition:
    def question(text: str) -> Transition:
        return push(AskText(title, ON_SCREEN, accept, text, any_character=True, max_length=LONGEST_NAME))

    def accept(text: str) -> Transition:
        path = bench.folder / file_name(text, extension)
        if path == own or not os.path.lexists(path):
            return closing(write(path))
        answers = ("Choose another name", lambda: question(text)), ("Replace it", lambda: write(path))
        return closing(_ask("Replace that file?", f"{printable(path)} already exists.", *answers))

    return question(suggestion(bench.draft.name))


def _write(bench: Bench, path: Path, data: bytes, again: Next) -> Transition | None:
    """None if it worked, or else the question of what to do about it."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
    except (OSError, UnicodeError) as error:
        reason = error.strerror if isinstance(error, OSError) else "this system cannot spell that name"
        return _complain(
            bench,
            "Not saved",
            f"Cannot write {printable(path)}: {reason}. Your maze is still here.",
            ("Choose another folder", lambda: push(Browse(bench, bench.folder, again))),
            ("Choose another name", again),
            ("Cancel", stay),
        )
    return None


def _complain(bench: Bench, title: str, detail: str, *answers: tuple[str, Next]) -> Transition:
    bench.app.speaker.play(Effect.MENU_DENY)
    return _ask(title, detail, *answers)


def _ask(title: str, detail: str, *answers: tuple[str, Next]) -> Transition:
    return push(Ask(title, detail, tuple((label, after_closing(then)) for label, then in answers)))


def after_closing(then: Next) -> Callable[[], Transition]:
    return lambda: closing(then())
