"""Draws a pick: the offers rise from the flame, and threads tie one to the charms that it bears on."""

import cmath
import math
from dataclasses import dataclass
from typing import Self

from pygame import FRect, Surface, transform

from game.language import N_, _, listed, ngettext
from game.rules.charm import MAX_CHARMS, Charm
from game.rules.charms.catalogue import helped_by, hindered_by
from game.rules.modes import Identity
from game.sessions.run.choices import Choice
from game.storage.settings import Settings
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import CENTRE, LEFT, RIGHT, Canvas, Position, ease_out, smooth
from game.ui.draw.seat_looks import SEAT_LOOKS, name_of, seat_badge
from game.ui.draw.sprites import tinted, turned
from game.ui.level.actors.poses import Mood, actor
from game.ui.level.looks.flames import SEAT_FLAMES, look_named
from game.ui.navigation.destinations import PickCharm
from game.ui.scenes.shaft.swarm import Flier, draw_fliers, wheeling
from game.ui.scenes.shaft.trail import ROW_HEIGHT, Drop
from game.ui.scenes.shaft.zone_picture import paint_zone
from game.ui.widgets.charms import FAMILY_LOOKS, charm_colour, draw_build, draw_charm, draw_charm_card

DEAL_SECONDS = 0.09  # from one card to the next
TAKING_SECONDS = 0.55
_RISE_SECONDS, _FLIGHT_SECONDS = 0.3, 0.3
# From the middle of the window.
_TITLE_Y, _CARDS_Y, _HAND_Y, _FLAME_X, _PASS_X = -308, -92, 196, -364, 364
_CARD_SIZE, _CARD_PITCH, _LIFT = (276, 320), 302, 12
_SLOT_SIZE, _SLOT_PITCH, _PASS_SIZE = 72, 88, (150, 52)
_FLYING_SIZE, _ICON_DEPTH = 120, 82  # of a card's icon, and how far below its top that is
_CHAMBER_SHRINK, _CHAMBER_TINT = 3, (120, 120, 130)
_THREAD_DOTS, _BURST_DOTS, _MOTHS = 18, 14, 7
_CAPTION_LINES, _CAPTION_WIDTH, _CAPTION_HEIGHT = 3, 860, 76
# Words that a card may use before any level has taught them. They are looked for in the charm's English text.
_TERMS = {
    "multiplier": N_("A delivery pays its moths times a multiplier, which grows with the train."),
    "daz": N_("A dazed hunter is harmless for a moment. Dash through one to daze it."),
    "freez": N_("A frozen hunter cannot move, but still catches at a touch."),
    "near miss": N_("A near miss is getting clear of a hunter that almost caught you."),
    "meter": N_("Sparks fill your meter, and a blaze spends it."),
    "burn": N_("A burnt hunter is gone for a while. No charm burns a boss."),
    "no dash": N_("No dash bonus: a long train pays double if you have not dashed."),
}


@dataclass(frozen=True)
class Spot:
    """Where the cursor can be: on an offer, or in the row of the charms held, which ends with Pass."""

    is_offer: bool
    place: int

    @classmethod
    def of_offer(cls, place: int) -> Self:
        return cls(True, place)

    @classmethod
    def of_held(cls, place: int) -> Self:
        return cls(False, place)


