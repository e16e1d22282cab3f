"""The screen of a game in play. A phone gets the same table, and no way to enter anything."""

from collections.abc import Callable
from dataclasses import dataclass

from referee.games.ring import queries
from referee.games.ring.model.ids import named
from referee.games.ring.rules.questions import Question
from referee.games.ring.screens.board.foes import Fighting
from referee.games.ring.screens.board.stops import ending
from referee.games.ring.screens.board.table import whole_table
from referee.games.ring.screens.play import any_time, just_now, risk, stock
from referee.games.ring.screens.play.ask import answers, context
from referee.games.ring.screens.play.choices import Opened, RingDesk, opener
from referee.text import Text, say
from referee.ui.kit import Children, Node, badge, button, h, icon, note, panel, row, rule_link, sheet
from referee.ui.screens import Play

LONG_LIST = 6


@dataclass(frozen=True)
class Drawer:
    label: Text
    title: Text
    symbol: str
    draw: Callable[[RingDesk], Children]
    look: str = ""


DRAWERS = {
    "gandalf": Drawer(say("ring.ui.gandalf"), say("ring.ui.gandalf.title"), "ring/gandalf", any_time.gandalf),
    "cards": Drawer(say("ring.ui.cards"), say("ring.ui.cards.title"), "ring/yellow-card", any_time.cards, "wide"),
    "ring": Drawer(say("ring.ui.ring"), say("ring.ui.ring.title"), "ring/the-ring", any_time.ring),
    "risk": Drawer(say("ring.ui.risk"), say("ring.ui.risk.title"), "ring/three-dots", risk.risks),
    "stock": Drawer(say("ring.ui.stock"), say("ring.ui.stock.title"), "ring/two-cards", stock.stock, "wide"),
    "events": Drawer(say("ring.ui.events"), say("ring.ui.events"), "ring/sundial", stock.events),
}


def play(desk: RingDesk) -> Play:
    facts, now, opened = desk.facts, desk.position, desk.draft(Opened())
    asked = queries.question(facts, now)
    docked = _docked(desk)
    dock = [
        button(f"open:{name}", DRAWERS[name].label, opener(desk, name), symbol=DRAWERS[name].symbol) for name in docked
    ]
    payers = [] if desk.seat else queries.payers(facts, now)
    fight = Fighting(payers, desk.enter) if payers else None
    recaps = list(just_now.recaps(desk))
    name = opened.value.sheet
    drawer = DRAWERS[name] if name in (*docked, "events") else None
    return Play(
        board=whole_table(facts, now, opener(desk, "events"), fight),
        question=(h("span", asked.title), rule_link(asked.rule)),
        ask=(_ask(desk, asked), recaps),
        ending=ending(now) if now.ending else None,
        layout=_layout(desk, bool(recaps)),
        dock=(_urgent(desk, asked), h("div.ring-dock", dock)),
        over=sheet("drawer", drawer.title, opened.clear, drawer.draw(desk), look=drawer.look) if drawer else None,
    )


def _layout(desk: RingDesk, recap: bool) -> str:
    """What needs room, or can spare it, so that the styles can share the screen out."""
    chores, at_a_stop = len(desk.sitting.checklist), desk.position.board(desk.facts) is None
    needs = {"list": chores > 1, "long-list": chores >= LONG_LIST, "recap": recap, "stop": at_a_stop}
    return " ".join(name for name, holds in needs.items() if holds)


def _docked(desk: RingDesk) -> list[str]:
    now = desk.position
    if now.ending:
        return ["stock"]
    return [*(() if desk.seat else ("gandalf", "cards", "ring")), *(["risk"] if now.options.risk else []), "stock"]


def _ask(desk: RingDesk, asked: Question) -> Children:
    yield context(asked, desk.position)
    if desk.seat is None:
        yield from answers(desk, asked)
    elif desk.seat == asked.who:
        yield row(badge(say("ring.ui.seat.your-move"), symbol="next", look="gold"))
    else:
        yield note(say("ring.ui.seat.watching"))
    if desk.sitting.undo_to is None:
        yield _laying_out(desk)


def _urgent(desk: RingDesk, asked: Question) -> Children:
    """It stands with the dock, where nothing scrolls. A last chance says all of this itself."""
    if asked.step == "pause":
        return
    if desk.position.in_turn and (threats := queries.warnings(desk.facts, desk.position)):
        strips = [h("button.ring-warning", h("span", it.text), icon("book"), tap=f"rule:{it.rule}") for it in threats]
        yield h("div.ring-warnings", strips)
    if desk.seat is None:
        yield just_now.timely_cards(desk)


def _laying_out(desk: RingDesk) -> Node:
    """The first screen has no checklist, since nothing has been entered yet."""
    now = desk.position
    items = [
        say("ring.ui.begin.figures", space=now.sauron),
        say("ring.ui.begin.ring", hobbit=named("hobbit", now.bearer)),
        *(named("ui.begin", box) for box in now.boxes),
        say("ring.ui.begin.deal"),
    ]
    title = row(h("h3.grows", say("ring.ui.begin")), rule_link("ring.setup.overview"))
    return panel(None, title, h("ul.ring-list", [h("li", item) for item in items]), look="warning.ring-begin")
