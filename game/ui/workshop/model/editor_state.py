"""What the workshop's scenes share: the draft, its checks, and the long task under way, if any."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from game.campaigns.custom import level_of, with_minotaur
from game.clock_seed import seed_from_clock
from game.errors import InputError
from game.formats.files import read_bytes
from game.jobs import Job
from game.language import N_, _
from game.maze_files.hints import Hints
from game.maze_files.maze_file import MAX_FILE_BYTES, MazeFile
from game.maze_files.readers import read_playable
from game.rules.level import Level
from game.rules.limits import check_level
from game.ui.sound.effects import Effect
from game.ui.workshop.model.checks import Checks
from game.ui.workshop.model.draft import Draft, Opened
from game.ui.workshop.model.maze_spec import MazeSpec
from game.ui.workshop.model.mending import GOAL_OF_HUNTER
from game.work import Work, finish

_PLACING = N_("Placing a Minotaur… Go back or right-click to stop.")
HEAD_START_SECONDS = 0.005  # most tasks end within this, and so never show a waiting message


@dataclass(frozen=True)
class Task:
    message: str
    job: Job[None]


class EditorState:
    def __init__(
        self, default_folder: Path, play_sound: Callable[[Effect], None], notify: Callable[[str], None]
    ) -> None:
        """`notify` shows a notice that, unlike `message`, stays on screen after the workshop closes."""
        self.play_sound, self.notify = play_sound, notify
        self.default_folder = default_folder
        self.folder = default_folder  # where new files go
        self.spec = MazeSpec(seed_from_clock())  # the last one used
        self.draft = Draft(finish(self.spec.build()), _name_for(self.spec), spec=self.spec)
        self.message = ""  # shown until the next press
        self._checks = Checks(self.draft.level)
        self._task: Task | None = None

    @property
    def checks(self) -> Checks:
        if self._checks.level is not self.draft.level:
            self._checks = Checks(self.draft.level)
        return self._checks

    @property
    def task(self) -> Task | None:
        return self._task if self._task and not self._task.job.is_done else None

    def cancel_task(self) -> None:
        self._task = None

    def refuse(self, reason: str) -> None:
        """`reason` is worded as an InputError is, with no capital or full stop."""
        message = f"{reason[0].upper()}{reason[1:]}."
        if message != self.message:
            self.play_sound(Effect.MENU_DENY)
        self.message = message

    def generate(self, spec: MazeSpec) -> None:
        def work() -> Work[None]:
            self.draft = Draft((yield from spec.build()), _name_for(spec), spec=spec)
            self.draft.saved_level = None  # a maze generated on request counts as unsaved work

        self.spec = spec
        self._start(_("Building the maze… Go back or right-click to stop."), work())

    def clear(self, spec: MazeSpec) -> None:
        """Begin a new draft on an empty grid."""
        self.spec = spec
        self.draft = Draft(spec.empty_grid(), "my-maze")

    def load(self, path: Path, hints: Hints) -> None:
        """Raises InputError, with the draft untouched, if the file is no maze that can be played."""
        data = read_bytes(path, MAX_FILE_BYTES)
        found = read_playable(path, data, **hints)
        if isinstance(found, Level):
            self.draft, self.message = Draft(found, path.stem, opened=Opened(path, data)), ""
            return
        self.draft = Draft(_level_of(found), path.stem, opened=Opened(path))
        self.message = _("Assumed: {list}.").format(list="; ".join(found.assumed)) if found.assumed else ""
        if self.checks.steps > 0 and not self.draft.level.hunters:
            self._start(_(_PLACING), self._placing_minotaur(is_edit=False))

    def place_minotaur(self) -> None:
        if self.draft.level.halves:
            self.refuse(_("an arena cannot be won, so no Minotaur can be proven fair in it"))
        elif self.checks.steps > 0 and not self.checks.walled_off:
            self._start(_(_PLACING), self._placing_minotaur(is_edit=True))
        else:
            self.refuse(_("first open a way from the start to the exit and every key or lantern"))

    def _placing_minotaur(self, *, is_edit: bool) -> Work[None]:
        """Unless `is_edit`, this is part of opening a file, and leaves the draft with nothing to save."""
        draft = self.draft
        needed = tuple(hunter for hunter in draft.level.hunters if hunter.kind in GOAL_OF_HUNTER)
        deal = yield from with_minotaur(replace(draft.level, hunters=needed))
        if deal.level.hunters != needed:
            draft.change(replace(draft.level, hunters=deal.level.hunters))
        if not is_edit:
            draft.saved_level = draft.level
        remark = deal.remark or _("The Minotaur stands where you can get past it.")
        self.message = f"{remark} {self.message}".strip()

    def _start(self, message: str, work: Work[None]) -> None:
        self._task = Task(message, Job(work))
        self._task.job.advance(HEAD_START_SECONDS)


def _name_for(spec: MazeSpec) -> str:
    return f"maze-{spec.seed}"[:20]


def _level_of(found: MazeFile) -> Level:
    start, goals = found.ends()
    try:
        return level_of(found)
    except InputError:  # it has no route to the exit; open it anyway, so that the player can make one
        return check_level(Level(found.maze, start, goals[0]))
