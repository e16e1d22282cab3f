"""All that lies on the table, hobbit by hobbit, for the sheet of a game that is packed up."""

from collections.abc import Iterator

from referee.core.inventory import Item, Part, filled, item
from referee.games.ring.engine import flow
from referee.games.ring.engine.registry import rules_for
from referee.games.ring.model.ids import HobbitName, hobbit_name, named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.wording import amount
from referee.games.ring.report.rewording import reworded
from referee.games.ring.variants.sauron import resources
from referee.text import Text, say
from rulebook.ring.components import TOKENS


def inventory(facts: Facts, now: Position) -> list[Part]:
    tiles = [item(named("tile", tile), count) for tile, count in now.tiles.items() if count]
    named_cards = filled(
        item(say("ring.sheet.gone"), *_cards(now, "gone")), item(say("ring.sheet.someone"), *_cards(now, "someone"))
    )
    parts = [
        Part("road", say("ring.sheet.road"), filled(*_road(facts, now))),
        Part("turn", say("ring.sheet.turn"), filled(*_turn(facts, now))),
        *(_hobbit(now, hobbit) for hobbit in now.players),
        Part("sauron", say("ring.sauron"), filled(*_sauron(now)), "sauron", "ring/eye"),
        Part("tiles", say("ring.sheet.tiles"), tuple(tiles)),
        Part("cards", say("ring.sheet.named"), named_cards),
        Part("foes", say("ring.sheet.foes"), filled(*_foes(now))),
    ]
    return [part for part in parts if part.items]


def _space(space: int) -> Text:
    return say("ring.sheet.space", space=space)


def _cards(now: Position, holder: str) -> list[Text]:
    return [named("card", card) for card, held_by in now.cards.items() if held_by == holder]


def _road(facts: Facts, now: Position) -> Iterator[Item]:
    yield item(say("ring.sheet.place"), named("place", now.place))
    yield item(say("ring.sheet.reached"), now.reached or None)
    if (board := now.board(facts)) is None:
        return
    tokens = resources.tokens(facts, now)
    for line in board.lines_in_order:
        steps = now.marker(line)
        ahead = [at for at in tokens.get(line, ()) if at > steps]
        yield item(
            named("symbol", line),
            say("ring.sheet.steps", count=steps) if steps else say("ring.sheet.at-start"),
            _space(now.progress(facts)) if line == board.main else None,
            say("ring.sheet.tokens-ahead", steps=ahead) if ahead else None,
        )
    if happened := board.events[: now.events]:
        yield item(say("ring.sheet.events"), say("ring.sheet.event", number=now.events), named("event", happened[-1]))
    else:
        yield item(say("ring.sheet.events"), say("ring.sheet.no-event"))


def _turn(facts: Facts, now: Position) -> Iterator[Item]:
    rules = rules_for(facts)
    yield item(say("ring.sheet.active"), hobbit_name(now.active))
    yield item(say("ring.sheet.now"), reworded(rules, now, flow.open_title(rules, now)[0]))
    yield item(say("ring.sheet.played"), *(named("card", card) for card in now.played))
    yield item(say("ring.sheet.rejected"), say("ring.sheet.rejected.yes") if now.rejected else None)
    yield item(say("ring.sheet.ring-used"), say("ring.sheet.ring-used.yes") if now.ring_used else None)
    unusual = [
        say("ring.sheet.option.on" if value else "ring.sheet.option.off", option=named("table-option", name))
        for name, value in now.options.model_dump(exclude_defaults=True, exclude={"sauron"}).items()
    ]
    yield item(say("ring.sheet.options"), *unusual)


def _hobbit(now: Position, name: HobbitName) -> Part:
    hobbit = now.hobbits[name]
    held = [amount(kind, hobbit.held(kind)) for kind in ("shield", *TOKENS) if hobbit.held(kind)]
    beaten = [named("foe", foe) for foe, victor in now.foes.defeated.items() if victor == name]
    out = say("ring.sheet.eliminated") if hobbit.eliminated else None
    items = filled(
        item(say("ring.sheet.corruption"), _space(hobbit.space), out),
        item(say("ring.sheet.holds"), say("ring.sheet.the-ring") if name == now.bearer else None, *held),
        item(say("ring.sheet.cards"), *_cards(now, name)),
        item(say("ring.sheet.trophies"), *beaten),
    )
    return Part("hobbit", hobbit_name(name), items, name, "ring/hobbit")


def _sauron(now: Position) -> Iterator[Item]:
    yield item(say("ring.sheet.corruption"), _space(now.sauron), say("ring.sheet.began", space=now.options.sauron))
    if now.has_box("sauron"):
        lord = now.dark_lord
        facing = say("ring.sheet.rider.returning" if lord.returning else "ring.sheet.rider.coming")
        yield item(say("ring.rider"), _space(lord.rider), facing)
        yield item(say("ring.sheet.hand"), lord.hand)
        yield item(say("ring.sheet.nazgul"), lord.nazgul)
        yield item(say("ring.sheet.nazgul-deck"), lord.nazgul_deck)
        yield item(say("ring.sheet.token-boards"), *(named("place", place) for place in lord.token_boards))


def _foes(now: Position) -> Iterator[Item]:
    yield item(say("ring.sheet.foe-line"), *(named("foe", foe) for foe in now.foes.line))
    if now.foes.gate_opened:
        yield item(say("ring.sheet.gate"), say("ring.sheet.gate.opened", foes=now.foes.returned))
