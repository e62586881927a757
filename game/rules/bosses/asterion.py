"""Asterion goes round snuffing lanterns. It cannot be burnt, and is wounded when enough are alight at once.

From its second phase its gaze sweeps the corridor that a flame is in. In its third, its pack joins it.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

from game.errors import InputError
from game.language import _
from game.maze.grid import OPPOSITE, Cell
from game.rules.boss import PHASES, Boss
from game.rules.bosses.fight import boss_place, threaten, wound
from game.rules.events import BossMoved, Caught, Dazed, LanternLit, LanternWentOut
from game.rules.hunters.tactics import Pursuit, Tactic, chase, going_to
from game.rules.hunters.touching import catch_flame
from game.rules.lanes import lane
from game.rules.level import Level
from game.rules.loot import Loot
from game.rules.player.lanterns import deliver, fill, refuse
from game.rules.space import centre
from game.rules.state import Activity, Hunter, Player, State
from game.rules.tick import Tick
from game.rules.tuning import WARNING_TICKS

BEAMS_TO_WOUND = 3, 4, 5  # by phase
GAZE_LATER_TICKS = 6  # on top of the warning that every hazard has
GAZE_TICKS = 36  # for which it stands and stares
_FIRST_GAZE_PHASE = 1
_GAZE_BEHIND_CELLS, _GAZE_AHEAD_CELLS = 2, 7
_SWEEP_TICKS = 2  # from one cell of a gaze to the next
_DARK_TICKS = 45  # for which each of them is deadly
_HELD_OFF_TICKS = 120  # by a dash or a blaze
_REELING_TICKS = 150  # after a wound
_PINNED_TICKS = 75  # of those, by the beams that dealt it
_TIRING_TICKS, _MOST_TIRINGS = 30, 6
_LANTERNS_IN_A_RUN = 3  # that `targets` gathers for
_LEAST_LIGHT_CELLS = 2
_PAID_RELIGHTINGS = 3  # in a phase, or relighting what it snuffs would pay for ever


class Snuffing(NamedTuple):
    burning: tuple[Cell, ...] = ()  # the lit lanterns, the oldest first
    reaching_for: Cell | None = None  # while it winds up
    gazes_at: int = 0  # a reading of the clock
    lightings: int = 0  # in this phase
    snuffs: int = 0  # likewise
    spent_at: int | None = None  # after a wound, the clock reading at which the lanterns that dealt it go out


def beams_needed(level: Level, wounds: int) -> int:
    """Partners light lanterns side by side, so each asks for one more."""
    partners = len(level.party.starts) - 1 if level.party else 0
    return min(len(level.lanterns), BEAMS_TO_WOUND[min(wounds, PHASES - 1)] + partners)


@dataclass(frozen=True)
class Asterion(Boss):
    name = "asterion"
    needs_lanterns = True
    pack_joins_after = 2

    snuff_ticks: int  # its first wind-up at a lantern
    gaze_rest_ticks: int  # from one gaze to the next

    def begin(self, level: Level) -> Snuffing:
        return Snuffing()

    def check(self, level: Level) -> None:
        beams, most = BEAMS_TO_WOUND[-1], max((lantern.needs for lantern in level.lanterns), default=0)
        for is_met, need in (
            (len(level.lanterns) >= beams, _("Asterion needs at least {beams} lanterns")),
            (
                len(level.moths) >= most,
                _("Asterion needs at least {moths} moths, to light a lantern at once"),
            ),
        ):
            self.require(is_met, need, beams=beams, moths=most)
        for name, least in ("snuff_ticks", WARNING_TICKS), ("gaze_rest_ticks", 2 * GAZE_TICKS):
            if getattr(self, name) < least:
                raise InputError(
                    _("Asterion's {name} must be at least {least}, not {value}").format(
                        name=name, least=least, value=getattr(self, name)
                    )
                )

    def own_light_cells(self, level: Level, wounds: int) -> int:
        """In the last phase a flame has little light but its train's."""
        cells = level.light_cells - wounds if wounds < PHASES - 1 else 0
        return max(cells, min(level.light_cells, _LEAST_LIGHT_CELLS))

    def wind_up_ticks(self, fight: Snuffing) -> int:
        """Each snuffing tires it until the next wound, so that a phase cannot drag on."""
        return self.snuff_ticks + _TIRING_TICKS * min(fight.snuffs, _MOST_TIRINGS)

    def on_tick(self, tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Hunter:
        fight: Snuffing = tick.fight
        if fight.spent_at is not None and tick.clock >= fight.spent_at:
            for cell in fight.burning:
                _put_out(tick, cell)
            tick.fight = fight = Snuffing(gazes_at=boss.until)
        if boss.activity is Activity.STANDING and tick.clock > boss.until:
            if fight.reaching_for:
                _put_out(tick, fight.reaching_for)
                tick.fight = tick.fight._replace(snuffs=fight.snuffs + 1)
                tick.events.append(BossMoved("snuffed", (fight.reaching_for,)))
            return boss._replace(activity=Activity.HUNTING)
        if boss.activity is not Activity.HUNTING:
            return boss
        if fight.burning and _is_at(boss, lantern := fight.burning[0]):
            tick.fight = fight._replace(reaching_for=lantern)
            tick.events.append(BossMoved("reached", (lantern,)))
            return _standing(boss._replace(at=centre(lantern)), tick.clock + self.wind_up_ticks(fight))
        if tick.tally.wounds >= _FIRST_GAZE_PHASE and tick.clock >= fight.gazes_at:
            tick.fight = fight._replace(gazes_at=tick.clock + self.gaze_rest_ticks)
            for pursuit in pursuits:
                _gaze(tick, pursuit)
            return _standing(boss, tick.clock + GAZE_TICKS)
        return boss

    def tactic_now(self, tick: Tick, pursuits: list[Pursuit], boss: Hunter) -> Tactic:
        """It hunts flames only while there is nothing to snuff."""
        return going_to(tick.fight.burning[0]) if tick.fight.burning else chase

    def on_touch(self, tick: Tick, seat: int, place: int) -> None:
        catch_flame(tick, seat, place)

    def on_dash(self, tick: Tick, seat: int, place: int) -> None:
        boss = tick.hunters[place]
        if boss.activity is not Activity.DAZED:
            tick.events.append(Dazed(seat, boss.id, boss.at))
        _daze(tick, _HELD_OFF_TICKS)

    def on_burn(self, tick: Tick, seat: int, place: int) -> None:
        self.on_dash(tick, seat, place)

    def on_lantern(self, tick: Tick, seat: int, number: int) -> bool:
        """It takes just what it needs, or nothing, so one long train lights several."""
        fight: Snuffing = tick.fight
        cell, needs = tick.level.lanterns[number].cell, tick.tally.needs[number]
        if fight.spent_at is not None or tick.players[seat].train.moths < needs:
            refuse(tick, seat, cell)
            return True
        is_paid = fight.lightings < beams_needed(tick.level, tick.tally.wounds) + _PAID_RELIGHTINGS
        deliver(tick, seat, cell, needs, is_paid)
        fill(tick, seat, number, needs)
        tick.fight = fight._replace(burning=(*fight.burning, cell), lightings=fight.lightings + 1)
        return True

    def on_tick_end(self, tick: Tick) -> None:
        for event in tuple(tick.events):
            if isinstance(event, LanternLit) and _has_enough_beams(tick):
                self._wound(tick, event.seat)
            elif isinstance(event, Caught) and all(player.is_out for player in tick.players):
                _daze(tick, 0)  # or it might be standing on the lantern where the flames come back

    def _wound(self, tick: Tick, seat: int) -> None:
        tick.events.append(BossMoved("pierced", tick.fight.burning))
        _daze(tick, _REELING_TICKS)
        tick.fight = tick.fight._replace(spent_at=tick.clock + _PINNED_TICKS)
        wound(tick, seat)

    def targets(self, level: Level, state: State, player: Player) -> list[Cell]:
        dark = _dark_lanterns(level, state)
        moths = state.lying(Loot.MOTH) if _lacks_moths(level, state, player) else []
        return moths or list(dark or level.lantern_numbers)

    def avoided(self, level: Level, state: State, player: Player) -> list[Cell]:
        """A lantern that is lit too early is only snuffed."""
        dark = _dark_lanterns(level, state)
        if _beams(state.fight) or not (_lacks_moths(level, state, player) and state.loot.has_any(Loot.MOTH)):
            return []
        return [cell for cell, needs in dark.items() if needs <= player.train.moths]

    def seen(self, level: Level, state: State) -> dict[str, Any]:
        fight: Snuffing = state.fight
        return {
            "lanterns_to_wound": beams_needed(level, state.tally.wounds),
            "burning": [list(cell) for cell in fight.burning],
            "snuffing": fight.reaching_for and list(fight.reaching_for),
        }


def _beams(fight: Snuffing) -> int:
    """Those that count towards the next wound."""
    return len(fight.burning) if fight.spent_at is None else 0


def _has_enough_beams(tick: Tick) -> bool:
    return _beams(tick.fight) >= beams_needed(tick.level, tick.tally.wounds)


def _dark_lanterns(level: Level, state: State) -> dict[Cell, int]:
    return {each.cell: needs for each, needs in zip(level.lanterns, state.tally.needs, strict=True) if needs}


def _lacks_moths(level: Level, state: State, player: Player) -> bool:
    """A run round the ring starts with a long train, and goes on for as long as that lasts."""
    needs = max(lantern.needs for lantern in level.lanterns)
    if _beams(state.fight):
        return player.train.moths < needs
    wanted = needs * _LANTERNS_IN_A_RUN // len(state.players)
    if state.tally.longest_train < level.star_train and len(state.players) == 1:
        wanted = max(wanted, level.star_train)
    return player.train.moths < max(needs, wanted)


def _is_at(boss: Hunter, cell: Cell) -> bool:
    """Within a stride of its centre."""
    return sum(abs(mine - its) for mine, its in zip(boss.at, centre(cell), strict=True)) <= boss.speed_units


def _standing(boss: Hunter, until: int) -> Hunter:
    return boss._replace(activity=Activity.STANDING, until=until)


def _daze(tick: Tick, ticks: int) -> None:
    """It breaks off any wind-up."""
    place = boss_place(tick)
    boss = tick.hunters[place]
    until = max(tick.clock + ticks, boss.until if boss.activity is Activity.DAZED else 0)
    tick.hunters[place] = boss._replace(activity=Activity.DAZED, until=until)
    tick.fight = tick.fight._replace(reaching_for=None)


def _put_out(tick: Tick, cell: Cell) -> None:
    needs, number = list(tick.tally.needs), tick.level.lantern_numbers[cell]
    needs[number] = tick.level.lanterns[number].needs
    tick.tally = tick.tally._replace(needs=tuple(needs))
    burning = tuple(each for each in tick.fight.burning if each != cell)
    tick.fight = tick.fight._replace(burning=burning, reaching_for=None)
    tick.events.append(LanternWentOut(cell))


def _gaze(tick: Tick, pursuit: Pursuit) -> None:
    """Along the flame's straight corridor, from ahead of it to just behind, so that it must turn aside."""
    cell, heading = pursuit.prey, pursuit.prey_heading
    ahead = lane(tick.world, cell, heading)[: _GAZE_AHEAD_CELLS + 1]
    cells = (*ahead[::-1], *lane(tick.world, cell, OPPOSITE[heading])[1 : _GAZE_BEHIND_CELLS + 1])
    for place, each in enumerate(cells):
        threaten(tick, "gaze", [each], _DARK_TICKS, GAZE_LATER_TICKS + place * _SWEEP_TICKS)
    tick.events.append(BossMoved("gazed", cells))
