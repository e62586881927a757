"""The opening's music. It is played on effects that the game has anyway, over the hunters' hushed loop."""

from game.ui.scenes.opening.story import ALONE, FALLS, GRASPS, LEAPS, RESOLVES, RISES, SINKS
from game.ui.sound.effects import DELIVERIES, Effect

Cue = tuple[float, Effect, float]
"""When it sounds, in seconds, and its gain."""

_PITCHES = ["C4", "D4", "E4", "G4", "A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6", "A6", "C7"]
_TINES = dict(zip(_PITCHES, DELIVERIES, strict=True))
_ECHO_SECONDS, _ECHO_GAIN = 0.29, 0.3


def _played(notes: str, start: float, note_seconds: float, gain: float = 1) -> list[Cue]:
    """As on a music box, with an echo. A dot is a rest."""
    return [
        (start + place * note_seconds + delay, _TINES[note], gain * share)
        for place, note in enumerate(notes.split())
        for delay, share in ((0.0, 1.0), (_ECHO_SECONDS, _ECHO_GAIN))
        if note != "."
    ]


# The melody is the menu's, which the ending brings home. Here it is broken off, and then begun again.
SCORE: list[Cue] = [
    *_played("E5 . G4 D5 . C5 G5 . E5 . . C5 A4", 0.3, 0.19),
    *_played("C4 . . . G4 . . . A4 . . . E4", 0.3, 0.19, 0.6),
    (RISES - 0.2, Effect.FLOOD, 0.8),
    (RISES + 0.6, Effect.BOSS_STIR, 0.7),
    (GRASPS - 1.0, Effect.BOSS_ROAR, 1),
    (GRASPS, Effect.ASTERION_REACHES, 1),
    *_played(" ".join(reversed(_PITCHES)), GRASPS + 0.6, 0.1, 0.8),  # a delivery, backwards
    (SINKS + 0.4, Effect.BOSS_SNUFF, 1),
    (ALONE, Effect.LANTERN_OUT, 0.7),
    (RESOLVES, Effect.REKINDLE, 0.8),
    (LEAPS, Effect.DASH, 0.6),
    *_played("E5 . G4 D5 . C5 G5", FALLS - 0.3, 0.19),
]
