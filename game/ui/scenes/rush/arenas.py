"""Rush's own screen: an arena for each zone, the Daily Rush, and the ways to scores, looks and seeds."""

from pygame import FRect

from game import clock_seed
from game.campaigns.rush.arenas import ARENAS, Arena, arena_of, rush_origin
from game.campaigns.rush.daily_charms import daily_charms
from game.campaigns.rush.grades import grade_of, points_for
from game.language import N_, _
from game.sessions.daily_rush import origin_of_day, record_of, streak
from game.sessions.rush import RushSession
from game.sessions.rush_arenas import GRADES_WITH_A_STAR, RUSH, ArenaRecord, arena_records, opening_level
from game.sessions.sharing import streak_text
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.ui.draw.text import score_text
from game.ui.input.actions import Input, action_of
from game.ui.navigation.destinations import Page, Play, RushScores, Workshop
from game.ui.navigation.transitions import BACK, Destination, Transition, push
from game.ui.scenes.looks.unlock_card import STRIP_HEIGHT, UnlockCard
from game.ui.scenes.rush.grade_marks import draw_grade
from game.ui.scenes.rush.portraits import portrait
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE, Scene
from game.ui.sound.effects import Effect
from game.ui.widgets.box_grid import BoxGrid
from game.ui.widgets.charms import draw_build
from game.ui.widgets.dates import short_month_name
from game.ui.widgets.remix_button import RemixButton

_TWISTS = {  # a name, and what it means for a run
    "cistern": (
        N_("Long canals"),
        N_("Deliver trains to build your multiplier. Wake a queue of sleepers, and blaze to burn it."),
    ),
    "thicket": (N_("Dry hedges"), N_("A blazing flame burns through the hedges.")),
    "crypt": (
        N_("Cracked floor"),
        N_("It has the most sleepers. Cracked slabs fall in behind you, and cut off the hunters."),
    ),
    "foundry": (N_("Turnstiles"), N_("Only you can push a turnstile round. The doors keep their own time.")),
    "abyss": (N_("Darkness"), N_("The longer your train, the further you see.")),
}
_LINKS = (N_("High scores"), N_("Looks"), N_("Enter a seed"))
_CARD_WIDTH, _CARD_HEIGHT, _PICTURE_HEIGHT, _INSET, _GAP = 162, 286, 160, 6, 11


