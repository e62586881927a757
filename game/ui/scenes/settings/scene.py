"""The settings pages. Every change applies at once and is remembered."""

from game.language import N_, _
from game.storage.settings import RANGES
from game.ui.navigation.destinations import Page
from game.ui.navigation.transitions import BACK
from game.ui.scenes.menu_entries import link
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene
from game.ui.widgets.menu import Entry, cycled

_WINDOW_SIZES = (
    (640, 480),
    (800, 600),
    (1024, 768),
    (1280, 720),
    (1600, 900),
    (1920, 1080),
    (2560, 1440),
    (3840, 2160),
)


class SettingsScene(MenuScene):
    name = "settings"
    title = N_("Settings")
    width = 480

    def entries(self) -> list[Entry]:
        return [
            link(_("Controls"), Page.CONTROL_SETTINGS),
            link(_("Screen and sound"), Page.SCREEN_AND_SOUND),
            link(_("Assists"), Page.ASSISTS),
            Entry(_("Back"), lambda: BACK),
        ]


class ControlSettingsScene(MenuScene):
    name = "controls"
    title = N_("Controls")
    width = 660

    def entries(self) -> list[Entry]:
        app = self.app
        running_note = _("Stop when you let go, or run on until a wall stops you, as in the arcades.")
        return [
            link(
                _("Remap keys and buttons"),
                Page.REMAP,
                note=_("The arrows, Enter and Esc, and a pad's A and B, always work in menus."),
            ),
            _switch(app, _("Movement"), "keep_running", running_note, (_("Hold to move"), _("Keep running"))),
            _slider(
                app,
                _("Stick dead zone"),
                "dead_zone_percent",
                5,
                _("Raise this if the flame creeps while you leave the stick alone."),
            ),
            _switch(app, _("Rumble"), "rumble"),
        ]


class ScreenAndSoundScene(MenuScene):
    name = "screen-and-sound"
    title = N_("Screen and sound")
    width = 660

    def entries(self) -> list[Entry]:
        app, (width, height) = self.app, self.app.window.size
        return [
            _switch(app, _("Fullscreen"), "fullscreen", _("F11 or Alt+Enter does this anywhere.")),
            Entry(
                _("Window size"),
                adjust=self._resize,
                value=f"{width} × {height}",
                note=_("Or drag the window's edge."),
            ),
            _switch(app, _("Vsync"), "vsync", self._vsync_note()),
            _slider(app, _("Music"), "music_percent", 10),
            _slider(app, _("Effects"), "effects_percent", 10),
            _switch(app, _("Mute"), "muted"),
        ]

    def _vsync_note(self) -> str:
        if self.app.settings.vsync and not self.app.window.has_vsync:
            return _("Not in use: no graphics card here is quick enough.")
        return _("Keeps the picture from tearing as it scrolls.")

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
        app, marked = self.app, " " + _("Records are marked as assisted.")
        return [
            _slider(app, _("Game speed"), "speed_percent", 10, _("Everything slows down together.") + marked),
            _switch(
                app, _("Endless lives"), "endless_lives", _("No catch or restart costs a life.") + marked
            ),
            _switch(
                app,
                _("Calm mode"),
                "calm",
                _("No hunters, from the next attempt. Restarting for it is free.") + marked,
            ),
            _switch(
                app,
                _("Route hint"),
                "route_hint",
                _("Arrows lead to what you need next: moths, a lantern, a key or the exit.") + marked,
            ),
            _switch(
                app,
                _("Hunter routes"),
                "enemy_routes",
                _("Dots show where each hunter will run, and a wave shows its search."),
            ),
            _switch(
                app, _("Ghost"), "ghost", _("Race your quickest run on a maze that you have won before.")
            ),
            _switch(
                app, _("Reduced motion"), "reduced_motion", _("No shake, waves, bursts, pulsing or fades.")
            ),
            _switch(
                app, _("High contrast"), "high_contrast", _("White walls on black, with no glow or pattern.")
            ),
        ]


def _switch(
    app: App, label: str, setting: str, note: str = "", words: tuple[str, str] | None = None
) -> Entry:
    is_on: bool = getattr(app.settings, setting)
    value = (words or (_("Off"), _("On")))[is_on]
    return Entry(label, adjust=lambda by: app.change_settings(**{setting: not is_on}), value=value, note=note)


def _slider(app: App, label: str, setting: str, step: int, note: str = "") -> Entry:
    (lowest, highest), percent = RANGES[setting], getattr(app.settings, setting)

    def adjust(by: int) -> None:
        app.change_settings(**{setting: max(lowest, min(highest, percent + by * step))})

    return Entry(label, lambda: None, adjust, f"{percent}%", percent / 100, note)
