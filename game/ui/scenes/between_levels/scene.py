"""The shaft between two levels. It names the next, shows what is new there, and hides the wait for it."""

from typing import Any

from pygame import FRect

from game.campaigns.descent.run.forks import Fork
from game.jobs import Job
from game.language import _, ngettext
from game.sessions.passage import Passage
from game.sessions.run.session import RunSession
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas, ease_out
from game.ui.draw.text import score_text
from game.ui.input.actions import Action, Input, is_skip
from game.ui.navigation.destinations import Play, Shaft
from game.ui.navigation.transitions import BACK, Transition, swap
from game.ui.scenes.between_levels.cards import HunterCard, PerilCard, UnlockedCard, ZoneCard
from game.ui.scenes.between_levels.fork import ForkCard
from game.ui.scenes.between_levels.view import JOINING_SECONDS, SETTLED_SECONDS, DropView
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.sound.effects import MOTHS, Effect
from game.ui.widgets.prompts import BAND_HEIGHT, Prompt, draw_prompts

_IGNORE_INPUT_SECONDS = 0.25  # the second half of a double click
_WORDS_WIDTH, _WORDS_LEFT, _SHAFT_LEFT = 476, -22, -254  # the last two from the window's middle
_HEADING_HEIGHT, _GAP, _NAME_SIZE = 128, 12, 50
_CARDS_AT_SECONDS, _SLIDE_SECONDS = 0.7, 0.5
_HUNTER_SECONDS = 10  # several new hunters take turns
_Card = ZoneCard | HunterCard | UnlockedCard
_CHIMES = [(JOINING_SECONDS * place / len(MOTHS), chime) for place, chime in enumerate(MOTHS)]


