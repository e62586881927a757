"""The workshop's editor. It only connects the controls, the pen, the board and the buttons."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.jobs import Job
from game.language import _
from game.rules.level import Level
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Action, Clicked, Context, Device, Dropped, Input, Press
from game.ui.level.ground.terrain import stonework
from game.ui.navigation.destinations import Workshop
from game.ui.navigation.transitions import BACK, QUIT, Transition, push
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE, Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.menu import cycled
from game.ui.widgets.notices import draw_banner
from game.ui.widgets.prompts import Prompt, draw_prompts
from game.ui.workshop import file_actions, playing
from game.ui.workshop.destinations import AdjustThing, Details, WorkshopMenu
from game.ui.workshop.model.editor_state import EditorState
from game.ui.workshop.pen import Pen
from game.ui.workshop.tools import CORRIDOR, GROUPS, PAN, TOOLS, WALL, Group, Tool, goal_name, group_of
from game.ui.workshop.view import layout, overlays, palette
from game.ui.workshop.view.board import Board
from game.ui.workshop.view.buttons import Button, Buttons
from game.ui.workshop.view.editor_camera import EditorCamera

_GROUP_KEYS = {str(number): group for number, group in enumerate(GROUPS, 1)}
_SHORTCUTS: dict[str, Callable[[EditorState], Transition | None]] = {
    "Ctrl+S": file_actions.save,
    "Ctrl+O": file_actions.browse,
    "Ctrl+N": file_actions.new_maze,
}


class WorkshopScene(Scene):
    name = "workshop"
    tune = MENU_TUNE
    context = Context.WORKSHOP
    is_overlay = False
    opens_mazes = True

    def __init__(self, app: App, workshop: Workshop) -> None:
        super().__init__(app)
        self.editor = EditorState(app.profile.folder.absolute() / "mazes", app.speaker.play, app.notices.add)
        self.buttons = Buttons()
        self._path_to_open = workshop.path
        self._drawn_state: object = None
        self._last_tools = {group: group.tools[0] for group in GROUPS}  # each opens at the one last used
        self._attach_to_draft(TOOLS[0])
        if workshop.remix:
            self.editor.remix(workshop.remix)

    def on_top(self) -> None:
        self.pen.end_stroke()
        self.buttons.forget_mouse()

    def on_closed(self) -> None:
        self.buttons.clear()

    def handle(self, received: Input) -> Transition | None:
        self._sync()
        if isinstance(received, Dropped):
            return file_actions.open_path(self.editor, received.path)
        if self.editor.task:
            if self.wants_back(received):
                self.editor.cancel_task()
            return None
        if isinstance(received, Press | Clicked):
            self.editor.message = ""
        if button := self.buttons.clicked(received):
            self.pen.end_stroke()
            self.app.speaker.play(Effect.MENU_ADJUST if button.is_enabled else Effect.MENU_DENY)
            return button.press()
        if self.camera.handle(received, self.pen.spot, left_drags=self.pen.tool is PAN):
            return None
        match received:
            case Press(shortcut=shortcut, repeat=repeat) if shortcut in _SHORTCUTS:
                return None if repeat else _SHORTCUTS[shortcut](self.editor)
            case Press(shortcut="Ctrl+Z" | "Ctrl+Y" | "Ctrl+Shift+Z" as shortcut, repeat=False):
                self._undo_or_redo(is_redo=shortcut != "Ctrl+Z")
            case Press(Action.WORKSHOP_MENU):
                return push(WorkshopMenu(self.editor))
            case Press(Action.PLAY_DRAFT):
                return playing.play(self.app, self.editor)
            case Press(Action.BACK) if self.wants_back(received):
                return self._leave()
            case Press(Action.PREVIOUS_TOOL | Action.NEXT_TOOL as action):
                self._choose_tool(cycled(TOOLS, self.pen.tool, 1 if action is Action.NEXT_TOOL else -1))
                self.app.speaker.play(Effect.MENU_MOVE)
            case Press(Action.NEXT_GROUP, repeat=False):
                self._open_group(cycled(GROUPS, group_of(self.pen.tool), 1))
                self.app.speaker.play(Effect.MENU_MOVE)
            case Press(None, (Device.KEYBOARD, key)) if key in _GROUP_KEYS:
                self._open_group(_GROUP_KEYS[key])
            case Press(Action.UNDO | Action.REDO as action):
                self._undo_or_redo(is_redo=action is Action.REDO)
            case _:
                if thing := self.pen.handle(received):
                    return push(AdjustThing(self.editor, thing))
        return None

    def update(self, seconds: float) -> Transition | None:
        self.pen.update()
        path, self._path_to_open = self._path_to_open, None
        return file_actions.open_path(self.editor, path) if path else None

    def job(self) -> Job[Any] | None:
        if self.editor.task:
            return self.editor.task.job
        return None if self.pen.is_drawing else self.editor.checks.proving

    def is_animating(self) -> bool:
        return self._drawn_state != self._background_state()

    def before_quit(self) -> Transition | None:
        return (
            file_actions.ask_if_unsaved(self.editor, lambda: QUIT) if self.editor.draft.is_unsaved else None
        )

    def rescue(self) -> None:
        file_actions.rescue(self.editor)

    def draw_backdrop(self, canvas: Canvas) -> None:
        self._sync()
        level, surface = self.editor.draft.level, canvas.surface
        surface.fill(self._zone().void)
        maze = stonework(level.maze, level.hedges)
        with self._board.showing(surface, maze, self._zone(), has_corridors=level.has_corridors):
            overlays.draw_corner_dots(surface, self.camera, level.maze)
            if self.pen.tool in (CORRIDOR, WALL):
                overlays.draw_cell_dots(surface, self.camera, level.maze)
            overlays.draw_darkness(surface, self.camera, level)
            self._board.draw_contents(surface, level, self._zone())
            overlays.cross_out(surface, self.camera, self.editor.checks.walled_off, self._board.icon_pixels)
            if self.pen.selection:
                overlays.draw_box(surface, self.camera, self.pen.selection, theme.ICE)
            if self.pen.is_shown and self.pen.copy_box:
                overlays.draw_box(surface, self.camera, self.pen.copy_box, theme.EMBER)
            elif self.pen.is_shown and self.pen.tool is not PAN:
                overlays.draw_cursor(surface, self.camera, self.pen.cursor, self.pen.tool)
        self.buttons.clear()
        leave = Button(_("Leave"), "tool_back", self._leave, _("Close the workshop."))
        layout.draw_top_bar(canvas, self.buttons, leave, self._heading(), self._commands())
        tool, zoom = self.pen.tool, layout.zoom_buttons(self.camera)
        palette.draw_palette(canvas, self.buttons, tool, self._open_group, self._click_tool, zoom)
        hovered = self.buttons.hovered
        name, hint = (hovered.label, hovered.hint) if hovered else (_(tool.name), _(tool.hint))
        layout.draw_status(canvas, self._layout.panel, self.editor.checks, name, hint)

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        task = self.editor.task
        if words := task.message if task else self.editor.message:
            draw_banner(
                canvas, words, self._layout.panel.move_to(bottom=self._layout.panel.top - 6), at_foot=True
            )
        draw_prompts(canvas, self.app.controls, self._prompts(), self._zone().void)
        self._drawn_state = self._background_state()

    def _background_state(self) -> object:
        """Everything on screen that can change without input. The scene is redrawn when this changes."""
        checks = self.editor.checks
        return checks, checks.proving.is_done, self.editor.task, self.editor.message

    def _zone(self) -> theme.Theme:
        return theme.theme_named(self.editor.draft.level.theme, self.app.settings.high_contrast)

    def _attach_to_draft(self, tool: Tool) -> None:
        self._draft, self._shape = self.editor.draft, _shape_of(self.editor.draft.level)
        self.camera = EditorCamera(self._draft.level.maze, self._draft.level.has_corridors)
        self.pen, self._board = Pen(self.editor, self.camera, self.app.controls, tool), Board(self.camera)

    def _sync(self) -> None:
        """Catch up with a draft that was replaced or resized, and with a resized window."""
        if self._draft is not self.editor.draft or self._shape != _shape_of(self._draft.level):
            self._attach_to_draft(self.pen.tool)
        canvas = Canvas(self.app.window.surface)
        self._layout = layout.lay_out(canvas, palette.WIDTH)
        self.camera.place(self._layout.viewport, canvas.unit)

    def _choose_tool(self, tool: Tool) -> None:
        self.pen.take(tool)
        self._last_tools[group_of(tool)] = tool

    def _click_tool(self, tool: Tool) -> None:
        """A command is carried out at once, as the mouse has no need to go back to the board for it."""
        self.pen.run(tool.command) if tool.command else self._choose_tool(tool)

    def _open_group(self, group: Group) -> None:
        self._choose_tool(self._last_tools[group])

    def _undo_or_redo(self, *, is_redo: bool) -> None:
        self.pen.end_stroke()
        draft = self.editor.draft
        if not (draft.can_redo if is_redo else draft.can_undo):
            self.editor.refuse(_("there is nothing to redo") if is_redo else _("there is nothing to undo"))
        elif is_redo:
            draft.redo()
        else:
            draft.undo()

    def _leave(self) -> Transition | None:
        return file_actions.ask_if_unsaved(self.editor, lambda: BACK)

    def _heading(self) -> tuple[str, str]:
        draft, level = self.editor.draft, self.editor.draft.level
        state = _("not saved") if draft.is_unsaved else _("saved") if draft.path else ""
        facts = goal_name(level), f"{level.maze.width}×{level.maze.height}", state
        return level.title or draft.name, " · ".join(filter(None, facts))

    def _commands(self) -> list[Button]:
        editor, draft = self.editor, self.editor.draft
        new, browse = partial(file_actions.new_maze, editor), partial(file_actions.browse, editor)
        save, play = partial(file_actions.save, editor), partial(playing.play, self.app, editor)
        details, more = partial(push, Details(editor)), partial(push, WorkshopMenu(editor))
        undo, redo = partial(self._undo_or_redo, is_redo=False), partial(self._undo_or_redo, is_redo=True)
        return [
            Button(_("New"), "tool_new", new, _("Generate a maze, begin an empty one, or remix a level.")),
            Button(_("Open"), "tool_open", browse, _("Or drop a file on the window.")),
            Button(_("Save"), "tool_save", save, _("As a level file, with all that is in it.")),
            Button(_("Undo"), "tool_undo", undo, _("Take back a stroke."), draft.can_undo),
            Button(_("Redo"), "tool_redo", redo, _("Bring it back."), draft.can_redo),
            Button(
                _("Details"), "tool_details", details, _("Title, zone, lives, charms, medals and speeds.")
            ),
            Button(_("More"), "tool_menu", more, _("Rush, Party, export, and the rest.")),
            Button(_("Play"), "tool_play", play, _("Run it now, and come back to the draft."), is_main=True),
        ]

    def _prompts(self) -> list[Prompt]:
        if self.editor.task:
            return [(Action.BACK, _("stop"))]
        return [
            (Action.CONFIRM, _("use")),
            (Action.ERASE, _("erase")),
            (Action.NEXT_GROUP, _("group")),
            (Action.PREVIOUS_TOOL, ""),
            (Action.NEXT_TOOL, _("tool")),
            (Action.UNDO, _("undo")),
            (Action.PLAY_DRAFT, _("play")),
            (Action.WORKSHOP_MENU, _("menu")),
        ]


def _shape_of(level: Level) -> tuple[int, int, bool]:
    return level.maze.width, level.maze.height, level.has_corridors
