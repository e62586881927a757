"""After a turn of Scramble or Hunt: each player's points, award and wins, and what comes next."""

import math
from dataclasses import replace
from typing import Any

from pygame import FRect

from game.jobs import Job
from game.language import _
from game.rules.modes import PartyMode
from game.sessions.run.choices import Choice
from game.sessions.sharing import MODE_TITLES
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, LEFT, RIGHT, Canvas, Position, ease_out
from game.ui.draw.seat_looks import SEAT_LOOKS, name_of
from game.ui.draw.text import score_text
from game.ui.input.actions import Action, Clicked, Input, Press
from game.ui.level.actors.poses import Mood, seat_flame
from game.ui.navigation.destinations import Ask, Champion, PickCharm, Standings, Watch
from game.ui.navigation.transitions import BACK, LEAVE_LEVEL, Transition, push, swap
from game.ui.scenes.menu_entries import leave, link, play_again, share
from game.ui.scenes.party.couch import CouchScene, with_dash_keys_confirming
from game.ui.scenes.party.wording import team_text
from game.ui.shell.app import App
from game.ui.shell.scene import Music
from game.ui.sound.effects import Effect
from game.ui.widgets.charms import draw_build
from game.ui.widgets.menu import Entry, cycled
from game.ui.widgets.prompts import Prompt

_COUNT_SECONDS = 0.7  # presses meanwhile are left over from the chase, and do nothing
_POP_SECONDS = 0.4  # for a new star to land
_WIDEST, _MENU_WIDTH = 1120, 660
_ROWS_TOP, _ROWS_HEIGHT, _TALLEST_ROW = 86, 360, 120
_NOTE_Y, _MENU_TOP = 460, 494
_STARS_WIDTH, _STAR_SIZE, _POINTS_WIDTH = 230, 56, 190


