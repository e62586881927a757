"""Whether this machine has a graphics card, found without loading a driver, which takes far longer."""

import sys
from pathlib import Path

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes
    from itertools import count

    _NO_MAKER = ("PCI\\VEN_0000", "PCI\\VEN_1414")  # Wine's stand-in, and Microsoft's virtual ones

    class _DisplayDevice(ctypes.Structure):
        _fields_ = (
            ("size", wintypes.DWORD),
            ("name", wintypes.WCHAR * 32),
            ("description", wintypes.WCHAR * 128),
            ("state", wintypes.DWORD),
            ("id", wintypes.WCHAR * 128),
            ("key", wintypes.WCHAR * 128),
        )

    def has_graphics_card() -> bool:
        device = _DisplayDevice(size=ctypes.sizeof(_DisplayDevice))
        for index in count():
            if not ctypes.windll.user32.EnumDisplayDevicesW(None, index, ctypes.byref(device), 0):
                break
            is_hardware = device.id.startswith(("PCI\\", "ACPI\\")) and not device.id.startswith(_NO_MAKER)
            if is_hardware and "Microsoft Basic" not in device.description:  # a card with no driver
                return True
        return False

else:

    def has_graphics_card() -> bool:
        devices = Path("/dev")
        return sys.platform != "linux" or any(devices.glob("dri/renderD*")) or any(devices.glob("nvidia0"))
