"""Every way to pass a run on: as a challenge, as a GIF, or as its seed. No other screen shows a seed."""

from contextlib import suppress
from functools import partial

from pygame import FRect

from game.errors import InputError
from game.formats.sharing.challenge_file import EXTENSION, Challenge, Contest, dump_challenge
from game.formats.sharing.text_line import to_line
from game.language import N_, _
from game.sessions.my_levels.challenges import can_be_challenge, rival_of, usual_contest
from game.sessions.sharing import name_of_level
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, Canvas
from game.ui.navigation.sharing import Share, Wait
from game.ui.navigation.transitions import BACK, Transition, push
from game.ui.scenes.sharing.clip import save_last_seconds
from game.ui.scenes.sharing.sending import send_file
from game.ui.shell.app import App
from game.ui.shell.scene import FRAME_MARGIN, MenuScene
from game.ui.widgets.ask_line import ask_line, player_name
from game.ui.widgets.menu import Entry, cycled
from game.work import Work

_CONTESTS = {Contest.TIME: N_("My time"), Contest.SCORE: N_("My score")}


class ShareScene(MenuScene):
    name = "share"
    title = N_("Share")
    width = 680

    def __init__(self, app: App, share: Share) -> None:
        super().__init__(app)
        self._share, self._contest = share, share.contest or usual_contest(share.replay.level)
        self._is_challenge = share.is_result and can_be_challenge(share.replay)
        self._heading = "  ·  ".join(share.lines) or name_of_level(share.replay.level)

    def on_top(self) -> None:
        self._write_line()

    def entries(self) -> list[Entry]:
        replay, entries = self._share.replay, self._challenge_entries() if self._is_challenge else []
        if replay.ticks:
            note = _("For any other part, watch the replay.")
            last = _("the last ten seconds")
            entries.append(
                Entry(
                    _("Save a GIF"),
                    partial(save_last_seconds, self.app, replay, self._share.is_result),
                    value=last,
                    note=note,
                )
            )
        if self._share.lines:
            note = _("A friend pastes it into Enter a seed.")
            entries.append(Entry(_("Copy for a friend"), self._copy_seed, value=_("the seed"), note=note))
        return [*entries, Entry(_("Back"), lambda: BACK)]

    def draw(self, canvas: Canvas) -> None:
        width = self.width - 2 * FRAME_MARGIN
        self.header_height = canvas.paragraph_height(self._heading, theme.SMALL, width) + 20
        super().draw(canvas)

    def draw_header(self, canvas: Canvas, box: FRect) -> None:
        canvas.paragraph(self._heading, (box.centerx, box.top + 10), box.width, align=CENTRE)

    @property
    def _challenge(self) -> Challenge:
        return Challenge(
            self._share.replay, self._contest, player_name(self.app.settings), self._share.assisted
        )

    def _challenge_entries(self) -> list[Entry]:
        note = _("A friend drops the file on Labyrun, and races your ghost.")
        entries = [Entry(_("Save a challenge"), self._save, note=note)]
        if line := self._line:
            note = _("A friend pastes it into My levels, and races your ghost.")
            entries.append(
                Entry(_("Copy the challenge as text"), lambda: self.app.copy_text(line), note=note)
            )
        if not (self._share.contest or self._share.replay.level.rules.is_timed):
            entries.append(Entry(_("To beat"), adjust=self._cycle_contest, value=_(_CONTESTS[self._contest])))
        return [*entries, Entry(_("Your name"), self._ask_name, value=player_name(self.app.settings))]

    def _write_line(self) -> None:
        self._line: str | None = None
        with suppress(InputError):  # it is too large, which saving it will say
            self._line = to_line(dump_challenge(self._challenge)) if self._is_challenge else None

    def _cycle_contest(self, by: int) -> None:
        self._contest = cycled([*Contest], self._contest, by)
        self._write_line()

    def _ask_name(self) -> Transition:
        app = self.app
        return ask_line(
            _("Your name"), player_name(app.settings), lambda name: app.change_settings(player_name=name)
        )

    def _save(self) -> Transition:
        def work(challenge: Challenge) -> Work[Transition]:
            yield from rival_of(challenge)  # as the friend's game will, so that it is not refused there
            return send_file(self.app, EXTENSION, lambda: dump_challenge(challenge))

        return push(Wait(_("Checking the run"), work(self._challenge), _("Not saved")))

    def _copy_seed(self) -> Transition:
        self.app.copy_text("\n".join(self._share.lines))
        return BACK
