"""The cursor, and the strokes that it makes with a tool, by mouse, keyboard or pad."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame

from game.errors import InputError
from game.language import _
from game.maze.grid import DELTA, Direction
from game.rules.level import Level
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
from game.ui.sound.effects import Effect
from game.ui.workshop.model import fights, selection
from game.ui.workshop.model.editor_state import EditorState
from game.ui.workshop.model.edits import NoRoomError
from game.ui.workshop.model.selection import Box
from game.ui.workshop.model.things import HalfCell, Part, Thing, cell_at, half_cell_of, is_cell, things_at
from game.ui.workshop.tools import ARRANGE, COPY, ERASER, MOVE, PAN, SELECT, Snap, Tool
from game.ui.workshop.view.editor_camera import EditorCamera

_SAMPLES_PER_CELL = 4  # along a drag, so that a quick one skips nothing
_REACH_PAST_EDGE_CELLS = 0.75  # from the centre of an edge cell


@dataclass
class _Stroke:
    tool: Tool
    held: Action | None  # it lasts while this is held; None for the mouse's
    level: Level  # as it began, so that a thing which is dragged about harms nothing on its way
    start: HalfCell
    box: Box | None  # the selection, if it began in that
    has_moved: bool = False
    has_changed: bool = False


class Pen:
    def __init__(self, editor: EditorState, camera: EditorCamera, controls: Controls, tool: Tool) -> None:
        self.tool = tool
        self.is_shown = True  # False while the mouse is off the maze
        self.selection: Box | None = None
        self._editor, self._draft, self._camera = editor, editor.draft, camera
        self._controls = controls
        maze = self._draft.level.maze
        self._cursor = self._clamped((maze.height // 2 * 2, maze.width // 2 * 2 - 1))
        self._stroke: _Stroke | None = None
        self._mouse: Spot = (0, 0)

    @property
    def is_drawing(self) -> bool:
        return self._stroke is not None

    @property
    def cursor(self) -> HalfCell:
        """Where the tool acts."""
        tool = self._stroke.tool if self._stroke else self.tool
        if self._would_erase_barrier(tool, self._cursor) or self._stops_between(tool):
            return self._cursor
        row, col = half_cell_of(cell_at(self._cursor))
        return (
            self._nearest((row / 2 + 0.5, col / 2 + 0.5), tool) if tool.snap is Snap.CORNERS else (row, col)
        )

    @property
    def spot(self) -> Spot:
        return self.cursor[0] / 2, self.cursor[1] / 2

    @property
    def copy_box(self) -> Box | None:
        """Where a copy would go."""
        box, maze = self.selection, self._draft.level.maze
        return box.carried(box.middle, cell_at(self.cursor), maze) if box and self.tool is COPY else None

    def take(self, tool: Tool) -> None:
        self.end_stroke()
        self.tool = tool
        if tool not in (*ARRANGE.tools, PAN):
            self.selection = None

    def handle(self, received: Input) -> Thing | None:
        """Returns a thing whose number the maker has asked to change."""
        self.update()
        match received:
            case Press(action) if action in DIRECTION_OF:
                self._move_cursor(DIRECTION_OF[action])
            case Press(Action.CONFIRM | Action.ERASE as action):
                self.is_shown = True
                self._camera.reveal(self.spot)
                self._cursor = self.cursor  # act where it is drawn, which the tool may have rounded
                return self._begin_stroke(self.tool if action is Action.CONFIRM else ERASER, action)
            case Clicked(at, button) if self._camera.covers(at):
                tool = ERASER if button == pygame.BUTTON_RIGHT else self.tool
                self._point_at(self._camera.spot_under(at), tool)
                if self.is_shown:
                    return self._begin_stroke(tool, None)
            case MouseMoved(at, buttons) if not (self._stroke and self._stroke.held):
                if buttons and self._stroke:
                    self._drag(self._camera.spot_under(at), self._stroke)
                else:
                    self.end_stroke()
                    self.is_shown = False
                    if self._camera.covers(at):
                        self._point_at(self._camera.spot_under(at), self.tool)
            case MouseReleased() | Interrupted():
                self.end_stroke()
        return None

    def update(self) -> None:
        if self._stroke and self._stroke.held and not self._controls.is_held(self._stroke.held):
            self.end_stroke()

    def end_stroke(self) -> None:
        stroke, self._stroke = self._stroke, None
        if stroke and stroke.tool is SELECT and stroke.box and not stroke.has_moved:
            self.selection = None

    def run(self, command: Callable[[Level, Box | None], Level]) -> None:
        """It works on the selection, wherever the cursor is."""
        if self._editor.edit(lambda level: command(level, self.selection)):
            self._editor.play_sound(Effect.PLACE)

    def _move_cursor(self, direction: Direction) -> None:
        self.is_shown = True
        if self.tool is PAN and not self._stroke:
            self._camera.pan(direction)
            self._cursor = self._nearest(self._camera.centre, PAN)
            return
        (row, col), (down, right) = self.cursor, DELTA[direction]
        stride = 1 if self._stops_between(self._stroke.tool if self._stroke else self.tool) else 2
        self._cursor = self._clamped((row + down * stride, col + right * stride))
        self._camera.reveal(self.spot)
        if self._stroke:
            self._go_on(self._stroke)

    def _point_at(self, spot: Spot, tool: Tool) -> None:
        """Move the cursor to the mouse. A tool for sides snaps to the nearest, except to erase a thing."""
        self._mouse, self.is_shown = spot, self._is_on_maze(spot)
        if not self.is_shown:
            return
        self._cursor = self._clamped((round(2 * spot[0]), round(2 * spot[1])))
        if self._would_erase_barrier(tool, self._cursor):
            return
        self._cursor = self._nearest(spot, tool)
        if self._stops_between(tool) and not (tool is ERASER and things_at(self._draft.level, self._cursor)):
            row, col = self._nearest(spot, PAN)
            down, right = 2 * spot[0] - row, 2 * spot[1] - col
            if abs(down) > abs(right):
                self._cursor = self._clamped((row + (1 if down > 0 else -1), col))
            else:
                self._cursor = self._clamped((row, col + (1 if right > 0 else -1)))

    def _drag(self, to: Spot, stroke: _Stroke) -> None:
        (row, col), self._mouse, tool = self._mouse, to, stroke.tool
        if not tool.is_continuous:
            return
        if tool in (MOVE, SELECT):  # only where it ends matters
            if (at := self._nearest(to, tool)) != self._cursor:
                self._cursor = at
                self._go_on(stroke)
            return
        maze = self._draft.level.maze
        samples = 1 + int(min(math.dist((row, col), to), maze.width + maze.height) * _SAMPLES_PER_CELL)
        last = self._nearest((row, col), tool)
        for sample in range(1, samples + 1):
            spot = row + (to[0] - row) * sample / samples, col + (to[1] - col) * sample / samples
            if self._is_on_maze(spot) and (at := self._nearest(spot, tool)) != last:
                # Turn a corner in two steps, or a corridor would have a gap in it.
                is_diagonal = at[0] != last[0] and at[1] != last[1] and maze.blocks
                for self._cursor in [(last[0], at[1])] * is_diagonal + [at]:
                    self._go_on(stroke)
                last = at

    def _begin_stroke(self, tool: Tool, held: Action | None) -> Thing | None:
        if tool.command:
            self.run(tool.command)
            return None
        level, box = self._draft.level, self.selection
        stroke = self._stroke = _Stroke(tool, held, level, self._cursor, None)
        stroke.start = self.cursor
        stroke.box = box if box and box.holds(stroke.start) else None
        self._editor.message = ""
        if self._apply(stroke) or self._editor.message:
            return None
        return next((each for each in things_at(level, stroke.start) if each.part is tool.adjusts), None)

    def _go_on(self, stroke: _Stroke) -> None:
        if stroke.tool.is_continuous:
            stroke.has_moved = True
            self._apply(stroke)

    def _apply(self, stroke: _Stroke) -> bool:
        """Returns whether the level changed."""
        edit = partial(self._edited, stroke)
        if has_changed := self._editor.edit(edit, same_stroke=stroke.has_changed):
            stroke.has_changed = True
            self._editor.play_sound(stroke.tool.sound)
        return has_changed

    def _edited(self, stroke: _Stroke, level: Level) -> Level:
        try:
            if stroke.tool in ARRANGE.tools:
                return self._arranged(stroke, level)
            if stroke.tool is ERASER and stroke.box:
                return selection.emptied(level, stroke.box)
            return stroke.tool.edit(level, self.cursor)
        except NoRoomError:
            if stroke.has_moved:
                return level
            raise

    def _arranged(self, stroke: _Stroke, level: Level) -> Level:
        start, end = cell_at(stroke.start), cell_at(self.cursor)
        if stroke.tool is COPY:
            if not (self.selection and self.copy_box):
                raise InputError(_("first select what to copy"))
            return selection.copied(level, self.selection, self.copy_box)
        if stroke.box:
            to = stroke.box.carried(start, end, level.maze)
            level = stroke.level if to == stroke.box else selection.moved(stroke.level, stroke.box, to)
            self.selection = to
            return level
        if stroke.tool is SELECT:
            self.selection = Box.between(start, end)
            return level
        self.selection = None
        if not (things := things_at(stroke.level, stroke.start)) or things[0].part is Part.HEDGE:
            raise NoRoomError(_("there is nothing to pick up; select the ground to move that"))
        return fights.move(stroke.level, things[0], self.cursor)

    def _stops_between(self, tool: Tool) -> bool:
        return tool.snap is Snap.SIDES or (tool.snap is Snap.WALLS and not self._draft.level.maze.blocks)

    def _would_erase_barrier(self, tool: Tool, at: HalfCell) -> bool:
        """A door or a turnstile, which stand between cells."""
        return tool is ERASER and not is_cell(at) and bool(things_at(self._draft.level, at))

    def _is_on_maze(self, spot: Spot) -> bool:
        maze, rim = self._draft.level.maze, _REACH_PAST_EDGE_CELLS
        return -rim < spot[0] < maze.height - 1 + rim and -rim < spot[1] < maze.width - 1 + rim

    def _nearest(self, spot: Spot, tool: Tool) -> HalfCell:
        if self._stops_between(tool):
            return self._clamped((round(2 * spot[0]), round(2 * spot[1])))
        if tool.snap is Snap.CORNERS:
            maze = self._draft.level.maze
            row, col = (
                max(0, min(cells - 2, math.floor(at)))
                for at, cells in zip(spot, (maze.height, maze.width), strict=True)
            )
            return self._clamped((2 * row + 1, 2 * col + 1))
        return self._clamped(half_cell_of((round(spot[0]), round(spot[1]))))

    def _clamped(self, half_cell: HalfCell) -> HalfCell:
        maze = self._draft.level.maze
        return max(0, min(2 * maze.height - 2, half_cell[0])), max(0, min(2 * maze.width - 2, half_cell[1]))
