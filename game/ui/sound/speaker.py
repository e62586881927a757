"""Plays effects and tunes. With no audio device it does nothing and raises nothing."""

import math
from dataclasses import dataclass

import pygame

from game.ui.sound.effects import FREQUENT, INTERLUDES, Effect, Interlude
from game.ui.sound.library import Library
from game.ui.sound.mixer import MASTER_GAIN, VOICES, clamp, open_mixer
from game.ui.sound.music import MusicPlayer
from game.work import Work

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


class Speaker:
    """The game's one way to make a sound. Call `update` every frame."""

    def __init__(self) -> None:
        self._open = open_mixer()
        self._library = Library()
        self._music = MusicPlayer(self._library) if self._open else None
        self._channels = [pygame.mixer.Channel(index) for index in range(VOICES)] if self._open else []
        self._voices: list[_Voice] = []  # Oldest first.
        self._frame = 0
        self._effects_volume = 1.0

    def warm_up(self) -> Work[None]:
        """Decode ahead of need, in spare time. The interludes go first: only they would be late otherwise."""
        for name in (*INTERLUDES, *Effect):
            while self._open and not self._library.is_ready(name):
                self._library.decode_slice(name)
                yield

    def set_volumes(self, music: float, effects: float) -> None:
        """Each runs from 0 (mute) to 1, and applies to what is already sounding too."""
        self._effects_volume = clamp(effects)
        if not self._music:
            return
        self._music.set_volume(clamp(music))
        for voice in self._voices:
            voice.set_volume(self._effects_volume)

    def play(self, effect: Effect, *, pan: float = 0.0, gain: float = 1.0) -> None:
        """`pan` runs from -1 (left) to 1 (right), and `gain` from 0 to 1."""
        if not self._open or gain <= 0 or self._effects_volume == 0:
            return
        if (sound := self._library.sound(effect)) is None:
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
        if self._music:
            self._music.play_tune(name)

    def set_interlude(self, name: Interlude | None) -> None:
        """Cut from the tune to this loop, or with None fade back. It is safe to call on every frame.

        The tune plays on unheard, so it comes back where it would have been.
        """
        if self._music:
            self._music.set_interlude(name)

    def set_intensity(self, intensity: float) -> None:
        """From 0 to 1: how many of the tune's layers to fade in. It is safe to call on every frame."""
        if self._music:
            self._music.wanted_intensity = clamp(intensity)

    def duck(self, quiet: bool) -> None:
        """Hold the music low, as under the pause menu."""
        if self._music:
            self._music.ducked = quiet

    def update(self, seconds: float) -> None:
        """Move the fades on by the time since the last frame. Awaited music is decoded by one slice."""
        self._frame += 1
        if self._music:
            self._music.update(seconds)
            self._library.update()

    def close(self) -> None:
        """Release the device. From then on every method does nothing."""
        if self._open:
            self._open, self._music = False, None
            self._library = Library()
            pygame.mixer.quit()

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
