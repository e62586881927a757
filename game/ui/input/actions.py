"""What a player can ask for, and the inputs that scenes receive."""

from enum import Enum, Flag, auto
from pathlib import Path
from typing import NamedTuple

from game.maze.grid import Direction


class Context(Flag):
    """A control means one thing at most in each of these."""

    PLAY = auto()
    MENU = auto()
    WORKSHOP = auto()
    TEXT = auto()  # letters are for typing, so only the fixed menu controls act


class Action(Enum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    ITEM = "item"
    MAP = "map"
    SHOW = "show"
    PAUSE = "pause"
    CONFIRM = "confirm"
    BACK = "back"
    ERASE = "erase"
    PREVIOUS_TOOL = "previous-tool"
    NEXT_TOOL = "next-tool"
    UNDO = "undo"
    REDO = "redo"
    ZOOM_IN = "zoom-in"
    ZOOM_OUT = "zoom-out"
    PLAY_DRAFT = "play-draft"
    WORKSHOP_MENU = "workshop-menu"


DIRECTION_OF = {Action[direction.name]: direction for direction in Direction}


class Device(Enum):
    KEYBOARD = "keys"
    PAD = "buttons"


Control = tuple[Device, str]
"""A key by its position on a US keyboard ("W", "SPACE"), or a pad's button ("a", "dpad-up")."""


class Press(NamedTuple):
    action: Action | None
    control: Control
    repeat: bool = False


class MouseMoved(NamedTuple):
    at: tuple[float, float]  # in a Canvas's units, like every mouse position
    buttons: frozenset[int]


class Clicked(NamedTuple):
    at: tuple[float, float]
    button: int


class MouseReleased(NamedTuple):
    button: int


class Scrolled(NamedTuple):
    at: tuple[float, float]
    notches: int  # up is positive


class Typed(NamedTuple):
    text: str


class Dropped(NamedTuple):
    path: Path


class Interrupted(NamedTuple):
    """The window lost focus, or the pad in use was pulled out."""


Input = Press | MouseMoved | Clicked | MouseReleased | Scrolled | Typed | Dropped | Interrupted


def action_of(received: Input) -> Action | None:
    return received.action if isinstance(received, Press) else None
