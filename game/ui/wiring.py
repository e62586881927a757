"""The one place that knows every scene: a destination goes in, and its scene comes out.

Scenes are named rather than imported, so that launching loads only the menu.
"""

from collections.abc import Callable
from importlib import import_module

from game.ui import transitions as to
from game.ui.app import App
from game.ui.scene import Scene

LOADING = "loading.LoadingScene"
SCENES: dict[to.Page | type, str] = {
    to.Page.MENU: "menu.MainMenuScene",
    to.Page.NEW_GAME: "new_game.NewGameScene",
    to.Page.LEVELS: "levels.LevelsScene",
    to.Page.SETTINGS: "settings.SettingsScene",
    to.Page.CONTROL_SETTINGS: "settings.ControlSettingsScene",
    to.Page.SCREEN_AND_SOUND: "settings.ScreenAndSoundScene",
    to.Page.ASSISTS: "settings.AssistsScene",
    to.Page.REMAP: "remap.RemapScene",
    to.Page.HELP: "help.HelpScene",
    to.Play: "level.LevelScene",
    to.Pause: "pause.PauseScene",
    to.Map: "map.MapScene",
    to.Win: "win.WinScene",
    to.GameOver: "game_over.GameOverScene",
    to.Victory: "victory.VictoryScene",
    to.Initials: "initials.InitialsScene",
    to.Scores: "scores.ScoresScene",
    to.Watch: "watch.WatchScene",
    to.Ask: "ask.AskScene",
    to.AskText: "ask_text.AskTextScene",
    to.Workshop: "workshop.WorkshopScene",
    to.WorkshopMenu: "workshop_menus.WorkshopMenuScene",
    to.ExportMaze: "workshop_menus.ExportScene",
    to.ChooseAlgorithm: "workshop_menus.ChooseAlgorithmScene",
    to.NewMaze: "workshop_new.NewMazeScene",
    to.WatchAlgorithm: "workshop_watch.WatchAlgorithmScene",
    to.Browse: "workshop_browse.BrowseScene",
}


def scene_for(app: App, destination: to.Destination) -> Scene:
    if isinstance(destination, to.Page):
        return scene_class(SCENES[destination])(app)
    is_undealt = isinstance(destination, to.Play) and not destination.session.job.is_done
    return scene_class(LOADING if is_undealt else SCENES[type(destination)])(app, destination)


def scene_class(name: str) -> Callable[..., Scene]:
    module, _, class_name = name.partition(".")
    found: Callable[..., Scene] = getattr(import_module(f"game.ui.scenes.{module}"), class_name)
    return found
