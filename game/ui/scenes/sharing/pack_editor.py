"""Making a pack of the player's levels, and putting them in order. Each change is saved at once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.errors import InputError
from game.formats.files import save
from game.formats.sharing.pack_file import MAX_HINT_CHARACTERS, Pack, PackLevel, dump_pack
from game.language import N_, _
from game.sessions.my_levels.packs import winning_part
from game.sessions.sharing import name_of_level
from game.storage.my_levels.files import holds, keep_pack
from game.ui.input.actions import Action, Input, action_of
from game.ui.navigation.destinations import Ask
from game.ui.navigation.sharing import EditPack, MyLevels, PackPage, Wait
from game.ui.navigation.transitions import BACK, Transition, closing, push, swap
from game.ui.scenes.menu_entries import link
from game.ui.scenes.sharing.side_by_side import SideBySideScene
from game.ui.shell.app import App
from game.ui.sound.effects import Effect
from game.ui.widgets.ask_line import ask_line, player_name
from game.ui.widgets.menu import Entry
from game.work import Work

_FIRST_LEVEL_ROW = 2


class PackEditorScene(SideBySideScene):
    name = "pack-editor"
    title = N_("Make a pack")

    def __init__(self, app: App, edit: EditPack) -> None:
        super().__init__(app)
        self.pack, self._path = edit.pack or Pack("", player_name(app.settings), ()), edit.path
        self._show_pack_on_leaving()
        self.menu.chosen = _FIRST_LEVEL_ROW

    def entries(self) -> list[Entry]:
        pack, note = self.pack, _("Left and right move it. Select it to write a hint, or to take it out.")
        levels = [
            Entry(f"{place + 1}.  {name_of_level(each.level)}", partial(self._offer, place), note=note)
            for place, each in enumerate(pack.levels)
        ]
        return [
            Entry(_("Title"), lambda: ask_line(_("Title"), pack.title, self._retitle), value=pack.title),
            Entry(_("Author"), lambda: ask_line(_("Author"), pack.author, self._sign), value=pack.author),
            *levels,
            link(
                _("Add a level"),
                MyLevels(self._add, tuple(each.level for each in pack.levels)),
                note=_("The pack takes a copy of the level as it is now."),
            ),
            Entry(_("Done"), lambda: self.on_back),
        ]

    def handle(self, received: Input) -> Transition | None:
        if (action := action_of(received)) in (Action.LEFT, Action.RIGHT) and self.level_shown():
            self._move(self.menu.chosen - _FIRST_LEVEL_ROW, 1 if action is Action.RIGHT else -1)
            self.app.speaker.play(Effect.MENU_ADJUST)
            return None
        return super().handle(received)

    def level_shown(self) -> PackLevel | None:
        place = self.menu.chosen - _FIRST_LEVEL_ROW
        return self.pack.levels[place] if 0 <= place < len(self.pack.levels) else None

    def _retitle(self, title: str) -> None:
        self._change(replace(self.pack, title=title))

    def _sign(self, author: str) -> None:
        self._change(replace(self.pack, author=author))

    def _add(self, chosen: PackLevel) -> Transition:
        """The player's best run becomes its proof, if that had no catch."""

        def work() -> Work[None]:
            best = self.app.profile.level_bests.best_run(chosen.level, assisted=False)
            proof = (yield from winning_part(chosen.level, best.seats[0])) if best else ()
            self._splice(len(self.pack.levels), replace(chosen, proof=proof))
            self.menu.chosen = _FIRST_LEVEL_ROW + len(self.pack.levels)

        return swap(Wait(_("Add a level"), work(), _("Not saved")))

    def _move(self, place: int, by: int) -> None:
        levels = list(self.pack.levels)
        if 0 <= place + by < len(levels):
            levels.insert(place + by, levels.pop(place))
            self.menu.chosen += by * self._tries(replace(self.pack, levels=tuple(levels)))

    def _offer(self, place: int) -> Transition:
        chosen, levels = self.pack.levels[place], self.pack.levels

        def take_hint(hint: str) -> None:
            self._splice(place, replace(chosen, hint=hint))

        def move(by: int) -> Transition:
            self._move(place, by)
            return BACK

        def take_out() -> Transition:
            self._tries(replace(self.pack, levels=levels[:place] + levels[place + 1 :]))
            return BACK

        answers: tuple[tuple[str, Callable[[], Transition]], ...] = (
            (
                _("Write a hint"),
                lambda: closing(ask_line(_("Hint"), chosen.hint, take_hint, MAX_HINT_CHARACTERS)),
            ),
            *[(_("Move it earlier"), partial(move, -1))] * (place > 0),
            *[(_("Move it later"), partial(move, 1))] * (place < len(levels) - 1),
            *[(_("Take it out"), take_out)] * (len(levels) > 1),
            (_("Back"), lambda: BACK),
        )
        return push(Ask(name_of_level(chosen.level), chosen.hint, answers))

    def _splice(self, place: int, chosen: PackLevel) -> None:
        levels = self.pack.levels
        self._change(replace(self.pack, levels=(*levels[:place], chosen, *levels[place + 1 :])))

    def _tries(self, pack: Pack) -> bool:
        try:
            self._change(pack)
        except InputError as error:
            self.app.notices.add(str(error))
        return self.pack is pack

    def _change(self, pack: Pack) -> None:
        """Raises InputError, and changes nothing, if it cannot be saved.

        A file that holds anything else, such as notes or another window's changes, is left as it is.
        """
        if pack.levels and self._path and holds(self._path, dump_pack(self.pack)):
            save(self._path, dump_pack(pack))
        elif pack.levels:
            self._path = keep_pack(self.app.profile.folder, dump_pack(pack), is_own_copy=True)
        self.pack = pack
        self._show_pack_on_leaving()

    def _show_pack_on_leaving(self) -> None:
        self.on_back = swap(PackPage(self.pack, self._path)) if self._path else BACK
