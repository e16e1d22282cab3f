"""The card of a card, a foe or a tile."""

from collections.abc import Iterator

from referee.core.things import Figure, Profile
from referee.games.ring.model.ids import HOBBITS, hobbit_name, named
from referee.games.ring.model.position import Facts, Position
from referee.games.ring.model.wording import amount, card_text, describe
from referee.games.ring.queries.my_copy import blank_cards
from referee.games.ring.queries.things.common import RingSetting, has_box, linked, thing
from referee.games.ring.rules import bag
from referee.games.ring.rules.hands import holder, in_game
from referee.games.ring.steps.interruptions import GANDALF
from referee.games.ring.variants.friends_and_foes import foes
from referee.text import Text, say
from rulebook.ring.components import Card
from rulebook.schema import Evidence

KIND_RULES = {
    "hobbit": ("ring.cards.hobbit-deck", "ring.turn.play-cards"),
    "feature": ("ring.cards.feature",),
    "gandalf": ("ring.gandalf.call",),
    "ability": ("ring.powers.once",),
    "special": ("ring.cards.special",),
    "resource": ("ring.symbol.resource-card",),
    "nazgul": ("ring.sauron.nazgul-cards",),
}
# By kind, or for a yellow card by its place; and by box.
LISTED_IN = {
    ("gandalf", "base"): "ring.gandalf.cards",
    ("gandalf", "friends-and-foes"): "ring.gandalf.foes-cards",
    ("gandalf", "sauron"): "ring.gandalf.sauron-cards",
    ("ability", "friends-and-foes"): "ring.powers.abilities",
    ("ability", "sauron"): "ring.powers.fellowship-cards",
    ("rivendell", "base"): "ring.yellow-cards.rivendell",
    ("lothlorien", "base"): "ring.yellow-cards.lothlorien",
    ("bree", "friends-and-foes"): "ring.yellow-cards.friends-and-foes",
    ("isengard", "friends-and-foes"): "ring.yellow-cards.friends-and-foes",
}


def card_profile(setting: RingSetting, name: str) -> Profile:
    facts, now, card = setting.facts, setting.position, setting.facts.cards[name]
    in_play = in_game(now, card) if now else card.box == "base" and card.kind != "special"
    editable = name in blank_cards(facts)
    blank = editable and name not in facts.remembered
    evidence: Evidence = "printed" if name in facts.remembered else card.evidence
    return Profile(
        thing("card", name),
        named("card", name),
        say(f"ring.thing.card.{card.kind}"),
        rules=list(_card_rules(name, card)),
        evidence=None if blank else evidence,
        figures=list(_card_figures(card)),
        does=[] if blank else list(_card_effects(facts, name, card)),
        now=[whereabouts(facts, now, name)] if now and in_play and card.kind != "hobbit" else (),
        links=[
            (say("ring.thing.won-in"), linked("place", [card.place] if card.place else [])),
            (say("ring.thing.owner"), linked("hobbit", [card.owner] if card.owner else [])),
        ],
        in_play=in_play,
        blank=blank,
        editable=editable,
    )


def _card_rules(name: str, card: Card) -> Iterator[str]:
    if name == "gollum":
        yield "ring.cards.gollum"
    if listed := LISTED_IN.get((card.place if card.colour == "yellow" else card.kind, card.box)):
        yield listed
    if card.colour == "yellow":
        yield "ring.yellow-cards.play"
    if card.symbol == "wild":
        yield "ring.cards.wild"
    yield from KIND_RULES[card.kind]


def _card_figures(card: Card) -> Iterator[Figure]:
    if card.colour:
        yield Figure(say(f"ring.thing.colour.{card.colour}"))
    if card.symbol:
        yield Figure(say("ring.cost.symbols", count=card.count, symbol=named("symbol", card.symbol)), card.symbol)
    if card.kind == "gandalf":
        yield Figure(say("ring.thing.price", price=amount("shield", GANDALF.shields)), "shield")
    if card.box != "base":
        yield Figure(named("box", card.box))


def _card_effects(facts: Facts, name: str, card: Card) -> Iterator[Text]:
    if card.symbol == "wild":
        yield say("ring.thing.moves.any", count=card.count)
    elif card.symbol:
        yield say("ring.thing.moves", count=card.count, line=named("symbol", card.symbol))
    if card.symbol and card.effects:
        yield say("ring.thing.card.also", effect=describe(facts, card.effects))
    elif card.effects or card.worth:
        yield card_text(facts, name)


def whereabouts(facts: Facts, now: Position, name: str) -> Text:
    held_by, card = holder(facts, now, name), facts.cards[name]
    if held_by in HOBBITS:
        return say("ring.thing.card.held", hobbit=hobbit_name(held_by))
    if held_by == "someone":
        return say("ring.thing.card.unused" if card.kind in ("gandalf", "special") else "ring.thing.card.in-a-hand")
    return say("ring.thing.card.gone" if held_by else "ring.thing.card.not-won")


def foe_profile(setting: RingSetting, name: str) -> Profile:
    facts, now = setting.facts, setting.position
    in_play = has_box(now, "friends-and-foes")
    black = facts.foes[name].black
    return Profile(
        thing("foe", name),
        named("foe", name),
        say("ring.thing.foe"),
        rules=["ring.foes.defeat", "ring.foes.costs", *(["ring.foes.black-gate"] if black else [])],
        evidence="printed",
        figures=[Figure(say("ring.thing.foe.black"))] if black else (),
        does=[say("ring.thing.foe.cost", cost=foes.price(facts, name))],
        now=[foe_whereabouts(now, name)] if now and in_play else (),
        in_play=in_play,
    )


def foe_whereabouts(now: Position, name: str) -> Text:
    if name in now.foes.line:
        place = now.foes.line.index(name) + 1
        return say("ring.thing.foe.leftmost") if place == 1 else say("ring.thing.foe.in-line", place=place)
    if name in now.foes.defeated:
        return say("ring.thing.foe.defeated", hobbit=hobbit_name(now.foes.defeated[name]))
    return say("ring.thing.foe.in-deck")


def tile_profile(setting: RingSetting, name: str) -> Profile:
    facts, now, tile = setting.facts, setting.position, setting.facts.tiles[name]
    in_play = bag.belongs(facts, now, tile) if now else "base" in tile.copies
    known = [Figure(say("ring.thing.copies", count=n, box=named("box", box))) for box, n in tile.copies.items() if n]
    unknown = [
        say("ring.thing.copies.unknown", box=named("box", it)) for it in tile.perhaps_in if it not in tile.copies
    ]
    does = say("ring.thing.moves", count=1, line=named("symbol", tile.activity)) if tile.activity else None
    return Profile(
        thing("tile", name),
        named("tile", name),
        say("ring.thing.tile"),
        rules=["ring.turn.activity-tile" if tile.activity else f"ring.symbol.{tile.glyph}", "ring.turn.tile-mix"],
        evidence="printed",
        figures=[*known, *map(Figure, unknown)],
        does=[does or describe(facts, tile.effects)],
        now=[tiles_left(facts, now, name)] if now and in_play else (),
        in_play=in_play,
    )


def tiles_left(facts: Facts, now: Position, name: str) -> Text:
    left, drawn = bag.left(facts, now, name), now.tiles.get(name, 0)
    if left is None:
        return say("ring.thing.tile.drawn", drawn=drawn)
    return say("ring.thing.tile.left", drawn=drawn, left=left)
