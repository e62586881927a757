"""Draws the flame and its swarm as they drop from one level's chamber to the next."""

import math
from collections.abc import Sequence

from pygame import BLEND_MULT, Surface

from game.rules.level import GoalKind
from game.rules.modes import Identity
from game.sessions.passage import Passage
from game.storage.settings import Settings
from game.ui.draw import theme
from game.ui.draw.cache import cached
from game.ui.draw.canvas import Canvas, smooth
from game.ui.level.actors.poses import Mood, actor
from game.ui.level.looks.bosses import BOSS_LOOKS
from game.ui.level.looks.flames import SEAT_FLAMES, look_named
from game.ui.level.moths.sprites import MOST_IN_A_SWARM, Plumage
from game.ui.scenes.shaft.swarm import Flier, draw_fliers, wheeling
from game.ui.scenes.shaft.trail import ROW_HEIGHT, Drop
from game.ui.scenes.shaft.view import ShaftView
from game.ui.scenes.shaft.zone_picture import BEDROCK

SETTLED_SECONDS = 2.6  # until the last moth has arrived
JOINING_SECONDS = 0.6  # in which the moths of the level just won leave its lantern
_DROP_AT_SECONDS, _DROP_SECONDS, _LONGEST_LAG_SECONDS = 0.35, 1.3, 0.9
_FROM_DEPTH, _TO_DEPTH = 1.5 * ROW_HEIGHT, 2.5 * ROW_HEIGHT  # the middles of the second row and the third
_LANTERN = 84 + 84j  # from the middle of its chamber
_FLAME_UNITS, _MOTH_CELL_UNITS = 64, 34
_ALL_SHOWN, _SHOWN_SHARE = 60, 0.4  # beyond sixty, two moths are drawn for each five
_SHADE_FROM, _SHADE_WIDTH = 130, 140  # from the shaft's middle
_INNER_RADIUS, _MOTH_AREA = 46, 92


class DropView:
    """For one size of window. The shaft runs down at `x`."""

    def __init__(
        self, canvas: Canvas, x: float, passage: Passage, party: Sequence[Identity], settings: Settings
    ) -> None:
        self.size, self._x, self._passage = canvas.surface.size, x, passage
        self._looks = [SEAT_FLAMES[each.colour] for each in party] or [look_named(settings.look)]
        self._is_lively, self._shade = not settings.reduced_motion, 1 if settings.high_contrast else 0.5
        campaign, number = passage.campaign, passage.number
        last = max(number, campaign.last_story_level)  # under the last boss there is no other zone
        keys = (campaign.zone_of(max(1, min(last, number + by))) for by in (-2, -1, 0, 1))
        zones = [theme.theme_named(key, settings.high_contrast) for key in keys]
        self.shaft = ShaftView(canvas, zones, Drop(x))

    def draw(self, canvas: Canvas, seconds: float, waited: float = 0, is_perilous: bool = False) -> None:
        """The drop is put off by the seconds `waited` at a fork."""
        dropping = seconds - waited
        top = _depth(dropping - 0.15) - canvas.height / 2
        if top < 0:
            canvas.surface.fill(BEDROCK)
        self.shaft.draw_zones(canvas, top, lively=self._is_lively)
        _shade_right_of(canvas, self._x + _SHADE_FROM, self._shade)
        origin = complex(self._x, -top)
        self._draw_chambers(canvas, origin)
        for depth in (_FROM_DEPTH + ROW_HEIGHT / 2, _TO_DEPTH) if is_perilous else ():
            canvas.glow((self._x, depth - top), 210, theme.dimmed(theme.RED, 0.4))
        moths = (moth._replace(at=origin + moth.at) for moth in swarm(self._passage, seconds, waited))
        draw_fliers(canvas, moths, seconds, _MOTH_CELL_UNITS)
        is_falling = _DROP_AT_SECONDS < dropping < _DROP_AT_SECONDS + _DROP_SECONDS
        mood = Mood.HAPPY if self._passage.moths and seconds < _DROP_AT_SECONDS + 0.4 else Mood.CALM
        for seat, look in enumerate(self._looks):
            beside = wheeling(seat, 34 * (len(self._looks) > 1), 0) + 4j * math.sin(seconds * 2.6 + seat)
            at = origin + _funnelled(beside, _depth(dropping - 0.1 * seat))
            pixels = canvas.pixels(_FLAME_UNITS - 5 * len(self._looks) + 5)
            canvas.glow((at.real, at.imag), 130, theme.dimmed(look.light, 0.45 / len(self._looks)))
            canvas.put(
                actor(look.sprite, pixels, None, is_falling, mood, seconds, look.marks), (at.real, at.imag)
            )

    def _draw_chambers(self, canvas: Canvas, origin: complex) -> None:
        """The lantern of the level just won, and below the next the eyes of any boss that waits there."""
        campaign, number = self._passage.campaign, self._passage.number
        above = origin + _LANTERN + 1j * _FROM_DEPTH
        if number > 1:
            canvas.glow((above.real, above.imag), 110, theme.dimmed(theme.GOLD, 0.36))
            canvas.sprite("lantern_lit", (above.real, above.imag), 56)
        if campaign.goal_of(number) is GoalKind.BOSS:
            aura, at = BOSS_LOOKS[campaign.zone_of(number)].aura, (self._x, origin.imag + _TO_DEPTH + 256)
            canvas.glow(at, 130, theme.dimmed(aura, 0.3))
            canvas.sprite("glare", at, 130, colour=aura)


