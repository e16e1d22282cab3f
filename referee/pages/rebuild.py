"""Resuming a game that was packed up: rebuild the table, hand the secrets back, and recall the last round."""

from functools import partial

from referee.games import screens_of
from referee.journal.log import chapters, log
from referee.journal.open_game import Line
from referee.pages.frame import Content
from referee.pages.hands import Hands, in_hand, tiles
from referee.pages.names import when
from referee.pages.pack_up import hands_of, parts_of
from referee.pages.tick_list import Ticks, jobs, progress, tick_list
from referee.text import say
from referee.ui.kit import Child, Children, Node, button, fold, h, icon_button, note, panel, paragraph, row
from referee.ui.seat_view import AnySeatView

RECALLED = 10  # lines of the story that are in sight; a chapter with fewer brings the one before it along


def page(view: AnySeatView) -> Content:
    hands, teaching = hands_of(view), screens_of(view.game.id).teaching
    assert teaching
    kept = [holder for holder in hands.holders if hands.has(holder)]
    stages = ["board", *(["hands"] if hands.holders else []), "story"]
    stage = view.device.route["tab"] if view.device.route.get("tab") in stages else stages[0]
    tabs = [
        button(
            f"tab:{name}", say(f"evening.rebuild.{name}"), partial(view.device.turn_to, tab=name), chosen=name == stage
        )
        for name in stages
    ]
    body: Child
    status = None
    if stage == "board":
        listed = list(jobs(view, teaching, "rebuilding", view.position, parts_of(hands)))
        ticks = view.device.draft(view.scope, view.question, Ticks(), "rebuilding")
        body, status = tick_list(listed, ticks), progress(listed, ticks)
    elif stage == "hands":
        lacking = [holder.name for holder in hands.holders if holder not in kept and holder.secret]
        body = (
            (paragraph(say("evening.rebuild.hands.hint")), hands.moved_on(), tiles(hands, kept)) if kept else None,
            note(say("evening.rebuild.hands.lacking", who=lacking)) if lacking else None,
        )
    else:
        body = list(_story(view))
    if following := stages[stages.index(stage) + 1 :]:
        turn = partial(view.device.turn_to, tab=following[0])
        onward = button("rebuild:next", say("evening.next"), turn, symbol="next", look="primary")
    else:
        onward = button("rebuild:play", say("evening.play-on"), partial(_resume, hands), symbol="check", look="primary")
    over = in_hand(hands, hands.shown) if stage == "hands" else None
    return Content(say("evening.rebuild"), (row(tabs, look="tabs"), body), footer=(status, onward), over=over)


def offer(view: AnySeatView) -> Node | None:
    """On the play screen, until the table has resumed."""
    packed = view.open_game.notes.packed
    if packed is None or packed.resumed or view.status.outcome:
        return None
    hands, words = hands_of(view), h("p.grows", say("evening.packed", when=when(view.device, packed.when)))
    if view.seat:
        own = button("go:pack", say("evening.packed.own"), partial(view.device.go, "pack"), symbol="lock", look="wide")
        return panel(None, words, own, look="warning") if hands.holders else None
    close = icon_button("packed:close", "close", say("ui.close"), partial(_resume, hands))
    walk = button(
        "go:rebuild", say("evening.rebuild"), partial(view.device.go, "rebuild"), symbol="box", look="primary"
    )
    return panel(None, row(words, close), walk, look="warning")


def _resume(hands: Hands) -> None:
    number = hands.view.asking.number
    hands.change(lambda packed: packed.but(resumed=True, number=number))
    hands.view.device.go()


def _story(view: AnySeatView) -> Children:
    journal, game_id, head = view.device.journal, view.open_game.id, view.open_game.head.number
    *earlier, last = chapters(journal.store, game_id, up_to=head)
    first = earlier[-1] if earlier else last
    lines = log(journal, game_id, None, up_to=head, limit=head - first.first + 1)
    lines = [line for line in reversed(lines) if _happened(view, line)]
    if sum(line.number >= last.first for line in lines) >= RECALLED:
        first = last
    told = [h("li", line.story) for line in lines if line.number >= first.first]
    before = told[:-RECALLED]
    yield panel(
        say("evening.rebuild.since", chapter=first.title),
        fold(say("evening.rebuild.earlier", count=len(before)), h("ul.recalled", before)) if before else None,
        h("ul.recalled", told[-RECALLED:]),
    )
    yield panel(
        say("evening.rebuild.open", chapter=view.status.chapter), paragraph(view.status.question), look="warning"
    )


def _happened(view: AnySeatView, line: Line) -> bool:
    """At the table, and in the open. Packing up alone can name twenty orders."""
    only_told = line.kind in ("answer", *view.game.bookkeeping.asides) or line.notes.mark == "mended"
    return not (line.secret_of or only_told)
