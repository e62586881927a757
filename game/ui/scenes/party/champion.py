"""The end of a cup: the champion burns in the trophy, on a podium with everyone's award for the evening."""

import cmath
import math

import pygame
from pygame import FRect

from game.language import _, ngettext
from game.maze.dice import Dice
from game.rules.modes import Team
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas, Position, ease_out
from game.ui.draw.seat_looks import SEAT_LOOKS, name_of, seat_badge
from game.ui.input.actions import Action, Clicked, Input, Press
from game.ui.level.actors.poses import Mood, seat_flame
from game.ui.navigation.destinations import Champion
from game.ui.navigation.transitions import LEAVE_LEVEL, Transition
from game.ui.scenes.menu_entries import leave, play_again
from game.ui.scenes.party.couch import CouchScene, with_dash_keys_confirming
from game.ui.scenes.party.wording import team_text
from game.ui.scenes.shaft.swarm import Flier, draw_fliers, wheeling
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE, Music
from game.ui.sound.effects import Effect
from game.ui.widgets.menu import Entry
from game.ui.widgets.prompts import Prompt

_RISE_SECONDS = 0.35  # for each step of the podium, the lowest first
_CROWNING_SECONDS = 1.3  # when the champion flares up; presses do nothing until then
_MENU_SECONDS = 2.2
_FLOOR_Y, _STEP_HEIGHTS = 566, (172, 150, 134, 124)  # by place
_WIDEST_STEP = 270
_TROPHY_SIZE, _CHAMPION_SIZE, _OTHER_SIZE = 150, 132, 84
_MOTHS, _CONFETTI, _RAYS = 36, 90, 12


