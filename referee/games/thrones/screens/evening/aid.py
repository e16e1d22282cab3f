"""The player aid's figures: how to win, and the supply table."""

from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.limits import LAST_ROUND, SUPPLY_LIMITS
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.queries.setup import STARTS, start_of
from referee.text import say
from referee.ui.kit import Child, Children, Node, h, unconfirmed
from referee.ui.kit.rulings import RULE


def tables(facts: Facts, setup: Setup | None) -> Children:
    ways = (
        _line("thrones.victory.instant", *_at_once(facts, setup)),
        _line("thrones.victory.final", say("thrones.aid.final", rounds=LAST_ROUND)),
        _line("thrones.victory.tie", say("thrones.aid.tie"), unconfirmed()),
    )
    yield h("section.panel.t-figures", h("h3", say("thrones.aid.winning")), h("ul", [h("li", way) for way in ways]))
    armies = _line("thrones.supply.limits", say("thrones.aid.supply"))
    yield h("section.panel.t-figures", h("h3", say("thrones.sheet.supply")), armies, supply_table())


def supply_table() -> Node:
    levels = [h("th", level, scope="col") for level in range(len(SUPPLY_LIMITS))]
    armies = [h("td", [h("span", size) for size in sizes]) for sizes in SUPPLY_LIMITS]
    return h(
        "table.t-supply-table",
        h("tr", h("th", say("thrones.aid.level"), scope="row"), levels),
        h("tr", h("th", say("thrones.aid.armies"), scope="row"), armies),
    )


def _at_once(facts: Facts, setup: Setup | None) -> tuple[Child, Child]:
    if setup:
        start, own = start_of(facts, setup), setup.options.castles_to_win
        doubt = unconfirmed() if "castles_to_win" in start.unconfirmed and not own else None
        return say("thrones.aid.at-once", castles=own or start.castles_to_win), doubt
    starts = {players: facts.starts[name] for players, name in STARTS.items()}
    goals = [say("thrones.aid.with-players", castles=it.castles_to_win, players=n) for n, it in starts.items()]
    doubt = unconfirmed() if any("castles_to_win" in start.unconfirmed for start in starts.values()) else None
    return say("thrones.aid.at-once.any", goals=goals), doubt


def _line(rule: str, *words: Child) -> Node:
    return h("button.line", h("span", *words), tap=RULE + rule)
