"""Keeps a button that is still being mashed, from the screens before, from making a choice."""

from game.ui.input.actions import DIRECTION_OF, Action, Clicked, Input, action_of

_QUIET_SECONDS = 0.7
_SHORTEST_SECONDS = 0.25  # even for a player who has steered


class MashGuard:
    """A press counts once the player has steered, or has left the button alone for a moment."""

    def __init__(self, quiet_seconds: float = _QUIET_SECONDS) -> None:
        self._quiet_seconds, self._seconds, self._pressed_at_seconds = quiet_seconds, 0.0, 0.0
        self._has_steered = False

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def admits(self, received: Input) -> bool:
        action, is_settled = action_of(received), self._seconds >= _SHORTEST_SECONDS
        self._has_steered |= action in DIRECTION_OF
        if action is Action.BACK:  # it settles nothing
            return is_settled
        if action is not Action.CONFIRM and not isinstance(received, Clicked):
            return True
        is_quiet = self._seconds - self._pressed_at_seconds >= self._quiet_seconds
        self._pressed_at_seconds = self._seconds
        return is_quiet or (self._has_steered and is_settled)
