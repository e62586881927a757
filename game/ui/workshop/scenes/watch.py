"""Watching a generator or a search at work, with play, pause, single steps and speed."""

import math
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.jobs import Job
from game.language import _, number_text, pgettext
from game.ui.draw import theme
from game.ui.draw.canvas import RIGHT, Canvas
from game.ui.input.actions import DIRECTION_OF, Action, Context, Dropped, Input, Press
from game.ui.navigation.transitions import BACK, Transition, closing
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.prompts import Prompt, draw_prompts
from game.ui.workshop import file_actions
from game.ui.workshop.destinations import WatchAlgorithm
from game.ui.workshop.view import layout, overlays
from game.ui.workshop.view.board import Board
from game.ui.workshop.view.buttons import Button, Buttons
from game.ui.workshop.view.editor_camera import EditorCamera
from game.work import Work

_STEPS_PER_SECOND = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000)
_SECONDS_FOR_EVERY_CELL = 12  # the starting speed is the slowest that covers the maze in this time
_COUNT_WIDTH = 132


class WatchAlgorithmScene(Scene):
    name = "workshop-watch"
    context = Context.WORKSHOP
    is_overlay = False
    opens_mazes = True

    def __init__(self, app: App, watch: WatchAlgorithm) -> None:
        super().__init__(app)
        self._watch = watch
        self._begin()
        self.buttons = Buttons()
        self.camera = EditorCamera(self.watcher.maze())
        self._board = Board(self.camera)
        cells = self.watcher.maze().open_count()
        self.speed = next(speed for speed in _STEPS_PER_SECOND if speed * _SECONDS_FOR_EVERY_CELL >= cells)

    def on_closed(self) -> None:
        self.buttons.clear()

    def handle(self, received: Input) -> Transition | None:
        if self.wants_back(received):
            return BACK
        if button := self.buttons.clicked(received):
            self.app.speaker.play(Effect.MENU_ADJUST)
            return button.press()
        match received:
            case Dropped(path):
                return closing(file_actions.open_path(self._watch.editor, path))
            case Press(Action.CONFIRM):
                self._play_or_pause()
            case Press(Action.ERASE):
                self._step()
            case Press(Action.PLAY_DRAFT):
                self._finish()
            case Press(Action.PREVIOUS_TOOL | Action.NEXT_TOOL as action):
                self._change_speed(1 if action is Action.NEXT_TOOL else -1)
            case Press(action) if action in DIRECTION_OF:
                self.camera.pan(DIRECTION_OF[action])
            case _:
                self.camera.handle(received, left_drags=True)
        return None

    def update(self, seconds: float) -> Transition | None:
        if self.is_playing:
            self._steps_due += self.speed * seconds
        return None

    def job(self) -> Job[None] | None:
        return Job(self._take_due_steps()) if self._steps_due >= 1 else None

    def is_animating(self) -> bool:
        return self._has_stepped

    def draw(self, canvas: Canvas) -> None:
        watcher, surface = self.watcher, canvas.surface
        areas = layout.lay_out(canvas, layout.MARGIN)
        zone = theme.theme_named(
            watcher.level.theme if watcher.level else "", self.app.settings.high_contrast
        )
        # The floor's colours show the algorithm's progress, so no glow or pattern may tint them.
        zone = replace(zone, glow=theme.BLACK, edge=theme.mix(zone.core, zone.edge, 0.75), material="plain")
        self.camera.place(areas.viewport, canvas.unit)
        surface.fill(zone.void)
        with self._board.showing(surface, watcher.maze(), zone, watcher.colours()):
            overlays.draw_route(surface, self.camera, watcher.route)
            overlays.draw_labels(surface, self.camera, watcher.label)
            if watcher.level:
                self._board.draw_ends(surface, watcher.level)
            if watcher.latest:
                overlays.draw_outline(surface, self.camera, watcher.latest, theme.WHITE)
        self.buttons.clear()
        back = Button(_("Back"), "tool_back", lambda: BACK)
        layout.draw_top_bar(canvas, self.buttons, back, (watcher.title, watcher.detail), self._commands())
        self._draw_counts(canvas, areas.panel)
        draw_prompts(canvas, self.app.controls, self._prompts(), zone.void)
        self._has_stepped = False

    def _begin(self) -> None:
        self.watcher = self._watch.start()
        self.is_playing = self._has_stepped = True
        self._steps_due = 0.0

    def _take_due_steps(self) -> Work[None]:
        while self._steps_due >= 1 and not self.watcher.is_done:
            self.watcher.step()
            self._steps_due -= 1
            self._has_stepped = True
            if not self.watcher.is_done:
                yield
        if self.watcher.is_done:
            self.is_playing, self._steps_due = False, 0

    def _play_or_pause(self) -> None:
        if self.watcher.is_done:
            self._begin()
        else:
            self.is_playing, self._steps_due = not self.is_playing, 0

    def _step(self) -> None:
        if self.watcher.is_done:
            self._begin()
        self.is_playing, self._steps_due = False, 0
        self.watcher.step()
        if latest := self.watcher.latest:
            self.camera.reveal((latest[0] / 2, latest[1] / 2))

    def _finish(self) -> None:
        self.is_playing, self._steps_due = True, math.inf

    def _change_speed(self, by: int) -> None:
        place = _STEPS_PER_SECOND.index(self.speed) + by
        self.speed, self._steps_due = _STEPS_PER_SECOND[max(0, min(len(_STEPS_PER_SECOND) - 1, place))], 0

    def _main_command(self) -> tuple[str, str, str]:
        """Its button's label and sprite, and its prompt."""
        if self.watcher.is_done:
            return _("Again"), "tool_again", _("again")
        return (
            (_("Pause"), "tool_pause", _("pause"))
            if self.is_playing
            else (pgettext("playback", "Play"), "tool_play", pgettext("playback", "play"))
        )

    def _commands(self) -> list[Button]:
        label, sprite, _prompt = self._main_command()
        slower, faster = partial(self._change_speed, -1), partial(self._change_speed, 1)
        return [
            *layout.zoom_buttons(self.camera)[1:],
            Button(_("Slower"), "tool_slower", slower, is_enabled=self.speed > _STEPS_PER_SECOND[0]),
            Button(_("Faster"), "tool_faster", faster, is_enabled=self.speed < _STEPS_PER_SECOND[-1]),
            Button(_("Step"), "tool_step", self._step),
            Button(_("Finish"), "tool_finish", self._finish, is_enabled=not self.watcher.is_done),
            Button(label, sprite, self._play_or_pause, is_main=True),
        ]

    def _draw_counts(self, canvas: Canvas, panel: FRect) -> None:
        canvas.panel(panel, outline=None)
        x, heading = panel.left + 18, partial(canvas.text, size=theme.TINY, colour=theme.QUIET, bold=True)
        for name, count in self.watcher.counts().items():
            heading(name.upper(), (x, panel.top + 17), max_width=_COUNT_WIDTH - 8)
            canvas.digits(number_text(count), (x, panel.top + 43), theme.LARGE)
            x += _COUNT_WIDTH
        right = panel.right - 18
        taken = heading(_("STEPS A SECOND"), (right, panel.top + 17), align=RIGHT, max_width=150)
        canvas.digits(number_text(self.speed), (right, panel.top + 43), theme.LARGE, align=RIGHT)
        colour = theme.MINT if self.watcher.is_done else theme.GOLD
        room = max(1, right - x - taken - 20)
        canvas.text(self.watcher.caption, (x + 10, panel.centery), theme.SMALL, colour, max_width=room)

    def _prompts(self) -> list[Prompt]:
        return [
            (Action.CONFIRM, self._main_command()[2]),
            (Action.ERASE, _("step")),
            (Action.PREVIOUS_TOOL, ""),
            (Action.NEXT_TOOL, _("speed")),
            (Action.ZOOM_OUT, ""),
            (Action.ZOOM_IN, _("zoom")),
            (Action.PLAY_DRAFT, _("finish")),
            (Action.BACK, _("back")),
        ]
