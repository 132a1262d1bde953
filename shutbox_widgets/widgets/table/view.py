"""All that table.js draws."""

from typing import TypedDict

from ...game.match import Match
from ...game.players import in_sentence
from ...game.relay import Relay
from ...text import tr
from ...ui.class_data.scores import ScoresView, class_scores, shares_scores
from ...ui.look.controls import Choice, choice
from ...ui.play_area.tray import ResultView, result_view
from ...ui.play_area.views import PlayAreaView
from .advice import aim_sentence
from .class_reports import whose_turns
from .commentary import StoryView, story_view
from .options import PACES, Pace
from .score_pad import PadView, ScorePad
from .setup_form import SetupView
from .shared_view import SharedView
from .sheets import SheetView, live_sheet
from .sitting import Sitting


class TableBanner(TypedDict):
    title: str
    detail: str
    seat: int | None
    won: bool


class TableTick(TypedDict):
    step: int
    wait: int


class PlayingView(TypedDict):
    kind: str
    headline: TableBanner
    area: PlayAreaView | None
    result: ResultView | None
    typing: bool
    pad: PadView | None
    next: str | None
    tick: TableTick
    pace: Choice[Pace] | None
    failures: list[str]
    sheet: SheetView | None
    story: StoryView | None
    notes: list[str]
    pooled: ScoresView | None


class TableView(TypedDict):
    """`stamp` tells a game from those that it replaced."""

    stamp: int
    setup: SetupView | None
    playing: PlayingView | None
    back: bool
    earlier: bool
    maxBytes: int
    shared: SharedView | None


def playing_view(sitting: Sitting, pad: ScorePad | None, busy: bool) -> PlayingView:
    """A game on the table. Computers stand still while it is `busy` or a score is corrected.

    A shared table has no `pad`, and moves on by itself at one pace.
    """
    editing = pad.editing if pad else None
    game, options = sitting.game, sitting.options
    title, detail, seat = sitting.headline()
    waiting = game.player if sitting.holding and pad else None
    story = story_view(game, sitting.shows_odds) if isinstance(game, Relay) else None
    sheet = None
    if isinstance(game, Match):
        sheet = live_sheet(game, editing, options.real_dice, fixed=not pad)
    advised = options.hints and not sitting.typing
    perfect = any(player.computer == "perfect" for player in game.players)
    return {
        "kind": game.game,
        "headline": {"title": title, "detail": detail, "seat": seat, "won": game.over},
        "area": sitting.area_view() if sitting.on_screen and not editing else None,
        "result": result_view(sitting.area.turn) if sheet else None,
        "typing": sitting.typing,
        "pad": pad.view() if pad else None,
        "next": tr("Next: {name}", name=in_sentence(waiting.name)) if waiting else None,
        "tick": {"step": sitting.step, "wait": 0 if busy or editing else sitting.wait},
        "pace": _pace_view(sitting) if pad else None,
        "failures": sitting.computers.notes(),
        "sheet": sheet,
        "story": story,
        "notes": [
            "" if story and story["chances"] else game.rules.label,
            aim_sentence(game) if advised or perfect else "",
            whose_turns(game) if pad else "",
        ],
        "pooled": class_scores(game.rules).view() if sheet and shares_scores() else None,
    }


def _pace_view(sitting: Sitting) -> Choice[Pace] | None:
    game = sitting.game
    if game.over or not (game.game == "lucky7" or any(each.computer for each in game.players)):
        return None
    paces = {pace: tr(name) for pace, (name, _) in PACES.items()}
    return choice(tr("Pace"), sitting.options.pace, paces)