class ShaftScene(Scene):
    """It goes on by itself, unless it has a fork to be taken or a card to be read."""

    name = "shaft"
    is_overlay = False

    def __init__(self, app: App, shaft: Shaft) -> None:
        super().__init__(app)
        self._session, passage = shaft.session, shaft.passage
        self._run = run = shaft.session if isinstance(shaft.session, RunSession) else None
        self.fork = ForkCard(run.due, app.speaker) if run and isinstance(run.due, Fork) else None
        self.tune = passage.campaign.zone_of(passage.number)
        self.seconds = self._waited_seconds = 0.0  # the latter at the fork
        self._view: DropView | None = None
        self._show(passage)
        app.speaker.set_interlude(None)  # the level may have been won in mid-blaze

    @property
    def cards(self) -> list[_Card]:
        """Those that wait to be read."""
        return [*self._still_cards, *self._hunter_in_turn()]

    def job(self) -> Job[Any]:
        """At a fork: the way that is highlighted, and then the other."""
        if not (self._run and self.fork):
            return self._job
        job = self._run.job_by_way(self.fork.is_perilous)
        return self._run.job_by_way(not self.fork.is_perilous) if job.is_done else job

    def on_closed(self) -> None:
        self._job.is_awaited = False

    def handle(self, received: Input) -> Transition | None:
        if self._run and self.fork:
            if self.fork.handle(received):
                self._take_way(self._run, self.fork.is_perilous)
            return BACK if self.seconds >= _IGNORE_INPUT_SECONDS and self.wants_back(received) else None
        if self._job.is_awaited:
            return BACK if self.wants_back(received) else None
        self._job.is_awaited = is_skip(received) and self._dropping_seconds >= _IGNORE_INPUT_SECONDS
        return None

    def update(self, seconds: float) -> Transition | None:
        before, self.seconds = self.seconds, self.seconds + seconds
        for at_seconds, effect in self._sounds():
            if before <= at_seconds < self.seconds:
                self.app.speaker.play(effect)
        if self._view:
            self._view.shaft.update(seconds)
        if self.fork:
            self.fork.guard.update(seconds)
            self._waited_seconds = self.seconds
            return None
        for card in self._hunter_in_turn() if self._dropping_seconds > _CARDS_AT_SECONDS else ():
            card.demo.update(seconds)
        self._job.is_awaited |= self._dropping_seconds >= SETTLED_SECONDS and not self.cards
        return swap(Play(self._session)) if self._job.is_awaited and self._job.is_done else None

    def prompts(self) -> list[Prompt]:
        if self.fork:
            choose = (Action.UP, ""), (Action.DOWN, _("choose"))
            return [*choose, (Action.CONFIRM, _("go this way")), (Action.BACK, _("menu"))]
        if self._job.is_awaited:
            return [(Action.BACK, _("menu"))]
        return [(Action.CONFIRM, _("go on") if self.cards else _("skip"))]

    def draw(self, canvas: Canvas) -> None:
        settings, middle, peril = self.app.settings, canvas.width / 2, self._run and self._run.peril
        cards: list[_Card | ForkCard | PerilCard] = [self.fork] if self.fork else [*self.cards]
        cards += [PerilCard(peril)] if peril and not cards else []
        if not self._view or self._view.size != canvas.surface.size:
            party = self.app.seating.identities[: self._session.seats] if self._session.seats > 1 else []
            self._view = DropView(canvas, middle + _SHAFT_LEFT, self.passage, party, settings)
        moment = SETTLED_SECONDS if settings.reduced_motion else self.seconds
        waited = SETTLED_SECONDS * bool(self.fork) if settings.reduced_motion else self._waited_seconds
        self._view.draw(canvas, moment, waited, self.fork.is_perilous if self.fork else bool(peril))
        height = _HEADING_HEIGHT + sum(card.height + _GAP for card in cards)
        box = FRect(middle + _WORDS_LEFT, (canvas.height - BAND_HEIGHT - height) / 2, _WORDS_WIDTH, 0)
        self._draw_heading(canvas, box, moment)
        box.top += _HEADING_HEIGHT + _GAP
        sliding = moment - (waited + _CARDS_AT_SECONDS) * bool(self.cards)
        box.left += (canvas.width - box.left) * (1 - ease_out(sliding / _SLIDE_SECONDS))
        for card in cards:
            box.height = card.height
            card.draw(canvas, box)
            box.top = box.bottom + _GAP
        waiting = _("Proving that there is a way out") * self._job.is_awaited
        draw_prompts(canvas, self.app.controls, self.prompts(), theme.NIGHT, waiting)

    @property
    def _dropping_seconds(self) -> float:
        return self.seconds - self._waited_seconds

    def _show(self, passage: Passage) -> None:
        """Cards wait until the way has been chosen, since it may bring a hunter."""
        self.passage, self._job = passage, self._session.job
        self._still_cards: list[ZoneCard | UnlockedCard] = []
        self._hunter_cards: list[HunterCard] = []
        if not self.fork:
            self._still_cards += [ZoneCard(passage.new_zone)] if passage.new_zone else []
            self._still_cards += map(UnlockedCard, passage.unlocked)
            self._hunter_cards += (HunterCard(kind, self.app.settings) for kind in passage.new_hunters)
            self.app.profile.met.add(passage.card_marks)

    def _take_way(self, run: RunSession, is_perilous: bool) -> None:
        run.take_way(is_perilous)
        self.fork = None
        self._show(run.passage() or self.passage)
        self.app.speaker.play(Effect.ENRAGE if is_perilous else Effect.MENU_CONFIRM)

    def _hunter_in_turn(self) -> list[HunterCard]:
        turn = int(self._dropping_seconds / _HUNTER_SECONDS) % max(1, len(self._hunter_cards))
        return self._hunter_cards[turn : turn + 1]

    def _sounds(self) -> list[tuple[float, Effect]]:
        for_cards = [card.look.cry for card in self._hunter_cards[:1]]
        for_cards += [Effect.UNLOCK] * bool(self.passage.unlocked)
        at_seconds = self._waited_seconds + _CARDS_AT_SECONDS + _SLIDE_SECONDS
        return [*_CHIMES[: self.passage.fresh_moths], *((at_seconds, effect) for effect in for_cards)]

    def _draw_heading(self, canvas: Canvas, box: FRect, seconds: float) -> None:
        passage, left = self.passage, box.left + 8
        zone = theme.theme_named(passage.campaign.zone_of(passage.number), self.app.settings.high_contrast)
        numbered = _("Level {number}").format(number=passage.number)
        name = passage.campaign.level_name(passage.number)
        above = [numbered] * bool(name) + [zone.name] * (not passage.new_zone)
        colour = theme.mix(zone.edge, theme.INK, 0.3)
        canvas.text("  ·  ".join(above), (left, box.top + 16), theme.BODY, colour, max_width=box.width)
        canvas.text(name or numbered, (left - 2, box.top + 60), _NAME_SIZE, bold=True, max_width=box.width)
        if passage.moths:
            count = passage.moths - round(passage.fresh_moths * (1 - ease_out(seconds / JOINING_SECONDS / 2)))
            words = ngettext("{count} moth rescued", "{count} moths rescued", count)
            canvas.sprite("moth_resting", (left + 14, box.top + 110), 28)
            canvas.text(
                words.format(count=score_text(count)), (left + 36, box.top + 110), theme.BODY, theme.QUIET
            )
