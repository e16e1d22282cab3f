"""The screen of a game in play. A phone gets the same table, and its own player's choices."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from referee.games.ring.model.questions import Question
from referee.games.ring.queries.play import foe_payers, open_question, warnings, with_symbols
from referee.games.ring.screens.board.foes import Fighting
from referee.games.ring.screens.board.stops import ending
from referee.games.ring.screens.board.table import whole_table
from referee.games.ring.screens.play import any_time, just_now, phone, risk, stock
from referee.games.ring.screens.play.ask import answers, context
from referee.games.ring.screens.play.choices import Retapped, opened, opener, was_entered
from referee.games.ring.screens.widgets import RingView
from referee.text import Text, say
from referee.ui.kit import Children, button, h, icon, sheet
from referee.ui.screens import Play

LONG_LIST = 6


@dataclass(frozen=True)
class Drawer:
    label: Text
    title: Text
    symbol: str
    draw: Callable[[RingView], Children]
    look: str = ""


DRAWERS = {
    "gandalf": Drawer(say("ring.ui.gandalf"), say("ring.ui.gandalf.title"), "ring/gandalf", any_time.gandalf),
    "cards": Drawer(say("ring.ui.cards"), say("ring.ui.cards.title"), "ring/yellow-card", any_time.cards, "wide"),
    "ring": Drawer(say("ring.ui.ring"), say("ring.ui.ring.title"), "ring/the-ring", any_time.ring),
    "risk": Drawer(say("ring.ui.risk"), say("ring.ui.risk.title"), "ring/three-dots", risk.risks),
    "stock": Drawer(say("ring.ui.stock"), say("ring.ui.stock.title"), "ring/two-cards", stock.stock, "wide"),
    "events": Drawer(say("ring.ui.events"), say("ring.ui.events"), "ring/sundial", stock.events),
}


def play_screen(view: RingView) -> Play:
    facts, now, slot = view.facts, view.position, opened(view)
    retapped = view.draft(Retapped()).value.symbols
    asked = open_question(facts, now if retapped is None else with_symbols(now, retapped))
    docked = _docked(view)
    dock = [
        button(f"open:{name}", DRAWERS[name].label, opener(view, name), symbol=DRAWERS[name].symbol) for name in docked
    ]
    payers = phone.own(view, foe_payers(facts, now))
    fight = Fighting(payers, view.enter, partial(was_entered, view)) if payers else None
    recaps = list(just_now.recaps(view))
    name = slot.value.sheet
    drawer = DRAWERS[name] if name in (*docked, "events") else None
    return Play(
        board=whole_table(facts, now, opener(view, "events"), fight, view.players),
        question=asked.title,
        rule=asked.rule,
        ask=(_ask(view, asked), recaps),
        ending=ending(now) if now.ending else None,
        layout=_layout(view, bool(recaps)),
        dock=(_urgent(view, asked), h("div.ring-dock", dock)),
        over=sheet("drawer", drawer.title, slot.clear, drawer.draw(view), look=drawer.look) if drawer else None,
    )


def _layout(view: RingView, recap: bool) -> str:
    """What needs room, or can spare it, so that the styles can share the screen out."""
    chores, at_a_stop = len(view.open_game.checklist), view.position.board(view.facts) is None
    needs = {"list": chores > 1, "long-list": chores >= LONG_LIST, "recap": recap, "stop": at_a_stop}
    return " ".join(name for name, holds in needs.items() if holds)


def _docked(view: RingView) -> list[str]:
    now = view.position
    if now.ending:
        return ["stock"]
    plays = view.seat is None or (view.enters_moves and now.alive(view.seat))
    shown = {
        "gandalf": plays,
        "cards": plays,
        "ring": plays and view.seat in (None, now.bearer),
        "risk": now.options.risk,
    }
    return [*(name for name, is_shown in shown.items() if is_shown), "stock"]


def _ask(view: RingView, asked: Question) -> Children:
    yield context(asked, view.position)
    yield from answers(view, phone.own_part(view, asked))
    yield phone.the_rest(view, asked)


def _urgent(view: RingView, asked: Question) -> Children:
    """It stands with the dock, where nothing scrolls. A last chance says all of this itself."""
    if asked.step == "pause":
        return
    if view.position.in_turn and (threats := warnings(view.facts, view.position)):
        strips = [h("button.ring-warning", h("span", it.text), icon("book"), tap=f"rule:{it.rule}") for it in threats]
        yield h("div.ring-warnings", strips)
    yield just_now.timely_cards(view)
