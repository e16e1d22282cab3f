"""The card of a house card or a Westeros card."""

from collections.abc import Iterator

from referee.core.things import Figure, Profile
from referee.games.thrones.model.facts import Facts
from referee.games.thrones.model.ids import Westeros, area_name, house_name, name_of
from referee.games.thrones.model.position import Position
from referee.games.thrones.queries.cards import is_bought
from referee.games.thrones.queries.things.common import ThronesSetting, plays, thing
from referee.games.thrones.queries.westeros import cards_in_force, next_westeros_round
from referee.games.thrones.rules.battle_arithmetic.abilities import describe
from referee.games.thrones.rules.hands import card_name, card_set
from referee.text import Text, say
from rulebook.schema import CONFIRMED
from rulebook.thrones.cards import HouseCard, house_cards

OWN_RULES = {
    "robb-stark": "thrones.house-cards.unit-bonus",
    "vargo-hoat": "thrones.house-cards.unit-bonus",
    "victarion-greyjoy": "thrones.house-cards.unit-bonus",
    "catelyn-stark": "thrones.house-cards.catelyn",
    "maester-luwin": "thrones.house-cards.luwin",
    "ser-jaime-lannister": "thrones.house-cards.jaime",
    "cersei-lannister": "thrones.house-cards.cersei",
    "renly-baratheon": "thrones.house-cards.renly",
    "melisandre": "thrones.house-cards.melisandre",
    "salladhor-saan": "thrones.house-cards.salladhor",
    "asha-greyjoy": "thrones.house-cards.asha",
    "balon-greyjoy": "thrones.house-cards.balon",
    "ser-loras-tyrell": "thrones.house-cards.loras",
    "brienne-of-tarth": "thrones.house-cards.brienne",
    "queen-of-thorns": "thrones.house-cards.queen-of-thorns",
    "obara-sand": "thrones.house-cards.obara",
    "ellaria-sand": "thrones.house-cards.ellaria",
    "doran-martell": "thrones.house-cards.doran",
    "arianne-martell": "thrones.house-cards.arianne",
    "tywin-lannister-new": "thrones.house-cards.tywin",
    "melisandre-new": "thrones.house-cards.new-abilities",
}


def is_dealt(facts: Facts, position: Position | None, card: str) -> bool:
    printed = facts.cards[card]
    return plays(position, printed.house) and printed.set == (card_set(facts, position) if position else "base")


def house_card_profile(setting: ThronesSetting, card: str) -> Profile:
    facts, position, printed = setting.facts, setting.position, setting.facts.cards[card]
    in_play, ours = is_dealt(facts, position, card), house_cards().get(card)
    return Profile(
        thing("card", card),
        card_name(facts, card),
        say(f"thrones.thing.card.{printed.set}", house=house_name(printed.house)),
        rules=list(_rules(card, printed)),
        evidence=printed.evidence,
        figures=list(_figures(printed)),
        does=list(_abilities(card_name(facts, card), printed)),
        now=[_whereabouts(position, card, printed)] if position and in_play else (),
        in_play=in_play,
        blank=not printed.known,
        editable=not (ours and ours.known and ours.confirmed),
    )


def _rules(card: str, printed: HouseCard) -> Iterator[str]:
    if card in OWN_RULES:
        yield OWN_RULES[card]
    if printed.set == "new":
        yield "thrones.house-cards.new-set"
    elif not printed.abilities:
        yield "thrones.house-cards.plain"
    if printed.swords or printed.fortifications:
        yield "thrones.casualties.swords"
    yield "thrones.house-cards.timing" if printed.abilities else "thrones.house-cards.play"


def _figures(card: HouseCard) -> Iterator[Figure]:
    if card.known and not is_bought(card):
        yield Figure(say("thrones.cards.strength-of", strength=card.strength), confirmed=card.confirmed)
    if card.swords:
        yield Figure(say("thrones.cards.swords", count=card.swords), "sword", card.confirmed)
    if card.fortifications:
        icons = say("thrones.cards.fortifications", count=card.fortifications)
        yield Figure(icons, "fortification-icon", card.confirmed)


def _abilities(name: Text, card: HouseCard) -> Iterator[Text]:
    yield from map(describe, card.abilities)
    if card.known and not card.abilities:
        yield say("thrones.thing.no-ability")
    if card.hearsay and not card.known:
        abilities = [describe(ability) for ability in card.hearsay.abilities]
        yield say("thrones.outlook.hearsay", card=name, strength=card.hearsay.strength, abilities=abilities)


def _whereabouts(position: Position, card: str, printed: HouseCard) -> Text:
    battle = position.battle
    if battle and any(fighter.card == card for fighter in battle.fighters.values()):
        return say("thrones.thing.in-battle", area=area_name(battle.area))
    spent = any(card in house.discards for house in position.houses.values())
    return say("thrones.thing.discarded" if spent else "thrones.thing.in-hand", house=house_name(printed.house))


def westeros_profile(setting: ThronesSetting, card: Westeros) -> Profile:
    copies = {deck: cards[card] for deck, cards in setting.facts.decks.items() if card in cards}
    icons = {True: "icon", False: "no-icon", None: "icon-unknown"}
    figures = [
        Figure(
            say(f"thrones.thing.deck.{icons[copy.wildling_icon]}", deck=name_of("deck", deck)),
            "wildling" if copy.wildling_icon else "",
            copy.evidence in CONFIRMED and copy.icon_evidence in CONFIRMED,
        )
        for deck, copy in copies.items()
    ]
    return Profile(
        thing("westeros", card),
        name_of("westeros", card),
        say("thrones.thing.westeros"),
        rules=[f"thrones.westeros.{card}", "thrones.westeros.phase"],
        evidence=None,
        figures=figures,
        explained_by=f"thrones.westeros.{card}",
        now=list(_coming(setting.position, card)) if setting.position else (),
    )


def _coming(position: Position, card: Westeros) -> Iterator[Text]:
    if card in cards_in_force(position):
        yield say("thrones.thing.in-force")
    else:
        yield say("thrones.thing.drawn" if card in position.drawn else "thrones.thing.not-drawn")
    for deck, row in position.queue.items():
        if card in row:
            due = next_westeros_round(position) + row.index(card)
            yield say("thrones.thing.queued", deck=name_of("deck", deck), round=due)
