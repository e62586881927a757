"""What a player can ask for, and the inputs that scenes receive."""

from dataclasses import dataclass
from enum import Enum, Flag, auto
from pathlib import Path

from game.maze.grid import Direction


class Context(Flag):
    """The kind of scene on top. Within one context, a control has at most one action."""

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


@dataclass(frozen=True)
class Press:
    action: Action | None
    control: Control
    repeat: bool = False  # sent again because it is still held
    pad: int | None = None  # the instance id of the pad that it came from; None for the keyboard


@dataclass(frozen=True)
class MouseMoved:
    at: tuple[float, float]  # in a Canvas's units, like every mouse position
    buttons: frozenset[int]


@dataclass(frozen=True)
class Clicked:
    at: tuple[float, float]
    button: int


@dataclass(frozen=True)
class MouseReleased:
    button: int


@dataclass(frozen=True)
class Scrolled:
    at: tuple[float, float]
    notches: int  # up is positive


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Dropped:
    path: Path


@dataclass(frozen=True)
class Interrupted:
    """The window lost focus, or the pad in use was pulled out."""


Input = Press | MouseMoved | Clicked | MouseReleased | Scrolled | Typed | Dropped | Interrupted


def action_of(received: Input) -> Action | None:
    return received.action if isinstance(received, Press) else None
