"""Every controller that is plugged in, mapped or not, reduced to named controls going down and up.

This is the only file that touches pygame's experimental controller module.
"""

import math
import os
from collections.abc import Iterator, KeysView
from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from game.ui.input.axes import Axis
from game.ui.input.names import PadFamily, family_of

_MAPPED_BUTTONS: tuple[str, ...] = ("a", "b", "x", "y", "select", "", "start", "l3", "r3", "lb", "rb")
_MAPPED_BUTTONS += ("dpad-up", "dpad-down", "dpad-left", "dpad-right")
# Unmapped pads put Start at 7 or at 9; both are taken for it.
_PLAIN_BUTTONS = ("a", "b", "x", "y", "lb", "rb", "select", "start", "l3", "start")
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
_AXIS_RANGE = 32768
_BLUETOOTH_RUMBLE = "SDL_JOYSTICK_HIDAPI_PS4_RUMBLE"  # the PS5 pad follows it too

# A direction needs more to engage than to stay engaged, so a wavering thumb causes no flicker.
_ENGAGE_SHARE, _STAY_SHARE = 0.5, 0.3  # of the stick's tilt, along that direction
_STAY_TILT = 0.75  # of the dead zone
_TRIGGER_ENGAGE, _TRIGGER_STAY = 0.5, 0.3

ControlChange = tuple[int, str, bool]
"""A pad's instance id, one of its controls, and whether that went down."""


@dataclass
class _Pad:
    device: controller.Controller | pygame.joystick.JoystickType  # SDL closes the pad if this is freed
    family: PadFamily = PadFamily.XBOX
    stick: tuple[Axis, ...] = field(default_factory=lambda: (Axis(), Axis()))
    down: set[str] = field(default_factory=set)

    @property
    def is_mapped(self) -> bool:
        return isinstance(self.device, controller.Controller)


class Pads:
    def __init__(self) -> None:
        os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] = "0"  # "a" is the bottom button on every pad
        pygame.joystick.init()
        controller.init()
        self._pads: dict[int, _Pad] = {}
        self._open_new()

    @property
    def plugged(self) -> KeysView[int]:
        return self._pads.keys()

    def family(self, instance: int | None) -> PadFamily:
        return self._pads[instance].family if instance in self._pads else PadFamily.XBOX

    def read(self, event: pygame.Event) -> Iterator[ControlChange]:
        if event.type == pygame.JOYDEVICEADDED:
            self._open_new()
        instance = getattr(event, "instance_id", -1)
        if pad := self._pads.get(instance):
            if event.type == pygame.JOYDEVICEREMOVED:
                states = dict.fromkeys(sorted(self._pads.pop(instance).down), False)
            else:  # a mapped pad sends everything twice, and only its controller events count
                states = _mapped_states(pad, event) if pad.is_mapped else _plain_states(pad, event)
            yield from _changes(instance, pad, states)

    def read_sticks(self, dead_zone: float, seconds: float) -> Iterator[tuple[int, str, bool, bool]]:
        """Call once all events are in, since a stick's two axes arrive apart.

        The last value says whether this direction leads: it is the strongest, and no earlier one is held.
        """
        for instance, pad in self._pads.items():
            for axis in pad.stick:
                axis.wait(seconds)
            x, y = (axis.value for axis in pad.stick)
            tilt = math.hypot(x, y)
            along = {"stick-up": -y, "stick-down": y, "stick-left": -x, "stick-right": x}
            states = {
                name: tilt > dead_zone * _STAY_TILT and along[name] > tilt * _STAY_SHARE
                if name in pad.down
                else tilt > dead_zone and along[name] > tilt * _ENGAGE_SHARE
                for name in sorted(along, key=along.__getitem__)
            }
            was_held = any(is_down and name in pad.down for name, is_down in states.items())
            for change in _changes(instance, pad, states):
                yield *change, not was_held and change[1] == max(along, key=along.__getitem__)

    def rumble(self, instance: int, strength: float, milliseconds: int) -> None:
        if pad := self._pads.get(instance):
            with suppress(pygame.error):
                pad.device.rumble(strength, strength * 0.6, milliseconds)

    def allow_bluetooth_rumble(self) -> None:
        """Only when it is wanted: some other programs cannot read such a pad until it has reconnected."""
        if _BLUETOOTH_RUMBLE in os.environ:
            return
        os.environ[_BLUETOOTH_RUMBLE] = "1"
        # SDL reads that as it opens a pad.
        stale = {instance: pad for instance, pad in self._pads.items() if pad.family is PadFamily.PLAYSTATION}
        for instance in stale:
            self._pads.pop(instance).device.quit()
        self._open_new()
        for instance in stale.keys() & self._pads.keys():
            self._pads[instance].down |= stale[instance].down  # or the button that asked would ask again

    def close(self) -> None:
        for pad in self._pads.values():
            with suppress(pygame.error):
                pad.device.quit()
        self._pads.clear()

    def _open_new(self) -> None:
        """An event's device index may be stale by now, so try every index."""
        for index in range(pygame.joystick.get_count()):
            with suppress(pygame.error):  # it has been pulled out again
                joystick = pygame.joystick.Joystick(index)
                if (instance := joystick.get_instance_id()) not in self._pads:
                    pad = _Pad(controller.Controller(index) if controller.is_controller(index) else joystick)
                    self._pads[instance] = pad
                    pygame.event.pump()
                    # A button that is held while the pad is plugged in must not count as a press.
                    pad.down = _already_down(pad.device)
                    pad.stick = tuple(Axis(_axis_now(pad.device, axis)) for axis in range(2))
                    if pad.is_mapped:  # otherwise there is no knowing which button bears which mark
                        pad.family = family_of(joystick.get_guid(), joystick.get_name())


