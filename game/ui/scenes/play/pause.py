"""The pause menu."""

from pygame import FRect

from game.language import N_, _, ngettext, spoken
from game.sessions.run.session import RunSession
from game.sessions.sharing import name_of_level
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.input.actions import Action, Clicked, Input, MouseMoved, Press
from game.ui.level.hud.goals import goal_look
from game.ui.navigation.destinations import Ask, Help, Page, Pause, game_over
from game.ui.navigation.transitions import BACK, Transition, closing, push, swap
from game.ui.scenes.menu_entries import (
    back_to_campaign,
    leave_in_mid_level,
    link,
    play_again,
    share,
    show_me,
)
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene, Music
from game.ui.sound.effects import Effect
from game.ui.widgets import run_panel
from game.ui.widgets.menu import Entry

_DOUBLE_CLICK_SECONDS = 0.3
_RESTART_ROW = 1
_NARROW_WIDTH, _PANEL_GAP = 504, 12


class PauseScene(MenuScene):
    name = "pause"
    tune = Music.QUIETER
    title = N_("Paused")
    width = 520
    header_height = 66

    def __init__(self, app: App, pause: Pause) -> None:
        super().__init__(app)
        self._session, self._level = pause.session, pause.run.level
        self._pause = pause
        self._put_in_words()
        if self.panel:
            self.width, self.aside_width = _NARROW_WIDTH, run_panel.WIDTH + _PANEL_GAP
        self.menu.chosen = _RESTART_ROW if pause.to_restart else 0
        self._session.note_break()
        app.speaker.play(Effect.PAUSE)

    def on_top(self) -> None:
        if self._language != spoken():
            self._put_in_words()

    def entries(self) -> list[Entry]:
        session = self._session
        return [
            Entry(_("Resume"), lambda: BACK),
            self._restart_entry(),
            *back_to_campaign(session),
            *show_me(session),
            *self._help_and_settings(),
            self._share,
            leave_in_mid_level(self.app, session),
        ]

    def handle(self, received: Input) -> Transition | None:
        if isinstance(received, Clicked | MouseMoved) and self.seconds < _DOUBLE_CLICK_SECONDS:
            return None  # ignore the second click of a double-click, which would land on Restart
        if isinstance(received, Press) and received.action in (None, Action.PAUSE):
            # The control that pauses also resumes, unless menus have another use for it.
            return BACK if self.app.controls.action_in_play(received.control) is Action.PAUSE else None
        if self.panel:
            self.panel.handle(received)
        return super().handle(received)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.panel:
            self.panel.draw(canvas, (canvas.width + self.width - self.aside_width) / 2 + _PANEL_GAP)

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        words = name_of_level(self._level) if self._level.title or self._level.origin else _("Your own maze")
        canvas.text(words, (box.centerx, box.top + 8), theme.SMALL, theme.QUIET, CENTRE, max_width=box.width)
        canvas.text(self._goal, (box.centerx, box.top + 36), theme.SMALL, theme.GOLD, CENTRE, bold=True)

    def _put_in_words(self) -> None:
        self._language, pause = spoken(), self._pause
        self._share = share(pause.run.replay(), False, pause.session.share_lines(), is_result=False)
        self._goal = goal_look(self._level).aim(self._level)
        self.panel = _panel_for(pause)

    def _help_and_settings(self) -> list[Entry]:
        page = goal_look(self._level).help_page
        return [link(_("How to play"), Help(page)), link(_("Settings"), Page.SETTINGS)]

    def _restart_entry(self) -> Entry:
        session = self._session
        if not session.restart_costs_life:
            return Entry(_("Restart"), self._restart)
        if (left := session.scorecard.lives - 1) > 0:
            note = ngettext(
                "The level starts again without its points, and you go on with one life.",
                "The level starts again without its points, and you go on with {count} lives.",
                left,
            ).format(count=left)
            return Entry(_("Restart"), self._restart, value=_("Costs a life"), note=note)
        detail = _(
            "The run is then over, and your score is final. You may then carry on from this level, unranked."
        )
        answers = (_("Play on"), lambda: closing(BACK)), (_("Give up"), lambda: closing(self._restart()))
        question = Ask(_("Give up your last life?"), detail, answers)
        note = _("This is your last life, so restarting ends the run.")
        return Entry(_("Restart"), lambda: push(question), value=_("Costs your last life"), note=note)

    def _restart(self) -> Transition:
        session = self._session
        return swap(game_over(session, result)) if (result := session.restart()) else play_again(session)


def _panel_for(pause: Pause) -> run_panel.RunPanel | None:
    session, level = pause.session, pause.run.level
    depth, peril = (session.depth, session.peril) if isinstance(session, RunSession) else (0, None)
    panel = run_panel.RunPanel(level, session.seats, depth, peril)
    return None if panel.is_empty else panel
