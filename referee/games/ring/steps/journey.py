"""From place to place on the master board."""

from referee.games.ring.model import wording
from referee.games.ring.model.ids import ENDINGS
from referee.games.ring.model.position import Facts, Frame, Position, frame
from referee.games.ring.rules.hooks import boxes, step

STOP_RULES = ("ring.stops.bag-end", "ring.stops.rivendell", "ring.stops.lothlorien")
EVENT_RULES = tuple(
    f"ring.events.{place}" for place in ("bree", "moria", "isengard", "helms-deep", "shelobs-lair", "mordor")
)


def route(facts: Facts, now: Position) -> list[str]:
    return [place for place in facts.route if now.has_box(facts.place(place).box)]


def event_frame(place: str, event: str) -> Frame:
    rule = next((rule for rule in STOP_RULES + EVENT_RULES if rule.endswith(f".{place}")), "ring.events.order")
    return frame("script", name=event, source=f"event.{event}", rule=rule)


@step("script")
def script(facts: Facts, now: Position, top: Frame) -> Position:
    return now.push(*top.of(wording.script(facts, top.name)))


@step("depart")
def depart(facts: Facts, now: Position, top: Frame) -> Position:
    ahead = facts.route[facts.route.index(now.place) + 1 :] if now.place in facts.route else facts.route
    place = next((place for place in ahead if now.has_box(facts.place(place).box)), facts.route[-1])
    return now.but(active=now.bearer or now.active).push(frame("travel", name=place))


@step("travel")
def travel(facts: Facts, now: Position, top: Frame) -> Position:
    return now.push(top.but(step="arrive"))


@step("arrive")
def arrive(facts: Facts, now: Position, top: Frame) -> Position:
    if top.name not in route(facts, now):
        return now.push(frame("depart"))
    now = fresh(facts, now, top.name).but(active=now.bearer or now.active, stack=(), last_tile=None, cut_short=None)
    if stop := facts.stops.get(top.name):
        return now.push(*(event_frame(top.name, event) for event in stop.events), frame("depart"))
    return now.push(frame("turn"))


def fresh(facts: Facts, now: Position, place: str) -> Position:
    """The table as it is laid out for that place."""
    board = facts.boards.get(place)
    markers = dict.fromkeys(board.lines, 0) if board else {}
    now = now.but(reached=now.progress(facts), place=place, markers=markers, events=0, tiles={}, played=())
    for box in boxes(now):
        now = box.fresh_board(facts, now) if box.fresh_board else now
    return now.but(ring_used=False, rejected=False)


@step("deal")
def deal(facts: Facts, now: Position, top: Frame) -> Position:
    dealt = {name: "someone" for name, card in facts.cards.items() if card.place == top.name}
    return now.but(cards=dealt | now.cards)


@step("pass-cards")
def pass_cards(facts: Facts, now: Position, top: Frame) -> Position:
    """Cards change hands face down, so we no longer know who holds which."""
    cards = {card: holder if holder == "gone" else "someone" for card, holder in now.cards.items()}
    return now.but(cards=cards).with_chore(top.name)


@step("chore")
def chore(facts: Facts, now: Position, top: Frame) -> Position:
    return now.with_chore(top.name) if top.hobbit is None or now.alive(top.hobbit) else now


@step("end", "guarded")
def end(facts: Facts, now: Position, top: Frame) -> Position:
    return now.but(ending=top.name if top.name in ENDINGS else "last-event")
