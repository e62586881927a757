"""The workshop's editor. It only connects the controls, the pen, the board and the buttons."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame

from game.ui.app import App
from game.ui.draw import theme
from game.ui.draw.canvas import LINE_SPACING, Canvas
from game.ui.input.actions import Action, Clicked, Context, Device, Dropped, Input, Press, action_of
from game.ui.jobs import Job
from game.ui.scene import Scene
from game.ui.sound.effects import Effect
from game.ui.transitions import (
    BACK,
    QUIT,
    ChooseAlgorithm,
    ExportMaze,
    Transition,
    Workshop,
    WorkshopMenu,
    push,
)
from game.ui.widgets.menu import cycled
from game.ui.widgets.notices import draw_banner
from game.ui.widgets.prompts import Prompt, draw_prompts
from game.ui.workshop import buttons, chrome, filing, marks
from game.ui.workshop.bench import Bench
from game.ui.workshop.board import Board
from game.ui.workshop.buttons import Button, Buttons
from game.ui.workshop.lens import Lens
from game.ui.workshop.pen import Pen
from game.ui.workshop.tools import PAN, TOOLS, WALL, Tool

_PALETTE_COLUMNS = 2
_BOARD_LEFT = buttons.row_width(_PALETTE_COLUMNS) + 2 * chrome.MARGIN
_VERDICT_WIDTH = 300
_BANNER_WIDTH = 860
_WITH_CONTROL: dict[str, Callable[[Bench], Transition | None]] = {
    "S": filing.save,
    "O": filing.browse,
    "N": filing.new_maze,
}


class WorkshopScene(Scene):
    name = "workshop"
    context = Context.WORKSHOP
    is_overlay = False

    def __init__(self, app: App, workshop: Workshop) -> None:
        super().__init__(app)
        self.bench = Bench(app)
        self.buttons = Buttons()
        self._path_to_open = workshop.path
        self._drawn: object = None
        self._take_up_draft(WALL)

    def on_top(self) -> None:
        self.app.speaker.duck(False)
        self.app.speaker.play_tune("menu")
        self.pen.lift()
        self.buttons.forget_mouse()

    def handle(self, received: Input) -> Transition | None:
        self._follow_bench()
        if isinstance(received, Dropped):
            return filing.open_path(self.bench, received.path)
        if self.bench.task:
            if self.wants_back(received):
                self.bench.cancel_task()
            return None
        if isinstance(received, Press | Clicked):
            self.bench.message = ""
        if button := self.buttons.clicked(received):
            self.pen.lift()
            self.app.speaker.play(Effect.MENU_ADJUST if button.is_enabled else Effect.MENU_DENY)
            return button.press()
        if self.lens.handle(received, self.pen.spot, left_drags=self.pen.tool is PAN):
            return None
        match received:
            case Press(_, (Device.KEYBOARD, key), repeat) if key in _WITH_CONTROL and _is_control_held():
                return None if repeat else _WITH_CONTROL[key](self.bench)
            case Press(Action.WORKSHOP_MENU):
                return push(WorkshopMenu(self.bench))
            case Press(Action.PLAY_DRAFT):
                return self.bench.play()
            case Press(Action.BACK) if self.wants_back(received):
                return self._leave()
            case Press(Action.PREVIOUS_TOOL | Action.NEXT_TOOL):
                self._take_tool(
                    cycled(TOOLS, self.pen.tool, 1 if action_of(received) is Action.NEXT_TOOL else -1)
                )
                self.app.speaker.play(Effect.MENU_MOVE)
            case Press(Action.UNDO | Action.REDO as action):
                self._travel(forwards=action is Action.REDO)
            case _:
                self.pen.handle(received)
        return None

    def update(self, seconds: float) -> Transition | None:
        self.pen.update()
        path, self._path_to_open = self._path_to_open, None
        return filing.open_path(self.bench, path) if path else None

    def job(self) -> Job[Any] | None:
        if self.bench.task:
            return self.bench.task.job
        return None if self.pen.is_drawing else self.bench.checks.proving

    def is_animating(self) -> bool:
        return self._drawn != self._news()

    def before_quit(self) -> Transition | None:
        return filing.unless_unsaved(self.bench, lambda: QUIT) if self.bench.draft.is_unsaved else None

    def rescue(self) -> None:
        filing.rescue(self.bench)

    def draw_backdrop(self, canvas: Canvas) -> None:
        self._follow_bench()
        level, surface = self.bench.draft.level, canvas.surface
        surface.fill(self._look().void)
        with self._board.showing(surface, level.maze, self._look()):
            marks.draw_posts(surface, self.lens, level.maze)
            self._board.draw_things(surface, level)
            marks.cross_out(surface, self.lens, self.bench.checks.walled_off, self._board.icon_pixels)
            if self.pen.is_shown and self.pen.tool is not PAN:
                marks.draw_cursor(surface, self.lens, self.pen.point, self.pen.tool)
        self.buttons.begin_frame()
        leave = Button("Leave", "tool_back", self._leave, "Back to the main menu.")
        chrome.draw_top_bar(canvas, self.buttons, leave, self._heading(), self._commands())
        self.buttons.draw(
            canvas, (chrome.MARGIN, chrome.TOP_BAR_HEIGHT + 8), self._palette(), _PALETTE_COLUMNS
        )
        self._draw_status(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        task = self.bench.task
        if words := f"{task.title}… Go back or right-click to stop." if task else self.bench.message:
            height = len(canvas.lines(words, theme.SMALL, _BANNER_WIDTH)) * theme.SMALL * LINE_SPACING + 26
            draw_banner(canvas, words, self._layout.panel.top - height)
        draw_prompts(canvas, self.app.controls, self._prompts(), self._look().void)
        self._drawn = self._news()

    def _news(self) -> object:
        """All that can change on screen without any input."""
        checks = self.bench.checks
        return checks, checks.proving.is_done, self.bench.task, self.bench.message

    def _look(self) -> theme.Theme:
        return theme.theme_named(self.bench.draft.level.theme, self.app.settings.high_contrast)

    def _take_up_draft(self, tool: Tool) -> None:
        self._draft = self.bench.draft
        self.lens = Lens(self._draft.level.maze)
        self.pen, self._board = Pen(self.bench, self.lens, tool), Board(self.lens)

    def _follow_bench(self) -> None:
        """A dialog may have brought another draft, and the window may have another size."""
        if self._draft is not self.bench.draft:
            self._take_up_draft(self.pen.tool)
        canvas = Canvas(self.app.window.surface)
        self._layout = chrome.lay_out(canvas, _BOARD_LEFT)
        self.lens.place(self._layout.viewport, canvas.unit)

    def _take_tool(self, tool: Tool) -> None:
        self.pen.lift()
        self.pen.tool = tool

    def _travel(self, *, forwards: bool) -> None:
        self.pen.lift()
        draft = self.bench.draft
        if not (draft.can_redo if forwards else draft.can_undo):
            self.bench.refuse(f"there is nothing to {'redo' if forwards else 'undo'}")
        elif forwards:
            draft.redo()
        else:
            draft.undo()

    def _leave(self) -> Transition | None:
        return filing.unless_unsaved(self.bench, lambda: BACK)

    def _heading(self) -> tuple[str, str]:
        draft, level = self.bench.draft, self.bench.draft.level
        state = "not saved" if draft.is_unsaved else "saved" if draft.path else ""
        facts = f"{level.maze.width}×{level.maze.height}", state, "dark" if level.light_cells else ""
        return draft.name, "  ·  ".join(filter(None, facts))

    def _commands(self) -> list[Button]:
        bench, draft = self.bench, self.bench.draft
        return [
            Button(
                "New", "tool_new", partial(filing.new_maze, bench), "Generate a maze, or begin an empty one."
            ),
            Button("Open", "tool_open", partial(filing.browse, bench), "Or drop a file on the window."),
            Button(
                "Save", "tool_save", partial(filing.save, bench), "As a level file, with all that is in it."
            ),
            Button(
                "Export",
                "tool_export",
                lambda: push(ExportMaze(bench)),
                "As text, a picture or a page to print.",
            ),
            Button(
                "Undo",
                "tool_undo",
                partial(self._travel, forwards=False),
                "Take back a stroke.",
                draft.can_undo,
            ),
            Button(
                "Redo", "tool_redo", partial(self._travel, forwards=True), "Bring it back.", draft.can_redo
            ),
            Button(
                "Watch",
                "tool_watch",
                lambda: push(ChooseAlgorithm(bench)),
                "See it built or solved, step by step.",
            ),
            Button(
                "More",
                "tool_menu",
                lambda: push(WorkshopMenu(bench)),
                "Save as, a fair Minotaur, and the rest.",
            ),
            Button("Play", "tool_play", bench.play, "Run it now, and come back to the draft.", is_main=True),
        ]

    def _palette(self) -> list[Button]:
        tools = [
            Button(
                tool.name,
                tool.sprite,
                partial(self._take_tool, tool),
                tool.hint,
                is_chosen=tool is self.pen.tool,
            )
            for tool in TOOLS
        ]
        return tools + chrome.zoom_buttons(self.lens)

    def _draw_status(self, canvas: Canvas) -> None:
        panel, checks, tool = self._layout.panel, self.bench.checks, self.pen.tool
        canvas.panel(panel, outline=None)
        chrome.draw_finding(canvas, checks.reach, panel.left + 16, panel.top + 22)
        chrome.draw_finding(canvas, checks.verdict, panel.right - _VERDICT_WIDTH, panel.top + 22)
        hovered = self.buttons.hovered
        name, hint = (hovered.label, hovered.hint) if hovered else (tool.name, tool.hint)
        width = canvas.text(name, (panel.left + 16, panel.top + 49), theme.TINY, bold=True)
        canvas.text(hint, (panel.left + 26 + width, panel.top + 49), theme.TINY, theme.QUIET)

    def _prompts(self) -> list[Prompt]:
        if self.bench.task:
            return [(Action.BACK, "stop")]
        return [
            (Action.CONFIRM, "use"),
            (Action.ERASE, "erase"),
            (Action.PREVIOUS_TOOL, ""),
            (Action.NEXT_TOOL, "tool"),
            (Action.ZOOM_OUT, ""),
            (Action.ZOOM_IN, "zoom"),
            (Action.UNDO, "undo"),
            (Action.PLAY_DRAFT, "play"),
            (Action.WORKSHOP_MENU, "menu"),
        ]


def _is_control_held() -> bool:
    return bool(pygame.key.get_mods() & (pygame.KMOD_CTRL | pygame.KMOD_META))
