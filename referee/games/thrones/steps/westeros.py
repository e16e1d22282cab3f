"""The Westeros phase: the cards that the table drew, and what each of them opens."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Annotated, Literal

from pydantic import Field

from referee.core.findings import Finding, question, refusal, reminder
from referee.core.patch import Patch
from referee.core.tally import Tally, term
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import DECKS, TRACKS, Deck, House, Westeros, area_name, name_of
from referee.games.thrones.model.limits import MOST_WILDLINGS, WILDLING_STEP
from referee.games.thrones.model.position import Position, Task
from referee.games.thrones.rules.board import barrels, board_of, controlled
from referee.games.thrones.rules.hooks import Move, Step, Variant, having
from referee.games.thrones.rules.remarks import beyond_the_pool, by_house, unconfirmed_icons
from referee.games.thrones.rules.stock import gain_power
from referee.games.thrones.rules.supply import level_of
from referee.text import Text, say

Icons = Annotated[int, Field(ge=0, le=len(DECKS), strict=True)]
Drawn = Sequence[tuple[Deck, Westeros]]


def foretold(facts: Facts, position: Position) -> Sequence[Westeros]:
    return [card for variant in having(facts, position.setup, Variant.foretold) for card in variant.foretold(position)]


def has_icon(facts: Facts, deck: Deck, card: Westeros) -> bool | None:
    """None if the table has yet to say."""
    printed = facts.decks[deck].get(card)
    return printed.wildling_icon if printed else None


def wildling_icon_fix(deck: Deck, card: Westeros, *, icon: bool) -> Patch:
    return {"decks": {deck: {card: {"wildling_icon": icon, "icon_evidence": "printed"}}}}


def check_deck(facts: Facts, deck: Deck, card: Westeros) -> Iterator[Finding]:
    """No deck was seen whole, so a stranger in one is only a question."""
    if card not in facts.decks[deck]:
        fix = {"decks": {deck: {card: {"evidence": "printed"}}}}
        yield question("thrones.westeros.decks", fix=fix, card=name_of("westeros", card), deck=name_of("deck", deck))


def _check_icons(facts: Facts, drawn: Drawn, icons: int | None) -> Iterator[Finding]:
    for deck, card in drawn:
        if icons is None and has_icon(facts, deck, card) is None:
            yield refusal("thrones.wildlings.track", "unread", card=name_of("westeros", card))


def _turn_up(facts: Facts, position: Position, drawn: Drawn, icons: int | None) -> Position:
    """The icons count before any card is resolved."""
    if icons is None:
        icons = sum(bool(has_icon(facts, deck, card)) for deck, card in drawn)
    wildlings = min(position.wildlings + WILDLING_STEP * icons, MOST_WILDLINGS)
    position = position.but(wildlings=wildlings, drawn=(*position.drawn, *(card for _, card in drawn)))
    return position.push(*(task for deck, card in drawn for task in tasks_for(deck, card)))


def _wildlings_moved(before: Position, after: Position) -> Iterator[Finding]:
    if after.wildlings > before.wildlings:
        yield reminder("thrones.wildlings.track", "moved", old=before.wildlings, new=after.wildlings)


def _held(facts: Facts, position: Position) -> list[str]:
    return [area for house in position.turn_order for area in controlled(facts, position, house)]


def tasks_for(deck: Deck, card: Westeros) -> list[Task]:
    """The other cards open no step: they do nothing, or bring a ban."""
    if card == "clash-of-kings":
        return [Task(step="auction", track=track) for track in TRACKS]
    if card == "winter-is-coming":
        return [Task(step="winter", deck=deck)]
    steps = {"supply": "supply", "mustering": "mustering", "game-of-thrones": "crowns", "wildling-attack": "wildlings"}
    return [Task(step=steps[card])] if card in steps else []


class DrawWesteros(Move):
    do: Literal["westeros"] = "westeros"
    cards: tuple[Westeros, ...] = Field(default=(), max_length=len(DECKS))
    icons: Icons | None = None  # how many wildling icons show, where the facts do not say or are wrong
    steps = ("westeros",)

    def drawn(self, facts: Facts, position: Position) -> Drawn:
        return list(zip(DECKS, self.cards or foretold(facts, position), strict=False))

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        drawn = self.drawn(facts, position)
        if len(drawn) != len(DECKS):
            yield refusal("thrones.westeros.phase", count=len(drawn))
        for deck, card in drawn if self.cards else ():  # a foretold card was asked about when it was turned up
            yield from check_deck(facts, deck, card)
        yield from _check_icons(facts, drawn, self.icons)

    def apply(self, facts: Facts, position: Position) -> Position:
        opened = position.then(Task(step="planning")) if self.in_step(position) else position
        return _turn_up(facts, opened, self.drawn(facts, position), self.icons)

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        return _wildlings_moved(before, after)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return say("thrones.story.westeros", cards=[name_of("westeros", card) for _, card in self.drawn(facts, before)])


class Redraw(Move):
    do: Literal["redraw"] = "redraw"
    card: Westeros
    icons: Icons | None = None
    steps = ("winter",)
    needs_step = True

    def drawn(self, facts: Facts, position: Position) -> Drawn:
        return [(position.task.deck or DECKS[0], self.card)]

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        drawn = self.drawn(facts, position)
        yield from check_deck(facts, *drawn[0])
        yield from _check_icons(facts, drawn, self.icons)

    def apply(self, facts: Facts, position: Position) -> Position:
        return _turn_up(facts, position.pop(), self.drawn(facts, position), self.icons)

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        return _wildlings_moved(before, after)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return say("thrones.story.redraw", card=name_of("westeros", self.card))


def _icon_choices(facts: Facts, drawn: Drawn) -> Sequence[int | None]:
    icons = [has_icon(facts, deck, card) for deck, card in drawn]
    return range(icons.count(True), len(icons) - icons.count(False) + 1) if None in icons else [None]


class WesterosPhase(Step):
    name = "westeros"

    def question(self, facts: Facts, position: Position) -> Text:
        return say("thrones.ask.westeros.foretold" if foretold(facts, position) else "thrones.ask.westeros")

    def offers(self, facts: Facts, position: Position) -> Iterator[Move]:
        for cards in [()] if foretold(facts, position) else product(*(facts.decks[deck] for deck in DECKS)):
            draw = DrawWesteros(cards=cards)
            for icons in _icon_choices(facts, draw.drawn(facts, position)):
                yield DrawWesteros(cards=cards, icons=icons)


class Winter(Step):
    name = "winter"
    keeps = ("deck",)

    def question(self, facts: Facts, position: Position) -> Text:
        return say("thrones.ask.winter", deck=name_of("deck", position.task.deck))

    def offers(self, facts: Facts, position: Position) -> Iterator[Move]:
        deck = position.task.deck or DECKS[0]
        for card in facts.decks[deck]:
            yield from (Redraw(card=card, icons=icons) for icons in _icon_choices(facts, [(deck, card)]))


class Supply(Step):
    name = "supply"

    def run(self, facts: Facts, position: Position) -> Position:
        for house in position.houses:
            position = position.with_house(house, supply=level_of(barrels(facts, position, house).total))
        return position.then(Task(step="reconcile", houses=position.turn_order))

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        levels = {house: after.houses[house].supply for house in after.turn_order}
        yield reminder("thrones.westeros.supply", "counted", levels=by_house(levels))
        yield from unconfirmed_icons(facts, after, "barrels", _held(facts, after), "thrones.supply.level")


def income(facts: Facts, position: Position, house: House) -> Tally:
    """What a Game of Thrones card gives the house."""
    areas = board_of(facts, position).areas
    crowned = [area for area in controlled(facts, position, house) if areas[area].crowns]
    terms = [term(areas[area].crowns, "thrones.westeros.game-of-thrones", area=area_name(area)) for area in crowned]
    for variant in having(facts, position.setup, Variant.income):
        terms += variant.income(facts, position, house)
    return Tally(terms=terms)


class Crowns(Step):
    name = "crowns"

    def run(self, facts: Facts, position: Position) -> Position:
        for house in position.houses:
            position = gain_power(position, house, income(facts, position, house).total)
        return position.pop()

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        due = {house: income(facts, before, house).total for house in before.turn_order}
        yield reminder("thrones.westeros.game-of-thrones", "counted", gains=by_house(due))
        yield from beyond_the_pool(before, due)
        yield from unconfirmed_icons(facts, after, "crowns", _held(facts, after), "thrones.westeros.game-of-thrones")
