"""The lobby's rows for what to play, and the session for it, which is dealt while the players sit down."""

from dataclasses import replace
from functools import partial

from game.campaigns.catalogue import DESCENT
from game.campaigns.names import difficulty_name
from game.campaigns.rush.arenas import ARENAS_BY_ZONE, Arena
from game.clock_seed import seed_from_clock
from game.language import _, pgettext
from game.rules.modes import PartyMode
from game.sessions.party.coop import CoopSession, coop_games, new_coop_game
from game.sessions.party.cup import Cup
from game.sessions.party.rounds import CupSession, nth_arena
from game.sessions.party.setup import WINS_NEEDED, Setup
from game.sessions.sharing import MODE_SUMMARIES, MODE_TITLES
from game.storage.profile import Profile
from game.ui.input.party_roster import Seating
from game.ui.navigation.destinations import Lobby
from game.ui.scenes.party.wording import goal_text
from game.ui.widgets.menu import Entry, cycled

PartySession = CoopSession | CupSession


class Plan:
    def __init__(self, profile: Profile, lobby: Lobby) -> None:
        self._profile, self._lobby = profile, lobby
        self.setup = Setup(lobby.mode, drawn_arena=lobby.arena)
        if lobby.arena:  # its maker chose its hunters
            self.setup.options = replace(self.setup.options, hunters=None)
        self._prepared: tuple[object, PartySession] | None = None
        self.refresh()

    @property
    def is_coop(self) -> bool:
        return self.setup.mode is PartyMode.COOP

    @property
    def title(self) -> str:
        # Translators: a contest of several rounds, and its trophy.
        return _(MODE_TITLES[self.setup.mode]) if self.setup.mode else _("Cup")

    @property
    def summary(self) -> str:
        mode = self.setup.mode
        return (
            _(MODE_SUMMARIES[mode])
            if mode
            else _("Rounds of Scramble and Hunt. Whoever is last picks a charm.")
        )

    @property
    def zone(self) -> Arena:
        """The arena of the zone in which play would begin."""
        if self.is_coop:
            return ARENAS_BY_ZONE[DESCENT.zone_of(self._game.origin.number)]
        if drawn := self.setup.drawn_arena:
            return ARENAS_BY_ZONE.get(drawn.theme) or nth_arena(0, 0)
        return self.setup.arena or nth_arena(self._seed, 0)

    def refresh(self) -> None:
        """Call on coming back from play. A seed that was asked for passes over the games of other seeds."""
        asked = self._lobby.seed
        self._seed = seed_from_clock() if asked is None else asked
        self._fresh_game = new_coop_game(self._seed, self.setup.difficulty)
        self._saved = coop_games(self._profile)
        wanted = (game for game in self._saved if asked in (None, game.origin.seed))
        self._game, self._prepared = next(wanted, self._fresh_game), None

    def follow_difficulty(self) -> None:
        """A saved game keeps its own, so whoever changes the difficulty is offered a new game."""
        if self._fresh_game.origin.difficulty is not self.setup.difficulty:
            self._game = self._fresh_game = new_coop_game(self._seed, self.setup.difficulty)

    def entries(self) -> list[Entry]:
        mode = Entry(_("Mode"), adjust=self._turn_mode, value=self.title)
        if self.is_coop:
            return [mode, Entry(_("Game"), adjust=self._turn_game, value=self._game_text())]
        return [
            mode,
            Entry(
                pgettext("wins for the cup", "Goal"),
                adjust=self._turn_goal,
                value=goal_text(self.setup.wins_needed),
            ),
        ]

    def session(self, seating: Seating) -> PartySession:
        setup, seats = self.setup, seating.players
        options = replace(setup.options, teams=seating.teams, handicaps=seating.handicaps_in_play)
        wanted = seats, replace(setup, options=options), self._game.slot
        if self._prepared and self._prepared[0] == wanted:
            return self._prepared[1]
        if self.is_coop:
            self._prepared = wanted, CoopSession(self._profile, self._game, seats, self._lobby.calm)
        else:
            new_cup = partial(
                Cup, seats, wins_needed=setup.wins_needed, only_mode=setup.mode, options=options
            )
            arena = setup.drawn_arena or setup.arena
            self._prepared = wanted, CupSession(self._profile, new_cup, arena, self._seed, self._lobby.calm)
        return self._prepared[1]

    @property
    def detail(self) -> str:
        return (
            difficulty_name(self._game.origin.difficulty)
            if self.is_coop
            else goal_text(self.setup.wins_needed)
        )

    def _game_text(self) -> str:
        if self._game is self._fresh_game:
            return _("New game")
        return _("Continue level {number}").format(number=self._game.origin.number)

    def _turn_mode(self, by: int) -> None:
        """Co-op is not played in an arena, so it is not offered with a drawn one."""
        modes = [mode for mode in (None, *PartyMode) if not (mode is PartyMode.COOP and self._lobby.arena)]
        self.setup.mode = cycled(modes, self.setup.mode, by)

    def _turn_goal(self, by: int) -> None:
        self.setup.wins_needed = cycled(WINS_NEEDED, self.setup.wins_needed, by)

    def _turn_game(self, by: int) -> None:
        self._game = cycled([*self._saved, self._fresh_game], self._game, by)
