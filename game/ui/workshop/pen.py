"""The cursor, and the strokes that it makes with a tool, by mouse or by steering."""

import math

import pygame

from game.errors import InputError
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
from game.ui.level.camera import Spot
from game.ui.workshop.model.editor_state import EditorState
from game.ui.workshop.model.edits import HalfCell, cell_at, is_cell, point_of, side_at
from game.ui.workshop.model.tools import ERASER, PAN, WALL, Tool
from game.ui.workshop.view.editor_camera import EditorCamera

_SAMPLES_PER_CELL = 4  # along a drag, so that a quick one skips nothing
_PAST_THE_RIM_CELLS = 0.75


class Pen:
    def __init__(self, editor: EditorState, camera: EditorCamera, tool: Tool = WALL) -> None:
        self.tool = tool
        self.is_shown = True  # not while the mouse is elsewhere
        self._editor, self._draft, self._camera = editor, editor.draft, camera
        maze = self._draft.level.maze
        self._point = self._clamped((maze.height // 2 * 2, maze.width // 2 * 2 - 1))
        self._stroke: Tool | None = None
        self._held: Action | None = None  # what keeps the stroke going, unless the mouse does
        self._has_changed = False
        self._mouse: Spot = (0, 0)

    @property
    def is_drawing(self) -> bool:
        return self._stroke is not None

    @property
    def point(self) -> HalfCell:
        return (
            self._point if self._reaches_sides(self._stroke or self.tool) else point_of(cell_at(self._point))
        )

    @property
    def spot(self) -> Spot:
        return self.point[0] / 2, self.point[1] / 2

    def handle(self, received: Input) -> None:
        self.update()
        match received:
            case Press(action) if action in DIRECTION_OF:
                self._steer(DIRECTION_OF[action])
            case Press(Action.CONFIRM | Action.ERASE as action):
                self.is_shown = True
                self._camera.reveal(self.spot)
                self._begin(self.tool if action is Action.CONFIRM else ERASER, action)
            case Clicked(at, button) if self._camera.covers(at):
                tool = ERASER if button == pygame.BUTTON_RIGHT else self.tool
                self._aim(self._camera.spot_under(at), tool)
                if self.is_shown:
                    self._begin(tool, None)
            case MouseMoved(at, buttons) if buttons and self._stroke and not self._held:
                self._drag(self._camera.spot_under(at), self._stroke)
            case MouseMoved(at) if not self._held:
                self.lift()
                self.is_shown = False
                if self._camera.covers(at):
                    self._aim(self._camera.spot_under(at), self.tool)
            case MouseReleased() | Interrupted():
                self.lift()

    def update(self) -> None:
        if self._held and not self._editor.app.controls.is_held(self._held):
            self.lift()

    def lift(self) -> None:
        self._stroke = self._held = None

    def _steer(self, direction: Direction) -> None:
        self.is_shown = True
        if self.tool is PAN and not self._stroke:
            self._camera.pan(direction)
            self._point = self._nearest(self._camera.centre, PAN)
            return
        (row, col), (down, right) = self.point, DELTA[direction]
        stride = 1 if self._reaches_sides(self._stroke or self.tool) else 2
        self._point = self._clamped((row + down * stride, col + right * stride))
        self._camera.reveal(self.spot)
        if self._stroke and self._stroke.paints:
            self._apply(self._stroke)

    def _aim(self, spot: Spot, tool: Tool) -> None:
        """A click need not be exact: it means the nearest side, unless there is a thing to erase."""
        self._mouse, self.is_shown = spot, self._is_on_maze(spot)
        if not self.is_shown:
            return
        self._point = self._nearest(spot, tool)
        if self._reaches_sides(tool) and not (tool is ERASER and self._is_on_a_thing()):
            row, col = point_of(cell_at(self._nearest(spot, PAN)))
            down, right = 2 * spot[0] - row, 2 * spot[1] - col
            if abs(down) > abs(right):
                self._point = self._clamped((row + (1 if down > 0 else -1), col))
            else:
                self._point = self._clamped((row, col + (1 if right > 0 else -1)))

    def _drag(self, to: Spot, tool: Tool) -> None:
        (row, col), self._mouse = self._mouse, to
        if not tool.paints:
            return
        maze = self._draft.level.maze
        samples = 1 + int(min(math.dist((row, col), to), maze.width + maze.height) * _SAMPLES_PER_CELL)
        last = self._nearest((row, col), tool)
        for sample in range(1, samples + 1):
            spot = row + (to[0] - row) * sample / samples, col + (to[1] - col) * sample / samples
            if self._is_on_maze(spot) and (point := self._nearest(spot, tool)) != last:
                self._point = last = point
                self._apply(tool)

    def _begin(self, tool: Tool, held: Action | None) -> None:
        if held:  # erase what the cursor shows, even if the tool in hand rounds it to a cell
            self._point = self.point
        self._stroke, self._held, self._has_changed = tool, held, False
        self._apply(tool)
        if held and tool is WALL and self._reaches_sides(tool) and not side_at(self._point):
            self._editor.message = "A wall stands between two cells. Move half a step, onto a line."

    def _apply(self, tool: Tool) -> None:
        try:
            level = check_level(tool.edit(self._draft.level, self.point))
        except InputError as error:
            self._editor.refuse(str(error))
            return
        if self._draft.change(level, same_stroke=self._has_changed):
            self._has_changed = True
            self._editor.app.speaker.play(tool.sound)

    def _reaches_sides(self, tool: Tool) -> bool:
        return tool.reaches_sides and not self._draft.level.maze.blocks

    def _is_on_a_thing(self) -> bool:
        level, cell = self._draft.level, cell_at(self._point)
        return is_cell(self._point) and (cell in level.loot or any(foe.cell == cell for foe in level.hunters))

    def _is_on_maze(self, spot: Spot) -> bool:
        maze, rim = self._draft.level.maze, _PAST_THE_RIM_CELLS
        return -rim < spot[0] < maze.height - 1 + rim and -rim < spot[1] < maze.width - 1 + rim

    def _nearest(self, spot: Spot, tool: Tool) -> HalfCell:
        if self._reaches_sides(tool):
            return self._clamped((round(2 * spot[0]), round(2 * spot[1])))
        return self._clamped(point_of((round(spot[0]), round(spot[1]))))

    def _clamped(self, point: HalfCell) -> HalfCell:
        maze = self._draft.level.maze
        return max(0, min(2 * maze.height - 2, point[0])), max(0, min(2 * maze.width - 2, point[1]))
