"""What the workshop's scenes share: the draft, its checks, and the long task in hand."""

from dataclasses import dataclass, replace
from pathlib import Path

from game.campaigns.custom import bare_level, with_minotaur
from game.clock_seed import seed_from_clock
from game.errors import InputError
from game.formats.mazes.maze_file import MazeFile
from game.formats.mazes.playable import read_playable
from game.jobs import Job
from game.rules.level import Level
from game.rules.limits import check_level
from game.sessions.session import Session
from game.ui.navigation.destinations import Play
from game.ui.navigation.transitions import Transition, push
from game.ui.shell.app import App
from game.ui.sound.effects import Effect
from game.ui.workshop.model.checks import Checks
from game.ui.workshop.model.draft import Draft
from game.ui.workshop.model.maze_spec import MazeSpec
from game.work import Work, finish

_HEAD_START_SECONDS = 0.005  # most tasks end within it, and so never show as a wait


@dataclass(frozen=True)
class Task:
    title: str
    job: Job[None]


class EditorState:
    def __init__(self, app: App) -> None:
        self.app = app
        self.own_folder = self.folder = app.profile.folder.absolute() / "mazes"  # `folder` is where saves go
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
        message = f"{reason[0].upper()}{reason[1:]}."
        if message != self.message:
            self.app.speaker.play(Effect.MENU_DENY)
        self.message = message

    def play(self) -> Transition:
        session = Session.custom(self.app.profile, self.checks.deal())
        session.job.advance(_HEAD_START_SECONDS)
        return push(Play(session))

    def generate(self, spec: MazeSpec) -> None:
        def work() -> Work[None]:
            self.draft = Draft((yield from spec.build()), _name_for(spec), spec=spec)
            self.draft.kept = None  # a maze that somebody chose is work, even before it is edited

        self.spec = spec
        self._start("Building the maze", work())

    def clear(self, spec: MazeSpec) -> None:
        self.spec = spec
        self.draft = Draft(spec.empty_grid(), "my-maze")

    def load(self, path: Path) -> None:
        """Raises InputError, with the draft untouched, if the file is no maze that can be played."""
        found = read_playable(path)
        if isinstance(found, Level):
            self.draft, self.message = Draft(found, path.stem, path=path), ""
            return
        self.draft = Draft(_level_of(found), path.stem)
        self.message = f"Assumed: {'; '.join(found.assumed)}." if found.assumed else ""
        if self.checks.steps > 0:
            self._start("Placing a Minotaur", self._hunt(is_edit=False))

    def place_minotaur(self) -> None:
        if self.checks.steps > 0 and not self.checks.walled_off:
            self._start("Placing a Minotaur", self._hunt(is_edit=True))
        else:
            self.refuse("first open a way from the start to the exit and every key")

    def _hunt(self, *, is_edit: bool) -> Work[None]:
        draft = self.draft
        deal = yield from with_minotaur(replace(draft.level, hunters=()))
        if deal.level.hunters:
            draft.change(replace(draft.level, hunters=deal.level.hunters))
        if not is_edit:
            draft.kept = draft.level
        remark = deal.remark or "The Minotaur stands where you can get past it."
        self.message = f"{remark} {self.message}".strip()

    def _start(self, title: str, work: Work[None]) -> None:
        self._task = Task(title, Job(work))
        self._task.job.advance(_HEAD_START_SECONDS)


def _name_for(spec: MazeSpec) -> str:
    return f"maze-{spec.seed}"[:20]


def _level_of(found: MazeFile) -> Level:
    start, goals = found.ends()
    try:
        return bare_level(found.maze, start, goals)
    except InputError:  # it has no way through, and here is the place to dig one
        return check_level(Level(found.maze, start, goals[0]))
