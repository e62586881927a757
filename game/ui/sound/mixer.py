"""The mixer's format, and what each of its channels is for."""

import pygame

from game.ui.sound.tunes import TUNES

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