class StandingsScene(CouchScene):
    name = "standings"
    tune = Music.QUIETER
    row_height = 42

    def __init__(self, app: App, standings: Standings) -> None:
        super().__init__(app)
        self._session, self.result = standings.session, standings.result
        self._cup, self._identities = standings.session.cup, standings.session.identities

    def entries(self) -> list[Entry]:
        replay = self.result.replay
        replays = (
            link(_("Watch the replay"), Watch(replay, _("Party"))),
            share(replay, assisted=False, lines=[]),
        )
        if self._cup.champions:
            return [Entry(_("Lift the cup"), lambda: swap(Champion(self._session))), *replays]
        return [self._onward_entry(), *replays, replace(leave(self._session), confirm=self._ask_to_leave)]

    def handle(self, received: Input) -> Transition | None:
        if isinstance(received, Press | Clicked) and self.seconds < _COUNT_SECONDS:
            return None
        if isinstance(received, Press) and received.pad is not None and received.action is Action.BACK:
            self.menu.chosen = 0 if self._cup.champions else len(self.entries()) - 1  # B is also Blaze
            return None
        if self.wants_back(received):
            return swap(Champion(self._session)) if self._cup.champions else self._ask_to_leave()
        return self.menu.handle(with_dash_keys_confirming(received), self.entries())

    def is_animating(self) -> bool:
        return True

    def job(self) -> Job[Any]:
        return self._session.pending_job()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.play_tally(0, _COUNT_SECONDS)
        if self.result.winners and self.has_just_passed(_COUNT_SECONDS):
            self.app.speaker.play(Effect.ROUND_WON)

    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, _("select")), *self.changing_prompts()]

    def draw(self, canvas: Canvas) -> None:
        page, entries = canvas.centred(min(_WIDEST, canvas.width - 48), 720), self.entries()
        at = page.centerx, page.top + 48
        canvas.text(self._headline(), at, theme.TITLE, align=CENTRE, bold=True, max_width=page.width)
        pitch = min(_TALLEST_ROW, _ROWS_HEIGHT / self._cup.seats)
        y = page.top + _ROWS_TOP + (_ROWS_HEIGHT - pitch * self._cup.seats) / 2
        for team in self._cup.rivals:
            box = FRect(page.left, y, page.width, pitch * len(team) - 8)
            colour = SEAT_LOOKS[self._identities[team[0]].colour].colour
            has_won = team == self.result.winners
            canvas.panel(
                box, theme.mix(theme.PANEL, colour, 0.16 * has_won), colour if has_won else theme.RULE, 18
            )
            for place, seat in enumerate(team):
                self._draw_player(canvas, FRect(box.left, y + place * pitch, box.width, pitch - 8), seat)
            self._draw_wins(canvas, (box.right - 20 - _STARS_WIDTH / 2, box.centery), team[0])
            y += pitch * len(team)
        if pick := self._cup.pick:
            words = _("{player} is last, and picks a charm.").format(
                player=name_of(self._identities[pick.seat])
            )
            canvas.text(
                words, (page.centerx, page.top + _NOTE_Y), 26, theme.GOLD, CENTRE, max_width=page.width
            )
        menu = FRect(
            page.centerx - _MENU_WIDTH / 2, page.top + _MENU_TOP, _MENU_WIDTH, len(entries) * self.row_height
        )
        canvas.panel(menu.inflate(16, 12), radius=18)
        self.menu.draw(canvas, menu, entries)
        self.draw_prompts(canvas)

    def _onward_entry(self) -> Entry:
        """Between rounds the mode can be changed, at no cost to the tally."""
        cup = self._cup
        if cup.turn and (minotaur := cup.minotaur) is not None:
            player = name_of(self._identities[minotaur])
            return Entry(_("{player}'s turn as the Minotaur").format(player=player), self._go_on)
        return Entry(_("Next round"), self._go_on, self._turn_mode, _(MODE_TITLES[cup.mode]))

    def _turn_mode(self, by: int) -> None:
        self._cup.mode = cycled((PartyMode.SCRAMBLE, PartyMode.HUNT), self._cup.mode, by)

    def _go_on(self) -> Transition:
        def take(choice: Choice) -> Transition:
            self._cup.take(choice)
            return play_again(self._session)

        if not (pick := self._cup.pick):
            return play_again(self._session)
        zone, job = self.result.replay.level.theme, self._session.pending_job()
        note = _("It is yours until you win a round.")
        return swap(PickCharm(pick, take, is_party=True, zone=zone, note=note, job_after=lambda choice: job))

    def _ask_to_leave(self) -> Transition:
        answers = (_("Play on"), lambda: BACK), (_("Back to the lobby"), lambda: LEAVE_LEVEL)
        return push(Ask(_("End the cup?"), _("Nobody wins it, and everyone's wins are lost."), answers))

    def _headline(self) -> str:
        winners = self.result.winners
        if self._cup.turn:
            return _("After turn {number} of {count}").format(number=self._cup.turn, count=self._cup.turns)
        if not winners:
            return _("A dead heat! Nobody wins the round.")
        words = _("{player} wins the round!") if len(winners) == 1 else _("{players} win the round!")
        names = team_text(self._identities, winners)
        return words.format(player=names, players=names)

    def _draw_player(self, canvas: Canvas, box: FRect, seat: int) -> None:
        identity, award, has_won = (
            self._identities[seat],
            self.result.awards[seat],
            seat in self.result.winners,
        )
        look, y = SEAT_LOOKS[identity.colour], box.centery
        seconds = 0 if self.app.settings.reduced_motion else self.seconds
        flame = seat_flame(
            identity, canvas.pixels(76), Mood.HAPPY if has_won else Mood.CALM, seconds + seat / 3
        )
        canvas.put(flame, (box.left + 54, y - 8 * abs(math.sin(seconds * 4)) * has_won))
        x, points_right = box.left + 106, box.right - _STARS_WIDTH - 44
        room = points_right - _POINTS_WIDTH - x
        width = canvas.text(
            name_of(identity), (x, y - 17), theme.LARGE, look.ink, bold=True, max_width=room * 0.6
        )
        draw_build(canvas, self._cup.builds[seat], (x + width + 14, y - 17), 32, LEFT)
        width = canvas.text(award.title, (x, y + 21), 20, bold=True, max_width=room / 2) + 12
        canvas.text(award.reason, (x + width, y + 21), 20, theme.QUIET, max_width=points_right - x - width)
        party, total = self.result.replay.level.party, self.result.points[seat]
        before = party.carried_points[seat] if party and party.carried_points else 0
        counted = before + round((total - before) * ease_out(self.seconds / _COUNT_SECONDS))
        colour = theme.GOLD if has_won else theme.INK
        canvas.digits(score_text(counted), (points_right, y - 15), 40, colour, RIGHT)

    def _draw_wins(self, canvas: Canvas, at: Position, seat: int) -> None:
        """A star for each, and a place for each that is still needed. The newest lands from above."""
        needed, wins = self._cup.wins_needed, self._cup.wins(seat)
        size = min(_STAR_SIZE, _STARS_WIDTH / needed)
        landing = (self.seconds - _COUNT_SECONDS) / _POP_SECONDS
        for place in range(needed):
            spot = at[0] + (place + 0.5 - needed / 2) * _STARS_WIDTH / needed, at[1]
            is_new = seat in self.result.winners and place == wins - 1
            canvas.sprite("star" if place < wins and not is_new else "star_empty", spot, size)
            if is_new and landing > 0:
                swell = 0 if self.app.settings.reduced_motion else round(8 * (1 - ease_out(landing))) / 8
                canvas.glow(spot, 1.2 * size, theme.dimmed(theme.GOLD, 0.5))
                canvas.sprite("star", spot, size * (1 + 1.5 * swell))
