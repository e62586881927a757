"""A bot's Python file: running it afresh, reading what its `move` returns, and showing its errors."""

import inspect
import random
import sys
from collections.abc import Callable
from itertools import dropwhile
from pathlib import Path
from traceback import FrameSummary, StackSummary, TracebackException, extract_stack
from types import FrameType, ModuleType
from typing import Any

import game
from game.errors import InputError
from game.matches.match import Match, Move, as_move

_GAME_FOLDER = Path(game.__file__).parent


class ContractError(Exception):
    """The file is not a bot, or its answer is not a move. No line of it failed, so there is no traceback."""


class BotFile:
    def __init__(self, path: Path) -> None:
        """As under `python FILE`, the modules beside it can be imported. Only for a process of its own."""
        self._path = path
        self._kept_modules = {name.partition(".")[0] for name in sys.modules}
        sys.path.insert(0, str(path.parent))
        sys.argv = [str(path)]

    def load(self, seed: int) -> None:
        """Its globals and its siblings' start afresh, so a result does not depend on the seeds before."""
        self._forget_siblings()
        random.seed(seed)
        module = ModuleType("__bot__" if self._path.stem in sys.modules else self._path.stem)
        module.__file__ = str(self._path)
        sys.modules[module.__name__] = module  # dataclasses and pickle look for it there
        exec(compile(self._path.read_bytes(), self._path, "exec", dont_inherit=True), vars(module))
        if not _takes_a_match(vars(module).get("move")):
            raise ContractError(
                f"{self._path.name} needs a function `def move(match):` that returns a direction"
            )
        self._move: Callable[[Match], object] = module.move

    def move(self, match: Match) -> Move:
        answer = self._move(match)
        try:
            return as_move(answer)
        except InputError as error:
            raise ContractError(f"What move() returned: {error}") from None

    def _forget_siblings(self) -> None:
        """Installed libraries stay loaded, even from a virtual environment in the same folder."""
        for name, module in list(sys.modules.items()):
            package, file = name.partition(".")[0], inspect.getattr_static(module, "__file__", None)
            beside = self._path.parent / package
            is_beside = Path(f"{beside}.py").is_file() or beside.is_dir()
            is_sibling = is_beside and (not file or str(file).startswith(str(beside)))
            if file == str(self._path) or (is_sibling and package not in self._kept_modules):
                del sys.modules[name]


def _takes_a_match(move: Any) -> bool:
    try:
        inspect.signature(move).bind("match")
    except TypeError:
        return False
    return True


def error_text(error: BaseException) -> str:
    """Python's own report, without the game's frames."""
    if isinstance(error, ContractError):
        return f"{error}\n"
    report = TracebackException.from_exception(error)
    for each in (chained := [report]):
        each.stack = _bots_frames(each.stack)
        chained += filter(None, (each.__cause__, each.__context__, *(each.exceptions or ())))
    return "".join(report.format())


def stack_text(frame: FrameType) -> str:
    """Where a bot is that has not returned."""
    called_by_us = dropwhile(lambda each: not _is_ours(each), extract_stack(frame))
    return "".join(_bots_frames(list(called_by_us)).format())


def _bots_frames(frames: list[FrameSummary]) -> StackSummary:
    return StackSummary.from_list([frame for frame in frames if not _is_ours(frame)])


def _is_ours(frame: FrameSummary) -> bool:
    return Path(frame.filename).is_relative_to(_GAME_FOLDER)
