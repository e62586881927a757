"""The settings pages. Every change applies at once and is remembered."""

from dataclasses import replace

from game.language import LANGUAGES, N_, _, percent_text, spoken
from game.storage.settings import RANGES
from game.ui.navigation.destinations import Page
from game.ui.navigation.transitions import BACK
from game.ui.scenes.menu_entries import link
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene
from game.ui.widgets.menu import Entry, cycled

_WINDOW_SIZES = (
    *((height * 4 // 3, height) for height in (480, 600, 768)),
    *((height * 16 // 9, height) for height in (720, 900, 1080, 1440, 2160)),
)
_NOTES = {  # by setting
    "keep_running": N_("Stop when you let go, or run on until a wall stops you, as in the arcades."),
    "dead_zone_percent": N_("Raise this if the flame creeps while you leave the stick alone."),
    "fullscreen": N_("F11 or Alt+Enter does this anywhere."),
    "vsync": N_("Keeps the picture from tearing as it scrolls."),
    "speed_percent": N_("Everything slows down together."),
    "endless_lives": N_("No catch or restart costs a life."),
    "calm": N_("No hunters, from the next attempt. Restarting for it is free."),
    "route_hint": N_("Arrows lead to what you need next: moths, a lantern, a key or the exit."),
    "ghost": N_("Race your quickest run on a maze that you have won before."),
    "reduced_motion": N_("No shake, waves, bursts, pulsing or fades."),
    "high_contrast": N_("White walls on black, with no glow or pattern."),
}
_ROUTES = {  # by `enemy_routes` and `whole_routes`
    (False, False): (N_("Off"), N_("Nothing shows where a hunter will run.")),
    # Translators: show only a near hunter's route.
    (True, False): (N_("Near"), N_("Red arrows show a near hunter's next few steps.")),
    # Translators: show all of each hunter's route.
    (True, True): (N_("Whole"), N_("Dots show all of each hunter's route, and a wave shows its search.")),
}


class SettingsScene(MenuScene):
    name = "settings"
    title = N_("Settings")
    width = 560

    def entries(self) -> list[Entry]:
        return [
            link(_("Controls"), Page.CONTROL_SETTINGS),
            link(_("Screen and sound"), Page.SCREEN_AND_SOUND),
            link(_("Assists"), Page.ASSISTS),
            _language(self.app),
            _switch(self.app, _("Larger text"), "larger_text"),
            Entry(_("Back"), lambda: BACK),
        ]


class ControlSettingsScene(MenuScene):
    name = "controls"
    title = N_("Controls")
    width = 660

    def entries(self) -> list[Entry]:
        app, note = self.app, _("The arrows, Enter and Esc, and a pad's A and B, always work in menus.")
        return [
            link(_("Remap keys and buttons"), Page.REMAP, note=note),
            _switch(app, _("Movement"), "keep_running", (_("Hold to move"), _("Keep running"))),
            _slider(app, _("Stick dead zone"), "dead_zone_percent", step=5),
            _switch(app, _("Rumble"), "rumble"),
        ]


class ScreenAndSoundScene(MenuScene):
    name = "screen-and-sound"
    title = N_("Screen and sound")
    width = 660

    def entries(self) -> list[Entry]:
        app, (width, height) = self.app, self.app.window.size
        size, vsync = f"{width} × {height}", _switch(app, _("Vsync"), "vsync")
        if app.settings.vsync and not app.window.has_vsync:
            vsync = replace(vsync, note=_("Not in use: no graphics card here is quick enough."))
        return [
            _switch(app, _("Fullscreen"), "fullscreen"),
            Entry(_("Window size"), adjust=self._resize, value=size, note=_("Or drag the window's edge.")),
            vsync,
            _slider(app, _("Music"), "music_percent"),
            _slider(app, _("Effects"), "effects_percent"),
            _switch(app, _("Mute"), "muted"),
        ]

    def _resize(self, by: int) -> None:
        window, desktop = self.app.window, self.app.window.desktop_size
        fitting = [size for size in _WINDOW_SIZES if size[0] <= desktop[0] and size[1] <= desktop[1]]
        width, height = cycled(sorted({*fitting, window.size}), window.size, by)
        self.app.change_settings(fullscreen=False, window_width=width, window_height=height)
        window.resize((width, height))


class AssistsScene(MenuScene):
    name = "assists"
    title = N_("Assists")
    width = 660

    def entries(self) -> list[Entry]:
        app, marked = self.app, _("Records are marked as assisted.")
        assists = (
            _slider(app, _("Game speed"), "speed_percent"),
            _switch(app, _("Endless lives"), "endless_lives"),
            _switch(app, _("Calm mode"), "calm"),
            _switch(app, _("Route hint"), "route_hint"),
        )
        return [
            *(replace(entry, note=f"{entry.note} {marked}") for entry in assists),
            _routes(app),
            _switch(app, _("Ghost"), "ghost"),
            _switch(app, _("Reduced motion"), "reduced_motion"),
            _switch(app, _("High contrast"), "high_contrast"),
        ]


def _note(setting: str) -> str:
    return _(_NOTES[setting]) if setting in _NOTES else ""


def _switch(app: App, label: str, setting: str, words: tuple[str, str] | None = None) -> Entry:
    is_on: bool = getattr(app.settings, setting)
    value, note = (words or (_("Off"), _("On")))[is_on], _note(setting)
    return Entry(label, adjust=lambda by: app.change_settings(**{setting: not is_on}), value=value, note=note)


def _language(app: App) -> Entry:
    def adjust(by: int) -> None:
        app.change_settings(language=cycled(list(LANGUAGES), spoken(), by))

    note = _("The translations were made by an AI model, and no person has reviewed them.")
    return Entry(_("Language"), adjust=adjust, value=LANGUAGES[spoken()].name, note=note)


def _routes(app: App) -> Entry:
    now = app.settings.enemy_routes, app.settings.enemy_routes and app.settings.whole_routes

    def adjust(by: int) -> None:
        shown, whole = cycled(list(_ROUTES), now, by)
        app.change_settings(enemy_routes=shown, whole_routes=whole)

    value, note = _ROUTES[now]
    return Entry(_("Hunter routes"), adjust=adjust, value=_(value), note=_(note))


def _slider(app: App, label: str, setting: str, step: int = 10) -> Entry:
    (lowest, highest), percent = RANGES[setting], getattr(app.settings, setting)

    def adjust(by: int) -> None:
        app.change_settings(**{setting: max(lowest, min(highest, percent + by * step))})

    return Entry(label, lambda: None, adjust, percent_text(percent), percent / 100, _note(setting))
