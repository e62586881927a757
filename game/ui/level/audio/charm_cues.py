"""The sounds of charms and of the tally. A family has one voice, and each of its charms has its own note."""

from game.rules.charm import Charm, Family
from game.rules.charms.catalogue import CHARMS
from game.ui.level.charms.firings import Firing
from game.ui.level.moths.delivery import Beat
from game.ui.sound.effects import Effect
from game.ui.sound.speaker import Speaker

VOICES = {
    Family.TRAIN: Effect.CHARM_TRAIN,
    Family.BLAZE: Effect.CHARM_BLAZE,
    Family.DASH: Effect.CHARM_DASH,
    Family.LANTERN: Effect.CHARM_LANTERN,
    Family.CURSE: Effect.CHARM_CURSE,
}
# In semitones from C, on the pentatonic scale that suits every tune.
_CHARM_NOTES = (0, 2, 4, 7, 9, 12, -3, -5, 14, -8, 16, -10)
_BONUS_NOTES = (0, 2, 4, 7, 9, 12, 14, 16, 19)
_TOTAL_NOTES = (0, 0, 0, 5, 7, 12)  # by heat; a major chord stays on the white keys at these
_TOTAL_GAINS = (0, 0.45, 0.7, 0.9, 1, 1)
_QUIET_GAIN = 0.35


def sound_firing(speaker: Speaker, firing: Firing, pan: float) -> None:
    if firing.is_announced:
        gain = _QUIET_GAIN if firing.is_quiet else 1
        speaker.play(VOICES[firing.charm.family], pan=pan, gain=gain, semitones=_note_of(firing.charm))


def sound_beat(speaker: Speaker, beat: Beat) -> None:
    """A small total lands in silence, after the notes of its moths."""
    delivery = beat.delivery
    if not beat.is_total:
        effect = (
            Effect.BONUS_MULTIPLIES if delivery.event.bonuses[beat.number].times > 1 else Effect.BONUS_ADDS
        )
        speaker.play(effect, semitones=_BONUS_NOTES[min(beat.number, len(_BONUS_NOTES) - 1)])
    elif heat := max(delivery.heat, bool(delivery.event.bonuses)):
        speaker.play(Effect.TOTAL_LANDS, gain=_TOTAL_GAINS[heat], semitones=_TOTAL_NOTES[heat])


def _note_of(charm: Charm) -> int:
    family = [name for name, each in CHARMS.items() if each.family is charm.family]
    return _CHARM_NOTES[family.index(charm.name) % len(_CHARM_NOTES)]
