"""A seat is one player's share of the devices. It turns what they do into one `Command` a tick.

Menus never use a seat: they take each `Press` as it comes, from any device.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from game.rules.state import Command
from game.ui.input import names
from game.ui.input.actions import DIRECTION_OF, Action, Device, Press
from game.ui.input.bindings import bound
from game.ui.input.controls import Controls, DeviceControl

_DIRECTIONS_PER_COMMAND = 2
# A run keeps a command for every tick, and the garbage collector would have to scan each one.
_shared_command = cache(Command)


class KeyboardHalf(Enum):
    LEFT = auto()
    RIGHT = auto()


@dataclass(frozen=True)
class OnePad:
    instance: int  # SDL's id for it, which lasts until it is unplugged


SeatDevice = KeyboardHalf | OnePad

# The keys of the left half, then of the right. They ignore remapping, which could give both the same key.
_HALF_KEYS = {
    Action.UP: (("W",), ("UP", "KP8")),
    Action.DOWN: (("S",), ("DOWN", "KP2")),
    Action.LEFT: (("A",), ("LEFT", "KP4")),
    Action.RIGHT: (("D",), ("RIGHT", "KP6")),
    Action.ITEM: (("E", "SPACE"), ("SLASH", "RCTRL", "KP0")),
    Action.BLAZE: (("F", "LSHIFT"), ("PERIOD", "RSHIFT", "KP_PERIOD")),
}
_HALF_AND_ACTION = {
    key: (half, action)
    for action, halves in _HALF_KEYS.items()
    for half, keys in zip(KeyboardHalf, halves, strict=True)
    for key in keys
}


def device_of(press: Press | DeviceControl) -> SeatDevice | None:
    """None for a key that belongs to neither half of the keyboard."""
    if press.pad is not None:
        return OnePad(press.pad)
    half_and_action = _HALF_AND_ACTION.get(press.control[1])
    return half_and_action[0] if half_and_action else None


def half_action(press: Press) -> Action | None:
    """What a key does for the half of the keyboard that it belongs to."""
    half_and_action = _HALF_AND_ACTION.get(press.control[1]) if press.pad is None else None
    return half_and_action[1] if half_and_action else None


def control_label(controls: Controls, device: SeatDevice, action: Action) -> str:
    """The name of the key or button that does this in play, on this device."""
    if isinstance(device, OnePad):
        button = bound(controls.settings, action, Device.PAD)[0]
        return names.label((Device.PAD, button), controls.family(device.instance))
    return names.label((Device.KEYBOARD, _HALF_KEYS[action][device is KeyboardHalf.RIGHT][0]))


class Seat:
    def __init__(self, controls: Controls, devices: Iterable[SeatDevice] | None = None) -> None:
        """With no `devices` the seat is a solo player's: every pad, and the whole keyboard as remapped."""
        self._controls = controls
        self.devices = None if devices is None else frozenset(devices)

    def take_command(self) -> Command:
        """Call once a tick. A press since the last call counts, even if it has been released already."""
        pressed = self._controls.take_presses(self._owns)
        if self.devices is None:  # a twin's echo would use the item, and then the next one too
            pressed = [each for each in pressed if not self._controls.is_twin(each.pad)]
        held = [each for each in self._controls.held if self._owns(each) and each not in pressed]
        newest_first = map(self._action, reversed(held + pressed))
        directions = dict.fromkeys(DIRECTION_OF[action] for action in newest_first if action in DIRECTION_OF)
        pressed_actions = set(map(self._action, pressed))
        return _shared_command(
            held=tuple(directions)[:_DIRECTIONS_PER_COMMAND],
            action=Action.ITEM in pressed_actions,
            keep_running=self._controls.settings.keep_running,
            blaze=Action.BLAZE in pressed_actions,
        )

    def rumble(self, strength: float, milliseconds: int) -> None:
        """Shakes this seat's own pads. For a solo player that is the pad in use, if any."""
        if self.devices is None:
            pads = [] if self._controls.pad_in_use is None else [self._controls.pad_in_use]
        else:
            pads = [device.instance for device in self.devices if isinstance(device, OnePad)]
        for pad in pads:
            self._controls.rumble_pad(pad, strength, milliseconds)

    def _owns(self, pressed: DeviceControl) -> bool:
        return self.devices is None or device_of(pressed) in self.devices

    def _action(self, pressed: DeviceControl) -> Action | None:
        if self.devices is None or pressed.pad is not None:
            return self._controls.action_in_play(pressed.control)
        return _HALF_AND_ACTION[pressed.control[1]][1]
