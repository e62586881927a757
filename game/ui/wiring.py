"""The one place that knows every scene: a destination goes in, and its scene comes out.

Each table imports its scenes when it is first searched, so that a launch loads only the main menu.
"""

from collections.abc import Callable, Mapping

from game.ui.navigation import destinations as to
from game.ui.navigation import runs
from game.ui.navigation.transitions import Destination
from game.ui.shell.app import App
from game.ui.shell.scene import Scene

SceneTable = Mapping[to.Page | type[Destination], Callable[..., Scene]]


def scene_for(app: App, destination: Destination) -> Scene:
    if isinstance(destination, to.Page):
        return _scene_class(destination)(app)
    if isinstance(destination, to.Play | to.Pause) and destination.session.seats > 1:
        return _party()[type(destination)](app, destination)
    return _scene_class(type(destination))(app, destination)


def _scene_class(key: to.Page | type[Destination]) -> Callable[..., Scene]:
    for table in SCENE_TABLES:
        if found := table().get(key):
            return found
    raise LookupError(f"no scene is wired to {key}")


def _main_menu() -> SceneTable:
    from game.ui.scenes.main_menu import scene as main_menu

    return {to.Page.MENU: main_menu.MainMenuScene}


def _game() -> SceneTable:
    from game.ui.scenes.bestiary import scene as bestiary
    from game.ui.scenes.between_levels import scene as between_levels
    from game.ui.scenes.dialogs import ask, initials
    from game.ui.scenes.ending import card as climb
    from game.ui.scenes.ending import scene as ending
    from game.ui.scenes.help import scene as help
    from game.ui.scenes.level_map import scene as levels
    from game.ui.scenes.looks import scene as looks
    from game.ui.scenes.main_menu import enter_seed, new_game, saved_games, scores
    from game.ui.scenes.opening import scene as opening
    from game.ui.scenes.party import champion, highlight, lobby, options, standings
    from game.ui.scenes.pick import scene as pick
    from game.ui.scenes.play import (
        campaign_won,
        game_over,
        level,
        level_won,
        loading,
        map,
        pause,
        watch,
        whats_new,
    )
    from game.ui.scenes.run import charms, history, start, summary
    from game.ui.scenes.rush import arenas, daily, result
    from game.ui.scenes.rush import scores as rush_scores
    from game.ui.scenes.settings import remap
    from game.ui.scenes.settings import scene as settings

    return {
        to.Loading: loading.LoadingScene,
        to.News: whats_new.NewsScene,
        to.Opening: opening.OpeningScene,
        to.Shaft: between_levels.ShaftScene,
        to.PickCharm: pick.PickScene,
        runs.NewRun: start.NewRunScene,
        runs.RunSummary: summary.RunSummaryScene,
        to.Page.CHARMS: charms.CharmsScene,
        to.Page.PAST_RUNS: history.PastRunsScene,
        to.Play: level.LevelScene,
        to.Pause: pause.PauseScene,
        to.Map: map.MapScene,
        to.Win: level_won.WinScene,
        to.GameOver: game_over.GameOverScene,
        to.Victory: campaign_won.VictoryScene,
        to.Climb: climb.ClimbCardScene,
        to.Finale: ending.EndingScene,
        to.Watch: watch.WatchScene,
        to.Page.RUSH: arenas.RushScene,
        to.Page.DAILY_RUSH: daily.DailyRushScene,
        to.RushOver: result.RushResultScene,
        to.RushScores: rush_scores.RushScoresScene,
        to.Page.NEW_GAME: new_game.NewGameScene,
        to.Page.SAVED_GAMES: saved_games.SavedGamesScene,
        to.Page.LEVELS: levels.LevelsScene,
        to.Page.LOOKS: looks.LooksScene,
        to.Page.BESTIARY: bestiary.BestiaryScene,
        to.Page.ENTER_SEED: enter_seed.EnterSeedScene,
        to.Page.SETTINGS: settings.SettingsScene,
        to.Page.CONTROL_SETTINGS: settings.ControlSettingsScene,
        to.Page.SCREEN_AND_SOUND: settings.ScreenAndSoundScene,
        to.Page.ASSISTS: settings.AssistsScene,
        to.Page.REMAP: remap.RemapScene,
        to.Help: help.HelpScene,
        to.Scores: scores.ScoresScene,
        to.Initials: initials.InitialsScene,
        to.Ask: ask.AskScene,
        to.AskText: ask.AskTextScene,
        to.Lobby: lobby.LobbyScene,
        to.PartyOptions: options.OptionsScene,
        to.Highlight: highlight.HighlightScene,
        to.Standings: standings.StandingsScene,
        to.Champion: champion.ChampionScene,
    }


def _party() -> SceneTable:
    """In place of the solo scenes of the same names, when a session has several seats."""
    from game.ui.scenes.party import level, pause

    return {to.Play: level.PartyLevelScene, to.Pause: pause.PartyPauseScene}


def _sharing() -> SceneTable:
    from game.ui.navigation import sharing as within
    from game.ui.scenes.sharing import (
        challenge,
        clip,
        level_page,
        my_levels,
        opening,
        pack,
        pack_editor,
        results,
        share,
        wait,
    )

    return {
        within.Wait: wait.WaitScene,
        within.Open: opening.OpenScene,
        within.Share: share.ShareScene,
        within.Clip: clip.ClipScene,
        within.MyLevels: my_levels.MyLevelsScene,
        within.LevelPage: level_page.LevelPageScene,
        within.PackPage: pack.PackScene,
        within.EditPack: pack_editor.PackEditorScene,
        within.ChallengePage: challenge.ChallengeScene,
        within.LevelOver: results.MedalScene,
        within.Verdict: challenge.VerdictScene,
    }


def _workshop() -> SceneTable:
    from game.ui.workshop import destinations as within
    from game.ui.workshop.scenes import browse, charms, details, editor, menus, new_maze, remix, watch

    return {
        to.Workshop: editor.WorkshopScene,
        within.WorkshopMenu: menus.WorkshopMenuScene,
        within.ExportMaze: menus.ExportScene,
        within.ChooseAlgorithm: menus.ChooseAlgorithmScene,
        within.NewMaze: new_maze.NewMazeScene,
        within.Remix: remix.RemixScene,
        within.Details: details.DetailsScene,
        within.SpeedsAndRules: details.SpeedsAndRulesScene,
        within.Medals: details.MedalsScene,
        within.AdjustThing: details.AdjustThingScene,
        within.ChooseCharms: charms.CharmsScene,
        within.WatchAlgorithm: watch.WatchAlgorithmScene,
        within.Browse: browse.BrowseScene,
    }


def _bot() -> SceneTable:
    from game.ui.scenes.bot import scene as bot

    return {to.WatchBot: bot.BotScene}


SCENE_TABLES = (_main_menu, _game, _sharing, _workshop, _bot)  # searched in this order
