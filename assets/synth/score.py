"""What a tune is made of."""

from collections.abc import Callable
from dataclasses import dataclass

from assets.synth.instruments import Instrument
from assets.synth.waves import Signal


@dataclass(frozen=True)
class Section:
    chords: str  # One a bar.
    melody: str = ""

    @property
    def bars(self) -> int:
        return len(self.chords.split())


@dataclass(frozen=True, kw_only=True)
class Part:
    """One player's place in the mix."""

    level_db: float  # Loudness beside the other parts, whatever the instrument.
    plays_in: str = "AaB"
    pan: float = 0.0
    echo: float = 0.0
    reverb: float = 0.0


@dataclass(frozen=True)
class Melody(Part):
    instrument: Instrument
    octaves_up: int = 0


@dataclass(frozen=True)
class Figure(Part):
    """A pattern of chord tones that follows the harmony: a bass line or an arpeggio."""

    instrument: Instrument
    lowest: str
    pattern: str


@dataclass(frozen=True)
class Chords(Part):
    instrument: Instrument
    lowest: str
    pattern: str = "X"


@dataclass(frozen=True)
class Drum(Part):
    stroke: Callable[[], Signal]
    pattern: str


Player = Melody | Figure | Chords | Drum


@dataclass(frozen=True, kw_only=True)
class Tune:
    bpm: int
    beats_per_bar: int = 4
    swing: float = 0.0  # The share of a beat by which its second half comes late.
    echo_beats: float = 0.75
    hall_seconds: float
    form: str  # "A" and "B" are the sections; "a" is A again, with other instruments.
    a: Section
    b: Section | None = None  # As many bars as `a`.
    players: tuple[Player, ...]


@dataclass(frozen=True)
class Layer:
    """A short mono loop that is played over a tune, in its time. Its bars divide the tune's."""

    over: Tune
    section: Section
    players: tuple[Player, ...]