class ChampionScene(CouchScene):
    name = "champion"
    is_overlay = False
    tune: str | Music = Music.SILENT
    on_back = LEAVE_LEVEL
    row_height = 44

    def __init__(self, app: App, champion: Champion) -> None:
        super().__init__(app)
        self._session, self._cup = champion.session, champion.session.cup
        self._identities, self._awards = self._session.identities, self._session.cup_awards()
        self._colours = [SEAT_LOOKS[self._identities[seat].colour].colour for seat in self._cup.champions]
        self._ranked = sorted(self._cup.rivals, key=lambda team: -self._cup.wins(team[0]))
        dice = Dice("confetti")
        self._confetti = [(dice.fraction(), dice.fraction(), dice.fraction()) for _each in range(_CONFETTI)]

    def entries(self) -> list[Entry]:
        return [Entry(_("Another cup"), self._again), leave(self._session)]

    def handle(self, received: Input) -> Transition | None:
        if isinstance(received, Press | Clicked) and self.seconds < _MENU_SECONDS:
            if self.seconds > _CROWNING_SECONDS:
                self.seconds = _MENU_SECONDS
            return None
        return super().handle(with_dash_keys_confirming(received))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.play_tally(0, _CROWNING_SECONDS)
        if self.has_just_passed(_CROWNING_SECONDS):
            self.app.speaker.play(Effect.VICTORY)
            self.app.speaker.play_tune(MENU_TUNE)
            for seat in self._cup.champions:
                self.app.seating.rumble(seat, 0.8, 600)

    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, _("select"))]

    def draw(self, canvas: Canvas) -> None:
        page, is_lively = canvas.centred(canvas.width - 32, 720), not self.app.settings.reduced_motion
        seconds = self.seconds if is_lively else _MENU_SECONDS + 1
        since_crowning = seconds - _CROWNING_SECONDS
        boxes = self._steps(page, seconds)
        flame_at = boxes[0].centerx, page.top + _FLOOR_Y - _STEP_HEIGHTS[0] - _TROPHY_SIZE - 24
        canvas.surface.fill(theme.NIGHT)
        if since_crowning > 0:
            self._draw_rays(canvas, flame_at, since_crowning)
            self._draw_confetti(canvas, since_crowning)
            _draw_moths(canvas, flame_at, since_crowning)
        for team, box in zip(self._ranked, boxes, strict=True):
            self._draw_step(canvas, box, team)
            if team != self._cup.champions and box.height:
                self._draw_flames(
                    canvas, (box.centerx, box.top - 0.46 * _OTHER_SIZE), team, _OTHER_SIZE, seconds
                )
        if since_crowning > 0:
            size = _CHAMPION_SIZE * math.ceil(8 * ease_out(since_crowning * 3)) / 8
            self._draw_flames(canvas, flame_at, self._cup.champions, size, seconds)
            self._draw_heading(canvas, page)
        if boxes[0].height:
            canvas.sprite("trophy_cup", (boxes[0].centerx, boxes[0].top - _TROPHY_SIZE / 2), _TROPHY_SIZE)
        if self.seconds >= _MENU_SECONDS:
            menu = FRect(page.centerx - 200, page.top + _FLOOR_Y + 14, 400, 2 * self.row_height)
            canvas.panel(menu.inflate(10, 6), radius=16)
            self.menu.draw(canvas, menu, self.entries())
            self.draw_prompts(canvas)

    def _again(self) -> Transition:
        self._session.start_new_cup()
        return play_again(self._session)

    def _steps(self, page: FRect, seconds: float) -> list[FRect]:
        """By rank. The champion's is second from the left, and those with as many wins are as high."""
        seat_width, boxes = min(_WIDEST_STEP, page.width / self._cup.seats), {}
        x = page.centerx - seat_width * self._cup.seats / 2
        for rank in (1, 0, *range(2, len(self._ranked))):
            team = self._ranked[rank]
            place = sum(self._cup.wins(other[0]) > self._cup.wins(team[0]) for other in self._ranked)
            risen = ease_out((seconds - (len(self._ranked) - 1 - rank) * _RISE_SECONDS * 0.8) / _RISE_SECONDS)
            height, width = _STEP_HEIGHTS[place] * risen, seat_width * len(team)
            boxes[rank] = FRect(x + 4, page.top + _FLOOR_Y - height, width - 8, height)
            x += width
        return [boxes[rank] for rank in range(len(boxes))]

    def _draw_heading(self, canvas: Canvas, page: FRect) -> None:
        """Under it, who won each round."""
        champions, rounds = self._cup.champions, [each.winners for each in self._cup.rounds if each.winners]
        words = _("{player} wins the cup!") if len(champions) == 1 else _("{players} win the cup!")
        names = team_text(self._identities, champions)
        size, at = theme.HUGE if len(champions) == 1 else theme.TITLE, (page.centerx, page.top + 46)
        words = words.format(player=names, players=names)
        canvas.text(words, at, size, align=CENTRE, bold=True, max_width=page.width)
        for place, winners in enumerate(rounds):
            at = page.centerx + 36 * (place + 0.5 - len(rounds) / 2), page.top + 104
            canvas.put(seat_badge(self._identities[winners[0]], canvas.pixels(32)), at)

    def _draw_step(self, canvas: Canvas, box: FRect, team: Team) -> None:
        if box.height < 1:
            return
        is_champion, wins = team == self._cup.champions, self._cup.wins(team[0])
        canvas.panel(
            box, theme.RAISED if is_champion else theme.PANEL, theme.GOLD if is_champion else theme.RULE, 10
        )
        if box.height < min(_STEP_HEIGHTS) - 1:
            return
        width = box.width / len(team)
        for place, seat in enumerate(team):
            identity, award, x = self._identities[seat], self._awards[seat], box.left + (place + 0.5) * width
            for words, above, size, colour in (
                (name_of(identity), box.height - 24, 26, SEAT_LOOKS[identity.colour].ink),
                (award.title, 43, 20, theme.INK),
                (award.reason, 19, theme.SMALL, theme.QUIET),
            ):
                at = x, box.bottom - above
                canvas.text(words, at, size, colour, CENTRE, bold=size > theme.SMALL, max_width=width - 8)
        words = ngettext("{count} win", "{count} wins", wins).format(count=wins)
        size, colour = (theme.TITLE, theme.GOLD) if is_champion else (20, theme.QUIET)
        at = box.centerx, box.top + (box.height - 18) / 2
        canvas.text(words, at, size, colour, CENTRE, bold=is_champion, max_width=box.width - 8)

    def _draw_flames(self, canvas: Canvas, at: Position, team: Team, size: float, seconds: float) -> None:
        is_champion = team == self._cup.champions
        size *= 1 if len(team) == 1 else 0.8
        for place, seat in enumerate(team):
            x, y = at[0] + 0.8 * size * (place + 0.5 - len(team) / 2), at[1] + 6 * (len(team) - 1)
            y -= 10 * abs(math.sin(seconds * 3.5 + place)) * is_champion
            mood = Mood.HAPPY if is_champion else Mood.CALM
            canvas.put(
                seat_flame(self._identities[seat], canvas.pixels(size), mood, seconds + seat / 3), (x, y)
            )
            if is_champion:
                canvas.sprite("crown", (x, y - 0.5 * size), 0.42 * size)

    def _draw_rays(self, canvas: Canvas, at: Position, seconds: float) -> None:
        """They are dim and turn slowly, so that nothing flashes."""
        middle, reach = complex(*at) * canvas.unit, 2 * max(canvas.surface.size) * ease_out(seconds / 2)
        for ray in range(_RAYS):
            angle = math.tau * ray / _RAYS + 0.1 * seconds
            corners = middle, *(middle + cmath.rect(reach, angle + side * math.pi / _RAYS) for side in (0, 1))
            colour = theme.mix(theme.NIGHT, self._colours[ray % len(self._colours)], 0.13)
            pygame.draw.polygon(canvas.surface, colour, [(each.real, each.imag) for each in corners])
        canvas.glow(at, 260, theme.dimmed(self._colours[0], 0.45))

    def _draw_confetti(self, canvas: Canvas, seconds: float) -> None:
        colours = [*self._colours, theme.GOLD]
        for number, (across, lateness, flutter) in enumerate(self._confetti):
            fallen = seconds * (0.16 + 0.14 * flutter) - 0.6 * lateness
            x = across * canvas.width + 22 * math.sin(seconds * (1 + 2 * flutter) + number)
            width = 2 + 8 * abs(math.sin(seconds * 4 + number))
            if fallen > 0:
                flake = canvas.to_pixels(FRect(x - width / 2, fallen % 1 * canvas.height, width, 9))
                pygame.draw.rect(canvas.surface, colours[number % len(colours)], flake)


def _draw_moths(canvas: Canvas, at: Position, seconds: float) -> None:
    """They burst out of the trophy, and wheel round it in a wide ring."""
    spread, fliers = ease_out(seconds / 1.2), []
    for place in range(_MOTHS):
        ring = wheeling(place, (130 + 4 * place) * spread, 2 * seconds)
        fliers.append(Flier(complex(*at) + complex(ring.real, 20 + ring.imag * 0.4), ring * -1j))
    draw_fliers(canvas, fliers, seconds)
