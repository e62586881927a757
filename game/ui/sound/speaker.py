"""Plays effects and tunes. With no audio device it does nothing and raises nothing."""

import math
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources import files

import pygame

from game.ui.sound.effects import FREQUENT, INTERLUDES, Effect, Interlude

SAMPLE_RATE_HZ = 44_100
BUFFER_SAMPLES = 512
VOICES = 16
VOICES_FOR_FREQUENT = 6
MASTER_GAIN = 0.75  # Headroom: the mixer simply adds its voices, and clips what does not fit.
FADE_SECONDS = 0.4
INTERLUDE_FADE_SECONDS = 0.25
DUCKED_GAIN = 0.35
FAR_EAR_GAIN = 0.2  # Never 0: a player with one earbud still hears a hunter on the other side.


@dataclass(frozen=True)
class _Voice:
    """An effect that is sounding on a mixer channel."""

    effect: Effect
    channel: pygame.mixer.Channel
    left: float
    right: float
    frame: int

    def set_volume(self, volume: float) -> None:
        self.channel.set_volume(self.left * volume, self.right * volume)


class Speaker:
    """The game's one way to make a sound. Call `update` every frame."""

    def __init__(self) -> None:
        self._open = _open_mixer()
        self._sounds: dict[Effect | Interlude, pygame.mixer.Sound | None] = {}
        # The interludes are the slowest, so they go first, while the opening screen is still appearing.
        self._undecoded: list[Effect | Interlude] = [*INTERLUDES, *Effect]
        self._channels = [pygame.mixer.Channel(index) for index in range(VOICES)] if self._open else []
        self._voices: list[_Voice] = []  # Oldest first.
        self._frame = 0
        self._effects_volume = 1.0
        self._music_volume = 1.0
        self._tune: str | None = None
        self._wanted_tune: str | None = None
        self._fade = 0.0
        self._ducked = False
        self._intensity = 0.0
        self._interlude: Interlude | None = None
        self._interlude_share = 0.0  # Of the music's volume. The tune has the rest.

    def set_volumes(self, music: float, effects: float) -> None:
        """Each runs from 0 (mute) to 1, and applies to what is already sounding too."""
        self._music_volume = _clamp(music, 0.0, 1.0)
        self._effects_volume = _clamp(effects, 0.0, 1.0)
        if not self._open:
            return
        self._apply_music_volume()
        for voice in self._voices:
            voice.set_volume(self._effects_volume)

    def play(self, effect: Effect, *, pan: float = 0.0, gain: float = 1.0) -> None:
        """`pan` runs from -1 (left) to 1 (right), and `gain` from 0 to 1."""
        if not self._open or gain <= 0 or self._effects_volume == 0:
            return
        if (sound := self._sound(effect)) is None:
            return
        self._voices = [voice for voice in self._voices if voice.channel.get_busy()]
        # Copies that start together are one sound, only louder: ten doors on one beat would clip.
        if any(voice.effect is effect and voice.frame == self._frame for voice in self._voices):
            return
        channel = self._claim_channel(effect)
        if channel is None:
            return
        gain = MASTER_GAIN * min(gain, 1.0)
        voice = _Voice(effect, channel, gain * _ear_gain(pan), gain * _ear_gain(-pan), self._frame)
        # Before playing, or the audio thread could mix the first buffer at full volume.
        voice.set_volume(self._effects_volume)
        channel.play(sound)
        self._voices.append(voice)

    def play_tune(self, name: str | None) -> None:
        """Fade out whatever else is playing, then loop this tune. None asks for silence.

        Asking for a different tune also ends any interlude.
        """
        if name != self._wanted_tune:
            self._interlude = None
        self._wanted_tune = name
        if self._open and self._tune is None and name is not None:
            self._start_wanted_tune()

    def set_interlude(self, name: Interlude | None) -> None:
        """Cut from the tune to this loop, or with None fade back. It is safe to call on every frame.

        The tune plays on unheard, so it comes back where it would have been.
        """
        if not self._open or name == self._interlude:
            return
        loop = self._sound(name) if name else None
        self._interlude = name if loop else None
        if loop:
            self._interlude_share = 1.0
            self._apply_music_volume()
            _interlude_channel().play(loop, loops=-1)

    def set_intensity(self, intensity: float) -> None:
        """From 0 to 1: how many of the tune's layers are heard. It is safe to call on every frame."""
        self._intensity = _clamp(intensity, 0.0, 1.0)

    def duck(self, quiet: bool) -> None:
        """Hold the music low, as under the pause menu."""
        self._ducked = quiet

    def update(self, seconds: float) -> None:
        """Move the fades on by the time since the last frame."""
        self._frame += 1
        if not self._open:
            return
        # One a frame, ahead of need, so that play never waits for a decoder. Nor does the first picture.
        if self._undecoded and self._frame > 1:
            self._sound(self._undecoded.pop(0))
        leaving = self._tune != self._wanted_tune
        target = 0.0 if leaving else self._resting_fade()
        reach = seconds / FADE_SECONDS
        self._fade = _clamp(target, self._fade - reach, self._fade + reach)
        # A tune that is fading out must not be heard again on its way.
        if self._interlude is None and self._interlude_share > 0 and not leaving:
            self._lower_interlude(seconds / INTERLUDE_FADE_SECONDS)
        self._apply_music_volume()
        if leaving and self._fade == 0:
            self._start_wanted_tune()

    def close(self) -> None:
        """Release the device. From then on every method does nothing."""
        if self._open:
            self._open = False
            self._sounds.clear()
            pygame.mixer.quit()

    def _sound(self, name: Effect | Interlude) -> pygame.mixer.Sound | None:
        if name not in self._sounds:
            self._sounds[name] = (
                _load("sounds", name.file_name) if isinstance(name, Effect) else _load("music", f"{name}.ogg")
            )
        return self._sounds[name]

    def _claim_channel(self, effect: Effect) -> pygame.mixer.Channel | None:
        frequent = [voice for voice in self._voices if voice.effect in FREQUENT]
        if effect in FREQUENT and (len(frequent) >= VOICES_FOR_FREQUENT or len(self._voices) == VOICES):
            return None
        if len(self._voices) == VOICES:
            displaced = (frequent or self._voices)[0]
            displaced.channel.stop()
            self._voices.remove(displaced)
        taken = [voice.channel for voice in self._voices]
        return next(channel for channel in self._channels if channel not in taken)

    def _start_wanted_tune(self) -> None:
        self._tune = self._wanted_tune
        pygame.mixer.music.stop()
        if self._interlude is None:
            self._lower_interlude(1.0)
        if self._tune is None:
            return
        # Tunes open on a downbeat, which a fade-in would swallow.
        self._fade = self._resting_fade()
        self._apply_music_volume()
        with suppress(pygame.error, OSError):  # If the file is damaged, play on without music.
            pygame.mixer.music.load(_asset_path("music", f"{self._tune}.ogg"))
            pygame.mixer.music.play(loops=-1)

    def _lower_interlude(self, share: float) -> None:
        self._interlude_share = max(0.0, self._interlude_share - share)
        if self._interlude_share == 0:
            _interlude_channel().stop()

    def _resting_fade(self) -> float:
        return DUCKED_GAIN if self._ducked else 1.0

    def _apply_music_volume(self) -> None:
        volume = MASTER_GAIN * self._music_volume * self._fade
        pygame.mixer.music.set_volume(volume * (1 - self._interlude_share))
        _interlude_channel().set_volume(volume * self._interlude_share)


