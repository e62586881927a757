"""The pages of a level's details: its name and zone, its speeds and rules, and its medals."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from game.errors import InputError
from game.jobs import Job
from game.language import N_, _, ngettext
from game.rules.level import Level
from game.rules.space import TICKS_PER_SECOND
from game.rules.tuning import MAX_RUN_TICKS
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Input
from game.ui.level.looks.bosses import hunter_look
from game.ui.navigation.destinations import AskText
from game.ui.navigation.transitions import BACK, Transition, push
from game.ui.shell.app import App
from game.ui.widgets.ask_line import ask_line, player_name
from game.ui.widgets.menu import Entry
from game.ui.workshop.destinations import AdjustThing, ChooseCharms, Medals, SpeedsAndRules, WithinWorkshop
from game.ui.workshop.dialog import Dialog
from game.ui.workshop.model.settings import LIVES, SIZE, SPEEDS_AND_RULES, ZONE, Setting, seconds, setting_of
from game.ui.workshop.model.things import Part

_MEDALS = N_("Gold"), N_("Silver"), N_("Bronze")
_MEDAL_PERCENTS = 100, 125, 160  # of the proof's time
_MEDAL_STEP_TICKS = TICKS_PER_SECOND // 10
_FIRST_GOLD_TICKS = 20 * TICKS_PER_SECOND  # with no proof to go by


class SettingsDialog(Dialog):
    """Steps that are made in one row, one after another, are undone together."""

    def __init__(self, app: App, destination: WithinWorkshop) -> None:
        super().__init__(app, destination)
        self._last_changed: object = None

    def change(self, row: object, edit: Callable[[Level], Level]) -> None:
        self.editor.message = ""
        if self.editor.edit(edit, same_stroke=row == self._last_changed):
            self._last_changed = row

    def rows(self, *settings: Setting) -> list[Entry]:
        level = self.editor.draft.level
        return [
            Entry(
                _(setting.label),
                adjust=partial(self._step, setting),
                value=setting.shown(setting.get(level)),
                note=self.editor.message or _(setting.note),
            )
            for setting in settings
            if setting.applies(level)
        ]

    def handle(self, received: Input) -> Transition | None:
        row = self.menu.chosen
        transition = super().handle(received)
        if self.menu.chosen != row:
            self.editor.message = ""
        return transition

    def _step(self, setting: Setting, by: int) -> None:
        self.change(setting, partial(setting.stepped, by))


class DetailsScene(SettingsDialog):
    name = "workshop-details"
    title = N_("Details")

    def entries(self) -> list[Entry]:
        editor, level = self.editor, self.editor.draft.level
        count = len(level.build_of(0))
        charms = (
            ngettext("{count} charm", "{count} charms", count).format(count=count) if count else _("None")
        )
        times = " · ".join(map(seconds, level.medal_ticks)) or _("None")
        medals = Entry(_("Medals"), lambda: push(Medals(editor)), value=times, note=_("Three times to beat."))
        rules = _("Of the flame, the hunters and the goal.")
        return [
            self._name_entry("title", _("Title"), level.title),
            self._name_entry("author", _("Author"), level.author, player_name(self.app.settings)),
            *self.rows(ZONE, LIVES),
            Entry(
                _("Charms"), lambda: push(ChooseCharms(editor)), value=charms, note=_("What the flame holds.")
            ),
            *[medals] * (not level.rules.is_timed),
            Entry(_("Speeds and rules"), lambda: push(SpeedsAndRules(editor)), note=rules),
            *self.rows(*SIZE),
            Entry(_("Back"), lambda: BACK),
        ]

    def _name_entry(self, name: str, label: str, text: str, usual: str = "") -> Entry:
        def take(typed: str) -> None:
            changes: dict[str, Any] = {name: typed}
            self.change(object(), lambda level: replace(level, **changes))

        ask = partial(ask_line, label, text or usual, take)
        return Entry(label, ask, value=text or _("None"), note=_("Whoever plays it sees this."))


class SpeedsAndRulesScene(SettingsDialog):
    name = "workshop-rules"
    title = N_("Speeds and rules")

    def entries(self) -> list[Entry]:
        return [*self.rows(*SPEEDS_AND_RULES), Entry(_("Back"), lambda: BACK)]


class AdjustThingScene(SettingsDialog):
    name = "workshop-thing"
    width = 520

    def __init__(self, app: App, adjust: AdjustThing) -> None:
        super().__init__(app, adjust)
        thing, self._setting = adjust.thing, setting_of(adjust.thing)
        is_lantern = thing.part is Part.LANTERN
        self.title = (
            N_("Lantern") if is_lantern else hunter_look(self.editor.draft.level, thing.value.kind).title
        )

    def entries(self) -> list[Entry]:
        (row,) = self.rows(self._setting)
        return [replace(row, confirm=lambda: BACK), Entry(_("Done"), lambda: BACK)]


class MedalsScene(SettingsDialog):
    name = "workshop-medals"
    title = N_("Medals")
    _drawn_verdict: object = None

    def job(self) -> Job[Any]:
        return self.editor.checks.proving

    def is_animating(self) -> bool:
        return self._drawn_verdict != self.editor.checks.verdict

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._drawn_verdict = self.editor.checks.verdict

    def entries(self) -> list[Entry]:
        checks = self.editor.checks
        offer = _from_gold(checks.proof_ticks) if checks.proof_ticks else ()
        note = _("Gold is the time of the run that was found. A person may well beat it.")
        return [
            Entry(
                _("Use the proof’s time"),
                partial(self._set, offer) if offer else None,
                value=seconds(offer[0]) if offer else "",
                note=note if offer else checks.verdict.words,
            ),
            *map(self._medal_entry, range(len(_MEDALS))),
            Entry(_("No medals"), partial(self._set, ())),
            Entry(_("Back"), lambda: BACK),
        ]

    def _medal_entry(self, medal: int) -> Entry:
        times = self.editor.draft.level.medal_ticks

        def adjust(by: int) -> None:
            self._set_one(medal, self._times()[medal] + by * _MEDAL_STEP_TICKS * bool(times))

        def accept(text: str) -> Transition:
            self._set_one(medal, _ticks_from(text))
            return BACK

        ask = AskText(_("Seconds"), "1234567890.,", accept, max_length=7)
        value, note = seconds(times[medal]) if times else _("None"), _("Select it to type a number.")
        return Entry(_(_MEDALS[medal]), lambda: push(ask), adjust, value, note=note)

    def _times(self) -> tuple[int, ...]:
        return self.editor.draft.level.medal_ticks or _from_gold(
            self.editor.checks.proof_ticks or _FIRST_GOLD_TICKS
        )

    def _set_one(self, medal: int, ticks: int) -> None:
        """The others give way, so that gold stays the quickest."""
        ticks, times = max(_MEDAL_STEP_TICKS, min(MAX_RUN_TICKS, ticks)), self._times()
        better, worse = times[:medal], times[medal + 1 :]
        self._set((*(min(each, ticks) for each in better), ticks, *(max(each, ticks) for each in worse)))

    def _set(self, times: tuple[int, ...]) -> None:
        self.change(self.menu.chosen, lambda level: replace(level, medal_ticks=times))


def _from_gold(ticks: int) -> tuple[int, ...]:
    """Each is rounded up to a tenth of a second."""
    return tuple(
        math.ceil(ticks * each / 100 / _MEDAL_STEP_TICKS) * _MEDAL_STEP_TICKS for each in _MEDAL_PERCENTS
    )


def _ticks_from(text: str) -> int:
    most = MAX_RUN_TICKS // TICKS_PER_SECOND
    with suppress(ValueError):
        if 0.1 <= (typed := float(text.replace(",", "."))) <= most:
            return round(typed * TICKS_PER_SECOND)
    raise InputError(_("Type a number of seconds, from 0.1 to {most:,}.").format(most=most))
