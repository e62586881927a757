"""Starting a run: a flame with its charm, a depth and a difficulty."""

from dataclasses import replace

import pygame
from pygame import FRect

from game.campaigns.descent.hardships import HARDSHIPS
from game.campaigns.descent.run.setup import DEPTHS, FLAME_CHARMS
from game.language import N_, _, ngettext, pgettext
from game.rules.level import Difficulty
from game.sessions.games import up_to_date
from game.sessions.run.collection import FLAMES, collection_of, usual_setup
from game.sessions.unlocks import unlocks_of
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.input.actions import Action, Clicked, Input, Press
from game.ui.level.actors.poses import Mood, actor
from game.ui.level.looks.flames import FLAME_LOOKS
from game.ui.navigation.destinations import GoOn
from game.ui.navigation.runs import NewRun
from game.ui.navigation.transitions import Transition, swap_all
from game.ui.scenes.menu_entries import difficulty_choice, start_game
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE, MenuScene
from game.ui.sound.effects import Effect
from game.ui.widgets.charms import draw_charm, draw_charm_card
from game.ui.widgets.loadout import depth_rows, draw_rows
from game.ui.widgets.menu import ROW_HEIGHT, Entry, cycled
from game.ui.widgets.prompts import Prompt

_TAB_HEIGHT, _TAB_GAP, _CARD_HEIGHT, _GAP = 128, 8, 104, 20