def _open_mixer() -> bool:
    try:
        # Holding the mixer to our files' format spares resampling them as they load.
        pygame.mixer.init(SAMPLE_RATE_HZ, -16, 2, BUFFER_SAMPLES, allowedchanges=0)
    except (pygame.error, NotImplementedError):  # No device, or a pygame built without its mixer.
        return False
    pygame.mixer.set_num_channels(VOICES + 1)
    return True


def _interlude_channel() -> pygame.mixer.Channel:
    """The one after the effects' channels, so that no effect can take it."""
    return pygame.mixer.Channel(VOICES)


def _load(folder: str, name: str) -> pygame.mixer.Sound | None:
    with suppress(pygame.error, OSError):  # If the file is damaged, play on without this sound.
        return pygame.mixer.Sound(_asset_path(folder, name))
    return None


def _asset_path(folder: str, name: str) -> str:
    return str(files("labyrun_assets") / folder / name)


def _ear_gain(away: float) -> float:
    """How much one ear hears of a sound that is panned `away` from it."""
    return FAR_EAR_GAIN + (1 - FAR_EAR_GAIN) * math.cos(_clamp(away, 0.0, 1.0) * math.pi / 2)


def _clamp(value: float, low: float, high: float) -> float:
    return max(low, min(value, high))
