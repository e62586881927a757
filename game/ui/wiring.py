"""The one place that knows every scene: a destination goes in, and its scene comes out.

Scenes are named rather than imported, so that launching loads only the menu.
"""

from collections.abc import Callable
from importlib import import_module

from game.ui.shell import navigation as to
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

LOADING = "scenes.play.loading.LoadingScene"
SCENES: dict[to.Page | type, str] = {
    to.Page.MENU: "scenes.menus.main_menu.MainMenuScene",
    to.Page.NEW_GAME: "scenes.menus.new_game.NewGameScene",
    to.Page.LEVELS: "scenes.menus.levels.LevelsScene",
    to.Page.SETTINGS: "scenes.menus.settings.SettingsScene",
    to.Page.CONTROL_SETTINGS: "scenes.menus.settings.ControlSettingsScene",
    to.Page.SCREEN_AND_SOUND: "scenes.menus.settings.ScreenAndSoundScene",
    to.Page.ASSISTS: "scenes.menus.settings.AssistsScene",
    to.Page.REMAP: "scenes.menus.remap.RemapScene",
    to.Page.HELP: "scenes.menus.help.HelpScene",
    to.Play: "scenes.play.level.LevelScene",
    to.Pause: "scenes.play.pause.PauseScene",
    to.Map: "scenes.play.map.MapScene",
    to.Win: "scenes.play.win.WinScene",
    to.GameOver: "scenes.play.game_over.GameOverScene",
    to.Victory: "scenes.play.victory.VictoryScene",
    to.Initials: "scenes.dialogs.initials.InitialsScene",
    to.Scores: "scenes.menus.scores.ScoresScene",
    to.Watch: "scenes.play.watch.WatchScene",
    to.Ask: "scenes.dialogs.ask.AskScene",
    to.AskText: "scenes.dialogs.ask_text.AskTextScene",
    to.Workshop: "workshop.scenes.editor.WorkshopScene",
    to.WorkshopMenu: "workshop.scenes.menus.WorkshopMenuScene",
    to.ExportMaze: "workshop.scenes.menus.ExportScene",
    to.ChooseAlgorithm: "workshop.scenes.menus.ChooseAlgorithmScene",
    to.NewMaze: "workshop.scenes.new_maze.NewMazeScene",
    to.WatchAlgorithm: "workshop.scenes.watch.WatchAlgorithmScene",
    to.Browse: "workshop.scenes.browse.BrowseScene",
}


def scene_for(app: App, destination: to.Destination) -> Scene:
    if isinstance(destination, to.Page):
        return scene_class(SCENES[destination])(app)
    is_undealt = isinstance(destination, to.Play) and not destination.session.job.is_done
    return scene_class(LOADING if is_undealt else SCENES[type(destination)])(app, destination)


def scene_class(name: str) -> Callable[..., Scene]:
    module, _, class_name = name.rpartition(".")
    found: Callable[..., Scene] = getattr(import_module(f"game.ui.{module}"), class_name)
    return found
