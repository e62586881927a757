"""Saving, exporting and opening, with the questions that they ask on the way.

Each question closes before the next opens, so the last answer returns to the scene that asked the first.
"""

import os
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.errors import InputError
from game.formats.files import is_same_file, printable, reason_for, write_atomically
from game.formats.level_file import EXTENSION, dump_level
from game.language import _, as_sentence
from game.maze_files.hints import AmbiguousError, Hints
from game.maze_files.maze_file import MazeFile
from game.maze_files.write.writers import Writer
from game.ui.navigation.destinations import Ask, AskText
from game.ui.navigation.transitions import Transition, closing, push
from game.ui.sound.effects import Effect
from game.ui.workshop.destinations import Browse, NewMaze, Remix
from game.ui.workshop.model.editor_state import EditorState
from game.ui.workshop.model.file_names import LONGEST_NAME, ON_SCREEN, file_name, suggestion

Next = Callable[[], Transition | None]
"""What to do after a question has been answered."""


def stay() -> None:
    """The `Next` that does nothing."""


def ask_if_unsaved(editor: EditorState, then: Next) -> Transition | None:
    """Do `then`, which discards the draft, after offering to save any unsaved work."""
    if not editor.draft.is_unsaved:
        return then()
    return _ask(
        _("Save your maze?"),
        _("“{name}” has work that is not saved.").format(
            name=editor.draft.level.title or printable(editor.draft.name)
        ),
        (_("Save"), lambda: save(editor, then)),
        (_("Don’t save"), then),
        (_("Cancel"), stay),
    )


def new_maze(editor: EditorState) -> Transition | None:
    return ask_if_unsaved(editor, lambda: push(NewMaze(editor)))


def remix(editor: EditorState) -> Transition | None:
    return ask_if_unsaved(editor, lambda: push(Remix(editor)))


def browse(editor: EditorState) -> Transition:
    return push(Browse(editor, editor.folder))


def open_path(editor: EditorState, path: Path) -> Transition | None:
    editor.cancel_task()
    path = path.absolute()
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises if access is denied)
        return push(Browse(editor, path))

    return ask_if_unsaved(editor, partial(_load, editor, path, {}))


def _load(editor: EditorState, path: Path, hints: Hints) -> Transition | None:
    """A file with several readings gets a question for each doubt, and the answers add up."""
    try:
        editor.load(path, hints)
    except InputError as error:
        if not (isinstance(error, AmbiguousError) and error.choices):
            return _report_failure(editor, _("Cannot open that"), str(error), (_("OK"), stay))
        readings = (
            (label[0].upper() + label[1:], partial(_load, editor, path, hints | more))
            for label, more in error.choices.items()
        )
        return _ask(_("How should it be read?"), as_sentence(error.cause), *readings, (_("Cancel"), stay))
    return None


def save(editor: EditorState, then: Next = stay) -> Transition | None:
    return _save_to(editor, then, editor.draft.path) if editor.draft.path else save_as(editor, then)


def save_as(editor: EditorState, then: Next = stay) -> Transition:
    return _ask_name(
        editor, _("Save as"), EXTENSION, partial(_save_to, editor, then), current=editor.draft.path
    )


def export(editor: EditorState, writer: Writer) -> Transition | None:
    draft, level = editor.draft, editor.draft.level
    try:
        data = writer.write(MazeFile(level.maze, level.start, (level.exit,), title=printable(draft.name)))
    except InputError as error:
        return _report_failure(editor, _("Cannot export that"), str(error), (_("OK"), stay))

    def write(path: Path) -> Transition | None:
        if failure := _write(editor, path, data, again=lambda: export(editor, writer)):
            return failure
        editor.message = _("Exported to {path}").format(path=printable(path))
        return None

    extension = writer.extensions[0]
    return _ask_name(editor, _("Export as {extension}").format(extension=extension), extension, write)


