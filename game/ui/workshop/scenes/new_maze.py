"""Choosing the size, algorithm, loops and seed of a new maze."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.campaigns.corridors.lattice import Symmetry
from game.clock_seed import seed_from_clock
from game.errors import InputError
from game.language import N_, NC_, _, percent_text
from game.maze.algorithms import ALGORITHMS
from game.maze.dice import MAX_SEED_DIGITS, parse_seed
from game.ui.navigation.destinations import AskText
from game.ui.navigation.transitions import BACK, Transition, push, swap
from game.ui.shell.app import App
from game.ui.widgets.menu import Entry, cycled
from game.ui.workshop.destinations import NewMaze, Remix, WatchAlgorithm
from game.ui.workshop.dialog import Dialog
from game.ui.workshop.model import settings
from game.ui.workshop.view.watchers import watch_building

_DIGITS = "1234567890"
_LOOPS_STEP_PERCENT = 10
_SYMMETRIES = {
    Symmetry.NONE: NC_("symmetry", "None"),
    Symmetry.MIRROR: N_("Left and right"),
    Symmetry.TURN: N_("Half turn"),
}
_ALGORITHM_NOTES = {
    "kruskal": N_("Tries every wall in random order, and knocks it down if it parts two regions."),
    "dfs": N_("Tunnels on until it is boxed in, then backs up: long, winding corridors."),
    "prim": N_("Grows outwards from one cell: many short branches."),
    "division": N_("Splits an open room with a wall, then splits both halves: long, straight walls."),
    "wilson": N_("Joins up random walks, so that every possible maze is equally likely."),
}


class NewMazeScene(Dialog):
    name = "workshop-new"
    title = N_("New maze")

    def __init__(self, app: App, new: NewMaze) -> None:
        super().__init__(app, new)
        self.spec = replace(self.editor.spec, seed=seed_from_clock())

    def entries(self) -> list[Entry]:
        spec = self.spec
        ask_seed = AskText(_("Seed"), _DIGITS + "-", self._set_seed, max_length=MAX_SEED_DIGITS)
        watch = Entry(
            _("Watch it being built"), self._watch, note=_("With pause, single steps and any speed.")
        )
        remix = swap(Remix(self.editor))
        return [
            Entry(_("Build it"), self._build, note=spec.title[:100]),
            Entry(
                _("Begin with an empty grid"), self._clear, note=_("Of this size, to draw it all yourself.")
            ),
            Entry(_("Remix"), lambda: remix, note=_("Begin from a level or an arena.")),
            Entry(
                _("Walls"),
                adjust=lambda _by: self._change_walls(),
                value=_("Corridors") if spec.has_corridors else _("Thin"),
                note=_("Descent has corridors in solid ground, and Classic has thin walls."),
            ),
            self._size_entry("width", _("Width"), spec.width, spec.height),
            self._size_entry("height", _("Height"), spec.height, spec.width),
            Entry(
                _("Algorithm"),
                adjust=lambda by: self._change(algorithm=cycled(list(ALGORITHMS), spec.algorithm, by)),
                value=_(ALGORITHMS[spec.algorithm].title),
                note=_(_ALGORITHM_NOTES.get(spec.algorithm, "")),
            ),
            self._symmetry_entry() if spec.has_corridors else self._loops_entry(),
            Entry(
                _("Seed"),
                lambda: push(ask_seed),
                value=str(spec.seed),
                note=_("From the clock, unless you type one. The same seed gives the same maze."),
            ),
            *[watch] * (not spec.has_corridors),
            Entry(_("Back"), lambda: BACK),
        ]

    def _symmetry_entry(self) -> Entry:
        symmetry = self.spec.symmetry
        return Entry(
            _("Symmetry"),
            adjust=lambda by: self._change(symmetry=cycled(list(Symmetry), symmetry, by)),
            value=_(_SYMMETRIES[symmetry]),
        )

    def _loops_entry(self) -> Entry:
        loops = self.spec.loops_percent
        return Entry(
            _("Loops"),
            lambda: None,
            lambda by: self._change(loops_percent=max(0, min(100, loops + by * _LOOPS_STEP_PERCENT))),
            percent_text(loops),
            loops / 100,
            _("The share of dead ends to open. Without loops, nobody gets past a hunter."),
        )

    def _size_entry(self, name: str, title: str, cells: int, other_side_cells: int) -> Entry:
        shortest, *_between, longest = self.spec.sides(other_side_cells)
        limits = _("From {shortest} to {longest}.").format(shortest=shortest, longest=longest)

        def adjust(by: int) -> None:
            self._change(**{name: max(shortest, min(longest, cells + by))})

        def accept(text: str) -> Transition:
            if not text or not shortest <= int(text) <= longest:
                raise InputError(limits)
            self._change(**{name: int(text)})
            return BACK

        ask = AskText(title, _DIGITS, accept, max_length=4)
        return Entry(
            title,
            lambda: push(ask),
            adjust,
            settings.cells(cells),
            note=limits + " " + _("Select it to type a number."),
        )

    def _change(self, **changes: Any) -> None:
        self.spec = replace(self.spec, **changes)

    def _change_walls(self) -> None:
        spec = replace(self.spec, has_corridors=not self.spec.has_corridors)
        shortest, *_between, longest = spec.sides(spec.height)
        width, height = (max(shortest, min(longest, cells)) for cells in (spec.width, spec.height))
        self.spec = replace(spec, width=width, height=height)

    def _set_seed(self, text: str) -> Transition:
        self._change(seed=parse_seed(text) if text else seed_from_clock())
        return BACK

    def _build(self) -> Transition:
        self.editor.generate(self.spec)
        return BACK

    def _watch(self) -> Transition:
        self.editor.generate(self.spec)
        return swap(WatchAlgorithm(self.editor, partial(watch_building, self.spec)))

    def _clear(self) -> Transition:
        self.editor.clear(self.spec)
        return BACK
