"""What the subcommands that go straight into play have in common."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from game.campaigns.campaign import Campaign
from game.cli.window import opened_app, run_game
from game.errors import InputError
from game.formats.files import printable
from game.sessions.recorder import Recorder
from game.sessions.session import Session
from game.storage.folder import check_not_player_data
from game.storage.profile import Profile

if TYPE_CHECKING:
    from game.ui.shell.app import App


def check_edition(campaign: Campaign, edition: int | None) -> None:
    if edition not in (None, campaign.edition):
        raise InputError(
            f"this Labyrun has edition {campaign.edition} of {campaign.title}, not {edition}, "
            "so the seed would give another maze. Leave out --edition to play that one."
        )


def check_record(path: Path | None) -> None:
    """Better to hear now than after a good run."""
    if not path:
        return
    check_not_player_data(path)
    if path.is_dir():
        raise InputError(f"cannot record to {printable(path)}: it is a folder")
    if not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise InputError(f"cannot record to {printable(path)}: its folder is missing or read-only")


@contextmanager
def recording(app: "App", path: Path | None) -> Iterator[Callable[[Session], None]]:
    """Gives what to call with each session. However the game ends, the latest attempt is written."""
    recorder = Recorder(path, app.notices.add) if path else None

    def follow(session: Session) -> None:
        session.recorder = recorder

    try:
        yield follow
    finally:
        if recorder:
            recorder.write()


def play_session(session_for: Callable[[Profile], Session], record_to: Path | None, verbose: bool) -> None:
    with opened_app(verbose) as app, recording(app, record_to) as follow:
        from game.ui.navigation.destinations import Play

        session = session_for(app.profile)
        follow(session)
        run_game(app, Play(session))