class NewRunScene(MenuScene):
    name = "new-run"
    title = N_("New run")
    tune = MENU_TUNE

    def __init__(self, app: App, new_run: NewRun) -> None:
        """It offers the depth of the last run, or the next if that was won."""
        super().__init__(app)
        self._origin, self._ended = new_run.origin, new_run.ended
        self._unlocks, self._deepest = unlocks_of(app.profile), collection_of(app.profile).deepest
        last = next(iter(app.profile.past_runs.all()), None)
        depth = min(self._deepest, last.draft.setup.depth + last.is_won) if last else 0
        self.setup = replace(usual_setup(app.profile), depth=depth)
        self._tabs: list[FRect] = []  # as last drawn

    def entries(self) -> list[Entry]:
        short = self._unlocks.stars_short_of(self.setup.flame)
        lacking = ngettext("{count} more star", "{count} more stars", short).format(count=short)
        entries = [Entry(_("Start"), self._start, value=lacking * bool(short))]
        if self._deepest:
            depth = str(self.setup.depth) if self.setup.depth else pgettext("depth", "None")
            # Translators: a rung of the ladder of harder runs.
            entries.append(Entry(_("Depth"), adjust=self._turn_depth, value=depth))
        entries.append(difficulty_choice(self._origin.difficulty, self._choose_difficulty))
        if ended := self._ended:
            label = _("Carry on from level {number}").format(number=ended.origin.number)
            entries.append(
                Entry(label, lambda: swap_all(GoOn(up_to_date(self.app.profile, ended))), value=_("Unranked"))
            )
        return entries

    def is_animating(self) -> bool:
        return not self.app.settings.reduced_motion

    def handle(self, received: Input) -> Transition | None:
        flame = self.setup.flame
        match received:
            case Press(Action.LEFT | Action.RIGHT as action) if not self.menu.current(self.entries()).adjust:
                flame = cycled(FLAMES, flame, 1 if action is Action.RIGHT else -1)
            case Clicked(at, pygame.BUTTON_LEFT):
                tabs = zip(FLAMES, self._tabs, strict=False)
                flame = next((each for each, tab in tabs if tab.collidepoint(at)), flame)
        if flame == self.setup.flame:
            return super().handle(received)
        self.setup = replace(self.setup, flame=flame)
        self.app.speaker.play(Effect.MENU_MOVE)
        return None

    def prompts(self) -> list[Prompt]:
        words = _("change") if self.menu.current(self.entries()).adjust else _("flame")
        return [(Action.LEFT, ""), (Action.RIGHT, words), *super().prompts()]

    def draw(self, canvas: Canvas) -> None:
        entries, depth_height = self.entries(), _CARD_HEIGHT * bool(self._deepest)
        height = 114 + _TAB_HEIGHT + _CARD_HEIGHT + 2 * _GAP + depth_height + ROW_HEIGHT * len(entries)
        room = self.draw_frame(canvas, _(self.title), (910, min(660, height)))
        self._draw_flames(canvas, room)
        card = FRect(0, room.top + _TAB_HEIGHT + _GAP, 620, _CARD_HEIGHT).move_to(centerx=room.centerx)
        draw_charm_card(canvas, FLAME_CHARMS[self.setup.flame], card)
        rows = FRect(0, 0, card.width, ROW_HEIGHT * len(entries)).move_to(midbottom=room.midbottom)
        if self._deepest:
            self._draw_depth(
                canvas, FRect(card.left, card.bottom + 8, card.width, rows.top - card.bottom - 12)
            )
        self.menu.draw(canvas, rows, entries)

    def _draw_flames(self, canvas: Canvas, room: FRect) -> None:
        pitch = (room.width + _TAB_GAP) / len(FLAMES)
        lefts = (room.left + place * pitch for place in range(len(FLAMES)))
        self._tabs = [FRect(left, room.top, pitch - _TAB_GAP, _TAB_HEIGHT) for left in lefts]
        for flame, tab in zip(FLAMES, self._tabs, strict=True):
            look, is_chosen, at = FLAME_LOOKS[flame], flame == self.setup.flame, (tab.centerx, tab.top + 52)
            if is_chosen:
                canvas.panel(tab.inflate(6, 6), theme.EMBER, None, 12)
            canvas.panel(tab, theme.RAISED if is_chosen else theme.NIGHT, theme.RULE, 9)
            if self._unlocks.has(flame):
                seconds = self.seconds * (is_chosen and self.is_animating())
                mood = Mood.HAPPY if is_chosen else Mood.CALM
                canvas.put(actor(look.sprite, canvas.pixels(80), None, False, mood, seconds), at)
                draw_charm(canvas, FLAME_CHARMS[flame], (tab.right - 19, tab.top + 78), 30)
            else:
                canvas.sprite("padlock", at, 36)
            colour = theme.INK if self._unlocks.has(flame) else theme.FAINT
            name_at = tab.centerx, tab.bottom - 18
            canvas.text(_(look.title), name_at, 16, colour, CENTRE, bold=is_chosen, max_width=tab.width - 6)

    def _draw_depth(self, canvas: Canvas, box: FRect) -> None:
        """Its own hardship in full, and the earlier ones by name."""
        if not (depth := self.setup.depth):
            words = _("Each depth adds a hardship to those before it.")
            canvas.text(words, box.center, theme.SMALL, theme.QUIET, CENTRE, max_width=box.width)
            return
        row = depth_rows(depth)[0]
        title = f"{row.title}  ·  {_(HARDSHIPS[DEPTHS[depth - 1]].title)}"
        earlier = " · ".join(_(HARDSHIPS[name].title) for name in DEPTHS[: depth - 1])
        line = _(HARDSHIPS[DEPTHS[depth - 1]].text)
        if earlier:
            line = _("{hardship} Also: {others}").format(hardship=line, others=earlier)
        draw_rows(canvas, box.inflate(-36, -16), [row._replace(title=title, line=line)])

    def _turn_depth(self, by: int) -> None:
        self.setup = replace(self.setup, depth=cycled(range(self._deepest + 1), self.setup.depth, by))

    def _choose_difficulty(self, difficulty: Difficulty) -> None:
        self._origin = replace(self._origin, difficulty=difficulty)

    def _start(self) -> Transition | None:
        if not self._unlocks.has(self.setup.flame):
            self.app.speaker.play(Effect.MENU_DENY)
            return None
        self.app.change_settings(look=self.setup.flame)
        return start_game(self.app.profile, self._origin, self.setup)
