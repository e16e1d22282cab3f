"""Each side plays a house card: openly on the tablet, or in secret with a reveal."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from referee.core.findings import Finding, impossible, refusal, reminder
from referee.games.thrones.model.battle import Pending
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.forces import ROLES, Role
from referee.games.thrones.model.ids import CardId, House, area_name, house_name
from referee.games.thrones.model.position import Position, battle_of, picked
from referee.games.thrones.rules.battle_arithmetic.abilities import due, in_order
from referee.games.thrones.rules.hands import card_name, cards_offered, check_in_hand, hand, refresh
from referee.games.thrones.rules.hooks import Step
from referee.games.thrones.rules.orders import Naming
from referee.games.thrones.steps.battle.decision import check_blade, wield_blade
from referee.games.thrones.steps.battle.field import BattleMove, forces_of, go_on, with_fighter
from referee.games.thrones.steps.battle.wording import cards_played, with_result
from referee.text import Text, say

MOST_CARDS = 7
Place = Annotated[int, Field(ge=1, le=MOST_CARDS, strict=True)]


class PickCard(BattleMove):
    """A house's secret choice: one card, or with the three-card draw three, in the order that it holds them."""

    do: Literal["pick-card"] = "pick-card"
    steps: ClassVar[tuple[str, ...]] = ("battle-cards",)
    house: House
    cards: tuple[CardId, ...] = Field(min_length=1, max_length=MOST_CARDS)

    def houses_named(self) -> Iterable[House]:
        return (self.house,)

    def secret_of(self) -> House:
        return self.house

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        if battle_of(position).role_of(self.house) is None:
            yield impossible("thrones.house-cards.play", "not-fighting", house=house_name(self.house))
        wanted = cards_offered(facts, position)
        if len(set(self.cards)) != wanted or len(self.cards) != wanted:
            yield refusal("thrones.random-cards.draw" if wanted > 1 else "thrones.house-cards.play", "number")
        for card in self.cards:
            yield from check_in_hand(facts, position, self.house, card)

    def apply(self, facts: Facts, position: Position) -> Position:
        return position.with_secret(self.house, cards=self.cards)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return say("story.thrones.pick-card", house=house_name(self.house), count=cards_offered(facts, before))


class ShowCards(Naming, BattleMove):
    """The reveal. A side that is left out plays its secret choice, or the only card in its hand."""

    do: Literal["cards"] = "cards"
    steps: ClassVar[tuple[str, ...]] = ("battle-cards",)
    attacker: CardId | None = None
    defender: CardId | None = None
    draw: dict[Role, Place] = Field(default_factory=dict)  # which of a side's secret cards is drawn, counting from 1
    blade: bool = False  # its holder spends it, whether or not it changes the result

    def card(self, facts: Facts, position: Position, role: Role) -> str | None:
        if named := self.attacker if role == "attacker" else self.defender:
            return named
        house = battle_of(position).house(role)
        cards = picked(position, house) or (held if len(held := hand(facts, position, house)) == 1 else ())
        place = 1 if len(cards) == 1 else self.draw.get(role, 0)
        return cards[place - 1] if 0 < place <= len(cards) else None

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        for role, named in zip(ROLES, (self.attacker, self.defender), strict=True):
            house = battle_of(position).house(role)
            if named:
                yield from check_in_hand(facts, position, house, named)
            elif self.card(facts, position, role):
                continue  # a secret choice was judged when it was made
            elif offered := picked(position, house):
                yield impossible("thrones.random-cards.draw", "which", house=house_name(house), count=len(offered))
            elif hand(facts, position, house):
                yield refusal("thrones.house-cards.play", "missing", house=house_name(house))
        if self.blade:
            yield from check_blade(position)

    def apply(self, facts: Facts, position: Position) -> Position:
        position = showing(facts, position, self).but(secrets={})
        return go_on(wield_blade(position) if self.blade else position, "battle-reveal")

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        lines = list(cards_played(facts, showing(facts, before, self)))
        if self.blade:
            terms = [term for tally in after.verdict.tallies.values() for term in tally.terms] if after.verdict else []
            counted = any(term.rule == "thrones.blade.use" for term in terms)  # a card may yet bar it, or take it
            key = "story.thrones.blade.used" if counted else "story.thrones.blade.announced"
            lines.append(say(key, house=house_name(before.holder("fiefdoms"))))
        return with_result(facts, before, after, *lines)


