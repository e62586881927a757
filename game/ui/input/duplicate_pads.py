"""Tells one pad that shows up as two devices, as under a remapping tool, from two people.

A twin repeats every press within a frame or two. Two people do that only by chance, so a device counts as
a twin from its first echo until it presses something alone.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

_ECHO_SECONDS = 0.07
# Twins may differ in dead zone, so a slow tilt reaches them further apart, and proves nothing.
_TILT_ECHO_SECONDS = 0.25
_TILTS = ("stick-", "lt", "rt")
_COINCIDENCES = 2  # in a row, that are allowed to pads which have been seen to act alone


@dataclass
class _Press:
    pad: int
    name: str
    is_withheld: bool  # it came from a twin, so its leader's press is awaited
    seconds_left: float
    echoed_by: set[int] = field(default_factory=set)
    is_released: bool = False
    is_over: bool = False  # released in an earlier frame, so that another pad's press is a new one


class Twins:
    def __init__(self) -> None:
        self._leaders: dict[int, int] = {}  # for each twin, the device that speaks for both
        self._coincidences_left: dict[frozenset[int], int] = {}
        self._recent: list[_Press] = []

    def is_twin(self, pad: int | None) -> bool:
        return pad in self._leaders

    def admit(self, pad: int, name: str) -> bool:
        """Whether a press counts now. One that does not may still come back from `advance`."""
        is_tilt = name.startswith(_TILTS)
        first = next((each for each in self._recent if self._echoes(pad, name, each)), None)
        if first is None:
            is_withheld = self.is_twin(pad) and not is_tilt
            self._recent.append(
                _Press(pad, name, is_withheld, _TILT_ECHO_SECONDS if is_tilt else _ECHO_SECONDS)
            )
            return not is_withheld
        first.echoed_by.add(pad)
        if is_tilt:
            return False
        if self._are_paired(pad, first.pad):
            counts = first.is_withheld and not self.is_twin(pad)
            first.is_withheld &= not counts
            return counts
        pair = frozenset((pad, first.pad))
        if self._coincidences_left.get(pair):
            self._coincidences_left[pair] -= 1
            return name != "start"  # two people who pause at once must not also unpause
        leader = self._leaders.get(first.pad, first.pad)
        self._leaders = {twin: leader if old == pad else old for twin, old in self._leaders.items()}
        self._leaders[pad] = leader
        return False

    def release(self, pad: int, name: str) -> None:
        for press in self._recent:
            press.is_released |= (press.pad, press.name) == (pad, name)

    def advance(self, seconds: float, plugged: Iterable[int]) -> list[tuple[int, str]]:
        """Call before each frame's presses. Returns those withheld that proved to be another person's."""
        pads = set(plugged)
        self._leaders = {twin: leader for twin, leader in self._leaders.items() if {twin, leader} <= pads}
        for press in self._recent:
            press.seconds_left -= seconds
            press.is_over = press.is_released
        ended = [press for press in self._recent if press.seconds_left <= 0 and press.pad in pads]
        self._recent = [press for press in self._recent if press.seconds_left > 0]
        for press in ended:
            if not press.name.startswith(_TILTS):
                self._note_who_kept_still(press, pads)
        return [(press.pad, press.name) for press in ended if press.is_withheld]

    def _note_who_kept_still(self, press: _Press, pads: set[int]) -> None:
        if press.is_withheld:
            self._leaders.pop(press.pad, None)
        for other in pads - press.echoed_by - {press.pad}:
            self._coincidences_left[frozenset((press.pad, other))] = _COINCIDENCES

    def _echoes(self, pad: int, name: str, first: _Press) -> bool:
        if first.name != name or pad == first.pad or pad in first.echoed_by:
            return False
        return not first.is_over or self._are_paired(pad, first.pad)

    def _are_paired(self, one: int, other: int) -> bool:
        return self._leaders.get(one, one) == self._leaders.get(other, other)
