"""The settings pages. Every change applies at once and is remembered."""

from game.ui.navigation.destinations import Page
from game.ui.navigation.transitions import BACK
from game.ui.scenes.menu_entries import link, slider, switch
from game.ui.shell.scene import MenuScene
from game.ui.shell.window import desktop_size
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
    title = "Settings"
    width = 480

    def entries(self) -> list[Entry]:
        return [
            link("Controls", Page.CONTROL_SETTINGS),
            link("Screen and sound", Page.SCREEN_AND_SOUND),
            link("Assists", Page.ASSISTS),
            Entry("Back", lambda: BACK),
        ]


class ControlSettingsScene(MenuScene):
    name = "controls"
    title = "Controls"
    width = 660

    def entries(self) -> list[Entry]:
        app = self.app
        running_note = "Stop when you let go, or run on until a wall stops you, as in the arcades."
        return [
            link(
                "Remap keys and buttons",
                Page.REMAP,
                note="The arrows, Enter and Esc, and a pad's A and B, always work in menus.",
            ),
            switch(app, "Movement", "keep_running", running_note, ("Hold to move", "Keep running")),
            slider(
                app,
                "Stick dead zone",
                "dead_zone_percent",
                5,
                "Raise this if the flame creeps while you leave the stick alone.",
            ),
            switch(app, "Rumble", "rumble"),
        ]


class ScreenAndSoundScene(MenuScene):
    name = "screen-and-sound"
    title = "Screen and sound"
    width = 660

    def entries(self) -> list[Entry]:
        app, (width, height) = self.app, self.app.window.size
        return [
            switch(app, "Fullscreen", "fullscreen", "F11 or Alt+Enter does this anywhere."),
            Entry(
                "Window size",
                adjust=self._resize,
                value=f"{width} × {height}",
                note="Or drag the window's edge.",
            ),
            switch(app, "Vsync", "vsync", self._vsync_note()),
            slider(app, "Music", "music_percent", 10),
            slider(app, "Effects", "effects_percent", 10),
            switch(app, "Mute", "muted"),
        ]

    def _vsync_note(self) -> str:
        if self.app.settings.vsync and not self.app.window.has_vsync:
            return "Not in use: no graphics card here is quick enough."
        return "Keeps the picture from tearing as it scrolls."

    def _resize(self, by: int) -> None:
        window, desktop = self.app.window, desktop_size()
        fitting = [size for size in _WINDOW_SIZES if size[0] <= desktop[0] and size[1] <= desktop[1]]
        width, height = cycled(sorted({*fitting, window.size}), window.size, by)
        self.app.change_settings(fullscreen=False, window_width=width, window_height=height)
        window.resize((width, height))


class AssistsScene(MenuScene):
    name = "assists"
    title = "Assists"
    width = 660

    def entries(self) -> list[Entry]:
        app, marked = self.app, " Records are marked as assisted."
        return [
            slider(app, "Game speed", "speed_percent", 10, "Everything slows down together." + marked),
            switch(app, "Endless lives", "endless_lives", "No catch or restart costs a life." + marked),
            switch(
                app,
                "Calm mode",
                "calm",
                "No hunters, from the next attempt. Restarting for it is free." + marked,
            ),
            switch(
                app,
                "Route hint",
                "route_hint",
                "Arrows lead to what you need next: moths, a lantern, a key or the exit." + marked,
            ),
            switch(
                app,
                "Hunter routes",
                "enemy_routes",
                "Dots show where each hunter will run, and a wave shows its search.",
            ),
            switch(app, "Ghost", "ghost", "Race your quickest run on a maze that you have won before."),
            switch(app, "Reduced motion", "reduced_motion", "No shake, waves, bursts, pulsing or fades."),
            switch(app, "High contrast", "high_contrast", "White walls on black, with no glow or pattern."),
        ]
