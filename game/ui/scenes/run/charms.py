"""Every charm, a family to a row: those found, those still to turn up, and the feats that open the rest."""

from pygame import FRect

from game.language import _
from game.rules.charm import Charm, Family
from game.rules.charms.catalogue import CHARMS
from game.sessions.run.collection import Collection, collection_of
from game.sessions.run.feats import FEATS, FIRST_FEAT_LEVEL
from game.ui.draw import theme
from game.ui.draw.canvas import CENTRE, RIGHT, Canvas
from game.ui.input.actions import Action, Input
from game.ui.navigation.transitions import BACK, Transition
from game.ui.shell.app import App
from game.ui.shell.scene import MENU_TUNE, Scene
from game.ui.widgets.box_grid import BoxGrid
from game.ui.widgets.charms import FAMILY_LOOKS, charm_colour, draw_charm
from game.ui.widgets.loadout import Row, charm_row, draw_row
from game.ui.widgets.prompts import Prompt

_ROWS = [[charm for charm in CHARMS.values() if charm.family is family] for family in Family]
_LABEL_WIDTH, _ROW_PITCH, _GAP = 108, 76, 7


def feat_row(collection: Collection, charm: Charm) -> Row:
    """For a charm that is locked."""
    feat = FEATS[charm.feat]
    best = _("Your best: {best} of {goal}").format(best=collection.best(charm), goal=feat.goal)
    title, share = (best, collection.share(charm)) if feat.goal > 1 else (_("Locked"), None)
    return Row(charm, title, feat.line, theme.QUIET, is_locked=True, share=share)


class CharmsScene(Scene):
    name = "charms"
    tune = MENU_TUNE

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.collection = collection_of(app.profile)
        self.grid = BoxGrid(app.speaker, list(map(len, _ROWS)))

    def handle(self, received: Input) -> Transition | None:
        if self.wants_back(received):
            return BACK
        self.grid.handle(received)
        return None

    def prompts(self) -> list[Prompt]:
        return [(Action.LEFT, ""), (Action.RIGHT, _("choose")), (Action.BACK, _("back"))]

    def draw(self, canvas: Canvas) -> None:
        room = self.draw_frame(canvas, _("Charms"))
        found = sum(map(self.collection.is_found, CHARMS.values()))
        canvas.digits(
            f"{found} / {len(CHARMS)}", (room.right - 6, room.top - 44), theme.BODY, theme.GOLD, RIGHT
        )
        pitch = min(_ROW_PITCH, (room.width - _LABEL_WIDTH + _GAP) / max(map(len, _ROWS)))
        for row, charms in enumerate(_ROWS):
            look, top = FAMILY_LOOKS[charms[0].family], room.top + row * _ROW_PITCH
            at = room.left, top + (pitch - _GAP) / 2
            canvas.text(_(look.title), at, theme.SMALL, look.colour, bold=True, max_width=_LABEL_WIDTH - 8)
            for col, charm in enumerate(charms):
                box = FRect(room.left + _LABEL_WIDTH + col * pitch, top, pitch - _GAP, pitch - _GAP)
                self.grid.draw_box(canvas, (row, col), box)
                self._draw_tile(canvas, box, charm)
        top = room.top + len(_ROWS) * _ROW_PITCH + 10
        row, col = self.grid.chosen
        self._draw_details(canvas, FRect(room.left, top, room.width, room.bottom - top), _ROWS[row][col])

    def _draw_tile(self, canvas: Canvas, box: FRect, charm: Charm) -> None:
        collection = self.collection
        if collection.is_open(charm) and not collection.is_found(charm):
            canvas.text(
                "?", box.center, theme.LARGE, theme.dimmed(charm_colour(charm), 0.6), CENTRE, bold=True
            )
            return
        draw_charm(canvas, charm, box.center, box.width - 12, is_locked=not collection.is_open(charm))
        if 0 < (share := collection.share(charm)) < 1:
            canvas.bar(FRect(box.left + 8, box.bottom - 8, box.width - 16, 4), share, charm_colour(charm))

    def _draw_details(self, canvas: Canvas, box: FRect, charm: Charm) -> None:
        collection, inside = self.collection, FRect(box.left + 24, box.top + 14, box.width - 48, 84)
        canvas.panel(box, theme.NIGHT)
        footnote = ""
        if collection.is_found(charm):
            draw_row(canvas, inside, charm_row(charm))
            footnote = _("Feat done: {feat}").format(feat=FEATS[charm.feat].line) if charm.feat else ""
        elif collection.is_open(charm):
            row = Row("tool_unknown", _("Not found yet"), _("Any run may offer it."), theme.QUIET)
            draw_row(canvas, inside, row)
        else:
            draw_row(canvas, inside, feat_row(collection, charm))
            footnote = _("It counts in a solo run, from level {number}, but not in a boss's level.")
            if FEATS[charm.feat].counts_in_fights:
                footnote = _("It counts in a solo run, from level {number}.")
            footnote = footnote.format(number=FIRST_FEAT_LEVEL)
        canvas.text(footnote, (box.centerx, box.bottom - 26), 16, theme.QUIET, CENTRE, max_width=inside.width)