def _already_down(device: controller.Controller | pygame.joystick.JoystickType) -> set[str]:
    if isinstance(device, controller.Controller):
        return {name for button, name in enumerate(_MAPPED_BUTTONS) if device.get_button(button)}
    return {
        _name(_PLAIN_BUTTONS, button)
        for button in range(device.get_numbuttons())
        if device.get_button(button)
    }


def _axis_now(device: controller.Controller | pygame.joystick.JoystickType, axis: int) -> float:
    if isinstance(device, controller.Controller):
        return device.get_axis(axis) / _AXIS_RANGE
    return device.get_axis(axis) if axis < device.get_numaxes() else 0.0


def _name(names: tuple[str, ...], button: int) -> str:
    return names[button] if button < len(names) else f"button-{button}"


def _mapped_states(pad: _Pad, event: pygame.Event) -> dict[str, bool]:
    if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        return {_name(_MAPPED_BUTTONS, event.button): event.type == pygame.CONTROLLERBUTTONDOWN}
    if event.type == pygame.CONTROLLERAXISMOTION:
        if name := _TRIGGERS.get(event.axis):
            return {
                name: event.value / _AXIS_RANGE > (_TRIGGER_STAY if name in pad.down else _TRIGGER_ENGAGE)
            }
        if event.axis < len(pad.stick):
            pad.stick[event.axis].move(event.value / _AXIS_RANGE)
    elif event.type == pygame.JOYAXISMOTION and event.axis < len(pad.stick):
        pad.stick[event.axis].note_start(event.value)  # a start in the middle makes no controller event
    return {}


def _plain_states(pad: _Pad, event: pygame.Event) -> dict[str, bool]:
    if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
        return {_name(_PLAIN_BUTTONS, event.button): event.type == pygame.JOYBUTTONDOWN}
    if event.type == pygame.JOYHATMOTION:
        x, y = event.value
        return {"dpad-up": y > 0, "dpad-down": y < 0, "dpad-left": x < 0, "dpad-right": x > 0}
    if event.type == pygame.JOYAXISMOTION and event.axis < len(pad.stick):
        pad.stick[event.axis].move(event.value)
    return {}


def _changes(instance: int, pad: _Pad, states: dict[str, bool]) -> Iterator[ControlChange]:
    for name, is_down in states.items():
        if name and is_down != (name in pad.down):
            pad.down ^= {name}
            yield instance, name, is_down
