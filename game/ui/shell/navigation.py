"""Where a scene can send the player. `wiring` says which scene each destination is.

Scenes form a stack. A transition closes some from the top, and may then open another.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.rules.level import Difficulty
from game.rules.replay import Replay, Run
from game.sessions.session import Result, Session
from game.storage.profile import Profile
from game.storage.progress import Progress

if TYPE_CHECKING:  # these make transitions themselves
    from game.ui.workshop.model.editor_state import EditorState
    from game.ui.workshop.view.watchers import Watcher


class Page(Enum):
    """The destinations that need no particulars."""

    MENU = auto()
    NEW_GAME = auto()
    LEVELS = auto()
    SETTINGS = auto()
    CONTROL_SETTINGS = auto()
    SCREEN_AND_SOUND = auto()
    ASSISTS = auto()
    REMAP = auto()
    HELP = auto()


class Play(NamedTuple):
    session: Session
    again: bool = False  # the player has just seen this level


class Pause(NamedTuple):
    session: Session
    run: Run


class Map(NamedTuple):
    run: Run
    explored: bytes | None  # a byte a cell, in a dark level


class Win(NamedTuple):
    session: Session
    result: Result


class GameOver(NamedTuple):
    session: Session
    final: Progress


class Victory(NamedTuple):
    session: Session


class Initials(NamedTuple):
    final: Progress
    then: Destination


class Scores(NamedTuple):
    difficulty: Difficulty
    run: str = ""  # the line to point out


class Watch(NamedTuple):
    replay: Replay
    title: str


class Workshop(NamedTuple):
    path: Path | None = None


class WorkshopMenu(NamedTuple):
    editor: EditorState


class NewMaze(NamedTuple):
    editor: EditorState


class ExportMaze(NamedTuple):
    editor: EditorState


class ChooseAlgorithm(NamedTuple):
    editor: EditorState


class WatchAlgorithm(NamedTuple):
    editor: EditorState
    start: Callable[[], Watcher]  # called afresh for each showing


class Browse(NamedTuple):
    """Pick a file to open, or with `after_folder` the folder to save in."""

    editor: EditorState
    folder: Path
    after_folder: Callable[[], Transition | None] | None = None


class Ask(NamedTuple):
    """A question. Each answer's transition is made with the question still on top of the stack."""

    title: str
    detail: str
    answers: tuple[tuple[str, Callable[[], Transition]], ...]


class AskText(NamedTuple):
    """A line to type, on the keyboard or on screen. `accept` raises InputError to refuse it."""

    title: str
    characters: str  # those on screen
    accept: Callable[[str], Transition]
    text: str = ""
    any_character: bool = False  # whether a keyboard may type others
    max_length: int = 40


Destination = (
    Page
    | Play
    | Pause
    | Map
    | Win
    | GameOver
    | Victory
    | Initials
    | Scores
    | Watch
    | Workshop
    | WorkshopMenu
    | NewMaze
    | ExportMaze
    | ChooseAlgorithm
    | WatchAlgorithm
    | Browse
    | Ask
    | AskText
)


class Transition(NamedTuple):
    close: int = 0
    open: Destination | None = None
    quits: bool = False


BACK = Transition(close=1)
QUIT = Transition(quits=True)


def push(destination: Destination) -> Transition:
    return Transition(0, destination)


def swap(destination: Destination, scenes: int = 1) -> Transition:
    return Transition(scenes, destination)


def closing(then: Transition | None) -> Transition:
    """Close the top scene, and then make a transition that was meant for the one below."""
    return then._replace(close=then.close + 1) if then else BACK


def with_initials(profile: Profile, final: Progress, then: Destination) -> Destination:
    """By way of the initials, if this run is among the high scores."""
    table = profile.records.value.table(final.origin.difficulty)
    return Initials(final, then) if any(line.run == final.run for line in table) else then


def back(scenes: int) -> Transition:
    return Transition(scenes)
