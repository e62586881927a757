"""Opens a dropped file or a pasted line on top of whatever was on screen, which waits beneath."""

from pathlib import Path

from game.campaigns.custom import level_of, with_hunters
from game.errors import InputError
from game.formats.sharing.challenge_file import Challenge
from game.formats.sharing.kinds import Kind, kind_of_file
from game.formats.sharing.pack_file import Pack, PackLevel, dump_pack
from game.language import _, pgettext
from game.maze_files.readers import read_playable
from game.rules.level import Level
from game.rules.replay import Replay
from game.sessions.my_levels.challenges import rival_of
from game.sessions.my_levels.receiving import OnlyMazeError, Received, read_file, read_text
from game.sessions.sharing import name_of_level
from game.sessions.single_level import CustomSession
from game.storage.my_levels.files import keep_pack
from game.ui.navigation.destinations import Play, Watch, Workshop
from game.ui.navigation.sharing import ChallengePage, LevelPage, Open, PackPage, Wait
from game.ui.navigation.transitions import Destination, Transition, push
from game.ui.scenes.sharing.wait import WaitScene
from game.ui.shell.app import App
from game.work import Work


class OpenScene(WaitScene):
    name = "open"

    def __init__(self, app: App, opening: Open) -> None:
        super().__init__(app, Wait(pgettext("a file", "Opening"), _open(app, opening), _("Cannot open that")))


def _open(app: App, opening: Open) -> Work[Transition]:
    source, may_edit = opening.source, opening.may_edit
    if isinstance(source, str):
        return push((yield from _page_for(app, (yield from read_text(source)), None, may_edit)))
    if (kind := kind_of_file(source)) is Kind.OTHER:
        return push(_page_for_maze(app, source, may_edit))
    try:
        found = yield from read_file(source)
    except OnlyMazeError as error:
        app.notices.add(_("{cause}. Only its maze is opened.").format(cause=error))
        return push(_page_for_maze(app, source, may_edit))
    return push((yield from _page_for(app, found, source if kind is Kind.LEVEL else None, may_edit)))


def _page_for(app: App, found: Received, level_file: Path | None, may_edit: bool) -> Work[Destination]:
    match found:
        case Challenge():
            return ChallengePage((yield from rival_of(found)))
        case Replay():
            return Watch(found, name_of_level(found.level))
        case Pack():
            return PackPage(found, _keep(app, found))
        case PackLevel():
            return LevelPage(found, level_file, may_edit)


def _keep(app: App, pack: Pack) -> Path | None:
    """A pack that cannot be kept can still be played."""
    try:
        path = keep_pack(app.profile.folder, dump_pack(pack))
    except InputError as error:
        app.notices.add(str(error))
        return None
    app.notices.add(_("This pack is kept under My levels."))
    return path


def _page_for_maze(app: App, path: Path, may_edit: bool) -> Destination:
    """The workshop can ask how a maze should be read. Without it, the maze is played at once."""
    if may_edit:
        return Workshop(path)
    found = read_playable(path)
    if isinstance(found, Level):
        return LevelPage(PackLevel(found), path, may_edit)
    level = level_of(found)
    return Play(CustomSession(app.profile, with_hunters(level), unproven=level))
