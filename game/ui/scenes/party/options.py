"""The party's one page of options."""

from dataclasses import replace
from functools import partial

from game.campaigns.rush.arenas import ARENAS
from game.language import N_, NC_, _
from game.rules.party.limits import MAX_SEATS
from game.sessions.party.setup import HANDICAPS, HUNTERS, ROUND_SECONDS
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.draw.seat_looks import name_of
from game.ui.input.actions import Action
from game.ui.navigation.destinations import PartyOptions
from game.ui.scenes.menu_entries import difficulty_choice
from game.ui.scenes.party.couch import CouchScene
from game.ui.scenes.party.wording import team_text
from game.ui.shell.app import App
from game.ui.shell.scene import FRAME_HEIGHT
from game.ui.widgets.menu import Entry, cycled
from game.ui.widgets.prompts import Prompt

_WIDTH, _NOTE_HEIGHT = 760, 84
# Translators: how many hunters.
_HUNTER_COUNTS = dict(zip(HUNTERS, (NC_("hunters", "None"), N_("Two"), N_("All")), strict=True))


class OptionsScene(CouchScene):
    name = "party-options"

    def __init__(self, app: App, options: PartyOptions) -> None:
        super().__init__(app)
        self._setup, self._seating = options.setup, app.seating

    def entries(self) -> list[Entry]:
        options, seats = self._setup.options, self._seating.taken_seats
        return [
            self._arena_entry(),
            Entry(
                _("Length of a round"),
                adjust=self._turn_length,
                value=_("{seconds} s").format(seconds=options.seconds),
                note=_("In a Hunt, each player's turn lasts half of this."),
            ),
            Entry(
                _("Hunters"),
                adjust=self._turn_hunters,
                value=_(_HUNTER_COUNTS[options.hunters]),
                note=_("These chase everyone in a Scramble."),
            ),
            self._teams_entry(),
            *map(self._handicap_entry, seats),
            replace(
                difficulty_choice(self._setup.difficulty, partial(setattr, self._setup, "difficulty")),
                label=_("Co-op difficulty"),
                note=_("This is for a new game. A saved game keeps its own."),
            ),
        ]

    def prompts(self) -> list[Prompt]:
        return [*self.changing_prompts(), (Action.BACK, _("back"))]

    def draw(self, canvas: Canvas) -> None:
        entries = self.entries()
        rows_height = len(entries) * self.row_height
        room = self.draw_frame(canvas, _("Options"), (_WIDTH, FRAME_HEIGHT + rows_height + _NOTE_HEIGHT))
        self.menu.draw(canvas, room.move_to(height=rows_height), entries)
        note_at = room.centerx, room.top + rows_height + 34
        canvas.paragraph(self.menu.current(entries).note, note_at, room.width, theme.BODY, align=CENTRE)

    def _arena_entry(self) -> Entry:
        if drawn := self._setup.drawn_arena:
            return Entry(_("Arena"), value=drawn.title or _("Your own maze"))
        arena = self._setup.arena
        value = theme.theme_named(arena.zone).name if arena else _("Each in turn")
        return Entry(_("Arena"), adjust=self._turn_arena, value=value, note=_("Every round has a new maze."))

    def _teams_entry(self) -> Entry:
        label, seating = _("Two against two"), self._seating
        if len(seating.taken_seats) < MAX_SEATS:
            return Entry(label, value=_("Off"), note=_("This takes four players. Computers count."))
        if seating.partner is None:
            return Entry(
                label, adjust=self._turn_partner, value=_("Off"), note=_("Partners add up their points.")
            )
        pair = 0, seating.partner
        others = tuple(seat for seat in range(MAX_SEATS) if seat not in pair)
        first, second = (team_text(seating.identities, team) for team in (pair, others))
        note = _("{team} play against {rivals}.").format(team=first, rivals=second)
        return Entry(label, adjust=self._turn_partner, value=first, note=note)

    def _handicap_entry(self, seat: int) -> Entry:
        percent, player = self._seating.handicaps[seat], name_of(self._seating.identities[seat])
        return Entry(
            _("Handicap for {player}").format(player=player),
            adjust=partial(self._turn_handicap, seat),
            value=_("{percent}% fewer points").format(percent=percent) if percent else _("Off"),
            note=_("Give one to whoever always wins."),
        )

    def _turn_arena(self, by: int) -> None:
        self._setup.arena = cycled([None, *ARENAS], self._setup.arena, by)

    def _turn_length(self, by: int) -> None:
        options = self._setup.options
        self._setup.options = replace(options, seconds=cycled(ROUND_SECONDS, options.seconds, by))

    def _turn_hunters(self, by: int) -> None:
        options = self._setup.options
        self._setup.options = replace(options, hunters=cycled(HUNTERS, options.hunters, by))

    def _turn_partner(self, by: int) -> None:
        self._seating.partner = cycled([None, *range(1, MAX_SEATS)], self._seating.partner, by)

    def _turn_handicap(self, seat: int, by: int) -> None:
        self._seating.handicaps[seat] = cycled(HANDICAPS, self._seating.handicaps[seat], by)
