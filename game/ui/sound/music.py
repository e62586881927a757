"""Plays the tune, its layers and any interlude, and fades between them."""

import math
from collections.abc import Callable
from contextlib import suppress

import pygame

from game.ui.sound.effects import Interlude
from game.ui.sound.library import file_of, load
from game.ui.sound.mixer import (
    BUFFER_SAMPLES,
    INTERLUDE_CHANNEL,
    LAYER_CHANNELS,
    MASTER_GAIN,
    SAMPLE_RATE_HZ,
    clamp,
)
from game.ui.sound.tunes import TUNES, Arrangement

FADE_SECONDS = 0.4
INTERLUDE_FADE_SECONDS = 0.25
# An interlude cuts in alone, unless it has a share here. Then it swells to that, over the tune.
SOFT_SHARES: dict[Interlude, float] = {"breath": 0.8}
INTENSITY_SECONDS = 1.5  # From none to full.
DUCKED_GAIN = 0.35
# A layered tune starts soft and makes way for its layers, so that at its fullest it leaves the effects room.
STREAM_GAIN_BARE = 0.75
STREAM_GAIN_FULL = 0.52
LAYER_GAIN = 0.75
BUFFER_MILLISECONDS = 1000 * BUFFER_SAMPLES // SAMPLE_RATE_HZ
START_ATTEMPTS = 8


class MusicPlayer:
    """It needs an open mixer. `Speaker` says what each request means."""

    def __init__(self, sound: Callable[[Interlude], pygame.mixer.Sound | None]) -> None:
        self.ducked = False
        self.wanted_intensity = 0.0
        self._sound = sound
        self._interlude_channel = pygame.mixer.Channel(INTERLUDE_CHANNEL)
        self._layer_channels = [pygame.mixer.Channel(index) for index in LAYER_CHANNELS]
        self._volume = 1.0
        self._fade = 0.0
        self._intensity = 0.0
        self._tune: Arrangement | None = None
        self._wanted_tune: Arrangement | None = None
        self._wanted_layers: list[pygame.mixer.Sound | None] = []
        self._interlude: Interlude | None = None
        self._interlude_share = 0.0  # Of the music's volume. The tune has the rest.

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        self._apply_volumes()

    def play_tune(self, name: str | None) -> None:
        tune = TUNES.get(name) if name else None
        if tune != self._wanted_tune:
            self._wanted_tune, self.wanted_intensity = tune, 0.0
            self._wanted_layers = [load(layer) for layer in tune.layers] if tune else []
            self.set_interlude(None)
        if self._tune is None and tune is not None:
            self._start_wanted_tune()

    def set_interlude(self, name: Interlude | None) -> None:
        if name == self._interlude:
            return
        loop = self._sound(name) if name else None
        self._interlude = name if loop else None
        if loop:
            if name not in SOFT_SHARES:
                self._interlude_share = 1.0
            self._apply_volumes()
            self._interlude_channel.play(loop, loops=-1)

    def update(self, seconds: float) -> None:
        leaving, before = self._tune != self._wanted_tune, self._levels()
        self._fade = _towards(self._fade, 0.0 if leaving else self._resting_fade(), seconds / FADE_SECONDS)
        # A tune that is fading out must not be heard again on its way, nor change.
        if not leaving:
            self._intensity = _towards(self._intensity, self.wanted_intensity, seconds / INTENSITY_SECONDS)
            self._fade_interlude(seconds / INTERLUDE_FADE_SECONDS)
        if self._levels() != before:
            self._apply_volumes()
        if leaving and self._fade == 0:
            self._start_wanted_tune()

    def _levels(self) -> tuple[float, float, float]:
        return self._fade, self._intensity, self._interlude_share

    def _start_wanted_tune(self) -> None:
        self._tune, self._intensity = self._wanted_tune, self.wanted_intensity
        pygame.mixer.music.stop()
        for channel in self._layer_channels:
            channel.stop()
        self._fade_interlude(1.0)
        if self._tune is None:
            return
        # Tunes open on a downbeat, which a fade-in would swallow.
        self._fade = self._resting_fade()
        self._apply_volumes()
        with suppress(pygame.error, OSError):  # If the file is damaged, play on without music.
            pygame.mixer.music.load(str(file_of(self._tune.stream)))
            self._start_together(self._wanted_layers)

    def _start_together(self, layers: list[pygame.mixer.Sound | None]) -> None:
        """Layers run from the start, heard or not. Their lengths divide the stream's, so none drifts."""
        for _ in range(START_ATTEMPTS):
            pygame.mixer.music.play(loops=-1)
            for channel, layer in zip(self._layer_channels, layers, strict=False):
                if layer:
                    channel.play(layer, loops=-1)
            # If the audio thread mixed a buffer between those calls, the layers are that much late.
            if not layers or pygame.mixer.music.get_pos() < BUFFER_MILLISECONDS:
                return

    def _fade_interlude(self, reach: float) -> None:
        wanted = SOFT_SHARES.get(self._interlude, 1.0) if self._interlude else 0.0
        self._interlude_share = _towards(self._interlude_share, wanted, reach)
        if not (self._interlude or self._interlude_share):
            self._interlude_channel.stop()

    def _resting_fade(self) -> float:
        return DUCKED_GAIN if self.ducked else 1.0

    def _apply_volumes(self) -> None:
        volume = MASTER_GAIN * self._volume * self._fade
        self._interlude_channel.set_volume(volume * self._interlude_share)
        volume *= 1 - self._interlude_share
        stream_gain, *layer_gains = gains(len(self._tune.layers) if self._tune else 0, self._intensity)
        pygame.mixer.music.set_volume(volume * stream_gain)
        for channel, gain in zip(self._layer_channels, layer_gains, strict=False):
            channel.set_volume(volume * gain)


def gains(layers: int, intensity: float) -> list[float]:
    """The stream's, then each layer's. Each takes an equal part of the range, and its power rises evenly."""
    stream = STREAM_GAIN_BARE + (STREAM_GAIN_FULL - STREAM_GAIN_BARE) * intensity if layers else 1.0
    return [stream, *(LAYER_GAIN * math.sqrt(clamp(intensity * layers - place)) for place in range(layers))]


def _towards(value: float, target: float, reach: float) -> float:
    return clamp(target, value - reach, value + reach)
