"""The abilities of the cards shown, one at a time: first those of the reveal, later those of the result."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Literal

from referee.core.findings import Finding, refusal, reminder
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import House, area_name, house_name, name_of
from referee.games.thrones.model.orders import is_unknown
from referee.games.thrones.model.position import Position, battle_of
from referee.games.thrones.model.units import counted
from referee.games.thrones.rules.battle_arithmetic.abilities import NEW_ABILITIES, describe, rule_of
from referee.games.thrones.rules.hands import card_name
from referee.games.thrones.rules.hooks import Step
from referee.games.thrones.rules.orders import Naming
from referee.games.thrones.steps.battle.effects import PLAIN, Act, Choice
from referee.games.thrones.steps.battle.field import BattleMove, go_on, with_battle
from referee.games.thrones.steps.battle.wording import with_result
from referee.text import Text, say
from rulebook.thrones.cards import HouseCard


class UseAbility(Choice, Naming, BattleMove):
    do: Literal["use-ability"] = "use-ability"
    steps: ClassVar[tuple[str, ...]] = ("battle-ability",)

    def choice(self, act: Act) -> Choice:
        """Where none is given and the card leaves only one, that one is meant."""
        given = Choice(**{field: getattr(self, field) for field in Choice.model_fields})
        return choices[0] if given == PLAIN and len(choices := act.choices()) == 1 else given

    def areas_named(self) -> Iterable[str]:
        return (self.area,) if self.area else ()

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        act = next_ability(facts, position)
        choice, choices = self.choice(act), act.choices()
        if act.ability.does == "by-hand" or choice in choices:
            return
        if choice == PLAIN and choices:
            ways = [choice_in_words(act, one) for one in choices]
            yield refusal("thrones.house-cards.timing", "which", **_names(act), choices=ways).but(rule=_rule(act))
        else:
            yield _against_the_card(act, "not-allowed", choice=choice_in_words(act, choice))

    def apply(self, facts: Facts, position: Position) -> Position:
        act = next_ability(facts, position)
        return resolve(act, self.choice(act))

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        act = next_ability(facts, before)
        line = say("story.thrones.use-ability", **_names(act), choice=choice_in_words(act, self.choice(act)))
        return with_result(facts, before, after, line)


class SkipAbility(BattleMove):
    do: Literal["skip-ability"] = "skip-ability"
    steps: ClassVar[tuple[str, ...]] = ("battle-ability",)

    def judge(self, facts: Facts, position: Position) -> Iterator[Finding]:
        act = next_ability(facts, position)
        if not may_skip(act):
            yield _against_the_card(act, "compulsory")

    def apply(self, facts: Facts, position: Position) -> Position:
        return _done(position)

    def tell(self, facts: Facts, before: Position, after: Position) -> Text:
        line = say("story.thrones.skip-ability", **_names(next_ability(facts, before)))
        return with_result(facts, before, after, line)


class AbilityStep(Step):
    name = "battle-ability"

    def run(self, facts: Facts, position: Position) -> Position | None:
        battle = battle_of(position)
        if not battle.abilities:
            return go_on(position, "battle-casualties" if battle.winner else "battle-blade")
        act = next_ability(facts, position)
        choices = act.choices()
        if not choices:
            return _done(position)
        return resolve(act, choices[0]) if len(choices) == 1 and not may_skip(act) else None

    def explain(self, facts: Facts, before: Position, after: Position) -> Iterator[Finding]:
        if battle_of(before).abilities and (act := next_ability(facts, before)).choices():
            remark = reminder("thrones.house-cards.timing", "acts", **_names(act), ability=describe(act.ability))
            yield remark.but(rule=_rule(act))

    def has_matter(self, position: Position) -> bool:
        return bool(battle_of(position).abilities)

    def question(self, facts: Facts, position: Position) -> Text:
        act = next_ability(facts, position)
        return say("question.thrones.battle.ability", **_names(act), ability=describe(act.ability))

    def awaited(self, facts: Facts, position: Position) -> Iterable[House]:
        return (next_ability(facts, position).house,)

    def offers(self, facts: Facts, position: Position) -> Iterator[UseAbility | SkipAbility]:
        yield from (UseAbility(**dict(choice)) for choice in next_ability(facts, position).choices())
        yield SkipAbility()


def next_ability(facts: Facts, position: Position) -> Act:
    pending = battle_of(position).abilities[0]
    return Act(facts, position, pending.role, pending.ability)


def resolve(act: Act, choice: Choice | None) -> Position:
    """None leaves the ability unused."""
    return _done(act.position if choice is None else act.carry_out(choice))


def may_skip(act: Act) -> bool:
    """An unknown order may turn out to be none, so it forces nothing."""
    if act.ability.optional or act.ability.does == "by-hand":
        return True
    return all(one.area and not one.one_time and is_unknown(act.position, one.area) for one in act.choices())


def choice_in_words(act: Act, choice: Choice) -> Text:
    """Such as "remove the order in Karhold": for a button, the log and a refusal."""
    does, nothing = act.ability.does, say("thrones.choice.nothing")
    match does:
        case "destroy-unit":
            return say("thrones.choice.destroy-unit", units=counted(choice.unit, 1)) if choice.unit else nothing
        case "recover-card" | "discard-card":
            return say(f"thrones.choice.{does}", card=card_name(act.facts, choice.card)) if choice.card else nothing
        case "remove-order":
            key = "thrones.choice.remove-one-time" if choice.one_time else "thrones.choice.remove-order"
            return say(key, area=area_name(choice.area)) if choice.area else nothing
        case "take-token":
            return name_of("choice.take-token", choice.track) if choice.track else nothing
        case "spend-power":
            return say("thrones.choice.spend-power", count=choice.power)
        case "by-hand":
            return say("thrones.choice.by-hand", count=choice.strength)
        case "upgrade-footman":
            return say("thrones.choice.upgrade-footman")
    return say("thrones.choice.use")


def _names(act: Act) -> dict[str, Text]:
    card = battle_of(act.position).fighters[act.role].card
    return {"house": house_name(act.house), "card": card_name(act.facts, card or "")}


def _card(act: Act) -> HouseCard | None:
    return act.facts.cards.get(battle_of(act.position).fighters[act.role].card or "")


def _rule(act: Act) -> str:
    return rule_of(card, act.ability) if (card := _card(act)) else NEW_ABILITIES


def _against_the_card(act: Act, why: str, **values: Text) -> Finding:
    finding = refusal("thrones.house-cards.timing", why, **_names(act), ability=describe(act.ability), **values)
    if (card := _card(act)) and not card.confirmed and card.set == "base":
        # Our text of this card is not confirmed, so the table's own card may well allow it.
        return finding.but(rule=_rule(act), level="question")
    return finding.but(rule=_rule(act))


def _done(position: Position) -> Position:
    return with_battle(position, abilities=battle_of(position).abilities[1:])
