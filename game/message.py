"""Small read-only values that say what happened or is wanted: events, inputs and destinations.

They are not named tuples, of which two kinds with equal fields are equal and one with no fields is false.
They are not frozen dataclasses either, which take so long to define that sixty of them slow the launch.
"""

from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform(frozen_default=True)
class Message:
    """A subclass lists its fields as a dataclass does. The type checker keeps them read-only."""

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` would spend most of its time writing one
        dataclass(repr=False, eq=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"
