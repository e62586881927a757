"""After a round of Scramble or Hunt: each player's points and award, the tally, and the next round."""

import math
from typing import Any

from pygame import FRect

from game.jobs import Job
from game.language import N_, _, ngettext
from game.sessions.sharing import MODE_TITLES
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas, ease_out
from game.ui.draw.seat_looks import seat_name
from game.ui.draw.text import score_text
from game.ui.input.actions import Action, Clicked, Input, Press
from game.ui.input.seat_controls import half_action
from game.ui.level.actors.poses import Mood, seat_flame
from game.ui.navigation.destinations import Standings, Watch
from game.ui.navigation.transitions import LEAVE_LEVEL, Transition
from game.ui.scenes.menu_entries import leave, link, play_again
from game.ui.scenes.party.cards import FLAME_SIZE, FLAME_TOP, card_boxes, draw_card
from game.ui.shell.app import App
from game.ui.shell.scene import MenuScene, Music
from game.ui.sound.effects import Effect
from game.ui.widgets.menu import ROW_HEIGHT, Entry
from game.ui.widgets.prompts import Prompt

_COUNT_SECONDS = 0.7  # presses meanwhile are left over from the chase, and do nothing
_CARDS_TOP, _CARD_HEIGHT = 118, 392
_MENU_WIDTH = 460
_MOST_STARS = 5
_PLACES = N_("1st"), N_("2nd"), N_("3rd"), N_("4th")


class StandingsScene(MenuScene):
    name = "standings"
    tune = Music.QUIETER
    on_back = LEAVE_LEVEL

    def __init__(self, app: App, standings: Standings) -> None:
        super().__init__(app)
        self._session, self.result = standings.session, standings.result
        self._minotaur = standings.result.replay.level.minotaur_seat

    def entries(self) -> list[Entry]:
        label = _("Rematch")
        if (minotaur := self.result.next_minotaur) is not None:
            label = _("{player}'s turn as the Minotaur").format(
                player=seat_name(self.result.replay.level, minotaur)
            )
        return [
            Entry(label, lambda: play_again(self._session)),
            link(_("Watch the replay"), Watch(self.result.replay, _(MODE_TITLES[self.result.mode]))),
            leave(self._session),
        ]

    def handle(self, received: Input) -> Transition | None:
        if isinstance(received, Press | Clicked) and self.seconds < _COUNT_SECONDS:
            return None
        if isinstance(received, Press) and half_action(received) is Action.ITEM:
            received = Press(Action.CONFIRM, received.control)
        if isinstance(received, Press) and received.pad is not None and received.action is Action.BACK:
            self.menu.chosen = len(self.entries()) - 1  # B is also Blaze, and leaving ends the tally
            return None
        return super().handle(received)

    def is_animating(self) -> bool:
        return True

    def job(self) -> Job[Any]:
        return self._session.pending_job()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.has_just_passed(_COUNT_SECONDS):
            self.app.speaker.play(Effect.ROUND_WON if self.result.winners else Effect.TALLY)

    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, _("select"))]

    def draw(self, canvas: Canvas) -> None:
        page, entries = canvas.centred(canvas.width - 48, 720), self.entries()
        canvas.text(self._headline(), (page.centerx, page.top + 50), theme.TITLE, align=CENTRE, bold=True)
        canvas.text(self._subtitle(), (page.centerx, page.top + 94), theme.SMALL, theme.QUIET, CENTRE)
        row = FRect(page.left, page.top + _CARDS_TOP, page.width, _CARD_HEIGHT)
        for seat, box in enumerate(card_boxes(row, self._session.seats)):
            draw_card(canvas, box, self.app.seating.identities[seat], self.app.seating.occupants[seat])
            self._draw_player(canvas, box, seat)
            self._draw_award(canvas, box, seat)
            _draw_wins(canvas, box, self.result.wins[seat])
        menu = FRect(page.centerx - _MENU_WIDTH / 2, row.bottom + 20, _MENU_WIDTH, len(entries) * ROW_HEIGHT)
        canvas.panel(menu.inflate(16, 12), radius=18)
        self.menu.draw(canvas, menu, entries)
        self.draw_prompts(canvas)

    def _headline(self) -> str:
        totals = self.result.totals
        leaders = [
            seat_name(self.result.replay.level, seat)
            for seat, total in enumerate(totals)
            if total == max(totals)
        ]
        if self.result.next_minotaur is not None:
            return _("{player} leads").format(player=leaders[0]) if len(leaders) == 1 else _("Neck and neck")
        if not self.result.winners:
            return _("Nobody scored")
        return _("{player} wins!").format(player=leaders[0]) if len(leaders) == 1 else _("A dead heat!")

    def _subtitle(self) -> str:
        parts = [_(MODE_TITLES[self.result.mode]), theme.theme_named(self.result.replay.level.theme).name]
        if self._minotaur is not None:
            parts.append(
                _("Turn {number} of {count}").format(number=self._minotaur + 1, count=self._session.seats)
            )
        return "  ·  ".join(parts)

    def _draw_player(self, canvas: Canvas, box: FRect, seat: int) -> None:
        total, points = self.result.totals[seat], self.result.points[seat]
        place = sum(other > total for other in self.result.totals)
        is_first = place == 0 and total > 0
        seconds = 0 if self.app.settings.reduced_motion else self.seconds
        lift = 10 * abs(math.sin(seconds * 4)) * is_first
        mood = Mood.HAPPY if is_first else Mood.CALM
        flame = seat_flame(
            self.app.seating.identities[seat], canvas.pixels(FLAME_SIZE), mood, seconds + seat / 3
        )
        canvas.put(flame, (box.centerx, box.top + FLAME_TOP - lift))
        colour = theme.GOLD if is_first else theme.INK
        canvas.text(_(_PLACES[place]), (box.right - 16, box.top + 30), theme.BODY, colour, RIGHT, bold=True)
        counted = total - round(points * (1 - ease_out(self.seconds / _COUNT_SECONDS)))
        canvas.digits(score_text(counted), (box.centerx, box.top + 202), theme.TITLE, colour, CENTRE)
        if self._minotaur is not None:
            words = _("+{score} as the Minotaur") if seat == self._minotaur else _("+{score} as a flame")
            words = words.format(score=score_text(points))
            canvas.text(words, (box.centerx, box.top + 236), 16, theme.QUIET, CENTRE)

    def _draw_award(self, canvas: Canvas, box: FRect, seat: int) -> None:
        award, plate = self.result.awards[seat], FRect(box.left + 8, box.top + 258, box.width - 16, 72)
        canvas.panel(plate, theme.NIGHT, None, 12)
        canvas.text(award.title, (plate.centerx, plate.top + 24), theme.BODY, theme.GOLD, CENTRE, bold=True)
        canvas.text(award.reason, (plate.centerx, plate.top + 52), theme.TINY, theme.INK, CENTRE)


def _draw_wins(canvas: Canvas, box: FRect, wins: int) -> None:
    y, stars = box.bottom - 32, min(wins, _MOST_STARS)
    words = ngettext("{count} win", "{count} wins", wins).format(count=wins)
    x = box.centerx - (stars * 24 + 8 * bool(stars) + canvas.text_width(words, theme.SMALL, bold=True)) / 2
    for star in range(stars):
        canvas.sprite("star", (x + 12 + star * 24, y), 24)
    colour = theme.INK if wins else theme.FAINT
    canvas.text(words, (x + stars * 24 + 8 * bool(stars), y), theme.SMALL, colour, bold=True)
