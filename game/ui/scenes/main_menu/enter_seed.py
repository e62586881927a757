"""Playing a maze that a friend shared: typed, picked with a pad, or pasted whole."""

import string

from pygame import FRect

from game.campaigns.campaign import Campaign
from game.campaigns.descent.run.setup import Setup
from game.campaigns.names import short_zone_name
from game.errors import InputError
from game.formats.sharing.text_line import has_line
from game.language import N_, _
from game.rules.charm import Build
from game.rules.level import Difficulty, Origin
from game.sessions.daily_rush import shared_rush
from game.sessions.games import free_play
from game.sessions.run.sharing import run_kind
from game.sessions.rush_arenas import RUSH
from game.sessions.session import Session
from game.sessions.shared_seed import MODES, MOST_CHARACTERS, edition_warning, read_shared
from game.sessions.sharing import origin_text
from game.sessions.single_level import SingleLevelSession
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.input.actions import Context, Input, Typed
from game.ui.input.clipboard import asks_to_paste, clipboard_text
from game.ui.navigation.destinations import AskText, Play
from game.ui.navigation.sharing import Open
from game.ui.navigation.transitions import BACK, Transition, push
from game.ui.scenes.menu_entries import difficulty_choice, start_game
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE, MenuScene
from game.ui.sound.effects import Effect
from game.ui.widgets.charms import draw_build
from game.ui.widgets.menu import Entry, cycled


class EnterSeedScene(MenuScene):
    name = "enter-seed"
    tune = MENU_TUNE
    context = Context.TEXT
    title = N_("Enter a seed")
    width = 680
    header_height = 140

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._mode, self._number, self._difficulty = RUSH, 1, Difficulty.NORMAL
        self._seed: int | None = None
        self._edition: int | None = None  # that the text named
        self._setup: Setup | None = None  # if the text named a whole run
        self._build: Build = ()
        self.problem = ""
        self._prepared: tuple[Origin, Session] | None = None

    @property
    def origin(self) -> Origin | None:
        difficulty = Difficulty.NORMAL if self._mode is RUSH else self._difficulty
        return None if self._seed is None else self._mode.origin(self._number, self._seed, difficulty)

    @property
    def warning(self) -> str:
        return edition_warning(self._mode, self._edition)

    def on_top(self) -> None:
        if self._prepared and self._prepared[1].run:
            self._prepared = None

    def entries(self) -> list[Entry]:
        mode, seed = self._mode, "" if self._seed is None else str(self._seed)
        play = Entry(_("Play this edition's maze") if self.warning else _("Play"), self._play)
        entries = [
            *([play] if seed else []),
            Entry(_("Seed"), lambda: self._ask(""), value=seed or _("Type or pick one")),
            Entry(_("Paste"), self._paste, value=_("From the clipboard")),
        ]
        if self._setup:
            return entries
        entries.append(Entry(_("Game"), adjust=self._cycle_mode, value=_(mode.title)))
        if mode is RUSH:
            arena = short_zone_name(mode.zones[self._number - 1])
            return [*entries, Entry(_("Arena"), adjust=self._step, value=arena)]
        level = Entry(_("Level"), adjust=self._step, value=str(self._number))
        return [*entries, level, difficulty_choice(self._difficulty, self._choose_difficulty)]

    def handle(self, received: Input) -> Transition | None:
        if asks_to_paste(received):
            return self._paste()
        if isinstance(received, Typed) and received.text.strip():
            return self._ask(received.text[:MOST_CHARACTERS])
        return super().handle(received)

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        field = FRect(box.topleft, (box.width, 58))
        canvas.panel(field, theme.NIGHT, theme.GOLD if self.origin else theme.RULE, 10)
        words = origin_text(self.origin) if self.origin else _("No seed yet")
        if self.origin and self._setup:
            words = "  ·  ".join([_("A whole run of Descent"), *run_kind(self.origin, self._setup)])
        colour = theme.INK if self.origin else theme.FAINT
        canvas.text(words, field.center, theme.BODY, colour, CENTRE, bold=True, max_width=box.width - 30)
        if self._build and not (self.problem or self.warning):
            draw_build(canvas, self._build, (box.centerx, box.top + 98), 52)
            return
        colour = theme.DANGER if self.problem else theme.GOLD if self.warning else theme.QUIET
        advice = _("Type a seed, or paste a friend's whole result or command line.")
        words = self.problem or self.warning or advice
        canvas.paragraph(words, (box.centerx, box.top + 82), box.width, 16, colour, CENTRE)

    def _ask(self, text: str) -> Transition:
        keys = string.digits[1:] + "0-"
        return push(
            AskText(_("Seed"), keys, self._take, text, any_character=True, max_length=MOST_CHARACTERS)
        )

    def _paste(self) -> Transition | None:
        try:
            if has_line(text := clipboard_text()):
                return push(Open(text))
            self._take(text)
        except InputError as error:
            self.problem = str(error)
        self.app.speaker.play(Effect.MENU_DENY if self.problem else Effect.TYPE)
        return None

    def _take(self, text: str) -> Transition:
        """What the text does not say stays as it was chosen."""
        shared = read_shared(text)
        self._choose_mode(shared.mode or self._mode)
        if shared.number and (shared.mode or self._mode is not RUSH):
            self._number = shared.number
        self._seed, self._edition, self.problem = shared.seed, shared.edition, ""
        self._difficulty = shared.difficulty or self._difficulty
        self._setup, self._build, self._prepared, self.menu.chosen = shared.setup, shared.build, None, 0
        return BACK

    def _choose_mode(self, mode: Campaign) -> None:
        if mode is not self._mode:
            self._mode, self._number, self._edition, self._build = mode, 1, None, ()

    def _cycle_mode(self, by: int) -> None:
        self._choose_mode(cycled(list(MODES.values()), self._mode, by))

    def _choose_difficulty(self, difficulty: Difficulty) -> None:
        self._difficulty = difficulty

    def _step(self, by: int) -> None:
        """Arenas go round. Levels go on past the story's last, as they do in a campaign."""
        last = len(RUSH.zones) if self._mode is RUSH else self._mode.last_level
        stepped = self._number + by
        self._number = self._mode.last_story_level if stepped < 1 else 1 if stepped > last else stepped

    def next_session(self) -> Session | None:
        if not (origin := self.origin) or self._setup:
            return None
        if not self._prepared or self._prepared[0] != origin:
            self._prepared = origin, self._session_at(origin)
        return self._prepared[1]

    def _session_at(self, origin: Origin) -> Session:
        profile, mode = self.app.profile, self._mode
        if self._build:
            return free_play(profile, mode, origin, build=self._build)
        return shared_rush(profile, origin) if mode is RUSH else SingleLevelSession(profile, mode, origin)

    def _play(self) -> Transition | None:
        if self.origin and self._setup:
            return start_game(self.app.profile, self.origin, self._setup)
        return push(Play(session)) if (session := self.next_session()) else None
