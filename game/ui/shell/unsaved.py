"""While anything cannot be saved: a mark on every screen, fresh tries, and a question before quitting."""

from pygame import FRect

from game.language import _
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.navigation.destinations import Ask
from game.ui.navigation.transitions import BACK, QUIT, Close, Transition
from game.ui.shell.app import App
from game.ui.widgets.prompts import BAND_HEIGHT

QUIT_UNSAVED = Transition((Close.ALL,), quits=True)  # unlike QUIT, it asks nothing

_RETRY_SECONDS = 2.0
_MARK_TEXT_SIZE = 16
_MARK_HEIGHT = 28
_MARK_MARGIN = 10


class UnsavedMark:
    def __init__(self, app: App) -> None:
        self._app = app
        self._was_unsaved = False
        self._seconds_since_try = 0.0

    def update(self, seconds: float, in_play: bool) -> None:
        """A try can stall a frame, so in play only the level's own saves make one."""
        profile = self._app.profile
        self._seconds_since_try += seconds
        if self._seconds_since_try >= _RETRY_SECONDS and not in_play:
            self._seconds_since_try = 0.0
            profile.save(wait_seconds=0)
        if self._was_unsaved and not profile.why_unsaved:
            self._app.notices.add(_("Everything is saved now."))
        self._was_unsaved = profile.why_unsaved is not None

    def draw(self, canvas: Canvas) -> None:
        if failure := self._app.profile.why_unsaved:
            width = canvas.text_width(failure.label, _MARK_TEXT_SIZE, bold=True) + 2 * _MARK_MARGIN
            box = FRect(0, 0, width, _MARK_HEIGHT)
            box.bottomright = canvas.width - _MARK_MARGIN, canvas.height - BAND_HEIGHT - _MARK_MARGIN / 2
            canvas.panel(box, theme.PANEL, theme.DANGER, 10)
            canvas.text(failure.label, box.center, _MARK_TEXT_SIZE, theme.INK, CENTRE, bold=True)


def question_before_quitting(app: App) -> Ask | None:
    """Tries once more to save. None if that leaves nothing to lose."""
    app.profile.save()
    if not (failure := app.profile.why_unsaved):
        return None
    if app.profile.why_progress_unsaved:
        at_stake = _("If you quit now, your progress since the last save is lost.")
    else:
        at_stake = _("If you quit now, your changes to the settings are lost.")
    answers = (
        (_("Don’t quit"), lambda: BACK),
        (_("Try again, then quit"), lambda: QUIT),
        (_("Quit without saving"), lambda: QUIT_UNSAVED),
    )
    return Ask(_("Not saved"), f"{failure.notice} {at_stake}", answers)
