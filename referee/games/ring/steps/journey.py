"""From place to place on the master board."""

from referee.games.ring.model import effects
from referee.games.ring.model.ids import ENDINGS
from referee.games.ring.model.position import Facts, Frame, Position, frame
from referee.games.ring.rules.hooks import Rules, Step

STOP_RULES = ("ring.stops.bag-end", "ring.stops.rivendell", "ring.stops.lothlorien")
EVENT_RULES = tuple(
    f"ring.events.{place}" for place in ("bree", "moria", "isengard", "helms-deep", "shelobs-lair", "mordor")
)


def route(facts: Facts, now: Position) -> list[str]:
    return [place for place in facts.route if now.has_box(facts.place(place).box)]


def event_frame(place: str, event: str) -> Frame:
    rule = next((rule for rule in STOP_RULES + EVENT_RULES if rule.endswith(f".{place}")), "ring.events.order")
    return frame("script", name=event, source=f"event.{event}", rule=rule)


def script(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(*top.of(effects.script(rules.facts, top.name)))


def depart(rules: Rules, now: Position, top: Frame) -> Position:
    ahead = (
        rules.facts.route[rules.facts.route.index(now.place) + 1 :]
        if now.place in rules.facts.route
        else rules.facts.route
    )
    place = next((place for place in ahead if now.has_box(rules.facts.place(place).box)), rules.facts.route[-1])
    return now.but(active=now.bearer or now.active).push(frame("travel", name=place))


def travel(rules: Rules, now: Position, top: Frame) -> Position:
    return now.push(top.but(step="arrive"))


def arrive(rules: Rules, now: Position, top: Frame) -> Position:
    if top.name not in route(rules.facts, now):
        return now.push(frame("depart"))
    now = fresh(rules, now, top.name).but(active=now.bearer or now.active, stack=(), last_tile=None, cut_short=None)
    if stop := rules.facts.stops.get(top.name):
        return now.push(*(event_frame(top.name, event) for event in stop.events), frame("depart"))
    return now.push(frame("turn"))


def fresh(rules: Rules, now: Position, place: str) -> Position:
    """The table as it is laid out for that place."""
    board = rules.facts.boards.get(place)
    markers = dict.fromkeys(board.lines, 0) if board else {}
    now = now.but(reached=now.progress(rules.facts), place=place, markers=markers, events=0, tiles={}, played=())
    for box in rules.boxes(now):
        now = box.fresh_board(rules.facts, now) if box.fresh_board else now
    return now.but(ring_used=False, rejected=False)


def deal(rules: Rules, now: Position, top: Frame) -> Position:
    dealt = {name: "someone" for name, card in rules.facts.cards.items() if card.place == top.name}
    return now.but(cards=dealt | now.cards)


def pass_cards(rules: Rules, now: Position, top: Frame) -> Position:
    """Cards change hands face down, so we no longer know who holds which."""
    cards = {card: holder if holder == "gone" else "someone" for card, holder in now.cards.items()}
    return now.but(cards=cards).with_chore(top.name)


def chore(rules: Rules, now: Position, top: Frame) -> Position:
    return now.with_chore(top.name) if top.hobbit is None or now.alive(top.hobbit) else now


def end(rules: Rules, now: Position, top: Frame) -> Position:
    return now.but(ending=top.name if top.name in ENDINGS else "last-event")


STEPS = (
    Step("script", script),
    Step("depart", depart),
    Step("travel", travel),
    Step("arrive", arrive),
    Step("deal", deal),
    Step("pass-cards", pass_cards),
    Step("chore", chore),
    Step("end", end, guarded=True),
)
