"""What a queue of sleepers sounds like: squeaks that rise as it grows, and a scale as it burns."""

from game.rules import events
from game.ui.level.arena.queue_fire import LONG_QUEUE
from game.ui.sound.effects import SLEEPER_BURNS, Effect
from game.ui.sound.speaker import Speaker

QueueEvent = events.SleeperWoke | events.SleeperBurned | events.QueueBurned

_NOTES = 30
_WHITE_KEYS = (-6, -5, -3, -1, 0, 2, 4)  # from B to A, in semitones from the F that each effect sounds


def burn_note(count: int) -> tuple[Effect, int]:
    """An effect and its semitones. The notes climb the white keys, and the thirtieth is the keynote."""
    octave, step = divmod(min(count, _NOTES) - 1, len(_WHITE_KEYS))
    nearest = min(octave, len(SLEEPER_BURNS) - 1)
    return SLEEPER_BURNS[nearest], _WHITE_KEYS[step] + 12 * (octave - nearest)


def sound_queue(speaker: Speaker, event: QueueEvent, pan: float, longest_queue: int) -> None:
    match event:
        case events.SleeperWoke(count=count):
            speaker.play(Effect.SLEEPER_WAKES, pan=pan, semitones=12 * count // longest_queue)
            if count == longest_queue:
                speaker.play(Effect.PRESS)
        case events.SleeperBurned(count=count):
            effect, semitones = burn_note(count)
            speaker.play(effect, pan=pan, semitones=semitones)
        case events.QueueBurned(count=count) if count >= LONG_QUEUE:
            speaker.play(Effect.QUEUE_BURNT, gain=0.5 + 0.5 * count / longest_queue)
