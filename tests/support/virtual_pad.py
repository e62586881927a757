"""A software game pad for tests, plugged into the SDL 2 that pygame-ce has loaded.

SDL treats it as a device, so the game gets real JOY* and CONTROLLER* events.

* Call ``pygame.init()`` first, and ``detach()`` before ``pygame.quit()``.
* SDL samples the pad when events are pumped: pump between press and release.
* SDL drops presses while the window lacks keyboard focus, unless
  ``SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS=1`` is in the environment before init.
* The helper never keeps the device open. As with hardware, a game that has not
  opened the pad (or has dropped its Controller object) receives no input.
"""

import ctypes
import sys
from ctypes import c_char_p, c_int, c_int16, c_uint8, c_uint16, c_uint32, c_void_p
from functools import cache
from pathlib import Path

import pygame

_RumbleCallback = ctypes.CFUNCTYPE(c_int, c_void_p, c_uint16, c_uint16)


class _Description(ctypes.Structure):
    """Memory layout of SDL_VirtualJoystickDesc, version 1 (SDL 2.24 and later)."""

    _fields_ = [
        *(
            (n, c_uint16)
            for n in ["version", "type", "naxes", "nbuttons", "nhats", "vendor", "product", "pad"]
        ),
        ("button_mask", c_uint32),
        ("axis_mask", c_uint32),
        ("name", c_char_p),
        *((n, c_void_p) for n in ("userdata", "update", "set_player_index")),
        ("rumble", _RumbleCallback),
        *((n, c_void_p) for n in ("rumble_triggers", "set_led", "send_effect")),
    ]


@cache
def _sdl():
    if pygame.get_sdl_version()[0] != 2:
        raise RuntimeError("VirtualPad needs a pygame built on SDL 2")
    if sys.platform == "win32":  # not tested
        lib = ctypes.CDLL(str(Path(pygame.__file__).with_name("SDL2.dll")))
    else:  # symbol look-up through an extension module reaches the SDL it links to
        lib = ctypes.CDLL(pygame.joystick.__file__)
    for name, result, *arguments in [
        ("SDL_JoystickAttachVirtualEx", c_int, ctypes.POINTER(_Description)),
        ("SDL_JoystickDetachVirtual", c_int, c_int),
        ("SDL_JoystickGetDeviceInstanceID", c_int, c_int),
        ("SDL_JoystickFromInstanceID", c_void_p, c_int),
        ("SDL_JoystickOpen", c_void_p, c_int),
        ("SDL_JoystickClose", None, c_void_p),
        ("SDL_JoystickSetVirtualButton", c_int, c_void_p, c_int, c_uint8),
        ("SDL_JoystickSetVirtualAxis", c_int, c_void_p, c_int, c_int16),
        ("SDL_JoystickSetVirtualHat", c_int, c_void_p, c_int, c_uint8),
    ]:
        function = getattr(lib, name)
        function.restype, function.argtypes = result, arguments
    return lib


def _checked(result):
    if result is None or result < 0:
        raise pygame.error(pygame.get_error())
    return result


class VirtualPad:
    """Attached on construction; as a context manager, detached on exit.

    A mapped pad takes ``pygame.CONTROLLER_BUTTON_*`` and ``CONTROLLER_AXIS_*``
    numbers; its d-pad is four buttons and its triggers rest at -1.0. An unmapped
    pad is a plain joystick with 2 axes, 10 buttons and a hat. ``held`` lists
    buttons that are already down when the pad is plugged in, and ``resting``
    gives axes that are not centred then. ``vendor`` is its maker's USB id.
    """

    def __init__(self, mapped=True, *, name="Test pad", can_rumble=True, held=(), resting=None, vendor=0):
        if not pygame.joystick.get_init():
            raise RuntimeError("call pygame.init() before attaching a VirtualPad")
        self.rumbles = []  # (low, high) motor strengths received, each 0..65535
        spec = self._spec = _Description(
            version=1, vendor=vendor, name=name.encode()
        )  # keeps the callback alive
        shape = (1, 6, 15, 0) if mapped else (0, 2, 10, 1)
        spec.type, spec.naxes, spec.nbuttons, spec.nhats = shape
        if can_rumble:
            spec.rumble = _RumbleCallback(self._record_rumble)
        index = _checked(_sdl().SDL_JoystickAttachVirtualEx(spec))
        self.instance_id = _sdl().SDL_JoystickGetDeviceInstanceID(index)
        if held or resting:
            handle = _checked(_sdl().SDL_JoystickOpen(index))
            for button in held:
                self.press(button)
            for axis, value in (resting or {}).items():
                self.axis(axis, value)
            _sdl().SDL_JoystickClose(handle)

    @property
    def device_index(self):
        """The current index (it shifts as other pads leave), or None once detached."""
        for index in range(pygame.joystick.get_count()):
            if _sdl().SDL_JoystickGetDeviceInstanceID(index) == self.instance_id:
                return index
        return None

    @property
    def opened(self):
        """Whether the game holds this pad open."""
        return _sdl().SDL_JoystickFromInstanceID(self.instance_id) is not None

    def press(self, button):
        self._set(_sdl().SDL_JoystickSetVirtualButton, button, 1)

    def release(self, button):
        self._set(_sdl().SDL_JoystickSetVirtualButton, button, 0)

    def axis(self, axis, value):
        """Move an axis to ``value``: -1.0 is left or up, 1.0 is right or down."""
        raw = max(-32768, min(32767, round(value * 32768)))
        self._set(_sdl().SDL_JoystickSetVirtualAxis, axis, raw)

    def hat(self, direction):
        """Point the hat of an unmapped pad: a ``pygame.HAT_*`` constant."""
        self._set(_sdl().SDL_JoystickSetVirtualHat, 0, direction)

    def detach(self):
        if pygame.joystick.get_init() and (index := self.device_index) is not None:
            _checked(_sdl().SDL_JoystickDetachVirtual(index))

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.detach()

    def _set(self, setter, control, value):
        if handle := _sdl().SDL_JoystickFromInstanceID(self.instance_id):
            _checked(setter(handle, control, value))

    def _record_rumble(self, _userdata, low, high):
        self.rumbles.append((low, high))
        return 0
