"""What is got ready in spare time, so that no frame has to do it all: code, fonts, sounds and levels."""

import gc
from collections import deque
from itertools import product

from game.campaigns.campaign import Deal
from game.imports import import_gradually
from game.jobs import Job
from game.rules.level import Level
from game.storage.settings import Settings
from game.ui.draw import text, theme
from game.ui.draw.canvas import unit_pixels
from game.ui.input.actions import Action
from game.ui.navigation.destinations import Play, Watch, Workshop
from game.ui.shell.app import App
from game.ui.sound.effects import Effect
from game.ui.sound.tunes import TUNES
from game.ui.wiring import SCENE_TABLES
from game.work import LONG_STEP_SECONDS, Work

_TEXT_SIZES = (theme.HUGE, theme.TITLE, theme.LARGE, theme.BODY, theme.SMALL, theme.TINY, 16, 27)
_SOUNDS_OF_STARTING = Effect.MENU_CONFIRM, Effect.CARVE  # in frames that are full already
_LEVELS_REMEMBERED = 3  # about as many as the caches hold the pictures of


class WarmUps:
    def __init__(self, app: App) -> None:
        self._app = app
        self._launch = Job(self._after_launch())
        self._workshop = Job(import_gradually(SCENE_TABLES[-1]))
        self._sounds = self._later_pictures = Job(app.speaker.warm_up())
        self._rehearsals: deque[tuple[Level, object, Job[None]]] = deque(maxlen=_LEVELS_REMEMBERED)

    @property
    def chores(self) -> Job[None]:
        """Nothing waits for these: each sound or picture can also be made on demand."""
        return self._later_pictures if self._sounds.is_done else self._sounds

    def job_for(self, upcoming: object) -> Job[None] | None:
        """What is still to do before a destination opens, or a deal is played."""
        if not self._launch.is_done:
            return self._launch
        level = _level_in(upcoming)
        job = self._rehearsal(level) if level else self._workshop if isinstance(upcoming, Workshop) else None
        return None if not job or job.is_done else job

    def _rehearsal(self, level: Level) -> Job[None]:
        settings, size = self._app.settings, self._app.window.surface.size
        look = size, settings.high_contrast, settings.look
        for rehearsed, its_look, job in self._rehearsals:
            if rehearsed is level and its_look == look:
                return job
        job = Job(self._rehearse(level, settings, size))
        self._rehearsals.append((level, look, job))
        return job

    def _rehearse(self, level: Level, settings: Settings, size: tuple[int, int]) -> Work[None]:
        from game.ui.level.rehearsal import rehearse_level

        pictures = yield from rehearse_level(level, settings, size)
        self._later_pictures = Job(self._after_rehearsal(level, pictures))

    def _after_rehearsal(self, level: Level, pictures: Work[None]) -> Work[None]:
        from game.ui.level.level_music import opening_tune

        if tune := TUNES.get(opening_tune(level)):
            yield from self._app.speaker.warm_up(tune.layers)
        yield from pictures

    def _after_launch(self) -> Work[None]:
        for imports in (_import_late_modules, *SCENE_TABLES[:-1]):
            yield from import_gradually(imports)
        yield LONG_STEP_SECONDS
        theme.theme_named("")
        yield
        gc.freeze()  # none of that is ever freed, and each scan of it would cost a frame
        self._app.controls.label(Action.MAP)  # the first asks SDL what is printed on every key
        unit = unit_pixels(self._app.window.surface.size)
        for size, bold in product(_TEXT_SIZES, (False, True)):
            yield from text.load_glyphs(round(size * unit), bold)
        yield from self._app.speaker.warm_up(_SOUNDS_OF_STARTING)


def _import_late_modules() -> None:
    """Those that the game imports on first use, besides its scenes."""
    import hashlib  # noqa: F401
    import tomllib  # noqa: F401

    import game.campaigns.classic.deal
    import game.campaigns.descent.deal
    import game.campaigns.rush.deal
    import game.ui.level.rehearsal
    import game.ui.scenes.main_menu.showcase  # noqa: F401


def _level_in(upcoming: object) -> Level | None:
    match upcoming:
        case Play():
            return _level_in(upcoming.session.job.result)
        case Watch():
            return upcoming.replay.level
        case Deal():
            return upcoming.level
    return None
