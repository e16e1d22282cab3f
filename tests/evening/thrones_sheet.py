"""A Thrones position, rebuilt from the words on its sheet."""

import re

from referee.core.patch import plain
from referee.games.thrones.model.position import Position
from referee.games.thrones.queries.cards import describe
from referee.text import render
from tests.evening.paper import ids, listed, number

AREAS, HOUSES, ORDERS, CARDS, ONE_TIME, TRACKS, WESTEROS = (
    ids(f"thrones.{kind}") for kind in ("area", "house", "order", "card", "one-time", "track", "westeros")
)
STEPS = ids("thrones.step") | {"Mustering": "muster"}  # the card's own step, of the same name, never stays open
UNITS = {"footm": "footman", "knigh": "knight", "siege": "siege_engine", "ship": "ship", "ships": "ship"}


def units_in(text):
    return {UNITS[name[:5]]: int(count) for count, name in re.findall(r"(\d+) (\w+)", text)}


def rebuilt(facts, boxes, parts):
    game = dict(parts["The game"])
    houses = [HOUSES[title] for title in parts if title in HOUSES]
    position = {
        "setup": {"players": houses, "variants": [ids("thrones.variant")[box] for box in boxes], "options": {}},
        "round": number(game["Round"][0]),
        "wildlings": number(game["Wildlings"][0]),
        "drawn": [WESTEROS[card] for card in game.get("This round's cards", ())],
        "deceived": next((HOUSES[house] for house in game.get("Bound by the Lion's Deceit", ())), None),
        "stack": [_task(values) for label, values in reversed(parts["The game"]) if label in ("Now", "Then")],
        **{field: {} for field in ("tracks", "borrowed", "houses", "areas", "orders", "one_time", "secrets")},
    }
    _options(position["setup"]["options"], game.get("Table options", ()))
    read_tracks(position, parts["Influence tracks"])
    for house in houses:
        read_house(position, house, parts[house.capitalize()])
    neutral = dict(parts.get("Neutral forces", ()))
    position["setup"]["options"]["closed_areas"] = [AREAS[area] for area in neutral.pop("Closed areas", ())]
    position["neutral"] = {AREAS[area]: number(force) for area, (force,) in neutral.items()}
    rows = parts.get("Open Westeros cards, the next first", ())
    position["queue"] = {deck.split()[1].lower(): [WESTEROS[card] for card in cards] for deck, cards in rows}
    position["battle"] = _battle(facts, parts["The battle"]) if "The battle" in parts else None
    return Position.model_validate(position)


def comparable(position):
    """Without the referee's report of the last battle, and without differences that the table cannot show."""
    houses = {
        house: state.but(
            placed=tuple(sorted(state.placed)),
            assumed={area: it for area, it in state.assumed.items() if position.orders.get(area) == it},
        )
        for house, state in position.houses.items()
    }
    setup = position.setup.but(variants=tuple(sorted(position.setup.variants)))
    queue = {deck: row for deck, row in position.queue.items() if row}
    return plain(position.but(verdict=None, houses=houses, setup=setup, queue=queue))


def read_tracks(position, lines):
    for label, values in lines:
        position["tracks"][TRACKS[label]] = [HOUSES[it.split()[1]] for it in values if it[0].isdigit()]
        for borrower in (it.split()[-1] for it in values if it.startswith("its token")):
            position["borrowed"][TRACKS[label]] = HOUSES[borrower]
        if "the blade has been used" in values:
            position["blade_used"] = True


def read_house(position, house, lines):
    own = dict(lines)
    state = position["houses"][house] = {
        "power": number(own.pop("Available power")[0]),
        "supply": number(own.pop("Supply")[0]),
        "discards": [CARDS[card] for card in own.pop("Discarded house cards", ())],
        "spent": [ONE_TIME[order] for order in own.pop("One-time orders used", ())],
        "placed": [ORDERS[order] for order in own.pop("Orders off the board", ())],
        "assumed": {},
    }
    for choice in own.pop("Face down in the referee", ()):
        kinds = {"Orders": {"orders": {}}, "Bid": {"bid": 0}, "House card": {"cards": []}}
        one_time = {"one_time": {}, "one_time_area": AREAS.get(choice.removeprefix("One-time order in "))}
        position["secrets"].setdefault(house, {}).update(kinds.get(choice, one_time))
    for label, things in own.items():
        area = AREAS[label]
        holding = position["areas"][area] = {"house": house}
        for thing in things:
            if thing in ORDERS:
                position["orders"][area] = ORDERS[thing]
                state["placed"].append(ORDERS[thing])
            elif thing == "order not known":
                position["orders"][area] = "unknown"
            elif thing == "star not stated":
                state["assumed"][area] = position["orders"][area]
            elif thing in ONE_TIME:
                position["one_time"][area] = ONE_TIME[thing]
            elif thing in ("power token", "fortification"):
                holding[thing.split()[-1]] = True
            else:
                holding["routed" if thing.endswith("routed") else "units"] = units_in(thing)


def _options(options, values):
    for value in values:
        label, _, answer = value.rpartition(": ")
        if answer in ("yes", "no"):
            options[ids("thrones.ui.option")[label].replace("absent", "absent_houses_stand")] = answer == "yes"
        else:
            options |= {"final_tie": "shared"} if value == "Shared win" else {"castles_to_win": number(value)}


def _task(values):
    task = {"step": STEPS[values[0]], "bids": {}, "collected": {}}
    for value in values[1:]:
        if value in TRACKS or value in AREAS:
            task |= {"track": TRACKS[value]} if value in TRACKS else {"area": AREAS[value]}
        elif value.startswith("Deck "):
            task["deck"] = value.split()[1].lower()
        elif value.startswith("still to come: "):
            task["houses"] = [HOUSES[house] for house in listed(value.partition(": ")[2])]
        elif value[-1].isdigit():
            task["bids" if " bid " in value else "collected"][HOUSES[value.split()[0]]] = number(value)
        else:
            task["house"] = next(HOUSES[word] for word in value.split() if word in HOUSES)
    return task


def _battle(facts, lines):
    said = dict(lines)
    origin, order = said["March from"]
    winner = said.get("Winner", ())
    abilities = {render(describe(it)): it for card in facts.cards.values() for it in card.abilities}
    roles = ("attacker", "defender")
    return {
        "area": AREAS[said["Fought over"][0]],
        "origin": AREAS[origin],
        "order": ORDERS[order],
        "units": units_in(said["Attacking units"][0]),
        "later": {AREAS[it[0]]: units_in(it[1]) for label, it in lines if label == "Attacks next"},
        **{role: _fighter(said[role.capitalize()]) for role in roles if role.capitalize() in said},
        "support": {AREAS[area]: role for role in roles for area in said.get(f"Support for the {role}", ())},
        "abilities": [
            {"role": it[0].lower(), "ability": abilities[it[1]]} for label, it in lines if label == "Ability to come"
        ],
        "winner": winner[0].lower() if winner else None,
        "marches_again": "may march again" in winner,
        "casualties": number(said.get("Casualties owed", "0")[0]),
    }


def _fighter(values):
    fighter = {"house": HOUSES[values[0]], "blade": "with the blade" in values}
    for value in values[1:]:
        if value in CARDS:
            fighter["card"] = CARDS[value]
        elif value.endswith("slain by a card"):
            fighter["slain"] = units_in(value)
        elif value.endswith(("power spent", "by hand")):
            fighter["spent" if value.endswith("spent") else "by_hand"] = number(value)
    return fighter
