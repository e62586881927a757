"""Every game that the player has going, to continue or to forget."""

from functools import partial

from pygame import FRect

from game.campaigns.names import difficulty_name
from game.language import N_, _, ngettext
from game.sessions.campaign import CampaignSession
from game.sessions.games import playable_games, resume, up_to_date
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.draw.text import score_text
from game.ui.navigation.destinations import Ask, GoOn
from game.ui.navigation.transitions import BACK, Transition, push, swap, swap_all
from game.ui.shell.scene import MenuScene
from game.ui.widgets.menu import Entry


class SavedGamesScene(MenuScene):
    name = "saved-games"
    title = N_("Saved games")
    width = 720
    header_height = 112

    def on_top(self) -> None:
        self._sessions = [resume(self.app.profile, game) for game in playable_games(self.app.profile)]

    def entries(self) -> list[Entry]:
        games = [
            Entry(_title(each), partial(self._offer, each), value=_value_text(each), note=_detail(each))
            for each in self._sessions
        ]
        return [*games, Entry(_("Back"), lambda: BACK)]

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        """The way through the zones, lit as far as the game under the cursor has come."""
        if not self._sessions:
            return
        chosen = self.next_session()
        campaign = (chosen or self._sessions[-1]).campaign
        reached = chosen.origin.number if chosen else 0
        pitch, y = box.width / campaign.last_story_level, box.top + 52
        for place, zone in enumerate(map(theme.theme_named, campaign.zones)):
            first = place * campaign.levels_per_zone + 1
            for number in range(first, first + campaign.levels_per_zone):
                step = FRect(box.left + (number - 1) * pitch + 2, y, pitch - 4, 10)
                canvas.panel(step, zone.edge if number <= reached else theme.RULE, None, 4)
            middle = box.left + (place + 0.5) * campaign.levels_per_zone * pitch
            colour = zone.edge if first <= reached else theme.FAINT
            canvas.text(zone.name, (middle, y + 30), theme.TINY, colour, CENTRE)
        if chosen:
            at = box.left + (min(reached, campaign.last_story_level) - 0.5) * pitch, y - 24
            canvas.glow(at, 44, theme.dimmed(theme.EMBER, 0.3))
            canvas.sprite("flame", at, 42)

    def next_session(self) -> CampaignSession | None:
        """The game under the cursor."""
        return self._sessions[self.menu.chosen] if self.menu.chosen < len(self._sessions) else None

    def _offer(self, session: CampaignSession) -> Transition:
        warning = Ask(
            _("Forget this game?"),
            _("It cannot be continued afterwards. Its stars, times and high score are kept."),
            ((_("Keep it"), lambda: BACK), (_("Forget it"), partial(self._forget, session))),
        )
        answers = (
            (_("Continue"), partial(self._continue, session)),
            (_("Forget this game"), lambda: swap(warning)),
        )
        return push(Ask(_title(session), _detail(session), answers, session.next_job()))

    def _continue(self, prepared: CampaignSession) -> Transition:
        session = up_to_date(self.app.profile, prepared)
        session.save()
        return swap_all(GoOn(session))  # so that leaving it opens a fresh menu, on Continue

    def _forget(self, session: CampaignSession) -> Transition:
        self.app.profile.saved_games.forget(session.game.slot)
        return BACK


def _title(session: CampaignSession) -> str:
    return _("{campaign}, level {number}").format(
        campaign=_(session.campaign.title), number=session.origin.number
    )


def _value_text(session: CampaignSession) -> str:
    return f"{difficulty_name(session.origin.difficulty)}  ·  {score_text(session.scorecard.score)}"


def _detail(session: CampaignSession) -> str:
    lives = session.scorecard.lives
    standing = ngettext("One life left.", "{count} lives left.", lives)
    sentences = [standing.format(count=lives)]
    if session.game.unfinished:
        sentences.append(_("It goes on from mid-level, where you left it."))
    return " ".join(sentences)