class CardsStep(Step):
    name = "battle-cards"

    def run(self, facts: Facts, position: Position) -> Position | None:
        houses = [battle_of(position).house(role) for role in ROLES]
        for house in houses:
            # Only a correction leaves a hand too small.
            if (refreshed := refresh(facts, position, house)) is not position:
                return refreshed
        forced = all(len(hand(facts, position, house)) <= 1 for house in houses)
        return ShowCards().apply(facts, position) if forced else None

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        if after.task.step != self.name:
            cards = [card_name(facts, one.card) for one in battle_of(after).fighters.values() if one.card]
            yield reminder("thrones.house-cards.play", "last-cards", cards=cards)

    def question(self, facts: Facts, position: Position) -> Text:
        battle = battle_of(position)
        names = {role: house_name(battle.house(role)) for role in ROLES}
        if cards_offered(facts, position) > 1:
            return say("question.thrones.battle.drawn-cards", area=area_name(battle.area), **names)
        return say("question.thrones.battle.cards", area=area_name(battle.area), **names)

    def awaited(self, facts: Facts, position: Position) -> Iterable[House]:
        houses = [battle_of(position).house(role) for role in ROLES]
        return [house for house in houses if picked(position, house) is None and len(hand(facts, position, house)) > 1]

    def offers(self, facts: Facts, position: Position) -> Iterator[ShowCards | PickCard]:
        battle = battle_of(position)
        waiting = list(self.awaited(facts, position))
        hands = {role: hand(facts, position, battle.house(role)) for role in ROLES}
        if not waiting:
            places = range(1, cards_offered(facts, position) + 1)
            yield from (ShowCards(draw={"attacker": place, "defender": place}) for place in places)
        # Every card of each hand, without every pair of them.
        for turn in range(max(map(len, hands.values()))):
            yield ShowCards.model_validate({role: cards[turn % len(cards)] for role, cards in hands.items() if cards})
        for house in waiting:
            choices = list(combinations(hand(facts, position, house), cards_offered(facts, position)))
            yield from (PickCard(house=house, cards=cards) for cards in choices[:: len(choices) // MOST_CARDS or 1])


class ReadCards(BattleMove):
    """The table reads a card that the referee does not know yet. Its values come in `facts`: see `card_patch`."""

    do: Literal["read-cards"] = "read-cards"
    steps: ClassVar[tuple[str, ...]] = ("battle-reveal",)

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        if not self.facts:
            cards = [card_name(facts, card) for card in unread(facts, position)]
            yield impossible("thrones.house-cards.new-set", "unread", cards=cards)

    def apply(self, facts: Facts, position: Position) -> Position:
        return position

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        return with_result(facts, before, after, say("story.thrones.read-cards"))


class RevealStep(Step):
    """Waits for the values of a card that is shown for the first time, then lines up the abilities."""

    name = "battle-reveal"

    def run(self, facts: Facts, position: Position) -> Position | None:
        if unread(facts, position):
            return None
        forces = forces_of(facts, position)
        queue = [Pending(role=role, ability=one) for role in in_order(forces) for one in due(forces, role, "reveal")]
        return go_on(position, "battle-ability", abilities=tuple(queue))

    def question(self, facts: Facts, position: Position) -> Text:
        cards = [card_name(facts, card) for card in unread(facts, position)]
        return say("question.thrones.battle.read-cards", cards=cards, count=len(cards))

    def awaited(self, facts: Facts, position: Position) -> Iterable[House]:
        cards = unread(facts, position)
        return [fighter.house for fighter in battle_of(position).fighters.values() if fighter.card in cards]

    def offers(self, facts: Facts, position: Position) -> Iterator[ReadCards]:
        """A few of the answers that a table might give."""
        for strength in range(6):
            yield ReadCards(facts={"cards": {card: {"strength": strength} for card in unread(facts, position)}})


def showing(facts: Facts, position: Position, cards: ShowCards) -> Position:
    """The battle with these cards on the table, and not moved on."""
    for role in ROLES:
        position = with_fighter(position, role, card=cards.card(facts, position, role))
    return position


def unread(facts: Facts, position: Position) -> list[str]:
    cards = [fighter.card for fighter in battle_of(position).fighters.values()]
    return [card for card in cards if card and not facts.cards[card].known]
