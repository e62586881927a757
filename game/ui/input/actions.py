"""What a player can ask for, and the inputs that scenes receive."""

from enum import Flag, auto
from pathlib import Path

from game.maze.grid import Direction
from game.message import Message
from game.quick_enum import QuickEnum


class Context(Flag):
    """The kind of scene on top. Within one context, a control has at most one action."""

    PLAY = auto()
    MENU = auto()
    WORKSHOP = auto()
    TEXT = auto()  # letters are for typing, so only the fixed menu controls act


class Action(QuickEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    ITEM = "item"
    BLAZE = "blaze"
    MAP = "map"
    SHOW = "show"
    RESTART = "restart"
    PAUSE = "pause"
    CONFIRM = "confirm"
    BACK = "back"
    ERASE = "erase"
    PREVIOUS_TOOL = "previous-tool"
    NEXT_TOOL = "next-tool"
    NEXT_GROUP = "next-group"
    UNDO = "undo"
    REDO = "redo"
    ZOOM_IN = "zoom-in"
    ZOOM_OUT = "zoom-out"
    PLAY_DRAFT = "play-draft"
    WORKSHOP_MENU = "workshop-menu"


DIRECTION_OF = {Action[direction.name]: direction for direction in Direction}


class Device(QuickEnum):
    KEYBOARD = "keys"
    PAD = "buttons"


Control = tuple[Device, str]
"""A key by its position on a US keyboard ("W", "SPACE"), or a pad's button ("a", "dpad-up")."""


class Press(Message):
    action: Action | None
    control: Control
    repeat: bool = False  # sent again because it is still held
    pad: int | None = None  # the instance id of the pad that it came from; None for the keyboard
    shortcut: str = ""  # such as "Ctrl+V", if Ctrl or Shift was held when the key went down


class MouseMoved(Message):
    at: tuple[float, float]  # in a Canvas's units, like every mouse position
    buttons: frozenset[int]


class Clicked(Message):
    at: tuple[float, float]
    button: int


class MouseReleased(Message):
    button: int


class Scrolled(Message):
    at: tuple[float, float]
    notches: int  # up is positive


class Typed(Message):
    text: str


class Dropped(Message):
    path: Path


class Interrupted(Message):
    """The window lost focus, or the pad in use was pulled out."""


Input = Press | MouseMoved | Clicked | MouseReleased | Scrolled | Typed | Dropped | Interrupted


def action_of(received: Input) -> Action | None:
    return received.action if isinstance(received, Press) else None


def is_skip(received: Input) -> bool:
    """Whether it ends something that is only watched. A control that is merely held never does."""
    return isinstance(received, Clicked) or action_of(received) in (Action.CONFIRM, Action.BACK, Action.PAUSE)