def _shade_right_of(canvas: Canvas, x: float, shade: float) -> None:
    """So that the words there stand out."""
    surface, left = canvas.surface, canvas.pixels(x)
    ramp = _ramp(canvas.pixels(_SHADE_WIDTH), max(1, surface.width - left), shade)
    surface.fblits([(ramp, (left, top)) for top in range(0, surface.height, ramp.height)], BLEND_MULT)


@cached
def _ramp(fading_pixels: int, pixels: int, shade: float) -> Surface:
    ramp = Surface((pixels, 32))
    for x in range(pixels):
        ramp.fill(theme.dimmed(theme.WHITE, 1 - shade * smooth(x / max(1, fading_pixels))), (x, 0, 1, 32))
    return ramp


def swarm(passage: Passage, seconds: float, waited: float = 0) -> list[Flier]:
    """From the top of the shaft. The moths just rescued fly out of their lantern, to the swarm's edge."""
    count, older = _shown(passage.moths), _shown(passage.moths - passage.fresh_moths)

    def place_of(place: int, now: float) -> complex:
        ring = wheeling(place, math.sqrt(_INNER_RADIUS**2 + _MOTH_AREA * place), now)
        at = _funnelled(ring, _depth(now - waited - 0.12 - (_LONGEST_LAG_SECONDS - 0.12) * place / count))
        lantern = _LANTERN + 1j * _FROM_DEPTH
        return lantern + (at - lantern) * joined(place, now)

    def joined(place: int, now: float) -> float:
        return 1 if place < older else smooth(now / JOINING_SECONDS * 1.5 - (place - older) / (count - older))

    fliers = []
    for place in range(count):
        if share := joined(place, seconds):
            at, plumage = place_of(place, seconds), Plumage.CALM if share == 1 else Plumage.WARM
            fliers.append(Flier(at, place_of(place, seconds + 0.05) - at, plumage))
    return fliers


def _shown(moths: int) -> int:
    return min(moths, MOST_IN_A_SWARM, _ALL_SHOWN + round((moths - _ALL_SHOWN) * _SHOWN_SHARE))


def _depth(seconds: float) -> float:
    return _FROM_DEPTH + (_TO_DEPTH - _FROM_DEPTH) * smooth((seconds - _DROP_AT_SECONDS) / _DROP_SECONDS)


def _funnelled(offset: complex, depth: float) -> complex:
    """A place in the swarm, which narrows to pass the gap between the two chambers."""
    y = depth + offset.imag
    from_gap = abs(y - (_FROM_DEPTH + _TO_DEPTH) / 2)
    is_passing = 1 - smooth(abs(depth - (_FROM_DEPTH + _TO_DEPTH) / 2) / 100 - 1)
    return complex(offset.real * (1 - 0.8 * is_passing * (1 - smooth(from_gap / 190))), y)
