"""Every game that the player has going, to continue or to forget."""

from functools import partial

from pygame import FRect

from game.campaigns.names import difficulty_name
from game.language import N_, _, ngettext
from game.sessions.campaign import CampaignSession
from game.sessions.games import playable_games, resume, up_to_date
from game.sessions.run.sharing import depth_title
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.draw.text import score_text
from game.ui.navigation.destinations import Ask, GoOn
from game.ui.navigation.transitions import BACK, Transition, push, swap, swap_all
from game.ui.shell.scene import MenuScene
from game.ui.widgets.menu import Entry
from game.ui.widgets.way_down import draw_way_down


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
        way = FRect(box.left, box.top + 52, box.width, 10)
        draw_way_down(canvas, way, campaign, chosen.origin.number if chosen else 0)
        for place, zone in enumerate(map(theme.theme_named, campaign.zones)):
            is_reached = chosen and place * campaign.levels_per_zone < chosen.origin.number
            pitch = way.width / len(campaign.zones)
            at = way.left + (place + 0.5) * pitch, way.top + 30
            canvas.text(
                zone.name,
                at,
                theme.TINY,
                zone.edge if is_reached else theme.FAINT,
                CENTRE,
                max_width=pitch - 6,
            )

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
    score = score_text(session.scorecard.score) if session.scorecard.ranked else _("Unranked")
    depth = [depth_title(session.depth)] * bool(session.depth)
    return "  ·  ".join([difficulty_name(session.origin.difficulty), *depth, score])


def _detail(session: CampaignSession) -> str:
    if session.game.has_ended:
        return _("This run is over. You may carry on from here, unranked.")
    lives = session.scorecard.lives
    standing = ngettext("One life left.", "{count} lives left.", lives)
    sentences = [standing.format(count=lives)]
    if session.game.unfinished:
        sentences.append(_("It goes on from mid-level, where you left it."))
    return " ".join(sentences)
