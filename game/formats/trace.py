"""A run as plain data: the lines of `labyrun replay --trace`, and what `api.start` shows a bot."""

from typing import Any

from game.rules import events
from game.rules.party.minotaur import lunge_wait_ticks
from game.rules.replay import Run
from game.rules.rush.clock import fever_multiplier, ticks_left
from game.rules.rush.pace import pace_multiplier
from game.rules.sleepers.trail import queue_points
from game.rules.space import CELL_UNITS, Point

# Scripts rely on these names. An event that is not here, such as each tick's search, is not reported.
EVENT_NAMES: dict[type[events.Event], str] = {
    events.Bumped: "bumped",
    events.Gathered: "gathered",
    events.ChainRose: "chain_rose",
    events.ChainBroke: "chain_broke",
    events.NearMiss: "near_miss",
    events.ItemUsed: "item_used",
    events.ItemRefused: "item_refused",
    events.Scattered: "scattered",
    events.Delivered: "delivered",
    events.LanternLit: "lit",
    events.MothsArrived: "moths_arrived",
    events.BlazeReady: "blaze_ready",
    events.BlazeRefused: "blaze_refused",
    events.Blazed: "blazed",
    events.BlazeEnded: "blaze_ended",
    events.Burned: "burned",
    events.Dashed: "dashed",
    events.DashRefused: "dash_refused",
    events.KeptWhole: "kept_whole",
    events.Dazed: "dazed",
    events.CharmFired: "charm_fired",
    events.LanternRefused: "lantern_refused",
    events.LanternWentOut: "lantern_went_out",
    events.QueenWoke: "queen_woke",
    events.QueenStruck: "queen_struck",
    events.QueenLeft: "queen_left",
    events.FellBack: "fell_back",
    events.Pressed: "pressed",
    events.Returned: "returned",
    events.Woke: "woke",
    events.ExitOpened: "exit_opened",
    events.Enraged: "enraged",
    events.Caught: "caught",
    events.Rekindled: "rekindled",
    events.Escaped: "escaped",
    events.WallsChanged: "walls_changed",
    events.GateMoved: "gate_moved",
    events.DoorMoved: "door_moved",
    events.Froze: "froze",
    events.Thawed: "thawed",
    events.SparksReturned: "sparks_returned",
    events.HedgeBurnt: "hedge_burnt",
    events.HedgeTrampled: "hedge_trampled",
    events.FloorCracked: "floor_cracked",
    events.FloorFell: "floor_fell",
    events.FloorRose: "floor_rose",
    events.HunterFell: "hunter_fell",
    events.Turned: "turned",
    events.Breached: "breached",
    events.WaterRose: "water_rose",
    events.BossPawed: "boss_pawed",
    events.BossCharged: "boss_charged",
    events.BossCrashed: "boss_crashed",
    events.BossRecovered: "boss_recovered",
    events.BossWounded: "boss_wounded",
    events.BossFell: "boss_fell",
    events.Snuffed: "snuffed",
    events.RenewalBegan: "regrowing",
    events.Regrown: "regrown",
    events.SleeperWoke: "sleeper_woke",
    events.QueueDazed: "queue_dazed",
    events.QueueLost: "queue_lost",
    events.TurnedRound: "turned_round",
    events.SleeperBurned: "burned",
    events.QueueBurned: "queue_burned",
    events.FeverBegan: "fever_began",
    events.PaceChanged: "pace_changed",
    events.CountedDown: "counted_down",
    events.TimeUp: "time_up",
    events.Revived: "revived",
    events.EmberDrifted: "ember_drifted",
    events.Stole: "stole",
    events.TookLead: "took_lead",
    events.Lunged: "lunged",
    events.LungeReady: "lunge_ready",
    events.Preyed: "preyed",
}
_REPORTED = {*EVENT_NAMES, events.BossMoved}


def event_names(happened: list[events.Event]) -> list[str]:
    return [
        f"boss_{each.move}" if type(each) is events.BossMoved else EVENT_NAMES[type(each)]
        for each in happened
        if type(each) in _REPORTED
    ]


def trace_line(run: Run, happened: list[events.Event]) -> dict[str, Any]:
    """It has the tiles only on a tick when the ways through the maze changed."""
    state = run.state
    line = {
        "tick": state.tick,
        "player": in_cells(state.players[0].runner.at),
        "enemies": [in_cells(hunter.at) if hunter.is_present else None for hunter in state.hunters],
        "players": [in_cells(player.runner.at) for player in state.players],
        "trains": [player.train.moths for player in state.players],
        "charge": [_charge(run, seat) for seat in range(len(state.players))],
        "blazing": [player.blaze.ticks_left > 0 for player in state.players],
        "score": state.points,
        "events": event_names(happened),
    }
    if run.level.stats.dash_moths:
        line["dashing"] = [player.dash_ticks_left > 0 for player in state.players]
    if run.level.queen:
        line["queen"] = state.queen and in_cells(state.queen.runner.at)
    if len(state.players) > 1:
        line["scores"] = [player.score.points for player in state.players]
        line["out"] = [
            player.is_out and seat != run.level.minotaur_seat for seat, player in enumerate(state.players)
        ]
    if run.level.minotaur_seat is not None:
        line["minotaur"] = run.level.minotaur_seat
    if run.level.rules.is_timed:
        line["pace"], line["ticks_left"] = state.rush.pace, ticks_left(run.level, state.clock)
        line["multiplier"] = pace_multiplier(run.level.tuning, state.rush.pace) * fever_multiplier(
            run.level, state.clock
        )
    if run.level.sleepers:
        queue = state.rush.queue
        line["sleepers"] = [list(cell) for cell in sorted(state.rush.asleep)]
        line["queue"] = [in_cells(point) for point in reversed(queue_points(queue))]
        line["queue_harmless"] = [max(0, until - state.clock) for until in reversed(queue.harmless_until)]
        line["burning_queue"] = queue.fuse_along is not None
    if state.world.maze.exits != run.previous.world.maze.exits:
        line["tiles"] = run.level.tiles_of(state.world.maze)
    return line


def _charge(run: Run, seat: int) -> float:
    """Of a flame's blaze, or of the steered Minotaur's lunge."""
    tuning, player = run.level.tuning, run.state.players[seat]
    if seat == run.level.minotaur_seat:
        return round(1 - lunge_wait_ticks(tuning, player, run.state.clock) / tuning.lunge_rest_ticks, 5)
    return round(player.charge, 5)


def in_cells(point: Point) -> list[float]:
    """A centre is a whole number, and nothing else is."""
    return [round(units / CELL_UNITS, 3) if units % CELL_UNITS else units // CELL_UNITS for units in point]
