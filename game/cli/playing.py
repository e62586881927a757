"""What the subcommands that go straight into play have in common."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.campaigns.campaign import Campaign
from game.cli.window import opened_app, run_game
from game.errors import InputError
from game.formats.files import printable, save
from game.formats.replay_file import dump_replay
from game.rules.replay import Replay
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


def recorder_to(app: "App", path: Path | None) -> Callable[[Replay], None] | None:
    def record(path: Path, replay: Replay) -> None:
        try:
            save(path, dump_replay(replay))
        except InputError as error:
            app.notices.add(str(error))

    return partial(record, path) if path else None


def play_session(session_for: Callable[[Profile], Session], record_to: Path | None, verbose: bool) -> None:
    with opened_app(verbose) as app:
        from game.ui.navigation.destinations import Play

        session = session_for(app.profile)
        session.recorder = recorder_to(app, record_to)
        try:
            run_game(app, Play(session))
        finally:
            session.record()
