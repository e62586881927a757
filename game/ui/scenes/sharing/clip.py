"""Saving a GIF: of a run's last ten seconds, or of a part that the player chooses."""

from pygame import FRect

from game.language import N_, _, pgettext
from game.rules.replay import Replay
from game.rules.space import TICKS_PER_SECOND
from game.sessions.sharing import name_of_level
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.text import clock_text
from game.ui.navigation.sharing import Clip, Wait
from game.ui.navigation.transitions import BACK, Transition, closing, push
from game.ui.scenes.sharing.sending import send_file
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene
from game.ui.widgets.menu import Entry
from game.work import Work

USUAL_SECONDS, LONGEST_SECONDS = 10, 30
_ENDING_TICKS, _FALL_TICKS = 150, 210  # after the last tick, in which an escape or a boss's fall is seen


def save_last_seconds(app: App, replay: Replay, has_ended: bool) -> Transition:
    end = _last_tick(replay) if has_ended else replay.ticks
    return _save(app, replay, range(max(0, end - USUAL_SECONDS * TICKS_PER_SECOND), end))


def _last_tick(replay: Replay) -> int:
    return replay.ticks + (_FALL_TICKS if replay.level.boss else _ENDING_TICKS)


def _save(app: App, replay: Replay, ticks: range) -> Transition:
    def work() -> Work[Transition]:
        from game.ui.scenes.sharing.gif import make_gif  # Pillow is slow to load

        data = yield from make_gif(replay, ticks, app.settings, name_of_level(replay.level))
        return send_file(app, ".gif", lambda: data)

    return push(Wait(_("Making a GIF"), work(), _("Not saved")))


class ClipScene(MenuScene):
    """It opens on the ten seconds that the player has just watched."""

    name = "clip"
    title = N_("Save a GIF")
    header_height = 44

    def __init__(self, app: App, clip: Clip) -> None:
        super().__init__(app)
        self._replay = clip.replay
        self._length = -(-_last_tick(clip.replay) // TICKS_PER_SECOND)
        reached = self._length if clip.tick >= clip.replay.ticks else -(-clip.tick // TICKS_PER_SECOND)
        self.start = max(0, reached - USUAL_SECONDS)
        self.stop = min(self._length, self.start + USUAL_SECONDS)

    def entries(self) -> list[Entry]:
        start, stop = (clock_text(each * TICKS_PER_SECOND)[:-2] for each in (self.start, self.stop))
        return [
            Entry(_("Save"), self._save),
            # Translators: the moment of a replay at which a clip begins, and then that at which it ends.
            Entry(pgettext("start of a clip", "From"), adjust=self._move_start, value=start),
            Entry(_("Until"), adjust=self._move_stop, value=stop),
            Entry(_("Back"), lambda: BACK),
        ]

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        whole = FRect(box.left + 20, box.top + 10, box.width - 40, 12)
        pitch = whole.width / self._length
        canvas.bar(whole, 0, theme.EMBER)
        part = FRect(
            whole.left + self.start * pitch, whole.top, (self.stop - self.start) * pitch, whole.height
        )
        canvas.panel(part.inflate(4, 6), theme.EMBER, None, 6)

    def _move_start(self, by: int) -> None:
        """Either end takes the other with it, to keep the clip from one second to the longest."""
        self.start = max(0, min(self._length - 1, self.start + by))
        self.stop = max(self.start + 1, min(self.stop, self.start + LONGEST_SECONDS))

    def _move_stop(self, by: int) -> None:
        self.stop = max(1, min(self._length, self.stop + by))
        self.start = min(self.stop - 1, max(self.start, self.stop - LONGEST_SECONDS))

    def _save(self) -> Transition:
        ticks = range(self.start * TICKS_PER_SECOND, self.stop * TICKS_PER_SECOND)
        return closing(_save(self.app, self._replay, ticks))
