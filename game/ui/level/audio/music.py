"""Which music a moment of a run calls for."""

from game.rules.goals import is_enraged, is_exit_open
from game.rules.level import Level
from game.rules.replay import Run
from game.ui.draw.theme import theme_named
from game.ui.level.queries import longest_blaze, pace_share, seconds_left
from game.ui.sound.effects import Interlude
from game.ui.sound.speaker import Speaker
from game.ui.sound.tunes import boss_tune, rush_tune


def opening_tune(level: Level) -> str:
    zone = theme_named(level.theme).key
    return rush_tune(zone) if level.rules.has_pace else boss_tune(zone) if level.boss_phases else zone


def tune_for(run: Run) -> str:
    has_boss_fallen = run.level.boss_phases and run.state.tally.exit_announced and run.level.rules.has_exit
    return theme_named(run.level.theme).key if has_boss_fallen else opening_tune(run.level)


def update_music(run: Run, speaker: Speaker) -> None:
    """Call once a frame. A boss falls in silence, and then the zone's tune comes back."""
    level, tally = run.level, run.state.tally
    if level.boss_phases:
        has_fallen = is_exit_open(level, tally)
        speaker.play_tune(None if has_fallen and not tally.exit_announced else tune_for(run))
        speaker.set_intensity(min(1.0, tally.wounds / max(1, len(level.boss_phases) - 1)))
        speaker.set_interlude("blaze" if longest_blaze(run.state) and not has_fallen else None)
    else:
        speaker.set_interlude(_interlude(run))
    if level.rules.has_pace:
        speaker.set_intensity(1.0 if seconds_left(level, run.state) else pace_share(level, run.state))


def _interlude(run: Run) -> Interlude | None:
    if longest_blaze(run.state):
        return "blaze"
    return "enraged" if is_enraged(run.level, run.state.tally) and not run.is_over else None
