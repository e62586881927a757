"""SDL's mixer: its format, what each of its channels is for, and the search for a device to open it on."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from game.ui.sound.tunes import TUNES

RETRY_SECONDS = 2.0
_UNNOTICED_SECONDS = 0.003
_STANDARD_ERROR = 2
SAMPLE_RATE_HZ = 44_100
BUFFER_SAMPLES = 512
MASTER_GAIN = 0.75  # Headroom: the mixer simply adds its voices, and clips what does not fit.

VOICES = 16  # The effects have the first channels, and never take the music's.
INTERLUDE_CHANNEL = VOICES
LAYER_CHANNELS = range(VOICES + 1, VOICES + 1 + max(len(tune.layers) for tune in TUNES.values()))


def open_mixer() -> bool:
    try:
        # Holding the mixer to our files' format spares resampling them as they load.
        pygame.mixer.init(SAMPLE_RATE_HZ, -16, 2, BUFFER_SAMPLES, allowedchanges=0)
    except (pygame.error, NotImplementedError):  # No device, or a pygame built without its mixer.
        return False
    pygame.mixer.set_num_channels(LAYER_CHANNELS.stop)
    return True


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(value, high))


def pause_all() -> None:
    """Pausing or resuming music takes SDL's audio lock while holding Python's, and a channel that ends takes
    them the other way round. So no channel may be running then, or the game could freeze for good.
    """
    pygame.mixer.pause()
    pygame.mixer.music.get_busy()  # lets go of Python's lock until the buffer being mixed is done
    pygame.mixer.music.pause()


def resume_all() -> None:
    pygame.mixer.music.unpause()
    pygame.mixer.unpause()


class DeviceSearch:
    """SDL announces a new device only while it has one open, so only a retry can find the first."""

    def __init__(self) -> None:
        self._due_in_seconds = 0.0
        self._is_slow = False

    def try_now(self) -> bool:
        started = time.perf_counter()
        is_open = open_mixer()
        self._is_slow = not is_open and time.perf_counter() - started > _UNNOTICED_SECONDS
        self._due_in_seconds = 0.0 if is_open else RETRY_SECONDS
        return is_open

    def try_if_due(self, seconds: float, *, in_play: bool) -> bool:
        """On a system that is slow to say no, the next try waits for a menu."""
        self._due_in_seconds -= seconds
        if self._due_in_seconds > 0 or (in_play and self._is_slow):
            return False
        with _errors_unprinted():
            return self.try_now()


@contextmanager
def _errors_unprinted() -> Iterator[None]:
    """ALSA prints several lines each time that it finds no card."""
    kept = None
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        kept = os.dup(_STANDARD_ERROR)
        os.dup2(nowhere.fileno(), _STANDARD_ERROR)
    try:
        yield
    finally:
        if kept is not None:
            os.dup2(kept, _STANDARD_ERROR)
            os.close(kept)
