"""The one place that knows every scene: a destination goes in, and its scene comes out."""

from collections.abc import Callable
from typing import Any

from game.ui import transitions as to
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.scenes.ask import AskScene
from game.ui.scenes.ask_text import AskTextScene
from game.ui.scenes.game_over import GameOverScene
from game.ui.scenes.help import HelpScene
from game.ui.scenes.initials import InitialsScene
from game.ui.scenes.level import LevelScene
from game.ui.scenes.levels import LevelsScene
from game.ui.scenes.loading import LoadingScene
from game.ui.scenes.map import MapScene
from game.ui.scenes.menu import MainMenuScene
from game.ui.scenes.new_game import NewGameScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.remap import RemapScene
from game.ui.scenes.scores import ScoresScene
from game.ui.scenes.settings import AssistsScene, ControlSettingsScene, ScreenAndSoundScene, SettingsScene
from game.ui.scenes.victory import VictoryScene
from game.ui.scenes.watch import WatchScene
from game.ui.scenes.win import WinScene


def _level_or_loading(app: App, play: to.Play) -> Scene:
    return LevelScene(app, play) if play.session.job.is_done else LoadingScene(app, play)


PAGES: dict[to.Page, Callable[[App], Scene]] = {
    to.Page.MENU: MainMenuScene,
    to.Page.NEW_GAME: NewGameScene,
    to.Page.LEVELS: LevelsScene,
    to.Page.SETTINGS: SettingsScene,
    to.Page.CONTROL_SETTINGS: ControlSettingsScene,
    to.Page.SCREEN_AND_SOUND: ScreenAndSoundScene,
    to.Page.ASSISTS: AssistsScene,
    to.Page.REMAP: RemapScene,
    to.Page.HELP: HelpScene,
}
SCENES: dict[type, Callable[[App, Any], Scene]] = {
    to.Play: _level_or_loading,
    to.Pause: PauseScene,
    to.Map: MapScene,
    to.Win: WinScene,
    to.GameOver: GameOverScene,
    to.Victory: VictoryScene,
    to.Initials: InitialsScene,
    to.Scores: ScoresScene,
    to.Watch: WatchScene,
    to.Ask: AskScene,
    to.AskText: AskTextScene,
}


def _workshop_scenes() -> dict[type, Callable[[App, Any], Scene]]:
    """Imported on first use: with all the file formats, they would add a fifth to every launch."""
    from game.ui.scenes.workshop import WorkshopScene
    from game.ui.scenes.workshop_browse import BrowseScene
    from game.ui.scenes.workshop_menus import ChooseAlgorithmScene, ExportScene, WorkshopMenuScene
    from game.ui.scenes.workshop_new import NewMazeScene
    from game.ui.scenes.workshop_watch import WatchAlgorithmScene

    return {
        to.Workshop: WorkshopScene,
        to.WorkshopMenu: WorkshopMenuScene,
        to.NewMaze: NewMazeScene,
        to.ExportMaze: ExportScene,
        to.ChooseAlgorithm: ChooseAlgorithmScene,
        to.WatchAlgorithm: WatchAlgorithmScene,
        to.Browse: BrowseScene,
    }


def scene_for(app: App, destination: to.Destination) -> Scene:
    if isinstance(destination, to.Page):
        return PAGES[destination](app)
    kind = type(destination)
    return (SCENES if kind in SCENES else _workshop_scenes())[kind](app, destination)
