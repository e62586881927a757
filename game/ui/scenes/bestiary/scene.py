"""The bestiary. Left and right, the wheel or the pointer choose a foe, and the menu is below its page."""

from pygame import FRect

from game.campaigns.catalogue import DESCENT
from game.clock_seed import seed_from_clock
from game.language import N_, _
from game.rules.level import Difficulty
from game.sessions.games import playable_games
from game.sessions.progress import Progress, read_progress, usual_difficulty
from game.sessions.single_level import SingleLevelSession
from game.storage.encounters import Record
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.input.actions import Action, Clicked, Input, MouseMoved, Press, Scrolled
from game.ui.navigation.transitions import BACK, Transition
from game.ui.scenes.bestiary.foes import FOES, Foe
from game.ui.scenes.bestiary.page import draw_portrait, draw_words, silhouette
from game.ui.scenes.demos.mazes import HUNTER_SKETCHES
from game.ui.scenes.demos.view import Demo
from game.ui.scenes.menu_entries import offer_level
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE, MenuScene
from game.ui.sound.effects import Effect
from game.ui.widgets.menu import ROW_HEIGHT, Entry
from game.ui.widgets.prompts import Prompt

_TAB_HEIGHT, _TAB_GAP, _GROUP_GAP = 78, 8, 22
_PICTURE_SIZE, _GAP = (540, 322), 22


class BestiaryScene(MenuScene):
    name = "bestiary"
    title = N_("Bestiary")
    tune = MENU_TUNE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.foe, self._fresh_seed = FOES[0], seed_from_clock()
        self._tabs: list[FRect] = []  # as last drawn

    def on_top(self) -> None:
        """A boss of an earlier edition counts as met if its level was won."""
        profile, games = self.app.profile, playable_games(self.app.profile)
        met, won, stored = profile.met.names(), profile.bests.won(DESCENT.key), profile.encounters.all()
        met |= {foe.key for foe in FOES if foe.kind.is_boss and foe.number in won}
        self.records = {foe.key: stored.get(foe.key, Record()) for foe in FOES if foe.key in met}
        self._progresses = [
            read_progress(profile.bests, games, DESCENT, difficulty, self._fresh_seed)
            for difficulty in dict.fromkeys((usual_difficulty(games), *Difficulty))
        ]
        self._show(self.foe)

    def entries(self) -> list[Entry]:
        fight = [Entry(_("Fight again"), self._fight)] if self._rematch else []
        return [*fight, Entry(_("Back"), lambda: BACK)]

    def next_session(self) -> SingleLevelSession | None:
        return self._rematch[1] if self._rematch else None

    def is_animating(self) -> bool:
        return not self.app.settings.reduced_motion

    def handle(self, received: Input) -> Transition | None:
        place = FOES.index(self.foe)
        match received:
            case Press(Action.LEFT | Action.RIGHT as action):
                place = (place + (1 if action is Action.RIGHT else -1)) % len(FOES)
            case Scrolled(notches=notches):
                place = max(0, min(len(FOES) - 1, place - notches))
            case MouseMoved(at) | Clicked(at):
                place = next((each for each, tab in enumerate(self._tabs) if tab.collidepoint(at)), place)
        if FOES[place] is self.foe:
            return super().handle(received)
        self.app.speaker.play(Effect.MENU_MOVE)
        self._show(FOES[place])
        return None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.demo:
            self.demo.update(seconds)

    def prompts(self) -> list[Prompt]:
        return [(Action.LEFT, ""), (Action.RIGHT, _("choose")), *super().prompts()]

    def draw(self, canvas: Canvas) -> None:
        room, record = self.draw_frame(canvas, _(self.title)), self.records.get(self.foe.key)
        self._draw_tabs(canvas, room)
        picture = FRect((room.left, room.top + _TAB_HEIGHT + _GAP), _PICTURE_SIZE)
        if self.demo:
            self.demo.draw(canvas, picture)
        else:
            draw_portrait(canvas, picture, self.foe, record is not None, self.seconds * self.is_animating())
        words = FRect(picture.right + _GAP, picture.top, room.right - picture.right - _GAP, picture.height)
        draw_words(canvas, words, self.foe, record)
        entries = self.entries()
        rows = FRect(0, 0, 360, ROW_HEIGHT * len(entries)).move_to(midbottom=room.midbottom)
        self.menu.draw(canvas, rows, entries)

    def _draw_tabs(self, canvas: Canvas, room: FRect) -> None:
        pitch = (room.width + _TAB_GAP - _GROUP_GAP) / len(FOES)
        lefts = (room.left + place * pitch + _GROUP_GAP * foe.kind.is_boss for place, foe in enumerate(FOES))
        self._tabs = [FRect(left, room.top, pitch - _TAB_GAP, _TAB_HEIGHT) for left in lefts]
        for foe, tab in zip(FOES, self._tabs, strict=True):
            if foe is self.foe:
                canvas.panel(tab.inflate(6, 6), theme.EMBER, None, 12)
            canvas.panel(tab, theme.PANEL if foe is self.foe else theme.NIGHT, theme.RULE, 9)
            if foe.key in self.records:
                canvas.sprite(foe.sprite, tab.center, tab.width - 10)
            else:
                canvas.put(silhouette(foe.sprite, canvas.pixels(tab.width - 10)), tab.center)

    def _show(self, foe: Foe) -> None:
        """A boss is fought again at the usual difficulty, or else at one where it was beaten."""
        self.foe, self.menu.chosen = foe, 0
        sketch = HUNTER_SKETCHES.get(foe.kind) if foe.key in self.records else None
        self.demo = Demo(sketch, self.app.settings) if sketch else None
        self._rematch: tuple[Progress, SingleLevelSession] | None = None
        beaten = (each for each in self._progresses if foe.kind.is_boss and foe.number in each.won)
        if progress := next(beaten, None):
            session = SingleLevelSession(self.app.profile, DESCENT, progress.origin(foe.number))
            self._rematch = progress, session

    def _fight(self) -> Transition:
        assert self._rematch, "only a beaten boss is offered"
        (progress, session), number = self._rematch, self.foe.number
        best, earlier = progress.bests.get(number), progress.earlier_bests.get(number)
        return offer_level(self.app.profile, session, progress.own_origin(number), best, earlier)
