"""What the lobby has been asked to play, and the session for it, dealt while the players sit down."""

from game.campaigns.catalogue import DESCENT
from game.campaigns.rush.arenas import ARENAS, ARENAS_BY_ZONE, Arena
from game.clock_seed import seed_from_clock
from game.language import _
from game.rules.modes import PartyMode
from game.sessions.party.coop import CoopSession, coop_games, new_coop_game
from game.sessions.party.rounds import RoundsSession
from game.sessions.sharing import MODE_TITLES
from game.storage.profile import Profile
from game.ui.draw import theme
from game.ui.navigation.destinations import Lobby
from game.ui.widgets.menu import Entry, cycled

PartySession = CoopSession | RoundsSession


class Plan:
    def __init__(self, profile: Profile, lobby: Lobby) -> None:
        self._profile, self._lobby = profile, lobby
        self.mode = lobby.mode
        self._arena: Arena | None = None  # None is each in turn
        self._prepared: tuple[object, PartySession] | None = None
        self.refresh()

    @property
    def zone(self) -> Arena:
        """The arena of the zone in which play would begin."""
        if self.mode is not PartyMode.COOP:
            return self._arena or ARENAS[0]
        place = (self._game.origin.number - 1) // DESCENT.levels_per_zone
        return ARENAS_BY_ZONE[DESCENT.zones[place % len(DESCENT.zones)]]

    def refresh(self) -> None:
        """Call on coming to the lobby. A seed that was asked for passes over the games of other seeds."""
        asked = self._lobby.seed
        self._seed = seed_from_clock() if asked is None else asked
        self._fresh_game, self._saved = new_coop_game(self._seed), coop_games(self._profile)
        wanted = (game for game in self._saved if asked in (None, game.origin.seed))
        self._game, self._prepared = next(wanted, self._fresh_game), None

    def entries(self) -> list[Entry]:
        mode = Entry(_("Mode"), adjust=self._turn_mode, value=_(MODE_TITLES[self.mode]))
        if self.mode is PartyMode.COOP:
            return [mode, Entry(_("Game"), adjust=self._turn_game, value=self._game_text())]
        arena = theme.theme_named(self._arena.zone).name if self._arena else _("Each in turn")
        return [mode, Entry(_("Arena"), adjust=self._turn_arena, value=arena)]

    def session(self, seats: int) -> PartySession:
        wanted = self.mode, seats, self._game.slot if self.mode is PartyMode.COOP else self._arena
        if not self._prepared or self._prepared[0] != wanted:
            self._prepared = wanted, self._new_session(seats)
        return self._prepared[1]

    def _new_session(self, seats: int) -> PartySession:
        profile, calm = self._profile, self._lobby.calm
        if self.mode is PartyMode.COOP:
            return CoopSession(profile, self._game, seats, calm)
        return RoundsSession(profile, self.mode, seats, self._arena, self._seed, calm)

    def _game_text(self) -> str:
        if self._game is self._fresh_game:
            return _("New game")
        return _("Continue level {number}").format(number=self._game.origin.number)

    def _turn_mode(self, by: int) -> None:
        self.mode = cycled(list(PartyMode), self.mode, by)

    def _turn_arena(self, by: int) -> None:
        self._arena = cycled([None, *ARENAS], self._arena, by)

    def _turn_game(self, by: int) -> None:
        self._game = cycled([*self._saved, self._fresh_game], self._game, by)
