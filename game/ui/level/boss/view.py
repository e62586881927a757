"""The boss's part of a level's picture. The game stands still for each wound, and longer for the fall."""

import math

from pygame import Rect, draw

from game.rules import events
from game.rules.bosses.fight import wound_worth
from game.rules.replay import Run
from game.rules.state import boss_in
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas, ease_out
from game.ui.draw.text import score_text
from game.ui.draw.timeline import Timeline
from game.ui.level.actors.hunter_burn import Burns, starburst
from game.ui.level.actors.poses import Mood
from game.ui.level.boss.body import boss_picture, draw_lane
from game.ui.level.boss.card import card_for, draw_card, preload_card
from game.ui.level.boss.death import (
    FALL_SECONDS,
    PRIZE_FROM_SECONDS,
    PRIZE_SECONDS,
    draw_fall,
    draw_pack_vanishing,
    draw_prize,
    heated,
    preload_fall,
)
from game.ui.level.boss.hazards import draw_hazards
from game.ui.level.boss.kinds import fight_look
from game.ui.level.camera import Camera, CameraMotion, Spot, middle_of, spot_of
from game.ui.level.frame import Frame
from game.ui.level.labels import label_pixels, outlined, put_label
from game.ui.level.looks.bosses import aura, boss_look
from game.ui.level.queries import has_phases
from game.work import Work

WOUND_SECONDS = 0.55
PHASE_CARD_SECONDS = 2.0
_AFTER_CARD_SECONDS = 0.5  # after a card, to find the flame again before play goes on
_CRASH_SECONDS = 0.7
_IMPACT_SECONDS = 0.14
_REARING_CELLS = 0.56  # more than its body
_STONES = 16
_FALL_CELLS = 6  # across: the swollen body, with room to spare
_PAN_SECONDS = 0.5


class BossView:
    def __init__(self, run: Run, burns: Burns, camera_motion: CameraMotion) -> None:
        self._run, self._burns, self._camera_motion = run, burns, camera_motion
        self._look = fight_look(run.level)
        self._fall_seconds = FALL_SECONDS + PRIZE_SECONDS * bool(run.level.boss)
        self.prize_lives = 0  # the scene says how many the kill has won
        self._moves = Timeline[events.BossMoved]()
        self._wound_or_fall: events.BossWounded | events.BossFell | None = None
        self._pack: list[Spot] = []
        self._crashes = Timeline[Spot]()

    @property
    def is_falling(self) -> bool:
        """Particles would stand frozen over the fall, so they are not drawn."""
        return self.is_struck and isinstance(self._wound_or_fall, events.BossFell)

    @property
    def is_struck(self) -> bool:
        """A wound or the fall shows its own points, so other figures wait."""
        return bool(self._run.level.boss and self._wound_or_fall)

    @property
    def lives_given(self) -> int:
        """The HUD counts it from when the prize shows."""
        return 0 if self.is_falling and self._burns.seconds_stopped < PRIZE_FROM_SECONDS else self.prize_lives

    def react(self, event: events.Event) -> None:
        match event:
            case events.BossCrashed(_, side):
                self._crashes.add(middle_of(side), _CRASH_SECONDS)
            case events.BossMoved(name) if move := self._look.moves.get(name):
                self._moves.add(event, move.seconds)
                self._camera_motion.shake(move.shake_seconds)
            case events.BossWounded():
                card = (PHASE_CARD_SECONDS + _AFTER_CARD_SECONDS) * has_phases(self._run.level)
                self._wound_or_fall = event
                self._burns.stop_for(WOUND_SECONDS + card)
            case events.BossFell():
                before = self._run.previous
                pack = (each for each in before.hunters if each.is_present and each is not boss_in(before))
                self._wound_or_fall, self._pack = event, [spot_of(hunter.at) for hunter in pack]
                self._burns.stop_for(self._fall_seconds)

    def update(self, seconds: float) -> None:
        self._crashes.update(seconds)
        self._moves.update(seconds)
        if not self._burns.is_stopped:
            self._wound_or_fall = None

    def pan_to_fall(self, camera: Camera, lively: bool) -> None:
        """A boss may fall at the view's edge. Slide the maze until all of it shows, and then back."""
        if isinstance(fall := self._wound_or_fall, events.BossFell):
            age, side = self._burns.seconds_stopped, camera.cell * _FALL_CELLS
            share = ease_out(min(age, self._fall_seconds - age) / _PAN_SECONDS) if lively else 1
            body = Rect(0, 0, side, side).move_to(center=camera.to_screen(spot_of(fall.at)))
            in_view = body.clamp(camera.viewport)
            camera.x += round((in_view.x - body.x) * share)
            camera.y += round((in_view.y - body.y) * share)

    def preload(self, canvas: Canvas, cell: int) -> Work[None]:
        level = self._run.level
        for wounds in range(len(level.boss_phases)):
            if has_phases(level) or not wounds:
                yield from preload_card(canvas, card_for(level, wounds))
        if level.boss_phases:
            yield from self._look.preload(level, cell)
            yield from preload_fall(level, cell)

    def draw_floor(self, frame: Frame) -> None:
        frame.boss_moves = [(event, age / self._look.moves[event.move].seconds) for event, age in self._moves]
        if boss := boss_in(frame.state):
            self._look.draw_floor(frame, boss)
            draw_hazards(frame, self._look)

    def draw_danger(self, frame: Frame) -> None:
        """Only the red of its floor."""
        if (boss := boss_in(frame.state)) and boss.is_present:
            draw_lane(frame, boss)
            draw_hazards(frame, self._look)

    def draw(self, frame: Frame, look: theme.Theme) -> None:
        if (boss := boss_in(frame.state)) and boss.is_present and not self.is_struck:
            self._look.draw_body(frame, boss)
        if self._wound_or_fall:
            return
        for event, share in frame.boss_moves:
            if draw_move := self._look.moves[event.move].draw:
                draw_move(frame, event.cells, share)
        if frame.lively:
            for spot, age in self._crashes:
                _draw_crash(frame, look, spot, age)

    def draw_wound_or_fall(self, frame: Frame, canvas: Canvas) -> None:
        """It may cover anyone, and the HUD too, as nobody moves meanwhile."""
        age = self._burns.seconds_stopped
        match self._wound_or_fall:
            case events.BossFell() if frame.level.boss and age > self._fall_seconds - _PAN_SECONDS:
                pass  # the prize goes before the maze slides back
            case events.BossFell(_, at):
                draw_pack_vanishing(frame, self._pack, age)
                draw_fall(frame, spot_of(at), age)
                if frame.level.boss:
                    draw_prize(frame, spot_of(at), age, self.prize_lives)
            case events.BossWounded(_, at) if age < WOUND_SECONDS:
                _draw_wound(frame, spot_of(at), age / WOUND_SECONDS)
            case events.BossWounded() if (
                has_phases(frame.level) and 0 < age - WOUND_SECONDS < PHASE_CARD_SECONDS
            ):
                card = card_for(frame.level, frame.state.tally.wounds)
                draw_card(canvas, card, age - WOUND_SECONDS, 0, PHASE_CARD_SECONDS, frame.lively)


