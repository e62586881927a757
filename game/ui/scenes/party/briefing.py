"""Before a turn of Scramble or Hunt: where the cup stands, and each side's rule, in large type.

The rules are worded from the level itself, so that calm mode, teams and handicaps cannot make them untrue.
"""

from typing import NamedTuple

from pygame import FRect

from game.language import _, listed, percent_text
from game.rules.level import Level
from game.rules.modes import Party, Team
from game.sessions.party.cup import Cup
from game.sessions.sharing import MODE_TITLES
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, LINE_SPACING, Canvas
from game.ui.draw.seat_looks import identity_in, seat_badge, seat_look, seat_name
from game.ui.level.actors.poses import Mood, actor, seat_flame
from game.ui.widgets.charms import draw_build

_FIRST_SECONDS, _LATER_SECONDS = 4.5, 3.0  # for a cup's first round and a Hunt's first turn, and after those
_WIDEST, _HEIGHT, _GAP = 1120, 560, 14
_HEADING_HEIGHT, _PLAYERS_HEIGHT = 112, 190
_RULE_SIZES = 34, theme.LARGE, 26, theme.BODY, theme.SMALL  # the largest that fits is used


class SideRule(NamedTuple):
    seats: Team
    rules: tuple[str, ...]  # how it scores, and then the rest
    is_minotaur: bool = False


def side_rules(level: Level, party: Party) -> list[SideRule]:
    seats = tuple(seat for team in party.rivals for seat in team if seat != party.minotaur)
    deliver = _("Bring moths to a lantern.")
    if party.minotaur is None:
        aim = _("The pair with most points wins.") if party.teams else _("Most points wins.")
        return [SideRule(seats, (deliver, _("Dash through a rival's train to take it."), aim))]
    can_catch = level.rules.has_catches
    score = _("Cut trains and catch flames.") if can_catch else _("Cut through trains.")
    hunting = [score, _("Either button lunges.")]
    hunting += [_("Your partner is safe from you.")] * bool(party.teams)
    fleeing = [deliver, _("Dash to slip past the Minotaur.")]
    return [SideRule((party.minotaur,), tuple(hunting), is_minotaur=True), SideRule(seats, tuple(fleeing))]


class Briefing:
    """It ends by itself, or as soon as every person has said that they are ready."""

    def __init__(self, cup: Cup, level: Level, people: set[int]) -> None:
        assert level.party, "a cup's level has a party"
        self._level, self._party, self._waiting_for = level, level.party, people
        self._title, self._subtitle = _(MODE_TITLES[level.party.mode]), _standing_text(cup, level)
        is_new = not cup.turn and (not cup.rounds or cup.turns > 1)
        self._seconds, self._lasts = 0.0, _FIRST_SECONDS if is_new else _LATER_SECONDS

    @property
    def is_on(self) -> bool:
        return self._seconds < self._lasts

    def note_ready(self, seat: int | None) -> None:
        """None is a click, which speaks for everyone."""
        self._waiting_for = set() if seat is None else self._waiting_for - {seat}
        if not self._waiting_for:
            self._lasts = 0

    def update(self, seconds: float) -> None:
        self._seconds += seconds

    def draw(self, canvas: Canvas, lively: bool) -> None:
        box = canvas.centred(min(_WIDEST, canvas.width - 48), _HEIGHT)
        canvas.panel(box, radius=24)
        room = box.width - 40
        canvas.text(self._title, (box.centerx, box.top + 38), 52, align=CENTRE, bold=True, max_width=room)
        canvas.text(self._subtitle, (box.centerx, box.top + 90), 26, theme.GOLD, CENTRE, max_width=room)
        sides = side_rules(self._level, self._party)
        width = (box.width - _GAP) / len(sides) - _GAP
        for place, side in enumerate(sides):
            left, top = box.left + _GAP + place * (width + _GAP), box.top + _HEADING_HEIGHT + 6
            panel = FRect(left, top, width, box.bottom - top - 30)
            canvas.panel(panel, theme.NIGHT, theme.DANGER if side.is_minotaur else None, 16)
            self._draw_players(canvas, panel, side, self._seconds * lively)
            _draw_rules(canvas, panel, side.rules)
        canvas.bar(
            FRect(box.centerx - 120, box.bottom - 19, 240, 8), 1 - self._seconds / self._lasts, theme.EMBER
        )

    def _draw_players(self, canvas: Canvas, panel: FRect, side: SideRule, seconds: float) -> None:
        """Partners stand together on one plate."""
        level, party, pitch = self._level, self._party, min(220, panel.width / len(side.seats))
        for place, seat in enumerate(side.seats):
            x, y = panel.centerx + pitch * (place + 0.5 - len(side.seats) / 2), panel.top + 62
            identity, look = identity_in(level, seat), seat_look(level, seat)
            if any(party.are_partners(seat, other) for other in side.seats[place + 1 :]):
                canvas.panel(
                    FRect(x - pitch / 2 + 8, y - 54, 2 * pitch - 16, _PLAYERS_HEIGHT - 12), theme.PANEL
                )
            mood = Mood.CALM if seat in self._waiting_for else Mood.HAPPY
            canvas.glow((x, y), 70, theme.dimmed(look.colour, 0.4))
            if side.is_minotaur:
                canvas.put(actor("minotaur", canvas.pixels(100), None, False, Mood.CALM, seconds), (x, y))
                canvas.put(seat_badge(identity, canvas.pixels(48)), (x + 66, y + 22))
            else:
                canvas.put(seat_flame(identity, canvas.pixels(92), mood, seconds + seat / 3), (x, y))
            canvas.text(
                seat_name(level, seat), (x, y + 66), 26, look.ink, CENTRE, bold=True, max_width=pitch - 8
            )
            draw_build(canvas, level.build_of(seat), (x, y + 102), min(36, pitch / 7.5))
            if percent := party.handicaps and party.handicaps[seat]:
                words = "\N{MINUS SIGN}" + percent_text(percent)
                canvas.text(
                    words, (x + 28 + 26 * side.is_minotaur, y - 38), theme.BODY, theme.DANGER, bold=True
                )


def _standing_text(cup: Cup, level: Level) -> str:
    if cup.turns > 1:
        words = _("Turn {number} of {count}. The points of all turns add up.")
        return words.format(number=cup.turn + 1, count=cup.turns)
    near = [team for team in cup.rivals if cup.wins(team[0]) == cup.wins_needed - 1]
    if len(near) == len(cup.rivals):
        return _("Whoever wins this round takes the cup!")
    if near:
        names = listed(seat_name(level, seat) for team in near for seat in team)
        return _("One win from the cup: {players}").format(players=names)
    return _("Round {number}").format(number=len(cup.rounds) + 1)


def _draw_rules(canvas: Canvas, panel: FRect, rules: tuple[str, ...]) -> None:
    width, room = panel.width - 32, panel.height - _PLAYERS_HEIGHT - 12

    def height_at(size: float) -> float:
        return sum(canvas.paragraph_height(rule, size, width) + 8 for rule in rules)

    size = next((size for size in _RULE_SIZES if height_at(size) <= room), theme.TINY)
    y = panel.top + _PLAYERS_HEIGHT + (room - height_at(size)) / 2 + size * LINE_SPACING / 2
    for rule in rules:
        y += canvas.paragraph(rule, (panel.centerx, y), width, size, theme.INK, CENTRE) + 8
