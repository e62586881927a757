"""One axis of a pad. A pedal or a throttle rests at full tilt, and must not be taken for a held stick."""

_FULL_TILT = 0.9
_CENTRED = 0.2
_CENTRED_SECONDS = 0.4  # a pedal passes through the middle; only a stick stays there


class Axis:
    def __init__(self, opening_value: float = 0.0) -> None:
        self._raw = opening_value
        self._has_moved = False
        self._is_suspect = abs(opening_value) > _FULL_TILT
        self._centred_seconds = 0.0

    @property
    def value(self) -> float:
        """From -1 to 1. An axis that began at full tilt reads 0 until it has rested in the middle."""
        return 0.0 if self._is_suspect else self._raw

    def move(self, value: float) -> None:
        self.note_start(value)
        self._raw = value

    def note_start(self, value: float) -> None:
        """SDL's first event for an axis says where it began, which may not have been known on opening."""
        self._is_suspect |= not self._has_moved and abs(value) > _FULL_TILT
        self._has_moved = True

    def wait(self, seconds: float) -> None:
        self._centred_seconds = self._centred_seconds + seconds if abs(self._raw) < _CENTRED else 0.0
        self._is_suspect &= self._centred_seconds < _CENTRED_SECONDS