def rescue(editor: EditorState) -> None:
    """Save the draft after a crash. It goes to a new file, as there is no way to ask about replacing one."""
    if not editor.draft.is_unsaved:
        return
    try:
        data = editor.draft.as_file()
    except InputError:
        data = dump_level(editor.draft.level)
    for folder in (editor.default_folder, Path(tempfile.gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            handle, name = tempfile.mkstemp(EXTENSION, time.strftime("rescued-%Y%m%d-%H%M-"), folder)
            os.close(handle)
            write_atomically(Path(name), data)
            editor.notify(_("Your maze was saved to {path}").format(path=printable(name)))
            return


def _save_to(editor: EditorState, then: Next, path: Path, *, is_confirmed: bool = False) -> Transition | None:
    draft, elsewhere = editor.draft, (_("Choose another name"), partial(save_as, editor, then))
    if path == draft.path and not is_confirmed and _has_changed(path, draft.saved_data):
        detail = _("Another program has changed {name}. Saving would undo its changes.").format(
            name=printable(path.name)
        )
        replace = _("Replace it"), partial(_save_to, editor, then, path, is_confirmed=True)
        return _ask(_("Replace that file?"), detail, elsewhere, replace, (_("Cancel"), stay))
    try:
        data = draft.as_file()
    except InputError:
        draft.leave_file()
        detail = _("The file that you opened cannot take these edits, so it stays as it is.")
        return _report_failure(editor, _("Not saved"), detail, elsewhere, (_("Cancel"), stay))
    if failure := _write(editor, path, data, again=lambda: save_as(editor, then)):
        return failure
    draft.note_saved(path, data)
    message = _("Saved to {path}").format(path=printable(path))
    if then is stay:
        editor.message = message
    else:  # `then` may close the workshop, and its message with it
        editor.notify(message)
    return then()


def _has_changed(path: Path, data: bytes) -> bool:
    try:
        return path.stat().st_size != len(data) or path.read_bytes() != data
    except OSError:
        return False  # it is gone, or else the write will fail and say why


def _ask_name(
    editor: EditorState,
    title: str,
    extension: str,
    write: Callable[[Path], Transition | None],
    current: Path | None = None,
) -> Transition:
    def question(text: str) -> Transition:
        return push(AskText(title, ON_SCREEN, accept, text, any_character=True, max_length=LONGEST_NAME))

    def accept(text: str) -> Transition:
        path = editor.folder / file_name(text, extension)
        opened = editor.draft.opened
        if opened and is_same_file(path, opened.path) and not (opened.level_file and extension == EXTENSION):
            raise InputError(_("That is the file you opened, and this would not keep all of it."))
        if path == current or not os.path.lexists(path):
            return closing(write(path))
        answers = (_("Choose another name"), lambda: question(text)), (_("Replace it"), lambda: write(path))
        detail = _("{path} already exists.").format(path=printable(path))
        return closing(_ask(_("Replace that file?"), detail, *answers))

    draft = editor.draft
    return question(suggestion(draft.name if draft.path else draft.level.title or draft.name))


def _write(editor: EditorState, path: Path, data: bytes, again: Next) -> Transition | None:
    """Returns None on success. On failure, returns the transition to a question about what to do next."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
    except (OSError, UnicodeError) as error:
        reason = reason_for(error) if isinstance(error, OSError) else _("this system cannot store that name")
        return _report_failure(
            editor,
            _("Not saved"),
            _("Cannot write {path}: {reason}. Your maze is still here.").format(
                path=printable(path), reason=reason
            ),
            (_("Choose another folder"), lambda: push(Browse(editor, editor.folder, again))),
            (_("Choose another name"), again),
            (_("Cancel"), stay),
        )
    return None


def _report_failure(editor: EditorState, title: str, detail: str, *answers: tuple[str, Next]) -> Transition:
    editor.play_sound(Effect.MENU_DENY)
    return _ask(title, detail, *answers)


def _ask(title: str, detail: str, *answers: tuple[str, Next]) -> Transition:
    return push(Ask(title, detail, tuple((label, close_then(then)) for label, then in answers)))


def close_then(then: Next) -> Callable[[], Transition]:
    """For a menu entry or an answer: close its dialog, and then do `then`."""
    return lambda: closing(then())