def _draw_wound(frame: Frame, spot: Spot, share: float) -> None:
    """It rears in pain with its new scar."""
    level, wounds, cell = frame.level, frame.state.tally.wounds, frame.cell
    frame.shine(theme.dimmed(theme.GOLD, 0.5), cell * 3, spot)
    if frame.lively:
        frame.stamp(starburst(cell * 4), spot)
        at, radius = frame.camera.to_screen(spot), cell * (2 + 3 * ease_out(share))
        draw.circle(frame.surface, aura(level, wounds), at, radius, max(1, cell // 12))
    cells = boss_look(level).cells + _REARING_CELLS
    image = heated(boss_picture(level, wounds, round(cell * cells), Mood.SCARED), 0.15)
    frame.stamp(image, (spot[0], spot[1] + 0.1 * math.sin(share * 30) * frame.lively))
    if level.boss:
        points = "+" + score_text(wound_worth(level, wounds))
        put_label(frame, outlined(points, label_pixels(frame.camera) * 2, theme.WHITE), spot, cells / 2)


def _draw_crash(frame: Frame, look: theme.Theme, spot: Spot, age: float) -> None:
    """The wall flies apart in stones of its own colours, each too small to hide anything."""
    (x, y), cell, share = frame.camera.to_screen(spot), frame.cell, age / _CRASH_SECONDS
    if age < _IMPACT_SECONDS:
        frame.stamp(starburst(cell * 5 // 4), spot)
    for stone in range(_STONES):
        angle, reach = stone * 2.4, cell * (0.9 + stone % 5 * 0.4) * ease_out(share)
        middle_x, middle_y = x + reach * math.cos(angle), y + reach * math.sin(angle)
        size = cell * (0.1 + stone % 3 * 0.04) * (1 - share**3)
        turns = (angle + 6 * share + corner for corner in (0, 1.3, 3, 4.4))
        corners = [(middle_x + size * math.cos(turn), middle_y + size * math.sin(turn)) for turn in turns]
        draw.polygon(frame.surface, theme.mix(look.core, look.edge, 0.5 + stone % 2 / 2), corners)
