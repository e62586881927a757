"""Plays effects and tunes. With no audio device it raises nothing, and waits for one to appear."""

import math
from dataclasses import dataclass
from functools import cache

import pygame

from game.ui.sound.effects import FREQUENT, Effect, Interlude
from game.ui.sound.library import Name, load
from game.ui.sound.mixer import MASTER_GAIN, VOICES, DeviceSearch, clamp, pause_all, resume_all
from game.ui.sound.music import MusicPlayer

VOICES_FOR_FREQUENT = 6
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


@dataclass
class _Wishes:
    """What the music has been asked to do, kept for a device that comes later."""

    volume: float = 1.0
    tune: str | None = None
    interlude: Interlude | None = None
    intensity: float = 0.0
    is_ducked: bool = False


class Speaker:
    """The game's one way to make a sound. Call `update` every frame."""

    def __init__(self) -> None:
        self._sound = cache(load)  # effects and interludes are decoded on first use
        self._wishes = _Wishes()
        self._music: MusicPlayer | None = None  # while there is a device
        self._channels: list[pygame.mixer.Channel] = []
        self._voices: list[_Voice] = []  # Oldest first.
        self._frame = 0
        self._effects_volume = 1.0
        self._is_paused = False
        self._search: DeviceSearch | None = DeviceSearch()
        if self._search.try_now():
            self._start()

    def preload(self, *names: Name) -> None:
        """Decode now what is too long to decode in mid-play."""
        for name in names if self._music else ():
            self._sound(name)

    def set_volumes(self, music: float, effects: float) -> None:
        """Each runs from 0 (mute) to 1, and applies to what is already sounding too."""
        self._effects_volume = clamp(effects)
        self._wishes.volume = clamp(music)
        if self._music:
            self._music.set_volume(self._wishes.volume)
        for voice in self._voices:
            voice.set_volume(self._effects_volume)

    def play(self, effect: Effect, *, pan: float = 0.0, gain: float = 1.0, semitones: int = 0) -> None:
        """`pan` runs from -1 (left) to 1 (right), and `gain` from 0 to 1. A higher pitch is also shorter."""
        if not self._music or self._is_paused or gain <= 0 or self._effects_volume == 0:
            return
        if (sound := self._sound(effect, semitones) if semitones else self._sound(effect)) is None:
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
        """Fade out whatever else is playing, then loop this one of `TUNES`. None asks for silence.

        Asking for a different tune also ends any interlude, and sets the intensity to 0.
        """
        if name != self._wishes.tune:
            self._wishes.tune, self._wishes.interlude, self._wishes.intensity = name, None, 0.0
            self._tell_music()

    def set_interlude(self, name: Interlude | None) -> None:
        """Go from the tune to this loop, or with None fade back. It is safe to call on every frame.

        The tune plays on unheard, so it comes back where it would have been.
        """
        if name != self._wishes.interlude:
            self._wishes.interlude = name
            self._tell_music()

    def set_intensity(self, intensity: float) -> None:
        """From 0 to 1: how many of the tune's layers to fade in. It is safe to call on every frame."""
        self._wishes.intensity = clamp(intensity)
        self._tell_music()

    def duck(self, quiet: bool) -> None:
        """Hold the music low, as under the pause menu."""
        self._wishes.is_ducked = quiet
        self._tell_music()

    def set_paused(self, paused: bool) -> None:
        """Hold every sound where it is, as while the window is minimised."""
        if paused == self._is_paused:
            return
        self._is_paused = paused
        if self._music:
            (pause_all if paused else resume_all)()
        self._tell_music()

    def update(self, seconds: float, *, in_play: bool = False) -> None:
        """Move the fades on by the time since the last frame."""
        self._frame += 1
        if self._is_paused:
            return
        if self._music:
            self._music.update(seconds)
        elif self._search and self._search.try_if_due(seconds, in_play=in_play):
            self._start()

    def lose_device(self) -> None:
        """SDL goes on mixing into nothing when its device has gone. `update` will look for another."""
        if self._music:
            self._music, self._channels, self._voices = None, [], []
            pygame.mixer.quit()

    def close(self) -> None:
        """Release the device. From then on every method does nothing."""
        self._search = None
        self.lose_device()

    def _start(self) -> None:
        self._channels = [pygame.mixer.Channel(index) for index in range(VOICES)]
        self._music = MusicPlayer(self._sound)
        self._music.set_volume(self._wishes.volume)
        self._tell_music()

    def _tell_music(self) -> None:
        if self._music and not self._is_paused:
            self._music.ducked = self._wishes.is_ducked
            self._music.play_tune(self._wishes.tune)
            self._music.set_interlude(self._wishes.interlude)
            self._music.wanted_intensity = self._wishes.intensity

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


def _ear_gain(away: float) -> float:
    """How much one ear hears of a sound that is panned `away` from it."""
    return FAR_EAR_GAIN + (1 - FAR_EAR_GAIN) * math.cos(clamp(away) * math.pi / 2)
