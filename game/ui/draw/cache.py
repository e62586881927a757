"""The one cache of pictures. A picture is rendered when it is first asked for, and kept while there is room.

A cached picture is shared by every caller, so copy it before drawing on it.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from pygame import Surface

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

BUDGET_BYTES = 64 * 2**20
_ENTRY_BYTES = 1024  # for the key and the bookkeeping, so that results with no pixels are limited too


class PictureCache:
    """When it is over its budget, it forgets what was asked for longest ago."""

    def __init__(self, budget_bytes: int) -> None:
        self._budget_bytes, self.used_bytes = budget_bytes, 0
        self._entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()  # each result, with its bytes

    def cached(self, render: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        """Decorates a function that returns a surface, or a tuple, list or dict with surfaces in it."""
        entries = self._entries

        @wraps(render)
        def recall_or_render(*given: Arguments.args, **named: Arguments.kwargs) -> Result:
            key = (render, given, *named.items()) if named else (render, given)
            result: Result
            if entry := entries.get(key):
                entries.move_to_end(key)
                result = entry[0]
            else:
                self._keep(key, result := render(*given, **named))
            return result

        return recall_or_render

    def clear(self) -> None:
        self._entries.clear()
        self.used_bytes = 0

    def _keep(self, key: Hashable, result: object) -> None:
        size = _ENTRY_BYTES + _pixel_bytes((key, result))  # a key keeps its surfaces alive too
        self._entries[key] = result, size
        self.used_bytes += size
        while self.used_bytes > self._budget_bytes and len(self._entries) > 1:
            _, (_, freed) = self._entries.popitem(last=False)
            self.used_bytes -= freed


def _pixel_bytes(value: object) -> int:
    if isinstance(value, Surface):
        whole = value.get_abs_parent()
        return whole.get_pitch() * whole.height
    if isinstance(value, dict):
        return _pixel_bytes(list(value.values()))
    return sum(map(_pixel_bytes, value)) if isinstance(value, tuple | list) else 0


PICTURES = PictureCache(BUDGET_BYTES)
cached = PICTURES.cached
