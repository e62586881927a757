"""An Enum for members that are keys many times a frame."""

from enum import Enum


class QuickEnum(Enum):
    __hash__ = object.__hash__  # an Enum's own runs in Python, and is ten times as slow