class RushScene(Scene):
    """The grid's rows are the arenas, the Daily Rush, and the links."""

    name = "rush"
    tune = MENU_TUNE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.grid = BoxGrid(app.speaker, [len(ARENAS), 1, len(_LINKS)])
        self._arena = ARENAS[0]  # the one last under the cursor
        self._sessions: dict[Arena, RushSession] = {}
        self.remix = RemixButton(app.controls)

    def on_top(self) -> None:
        profile, self._today = self.app.profile, clock_seed.utc_today()
        self.records, self._card = arena_records(profile), UnlockCard(self.app)
        self._daily = record_of(profile, self._today)
        self._streak = streak(profile.rush_days.played(), self._today)
        self._sessions = {arena: session for arena, session in self._sessions.items() if not session.run}

    def handle(self, received: Input) -> Transition | None:
        if self.wants_back(received):
            return BACK
        if self.remix.is_pressed(received) and (session := self.next_session()):
            return push(Workshop(remix=session.job))
        was_row, is_confirmed = self.grid.chosen[0], self.grid.handle(received)
        if was_row and not self.grid.chosen[0] and action_of(received):  # back up to the same arena
            self.grid.chosen = 0, ARENAS.index(self._arena)
        if not self.grid.chosen[0]:
            self._arena = ARENAS[self.grid.chosen[1]]
        if not is_confirmed:
            return None
        destination = self._destination()
        self.app.speaker.play(Effect.MENU_CONFIRM if destination else Effect.MENU_DENY)
        return push(destination) if destination else None

    def is_animating(self) -> bool:
        return self._card.is_animating

    def update(self, seconds: float) -> None:
        if clock_seed.utc_today() != self._today:
            self.on_top()
        self._card.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        room = self.draw_frame(canvas, _("Rush"))
        if not self.grid.chosen[0] and self._record().is_open:
            self.remix.draw(canvas, (room.right, room.top - 60))
        for place, record in enumerate(self.records):
            box = FRect(room.left + place * (_CARD_WIDTH + _GAP), room.top, _CARD_WIDTH, _CARD_HEIGHT)
            self._draw_arena(canvas, box, record, self.grid.draw_box(canvas, (0, place), box))
        y = room.top + _CARD_HEIGHT
        words, detail = self._explanation()
        canvas.text(words, (room.centerx, y + 26), theme.SMALL, theme.INK, CENTRE, max_width=room.width)
        canvas.text(detail, (room.centerx, y + 52), theme.TINY, theme.QUIET, CENTRE)
        self._draw_daily(canvas, FRect(room.left, y + 78, room.width, 100))
        y, pitch = room.bottom - STRIP_HEIGHT, 160
        for place, label in enumerate(_LINKS):
            box = FRect(room.left + place * pitch, y, pitch - _GAP, STRIP_HEIGHT)
            self.grid.draw_button(canvas, (2, place), box, _(label))
        self._card.draw_strip(canvas, FRect(room.left + 3 * pitch, y, room.width - 3 * pitch, STRIP_HEIGHT))

    def _record(self) -> ArenaRecord:
        return self.records[ARENAS.index(self._arena)]

    def next_session(self) -> RushSession | None:
        """For the arena under the cursor."""
        if self.grid.chosen[0] or not self._record().is_open:
            return None
        if self._arena not in self._sessions:
            origin = rush_origin(self._arena, clock_seed.seed_from_clock())
            self._sessions[self._arena] = RushSession(self.app.profile, origin)
        return self._sessions[self._arena]

    def _destination(self) -> Destination | None:
        match self.grid.chosen:
            case 0, _:
                return Play(session) if (session := self.next_session()) else None
            case 1, _:
                return Page.DAILY_RUSH
        return (RushScores(self._arena), Page.LOOKS, Page.ENTER_SEED)[self.grid.chosen[1]]

    def _explanation(self) -> tuple[str, str]:
        record, arena = self._record(), self._arena
        if self.grid.chosen[0]:
            return _(RUSH.summary), ""
        if not record.is_open:
            words = _("Reach {zone} in Descent, at level {number}, to open this arena.")
            return words.format(zone=theme.theme_named(arena.zone).name, number=opening_level(arena)), ""
        steps = (
            _("{score} (grade {grade})").format(
                score=score_text(points_for(grade, rush_origin(arena, 0))), grade=grade.name
            )
            for grade in GRADES_WITH_A_STAR
        )
        return _(_TWISTS[arena.zone][1]), _("Stars at {scores}").format(scores=" · ".join(steps))

    def _draw_arena(self, canvas: Canvas, box: FRect, record: ArenaRecord, is_chosen: bool) -> None:
        arena, zone, x = record.arena, theme.theme_named(record.arena.zone), box.centerx
        frame = FRect(box.left + _INSET, box.top + _INSET, box.width - 2 * _INSET, _PICTURE_HEIGHT)
        size = canvas.to_pixels(frame).size
        canvas.put(portrait(arena, size, self.app.settings, record.is_open), frame.center)
        y = frame.bottom
        colour = zone.edge if record.is_open else theme.FAINT
        canvas.text(zone.name, (x, y + 20), theme.SMALL, colour, CENTRE, bold=True)
        canvas.text(_(_TWISTS[arena.zone][0]), (x, y + 42), theme.TINY, _ink(is_chosen), CENTRE)
        if not record.is_open:
            canvas.panel(canvas.centred(64, 64).move_to(center=frame.center), theme.NIGHT, theme.RULE, 32)
            canvas.sprite("padlock", frame.center, 42)
            words = _("Opens at Descent's level {number}").format(number=opening_level(arena))
            canvas.paragraph(words, (x, y + 76), box.width - 20, theme.TINY, align=CENTRE)
            return
        for place in range(len(GRADES_WITH_A_STAR)):
            canvas.sprite(
                "star" if place < record.stars else "star_empty", (x + (place - 1) * 24, y + 102), 20
            )
        if record.best is None:
            words = _("No score yet")
            if record.former_best is not None:
                words = _("Edition 1: {score}").format(score=score_text(record.former_best))
            canvas.text(words, (x, y + 73), 16, theme.FAINT, CENTRE, max_width=box.width - 2 * _INSET)
            return
        draw_grade(canvas, grade_of(record.best, rush_origin(arena, 0)), (box.left + 28, y + 73), 30)
        best = score_text(record.best) + "*" * record.is_assisted
        canvas.digits(best, (box.right - 14, y + 73), theme.SMALL, theme.GOLD, RIGHT)

    def _draw_daily(self, canvas: Canvas, box: FRect) -> None:
        is_chosen, y = self.grid.draw_box(canvas, (1, 0), box), box.centery
        arena = arena_of(origin_of_day(self._today))
        leaf = FRect(box.left + 18, y - 35, 66, 70)
        canvas.panel(leaf, theme.INK, None, 8)
        canvas.panel(FRect(leaf.topleft, (leaf.width, 24)), theme.DANGER, None, 8)
        month = short_month_name(self._today)
        canvas.text(month, (leaf.centerx, leaf.top + 12), theme.TINY, theme.NIGHT, CENTRE, bold=True)
        canvas.text(str(self._today.day), (leaf.centerx, y + 11), theme.LARGE, theme.NIGHT, CENTRE, bold=True)
        width = canvas.text(
            _("Daily Rush"), (box.left + 104, y - 15), theme.LARGE, theme.INK, bold=True, max_width=340
        )
        draw_build(
            canvas, daily_charms(origin_of_day(self._today)), (box.left + 120 + width, y - 15), 36, LEFT
        )
        words = _("Today everyone has the same maze, in {zone}.").format(
            zone=theme.theme_named(arena.zone).name
        )
        canvas.text(words, (box.left + 104, y + 19), 16, _ink(is_chosen), max_width=box.width - 350)
        right = box.right - 22
        if self._daily:
            score = self._daily.best.score
            width = canvas.digits(score_text(score), (right, y - 15), theme.BODY, theme.GOLD, RIGHT)
            draw_grade(canvas, grade_of(score, self._daily.best.origin), (right - width - 26, y - 15), 30)
        else:
            canvas.text(
                _("Not played yet"), (right, y - 15), theme.BODY, theme.MINT, RIGHT, bold=True, max_width=260
            )
        words = streak_text(self._streak) if self._streak else _("Start a streak")
        width = canvas.text(words, (right, y + 19), 16, _ink(is_chosen), RIGHT, max_width=185)
        canvas.sprite("flame", (right - width - 17, y + 18), 24)


def _ink(is_chosen: bool) -> theme.Colour:
    return theme.INK if is_chosen else theme.QUIET
