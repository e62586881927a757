"""What the workshop's scenes share: the draft, its checks, and the long task under way, if any."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from game.campaigns.campaign import Deal
from game.campaigns.custom import level_of, with_minotaur
from game.clock_seed import seed_from_clock
from game.errors import InputError
from game.formats.files import decode_text, read_bytes
from game.formats.json_text import find_document
from game.formats.level_file import load_level
from game.jobs import Job
from game.language import N_, _, as_sentence
from game.maze_files.hints import Hints
from game.maze_files.maze_file import MAX_FILE_BYTES, MazeFile
from game.maze_files.readers import read_playable
from game.rules.level import Level
from game.rules.limits import check_draft, check_level
from game.ui.sound.effects import Effect
from game.ui.workshop.model.checks import Checks
from game.ui.workshop.model.draft import Draft, Opened
from game.ui.workshop.model.maze_spec import MazeSpec
from game.ui.workshop.model.mending import mended
from game.ui.workshop.model.remix import remixed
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
        self.spec = MazeSpec(seed_from_clock(), has_corridors=True)  # the last one used
        self.draft = Draft(finish(self.spec.build()), _name_for(self.spec), spec=self.spec)
        self.message = ""  # shown until the next press
        self._checks = Checks(self.draft.level)
        self._task: Task | None = None

    @property
    def checks(self) -> Checks:
        if self._checks.level is not self.draft.level and not self._checks.follow(self.draft.level):
            self._checks = Checks(self.draft.level)
        return self._checks

    @property
    def task(self) -> Task | None:
        return self._task if self._task and not self._task.job.is_done else None

    def cancel_task(self) -> None:
        self._task = None

    def refuse(self, reason: str) -> None:
        """`reason` is worded as an InputError is, with no capital or full stop."""
        message = as_sentence(reason)
        if message != self.message:
            self.play_sound(Effect.MENU_DENY)
        self.message = message

    def edit(self, change: Callable[[Level], Level], *, same_stroke: bool = False) -> bool:
        """Returns whether that changed the draft. An InputError is shown as the reason why it did not."""
        level = self.draft.level
        try:
            return self.draft.change(mended(change(level), level), same_stroke=same_stroke)
        except InputError as error:
            self.refuse(str(error))
            return False

    def remix(self, dealing: Job[Deal]) -> None:
        def work() -> Work[None]:
            while not dealing.result:
                dealing.advance(0)
                yield
            self.draft = Draft(remixed(dealing.result.level), "remix")

        self._start(_("Dealing the level… Go back or right-click to stop."), work())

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
        try:
            found = read_playable(path, data, **hints)
        except InputError:
            if not (unfinished := _unfinished_level(data)):
                raise
            found = unfinished
        if isinstance(found, Level):
            self.draft, self.message = Draft(found, path.stem, opened=Opened(path, data)), ""
            return
        self.draft = Draft(_level_of(found), path.stem, opened=Opened(path))
        self.message = _("Assumed: {list}.").format(list="; ".join(found.assumed)) if found.assumed else ""
        if self.checks.steps > 0 and not self.draft.level.hunters:
            self._start(_(_PLACING), self._placing_minotaur(is_edit=False))

    def place_minotaur(self) -> None:
        if self.checks.missing:
            self.refuse(self.checks.missing)
        elif not self.draft.level.rules.has_exit:
            self.refuse(_("a fair Minotaur is placed on the way to the exit, and this level has none"))
        elif self.checks.steps > 0 and not self.checks.walled_off:
            self._start(_(_PLACING), self._placing_minotaur(is_edit=True))
        else:
            self.refuse(_("first open a way from the start to the exit and every key or lantern"))

    def _placing_minotaur(self, *, is_edit: bool) -> Work[None]:
        """Unless `is_edit`, this is part of opening a file, and leaves the draft with nothing to save."""
        draft = self.draft
        needed = tuple(hunter for hunter in draft.level.hunters if hunter.kind.is_goal)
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


def _unfinished_level(data: bytes) -> Level | None:
    """One that was saved before it had all it needs. Only the workshop opens it."""
    try:
        return load_level(find_document(decode_text(data).text).alone, check_draft)
    except InputError:
        return None


def _name_for(spec: MazeSpec) -> str:
    return f"maze-{spec.seed}"[:20]


def _level_of(found: MazeFile) -> Level:
    start, goals = found.ends()
    try:
        return level_of(found)
    except InputError:  # it has no route to the exit; open it anyway, so that the player can make one
        return check_level(Level(found.maze, start, goals[0]))
