"""For tests that go through all of the scenes."""

from itertools import count
from types import SimpleNamespace

from game.ui import wiring
from game.ui.shell.scene import Scene


def every_scene():
    for table in (*wiring.SCENE_TABLES, wiring._party):
        table()  # which imports its scenes
    return _scenes_under(Scene)


def _scenes_under(base):
    """Those that can be opened: a class that only holds what others share has no name."""
    found = {each for child in base.__subclasses__() for each in (child, *_scenes_under(child))}
    return {each for each in found if each.__module__.startswith("game.") and hasattr(each, "name")}


def count_time(monkeypatch, seconds_per_reading=0.0005):
    """A frame's spare time holds the same number of slices of work, however busy the machine is."""
    readings = count()
    clock = SimpleNamespace(perf_counter=lambda: next(readings) * seconds_per_reading)
    for module in ("game.jobs", "game.ui.shell.loop"):
        monkeypatch.setattr(f"{module}.time", clock)
