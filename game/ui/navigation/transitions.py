"""What a scene returns to move the player on.

Scenes form a stack. A transition closes scenes from the top, and may then open one. It names what to
close and never counts scenes, so it stays right when another scene is put in between.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto


class Destination:
    """A place to go, with what its scene needs to know. `game.ui.wiring` says which scene that is."""

    def route(self, transition: "Transition") -> "Transition":
        """What really happens on a transition to here. A destination that is not ready puts another first."""
        return transition


class Close(Enum):
    TOP = auto()
    LEVEL = auto()  # the level in play, and every scene on top of it
    ALL = auto()


@dataclass(frozen=True)
class Transition:
    close: tuple[Close, ...] = ()  # in this order
    open: Destination | None = None
    quits: bool = False

    def routed(self) -> "Transition":
        return self.open.route(self) if self.open else self


BACK = Transition((Close.TOP,))
LEAVE_LEVEL = Transition((Close.LEVEL,))
QUIT = Transition((Close.ALL,), quits=True)


def push(destination: Destination) -> Transition:
    """Open it on top of this scene."""
    return Transition((), destination)


def swap(destination: Destination) -> Transition:
    """Open it in place of this scene."""
    return Transition((Close.TOP,), destination)


def swap_level(destination: Destination) -> Transition:
    """Open it in place of the level in play, and of every scene on top of that."""
    return Transition((Close.LEVEL,), destination)


def swap_all(destination: Destination) -> Transition:
    """Open it as the only scene."""
    return Transition((Close.ALL,), destination)


def closing(then: Transition | None) -> Transition:
    """Close the top scene, and then make a transition that was meant for the one below."""
    return replace(then, close=(Close.TOP, *then.close)) if then else BACK
