"""The destinations round a player's own levels, and round what is sent and received."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.message import Message
from game.ui.navigation.transitions import Destination, Transition

if TYPE_CHECKING:  # the menu's first frame needs none of these
    from game.formats.sharing.challenge_file import Contest
    from game.formats.sharing.pack_file import Pack, PackLevel
    from game.rules.level import Level
    from game.rules.replay import Replay
    from game.sessions.my_levels.challenges import ChallengeSession, Rival
    from game.sessions.results import LevelResult
    from game.sessions.session import Session
    from game.work import Work


class Wait(Destination, Message):
    """Work that the player watches, and may call off. It may yield the share of it that is done.

    The transition that it returns is made once the wait has closed. An InputError is shown under `failure`.
    """

    title: str
    work: Work[Transition | None]
    failure: str


class Open(Destination, Message):
    """Whatever a file holds, or a pasted text."""

    source: Path | str
    # Not on top of a workshop, as quitting asks about one draft, nor of a level, whose seats it could change.
    may_edit: bool = True


class Share(Destination, Message):
    replay: Replay
    assisted: bool = False
    lines: Sequence[str] = ()  # that name its seed
    is_result: bool = True  # and not a run that is still going on
    contest: Contest | None = None  # of the challenge that it answers


class Clip(Destination, Message):
    """Choosing a part of a replay for a GIF."""

    replay: Replay
    tick: int  # that the viewer had reached


class MyLevels(Destination, Message):
    pick: Callable[[PackLevel], Transition] | None = None  # if it is open only to choose a level
    taken: tuple[Level, ...] = ()  # and so not offered again


class LevelPage(Destination, Message):
    chosen: PackLevel
    path: Path | None = None  # of its level file
    may_edit: bool = True


class PackPage(Destination, Message):
    pack: Pack | None = None  # None is the Trials
    path: Path | None = None  # under My levels
    starts: bool = False  # straight into a level
    place: int | None = None  # of that level; None is the first not yet won
    calm: bool = False
    on_begin: Callable[[Session], None] | None = None


class EditPack(Destination, Message):
    pack: Pack | None = None  # None is a new one
    path: Path | None = None


class ChallengePage(Destination, Message):
    rival: Rival


class LevelOver(Destination, Message):
    session: Session
    result: LevelResult


class Verdict(Destination, Message):
    session: ChallengeSession
    result: LevelResult
