"""What every scene may use: the window, the controls, sound, and the player's stored data."""

import logging
import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import pygame

from game.language import _, spoken
from game.storage.folder import data_folder
from game.storage.profile import Profile
from game.storage.settings import Settings
from game.ui.input.controls import Controls
from game.ui.input.party_roster import Seating
from game.ui.shell.languages import apply_language
from game.ui.shell.window import Window
from game.ui.sound.speaker import Speaker
from game.ui.widgets.notices import Notices

_log = logging.getLogger("labyrun")


class App:
    def __init__(self, folder: Path | None = None) -> None:
        folder = folder or data_folder()
        apply_language(Settings())  # for a notice about the settings file itself
        self.profile = Profile(folder, apply_language)
        _log.info("language %s", spoken())
        self.window = Window(self.settings)
        self.controls = Controls(self.settings)
        self.seating = Seating(self.controls)  # of the party, while there is one
        self.speaker = Speaker()
        self.notices = Notices()
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.profile.settings.value

    def change_settings(self, **changes: Any) -> None:
        """Applied at once, and remembered."""
        self.update_settings(lambda settings: replace(settings, **changes))

    def update_settings(self, change: Callable[[Settings], Settings]) -> None:
        """`change` is given what the file holds now, which another window may have changed."""
        self.profile.settings.update(change)
        self._apply_settings()

    def remember_window(self, seconds: float) -> None:
        if moved := self.window.settle(seconds):
            self.change_settings(**moved)

    def copy_text(self, text: str, notice: str = "") -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            self.notices.add(_("There is no clipboard to copy to. Send this: {text}").format(text=text))
        else:
            self.notices.add(notice or _("Copied, to paste to a friend"))

    def close(self) -> None:
        self.remember_window(math.inf)
        self.profile.close()
        self.controls.close()
        self.speaker.close()
        self.window.close()

    def _apply_settings(self) -> None:
        settings, before = self.settings, spoken()
        apply_language(settings)
        if spoken() != before:
            _log.info("language %s", spoken())
        self.controls.apply(settings)
        self.window.set_vsync(settings.vsync)
        self.window.set_fullscreen(settings.fullscreen)
        loudness = 0 if settings.muted else 1 / 100
        self.speaker.set_volumes(settings.music_percent * loudness, settings.effects_percent * loudness)
