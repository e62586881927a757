"""A friend's challenge: what there is to beat, and afterwards who won."""

from pygame import FRect

from game.formats.sharing.challenge_file import Contest
from game.formats.sharing.pack_file import PackLevel
from game.language import N_, _, ngettext
from game.rules.level import Level
from game.rules.space import TICKS_PER_SECOND
from game.rules.state import State
from game.sessions.my_levels.challenges import ChallengeSession, Rival, has_succeeded
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.draw.text import score_text
from game.ui.level.actors.poses import Mood, actor, ghostly
from game.ui.navigation.destinations import Play, Watch
from game.ui.navigation.sharing import ChallengePage, LevelPage, Share, Verdict
from game.ui.navigation.transitions import BACK, Transition, push
from game.ui.scenes.menu_entries import leave, link
from game.ui.scenes.sharing.level_panel import exact_time
from game.ui.scenes.sharing.results import ResultScene
from game.ui.scenes.sharing.side_by_side import SideBySideScene
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE
from game.ui.sound.effects import Effect
from game.ui.widgets.menu import Entry

_CARD_HEIGHT = 216


class ChallengeScene(SideBySideScene):
    name = "challenge"
    tune = MENU_TUNE
    title = N_("A challenge")
    header_height = _CARD_HEIGHT + 20

    def __init__(self, app: App, page: ChallengePage) -> None:
        super().__init__(app)
        self.rival, self._chosen = page.rival, PackLevel(page.rival.level)

    def level_shown(self) -> PackLevel:
        return self._chosen

    def entries(self) -> list[Entry]:
        return [
            Entry(_("Race the ghost"), self._play, note=_aim(self.rival)),
            _watch_rival(self.rival),
            link(
                _("The level by itself"),
                LevelPage(self._chosen, may_edit=False),
                note=_("To practise it, or keep it"),
            ),
            Entry(_("Back"), lambda: BACK),
        ]

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        card = FRect(box.topleft, (box.width, _CARD_HEIGHT))
        canvas.panel(card, theme.NIGHT)
        _draw_rival(canvas, card, self.rival)

    def _play(self) -> Transition:
        session = ChallengeSession(self.app.profile, self.rival)
        session.remark = f"{self.rival.name}\n{_aim(self.rival)}"
        return push(Play(session))


class VerdictScene(ResultScene):
    name = "verdict"
    header_height = _CARD_HEIGHT + 60

    def __init__(self, app: App, over: Verdict) -> None:
        super().__init__(app, over.session, over.result)
        self.rival = over.session.rival
        self.verdict = self.rival.verdict(over.result.run.state)
        titles = {1: _("You win!"), 0: _("A dead heat!"), -1: _("{name} wins").format(name=self.rival.name)}
        self.title = titles[self.verdict]
        if self.verdict > 0:
            app.speaker.play(Effect.NEW_BEST)

    def entries(self) -> list[Entry]:
        answer = Share(self.replay, self.result.assisted, contest=self.rival.challenge.contest)
        ways_on = [link(_("Send one back"), answer), self.retry_entry()]
        return [
            *(ways_on if self.verdict > 0 else reversed(ways_on)),
            link(_("Watch the replay"), Watch(self.replay, _("Your run"))),
            _watch_rival(self.rival),
            leave(self.session),
        ]

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        mine = FRect(box.left, box.top + 4, box.width / 2 - 8, _CARD_HEIGHT)
        theirs, state = mine.move_to(right=box.right), self.result.run.state
        for card, has_won in ((mine, self.verdict > 0), (theirs, self.verdict < 0)):
            canvas.panel(card, theme.NIGHT, theme.GOLD if has_won else theme.RULE)
            if has_won:
                self.draw_burst(canvas, (card.centerx, card.top + 58), self.seconds, theme.EMBER)
                canvas.sprite("crown", (card.centerx, card.top + 6), 38)
        mood = Mood.HURT if self.verdict < 0 else Mood.CALM
        canvas.put(actor("flame", canvas.pixels(76), None, False, mood, 0), (mine.centerx, mine.top + 58))
        _draw_figures(
            canvas, mine, _("You"), self.replay.level, state, self.rival.contest, self.result.assisted
        )
        _draw_rival(canvas, theirs, self.rival)
        canvas.text(self._margin(), (box.centerx, mine.bottom + 26), theme.SMALL, theme.QUIET, CENTRE)

    def _margin(self) -> str:
        mine, theirs = self.result.run.state, self.rival.recount.state
        if not (self.verdict and has_succeeded(mine) and has_succeeded(theirs)):
            return ""
        ticks, points = abs(mine.clock - theirs.clock), abs(mine.points - theirs.points)
        if ticks and (self.rival.contest is Contest.TIME or not points):
            return _("Won by {seconds:.2f} s").format(seconds=ticks / TICKS_PER_SECOND)
        return ngettext("Won by {score} point", "Won by {score} points", points).format(
            score=score_text(points)
        )


def _aim(rival: Rival) -> str:
    state = rival.recount.state
    if rival.contest is Contest.TIME:
        return _("Get out in less than {time}").format(time=exact_time(state.clock))
    words = _("Score more than {score}") if has_succeeded(state) else _("Get out, or score more than {score}")
    return words.format(score=score_text(state.points))


def _watch_rival(rival: Rival) -> Entry:
    return link(_("Watch your friend’s run"), Watch(rival.challenge.replay, rival.name))


def _draw_rival(canvas: Canvas, card: FRect, rival: Rival) -> None:
    flame = actor("flame", canvas.pixels(76), None, False, Mood.CALM, 0)
    canvas.put(ghostly(flame), (card.centerx, card.top + 58))
    _draw_figures(
        canvas, card, rival.name, rival.level, rival.recount.state, rival.contest, rival.is_assisted
    )


def _draw_figures(
    canvas: Canvas, card: FRect, name: str, level: Level, state: State, contest: Contest, assisted: bool
) -> None:
    """The figure that decides is large."""
    x, room, time, score = card.centerx, card.width - 24, exact_time(state.clock), score_text(state.points)
    canvas.text(name, (x, card.top + 115), align=CENTRE, bold=True, max_width=room)
    if not has_succeeded(state):
        large, notes = score, [_("did not get out")]
    else:
        large, notes = (
            (time, [score]) if contest is Contest.TIME else (score, [time] * (not level.rules.is_timed))
        )
    canvas.digits(
        large, (x, card.top + 154), theme.TITLE, theme.INK if has_succeeded(state) else theme.FAINT, CENTRE
    )
    words = "  ·  ".join(notes + [_("with assists")] * assisted)
    canvas.text(
        words, (x, card.top + 194), 16, theme.EMBER if assisted else theme.QUIET, CENTRE, max_width=room
    )
