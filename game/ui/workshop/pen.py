"""The cursor, and the strokes that it makes with a tool, by mouse, keyboard or pad."""

import math

import pygame

from game.errors import InputError
from game.language import _
from game.maze.grid import DELTA, Direction
from game.rules.limits import check_level
from game.ui.input.actions import (
    DIRECTION_OF,
    Action,
    Clicked,
    Input,
    Interrupted,
    MouseMoved,
    MouseReleased,
    Press,
)
from game.ui.input.controls import Controls
from game.ui.level.camera import Spot
from game.ui.workshop.model.editor_state import EditorState
from game.ui.workshop.model.edits import (
    HalfCell,
    cell_at,
    door_at,
    half_cell_of,
    has_contents,
    is_cell,
    side_at,
)
from game.ui.workshop.model.mending import mended
from game.ui.workshop.model.tools import DOOR, ERASER, PAN, WALL, Tool
from game.ui.workshop.view.editor_camera import EditorCamera

_SAMPLES_PER_CELL = 4  # along a drag, so that a quick one skips nothing
_REACH_PAST_EDGE_CELLS = 0.75  # from the centre of an edge cell


class Pen:
    def __init__(
        self, editor: EditorState, camera: EditorCamera, controls: Controls, tool: Tool = WALL
    ) -> None:
        self.tool = tool
        self.is_shown = True  # False while the mouse is off the maze
        self._editor, self._draft, self._camera = editor, editor.draft, camera
        self._controls = controls
        maze = self._draft.level.maze
        self._cursor = self._clamped((maze.height // 2 * 2, maze.width // 2 * 2 - 1))
        self._stroke: Tool | None = None  # the tool of the stroke under way
        self._held: Action | None = None  # the stroke lasts while this is held; None for the mouse's
        self._has_changed = False
        self._mouse: Spot = (0, 0)

    @property
    def is_drawing(self) -> bool:
        return self._stroke is not None

    @property
    def cursor(self) -> HalfCell:
        """Where the tool acts: rounded to a cell, unless the tool works on sides."""
        tool = self._stroke or self.tool
        is_exact = self._works_on_sides(tool) or self._would_erase_door(tool, self._cursor)
        return self._cursor if is_exact else half_cell_of(cell_at(self._cursor))

    @property
    def spot(self) -> Spot:
        return self.cursor[0] / 2, self.cursor[1] / 2

    def handle(self, received: Input) -> None:
        self.update()
        match received:
            case Press(action) if action in DIRECTION_OF:
                self._move_cursor(DIRECTION_OF[action])
            case Press(Action.CONFIRM | Action.ERASE as action):
                self.is_shown = True
                self._camera.reveal(self.spot)
                self._begin_stroke(self.tool if action is Action.CONFIRM else ERASER, action)
            case Clicked(at, button) if self._camera.covers(at):
                tool = ERASER if button == pygame.BUTTON_RIGHT else self.tool
                self._point_at(self._camera.spot_under(at), tool)
                if self.is_shown:
                    self._begin_stroke(tool, None)
            case MouseMoved(at, buttons) if buttons and self._stroke and not self._held:
                self._drag(self._camera.spot_under(at), self._stroke)
            case MouseMoved(at) if not self._held:
                self.end_stroke()
                self.is_shown = False
                if self._camera.covers(at):
                    self._point_at(self._camera.spot_under(at), self.tool)
            case MouseReleased() | Interrupted():
                self.end_stroke()

    def update(self) -> None:
        if self._held and not self._controls.is_held(self._held):
            self.end_stroke()

    def end_stroke(self) -> None:
        self._stroke = self._held = None

    def _move_cursor(self, direction: Direction) -> None:
        self.is_shown = True
        if self.tool is PAN and not self._stroke:
            self._camera.pan(direction)
            self._cursor = self._nearest(self._camera.centre, PAN)
            return
        (row, col), (down, right) = self.cursor, DELTA[direction]
        stride = 1 if self._works_on_sides(self._stroke or self.tool) else 2
        self._cursor = self._clamped((row + down * stride, col + right * stride))
        self._camera.reveal(self.spot)
        if self._stroke and self._stroke.is_continuous:
            self._apply(self._stroke)

    def _point_at(self, spot: Spot, tool: Tool) -> None:
        """Move the cursor to the mouse. Wall and Erase snap to the nearest side, except to erase contents."""
        self._mouse, self.is_shown = spot, self._is_on_maze(spot)
        if not self.is_shown:
            return
        self._cursor = self._nearest(spot, DOOR)
        if self._would_erase_door(tool, self._cursor):
            return
        self._cursor = self._nearest(spot, tool)
        if self._works_on_sides(tool) and not (tool is ERASER and self._is_on_contents()):
            row, col = half_cell_of(cell_at(self._nearest(spot, PAN)))
            down, right = 2 * spot[0] - row, 2 * spot[1] - col
            if abs(down) > abs(right):
                self._cursor = self._clamped((row + (1 if down > 0 else -1), col))
            else:
                self._cursor = self._clamped((row, col + (1 if right > 0 else -1)))

    def _drag(self, to: Spot, tool: Tool) -> None:
        (row, col), self._mouse = self._mouse, to
        if not tool.is_continuous:
            return
        maze = self._draft.level.maze
        samples = 1 + int(min(math.dist((row, col), to), maze.width + maze.height) * _SAMPLES_PER_CELL)
        last = self._nearest((row, col), tool)
        for sample in range(1, samples + 1):
            spot = row + (to[0] - row) * sample / samples, col + (to[1] - col) * sample / samples
            if self._is_on_maze(spot) and (half_cell := self._nearest(spot, tool)) != last:
                self._cursor = last = half_cell
                self._apply(tool)

    def _begin_stroke(self, tool: Tool, held: Action | None) -> None:
        if held:  # act where the cursor is drawn, which the chosen tool may have rounded to a cell
            self._cursor = self.cursor
        self._stroke, self._held, self._has_changed = tool, held, False
        self._apply(tool)
        if held and tool is WALL and self._works_on_sides(tool) and not side_at(self._cursor):
            self._editor.message = _("A wall stands between two cells. Move half a step, onto a line.")

    def _apply(self, tool: Tool) -> None:
        try:
            level = check_level(mended(tool.edit(self._draft.level, self.cursor), self._draft.first_level))
        except InputError as error:
            self._editor.refuse(str(error))
            return
        if self._draft.change(level, same_stroke=self._has_changed):
            self._has_changed = True
            self._editor.play_sound(tool.sound)

    def _works_on_sides(self, tool: Tool) -> bool:
        return tool is DOOR or (tool.works_on_sides and not self._draft.level.maze.blocks)

    def _would_erase_door(self, tool: Tool, at: HalfCell) -> bool:
        return tool is ERASER and door_at(self._draft.level, at) is not None

    def _is_on_contents(self) -> bool:
        return is_cell(self._cursor) and has_contents(self._draft.level, cell_at(self._cursor))

    def _is_on_maze(self, spot: Spot) -> bool:
        maze, rim = self._draft.level.maze, _REACH_PAST_EDGE_CELLS
        return -rim < spot[0] < maze.height - 1 + rim and -rim < spot[1] < maze.width - 1 + rim

    def _nearest(self, spot: Spot, tool: Tool) -> HalfCell:
        if self._works_on_sides(tool):
            return self._clamped((round(2 * spot[0]), round(2 * spot[1])))
        return self._clamped(half_cell_of((round(spot[0]), round(spot[1]))))

    def _clamped(self, half_cell: HalfCell) -> HalfCell:
        maze = self._draft.level.maze
        return max(0, min(2 * maze.height - 2, half_cell[0])), max(0, min(2 * maze.width - 2, half_cell[1]))
