"""House cards and one-time orders: what is printed on one, and which are spent."""

from collections.abc import Sequence

from referee.core.guide import Question, Reply, counted, plainly
from referee.games.thrones.model.ids import house_name, name_of
from referee.games.thrones.queries.cards import is_bought
from referee.games.thrones.queries.questions.common import HOW_MANY, YES_OR_NO, Questions, ThronesAsked, number
from referee.games.thrones.rules.hands import card_name, hand
from referee.games.thrones.variants.one_time_orders.placing import owned, unspent
from referee.text import Text, say

DISCARD = "thrones.house-cards.discard"
ICONS = {"sword": "swords", "fortification": "fortifications"}


def _printed(asked: ThronesAsked) -> Reply | None:
    card, icon = asked.facts.cards[asked.the("card")], asked.cue_among(list(ICONS))
    if card.strength is None or (is_bought(card) and not icon) or (asked.says(*ICONS) and asked.says("strength")):
        return None
    name, doubt = (
        card_name(asked.facts, asked.the("card")),
        [] if card.confirmed else [say("thrones.answer.unconfirmed")],
    )
    if icon is None:
        lines = [plainly(say("thrones.cards.strength-of", strength=card.strength)), *doubt]
        question = say("thrones.question.strength", card=name)
        return None if asked.says(*ICONS) else Reply(question, lines, ["thrones.combat.strength"], value=card.strength)
    if any(ability.does == f"add-{ICONS[icon]}" for ability in card.abilities):
        return None  # it depends on the battle
    count: int = getattr(card, ICONS[icon])
    lines = [plainly(say(f"thrones.cards.{ICONS[icon]}", count=count)), *doubt]
    return number(asked, say(f"thrones.question.{ICONS[icon]}", card=name), count, lines, "thrones.casualties.swords")


def _whose(asked: ThronesAsked) -> Reply:
    card = asked.the("card")
    house, question = asked.facts.cards[card].house, say("thrones.question.whose", card=card_name(asked.facts, card))
    return Reply(question, [plainly(house_name(house))], ["thrones.house-cards.play"], value=house)


def _is_spent(asked: ThronesAsked) -> Reply | None:
    facts, position, card = asked.facts, asked.position, asked.the("card")
    house = next(house for house in position.houses if house == facts.cards[card].house)
    fighting = position.battle and any(side.card == card for side in position.battle.fighters.values())
    if asked.the("house") not in (None, house) or fighting:
        return None
    held, names = card in hand(facts, position, house), {"card": card_name(facts, card), "house": house_name(house)}
    line = say("thrones.thing.in-hand" if held else "thrones.thing.discarded", house=house_name(house))
    if asked.says("spent", "past") and not asked.says("can"):
        return Reply(say("thrones.question.spent", **names), [line], [DISCARD], not held)
    return Reply(say("thrones.question.in-hand", **names), [line], [DISCARD], held)


def _pile(asked: ThronesAsked) -> Reply:
    house, spent = asked.the("house"), asked.says("spent", "past") and not asked.says("not")
    cards = asked.position.houses[house].discards if spent else hand(asked.facts, asked.position, house)
    question = say("thrones.question.discards" if spent else "thrones.question.hand", house=house_name(house))
    return _listed(asked, question, cards, [card_name(asked.facts, card) for card in cards], DISCARD)


def _one_time_orders(asked: ThronesAsked) -> Reply | None:
    house, position = asked.the("house"), asked.position
    if "one-time-orders" not in position.setup.variants:
        return None
    left = [order for order, count in unspent(asked.facts, position, house).items() for _ in range(count)]
    orders = position.houses[house].spent if asked.says("spent") else left
    key = "thrones.question.one-time.spent" if asked.says("spent") else "thrones.question.one-time.left"
    names = [name_of("one-time", order) for order in orders]
    return _listed(asked, say(key, house=house_name(house)), orders, names, "thrones.one-time.set")


def _listed(asked: ThronesAsked, question: Text, ids: Sequence[str], names: Sequence[Text], rule: str) -> Reply:
    if asked.says("many"):
        return Reply(question, [counted(*names)], [rule], value=len(ids))
    return Reply(question, [plainly(*names)], [rule], value=list(ids))


def _one_time_spent(asked: ThronesAsked) -> Reply | None:
    order = asked.the("one-time")
    house = asked.the("house") or asked.facts.one_time_orders[order].house
    if house is None or not (copies := owned(asked.facts, house, order)) or order in asked.position.one_time.values():
        return None
    left = unspent(asked.facts, asked.position, house).get(order, 0)
    names = {"card": name_of("one-time", order), "house": house_name(house)}
    lines, rules = [say("thrones.answer.one-time-left", left=left, copies=copies)], ["thrones.one-time.set"]
    if asked.says("spent"):
        return Reply(say("thrones.question.spent", **names), lines, rules, left < copies)
    return Reply(say("thrones.question.unspent", **names), lines, rules, left > 0)


def _deck(asked: ThronesAsked) -> Reply:
    card = asked.the("westeros")
    decks = [deck for deck, cards in asked.facts.decks.items() if card in cards]
    question = say("thrones.question.deck", card=name_of("westeros", card))
    line = plainly(*(say("thrones.ui.westeros.deck", deck=name_of("deck", deck)) for deck in decks))
    return Reply(question, [line], ["thrones.westeros.decks"], value=decks[0] if len(decks) == 1 else decks)


QUESTIONS: Questions = (
    Question(_printed, "@card strength|sword|fortification -against -with", "many what symbol card get token"),
    Question(_printed, "@card many -exist -have", "what"),
    Question(_printed, "@card attack many -against -with -get", "card"),
    Question(_whose, "@card house what|who", "hold card"),
    Question(_is_spent, "@card @house? spent", "why past passive card deck", "position"),
    Question(_is_spent, "@card @house? use past", "card", "position"),
    Question(_is_spent, "@card @house? left", "why can use hold card passive", "position"),
    Question(_is_spent, "@card @house? can use|spent", "why card passive", "position"),
    Question(_is_spent, "@card @house have|hold", "why card", "position"),
    Question(_one_time_spent, "@one-time @house? spent", "why past passive one-time order", "game"),
    Question(_one_time_spent, "@one-time @house? left", YES_OR_NO + "one-time order", "game"),
    Question(_one_time_orders, "@house one-time spent", "many what past order", "game"),
    Question(_one_time_orders, "@house one-time", HOW_MANY + "order", "game"),
    Question(_pile, "@house spent not what|many", "card house left", "position"),
    Question(_pile, "@house spent", "many what who card house past passive", "position"),
    Question(_pile, "@house use past what|many", "card house", "position"),
    Question(_pile, "@house card", HOW_MANY + "house hold can use", "position"),
    Question(_pile, "@house left", "what who hold can use", "position"),
    Question(_deck, "@westeros deck what", "card"),
)