class PickView:
    def __init__(self, offer: PickCharm, settings: Settings, identity: Identity) -> None:
        self._offer, self._pick, self._is_lively = offer, offer.pick, not settings.reduced_motion
        self._identity = identity if offer.is_party else None
        self._look = SEAT_FLAMES[identity.colour] if offer.is_party else look_named(settings.look)
        self._zone = theme.theme_named(offer.zone, settings.high_contrast)
        self.pass_spot = Spot.of_held(len(offer.pick.build))
        self.seconds = self.seconds_since_choice = 0.0
        self._choice: Choice | None = None
        self._lifts = [0.0] * len(offer.pick.offers)
        self._middle = 0j  # as last drawn

    def update(self, seconds: float, cursor: Spot) -> None:
        self.seconds += seconds
        self.seconds_since_choice += seconds * (self._choice is not None)
        for place, lift in enumerate(self._lifts):
            wanted = cursor == Spot.of_offer(place) and self._is_lively
            self._lifts[place] += (wanted - lift) * min(1.0, seconds * 20)

    def show_choice(self, choice: Choice) -> None:
        self._choice = choice

    def spot_at(self, at: Position, is_trading: bool) -> Spot | None:
        boxes = {Spot.of_held(place): self._slot(place) for place in range(len(self._pick.build))}
        if not is_trading:
            boxes |= {Spot.of_offer(place): self._card(place) for place in range(len(self._pick.offers))}
            boxes[self.pass_spot] = self._box(_PASS_X, _HAND_Y, _PASS_SIZE)
        return next((spot for spot, box in boxes.items() if box.collidepoint(at)), None)

    def draw(self, canvas: Canvas, cursor: Spot, wanted: Charm | None) -> None:
        self._middle = complex(canvas.width, canvas.height) / 2
        pick = self._pick
        shown = wanted or (pick.offers[cursor.place] if cursor.is_offer else None)
        held = pick.build[cursor.place] if not cursor.is_offer and cursor != self.pass_spot else None
        source = self._box(_CARD_PITCH * 0.6, _CARDS_Y, _CARD_SIZE) if wanted else self._card(cursor.place)
        canvas.surface.blit(_chamber(self._zone, canvas.surface.size))
        light = theme.GOLD if pick.is_rare else self._zone.glow
        canvas.glow(self._at(0, _CARDS_Y), 520, theme.dimmed(light, 0.2))
        self._draw_flame(canvas)
        if self._choice:
            self._draw_taking(canvas, self._choice, source if wanted else None)
            return
        self._draw_heading(canvas, wanted)
        if shown and self._risen(len(pick.offers)) == 1:
            self._draw_threads(canvas, shown, source)
        if wanted and held:
            self._draw_trade(canvas, held, wanted, source)
        else:
            self._draw_offers(canvas, cursor)
            self._draw_pass(canvas, cursor == self.pass_spot)
            self._draw_caption(canvas, held, shown)
        self._draw_hand(canvas, list(pick.build), held)

    def _at(self, x: float, y: float) -> Position:
        return self._middle.real + x, self._middle.imag + y

    def _box(self, x: float, y: float, size: tuple[float, float]) -> FRect:
        return FRect((0, 0), size).move_to(center=self._at(x, y))

    def _card(self, place: int) -> FRect:
        return self._box((place - (len(self._pick.offers) - 1) / 2) * _CARD_PITCH, _CARDS_Y, _CARD_SIZE)

    def _slot(self, place: int) -> FRect:
        return self._box((place - (MAX_CHARMS - 1) / 2) * _SLOT_PITCH, _HAND_Y, (_SLOT_SIZE, _SLOT_SIZE))

    def _risen(self, place: int) -> float:
        return ease_out((self.seconds - place * DEAL_SECONDS) / _RISE_SECONDS) if self._is_lively else 1

    def _draw_heading(self, canvas: Canvas, wanted: Charm | None) -> None:
        pick, at = self._pick, self._at(0, _TITLE_Y)
        title = _("Choose a rare charm") if pick.is_rare else _("Choose a charm")
        if wanted:
            title = _("Give up which charm?")
        colour = theme.GOLD if pick.is_rare and not wanted else theme.INK
        canvas.text(title, at, theme.TITLE, colour, CENTRE, bold=True, max_width=canvas.width - 40)

    def _draw_flame(self, canvas: Canvas) -> None:
        look, (x, y), seconds = self._look, self._at(_FLAME_X, _HAND_Y), self.seconds * self._is_lively
        is_glad = bool(self._choice and self._choice.taken)
        hop = 26 * math.sin(math.pi * min(1, self.seconds_since_choice / TAKING_SECONDS)) * is_glad
        canvas.glow((x, y), 130, theme.dimmed(look.light, 0.4))
        rings = [
            (wheeling(place, 62, seconds), wheeling(place, 62, seconds + 0.05)) for place in range(_MOTHS)
        ]
        draw_fliers(canvas, (Flier(complex(x, y) + now, soon - now) for now, soon in rings), seconds, 34)
        mood = Mood.HAPPY if is_glad else Mood.CALM
        flame = actor(look.sprite, canvas.pixels(84), None, False, mood, seconds, look.marks)
        canvas.put(flame, (x, y - hop * self._is_lively))
        if identity := self._identity:
            canvas.put(seat_badge(identity, canvas.pixels(36)), (x - 42, y + 34))
            ink = SEAT_LOOKS[identity.colour].ink
            canvas.text(name_of(identity), (x, y + 92), theme.LARGE, ink, CENTRE, bold=True, max_width=200)

    def _draw_offers(self, canvas: Canvas, cursor: Spot) -> None:
        for place, charm in enumerate(self._pick.offers):
            if risen := self._risen(place):
                box = self._card(place).move(0, 150 * (1 - risen) - _LIFT * self._lifts[place])
                self._draw_card(canvas, charm, box, cursor == Spot.of_offer(place))

    def _draw_card(self, canvas: Canvas, charm: Charm, box: FRect, is_chosen: bool) -> None:
        """Along its foot are the charms held that it helps, and those that it hinders."""
        draw_charm_card(canvas, charm, box, is_chosen=is_chosen)
        others = tuple(held for held in self._pick.build if held != charm)
        family, y = _(FAMILY_LOOKS[charm.family].title), box.bottom - 26
        canvas.text(family, (box.left + 16, box.top + 20), theme.TINY, charm_colour(charm), max_width=80)
        for charms, sign, colour, align in (
            (helped_by(charm, others), "+", theme.MINT, LEFT),
            (hindered_by(charm, others), "\N{MINUS SIGN}", theme.DANGER, RIGHT),
        ):
            if charms:
                edge = box.left + 36 if align == LEFT else box.right - 14
                first = draw_build(canvas, charms, (edge, y), 28, align)[0]
                canvas.text(sign, (first.left - 12, y - 2), theme.LARGE, colour, CENTRE, bold=True)

    def _draw_trade(self, canvas: Canvas, held: Charm, wanted: Charm, box: FRect) -> None:
        self._draw_card(canvas, held, self._box(-_CARD_PITCH * 0.6, _CARDS_Y, _CARD_SIZE), is_chosen=False)
        canvas.sprite("arrow", self._at(0, _CARDS_Y), 44, turned(0), theme.INK)
        self._draw_card(canvas, wanted, box, is_chosen=True)

    def _draw_threads(self, canvas: Canvas, charm: Charm, card: FRect) -> None:
        """Dots flow down a helping thread. A hindering one is crossed out."""
        build, start = self._pick.build, complex(*card.midbottom)
        hindered = hindered_by(charm, build)
        for held in dict.fromkeys((*helped_by(charm, build), *hindered)):
            slot, is_clash = self._slot(build.index(held)), held in hindered
            colour, span = theme.DANGER if is_clash else theme.MINT, complex(*slot.midtop) - start
            canvas.glow(slot.center, 62, theme.dimmed(colour, 0.5))
            flow = self.seconds * 2.5 % 1 * (self._is_lively and not is_clash)
            for dot in range(_THREAD_DOTS):
                share = (dot + flow) / _THREAD_DOTS
                _dot(canvas, start + complex(span.real * smooth(share), span.imag * share), 6, colour)
            if is_clash:
                middle = start + span / 2
                _dot(canvas, middle, 28, colour)
                canvas.text("×", (middle.real, middle.imag - 2), theme.LARGE, theme.NIGHT, CENTRE, bold=True)

    def _draw_hand(self, canvas: Canvas, build: list[Charm | None], pointed_at: Charm | None) -> None:
        for place, charm in enumerate(build + [None] * (MAX_CHARMS - len(build))):
            slot = self._slot(place)
            if charm and charm == pointed_at:
                canvas.panel(slot.inflate(14, 14), theme.RAISED, theme.EMBER)
            if charm:
                draw_charm(canvas, charm, slot.center, _SLOT_SIZE)
            else:
                canvas.panel(slot.scale_by(0.72), None, theme.RULE, _SLOT_SIZE)

    def _draw_pass(self, canvas: Canvas, is_chosen: bool) -> None:
        box = self._box(_PASS_X, _HAND_Y, _PASS_SIZE)
        if is_chosen:
            canvas.panel(box.inflate(6, 6), theme.EMBER, None, 16)
        canvas.panel(box, theme.RAISED if is_chosen else theme.NIGHT, None if is_chosen else theme.RULE)
        colour = theme.INK if is_chosen else theme.QUIET
        # Translators: to take none of the charms on offer.
        canvas.text(
            # Translators: take no charm.
            _("Pass"),
            box.center,
            theme.BODY,
            colour,
            CENTRE,
            bold=is_chosen,
            max_width=box.width - 12,
        )

    def _draw_caption(self, canvas: Canvas, held: Charm | None, offer: Charm | None) -> None:
        """Below the hand: what a charm held does, or which of them an offer bears on. Then its terms."""
        build, left = self._pick.build, self._pick.left
        lines = [(f"{_(held.title)}  ·  {held.line}", theme.INK)] if held else []
        if offer and (helped := helped_by(offer, build)):
            lines.append((_("Works with: {charms}").format(charms=_titles(helped)), theme.MINT))
        if offer and (hindered := hindered_by(offer, build)):
            lines.append((_("Clashes with: {charms}").format(charms=_titles(hindered)), theme.DANGER))
        picks = ngettext("{count} pick to make", "{count} picks to make", left).format(count=left)
        if note := self._offer.note or picks * (left > 1):
            lines.append((note, theme.QUIET))
        if charm := held or offer:
            terms = [(_(words), theme.QUIET) for term, words in _TERMS.items() if term in charm.text.lower()]
            lines += terms[: _CAPTION_LINES - len(lines)]
        room = _CAPTION_HEIGHT / max(1, len(lines))
        # In a party a player's name stands at the left.
        (x, y), width = self._at(0, _HAND_Y + 60), 540 if self._identity else _CAPTION_WIDTH
        for words, colour in lines:
            y += canvas.paragraph(words, (x, y), width, theme.SMALL, colour, CENTRE, max_height=room)

    def _draw_taking(self, canvas: Canvas, choice: Choice, traded_from: FRect | None) -> None:
        """The charm flies to its place and lands in a burst. The one given up falls away."""
        taken, dropped = choice
        build: list[Charm | None] = [None if held == dropped else held for held in self._pick.build]
        self._draw_hand(canvas, build, None)
        if not taken:
            return
        slot = self._slot(self._pick.build.index(dropped) if dropped else len(build))
        card = traded_from or self._card(self._pick.offers.index(taken))
        seconds = self.seconds_since_choice if self._is_lively else TAKING_SECONDS
        flown, start = smooth(seconds / _FLIGHT_SECONDS), complex(card.centerx, card.top + _ICON_DEPTH)
        at = start + (complex(*slot.center) - start) * flown
        if dropped and self._is_lively:
            draw_charm(canvas, dropped, (slot.centerx, slot.centery + 1600 * seconds**2), _SLOT_SIZE)
        colour, burst = charm_colour(taken), ease_out((seconds - _FLIGHT_SECONDS) / 0.25)
        canvas.glow((at.real, at.imag), 120, theme.dimmed(colour, 0.6))
        for dot in range(_BURST_DOTS if 0 < burst < 1 else 0):
            ray = cmath.rect(40 + burst * (44 + 22 * (dot % 2)), math.tau * dot / _BURST_DOTS)
            _dot(canvas, at + ray, 4 + round(6 * (1 - burst)), colour)
        size = _FLYING_SIZE + (_SLOT_SIZE - _FLYING_SIZE) * round(flown * 4) / 4
        draw_charm(canvas, taken, (at.real, at.imag), size)
        canvas.text(_(taken.title), self._at(0, _CARDS_Y - 20), theme.HUGE, colour, CENTRE, bold=True)
        canvas.paragraph(taken.line, self._at(0, _CARDS_Y + 40), 700, theme.BODY, theme.INK, CENTRE)


@cached
def _chamber(zone: theme.Theme, size: tuple[int, int]) -> Surface:
    """A chamber of the shaft, seen close and dimmed. It is painted small, which also softens it."""
    unit = size[1] / ROW_HEIGHT / _CHAMBER_SHRINK
    width = max(1, round(size[0] / _CHAMBER_SHRINK))
    picture = paint_zone(zone, 0, Drop(width / unit / 2), width, unit).picture
    return transform.smoothscale(tinted(picture, _CHAMBER_TINT), size)


def _dot(canvas: Canvas, at: complex, size: float, colour: theme.Colour) -> None:
    canvas.panel(FRect(at.real - size / 2, at.imag - size / 2, size, size), colour, None, size)


def _titles(charms: list[Charm]) -> str:
    return listed(_(charm.title) for charm in charms)
