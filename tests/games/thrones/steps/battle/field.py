"""A board at the marches step, and a short way to play on it.

An area is written "stark FFKk support": its house, its units (Footman, Knight, siege Engine, Ship; small letters are
routed; * is a power token and # a fortification), and its order. Houses have supply 6 and 5 power.
The Iron Throne track runs Baratheon, Lannister, Stark; Fiefdoms runs Greyjoy, Tyrell, (Martell,) Stark, Baratheon,
Lannister.
"""

from collections import Counter

from referee.core.ruling import Table, rule_on, tell
from referee.games.thrones.game import GAME
from referee.games.thrones.model.position import Holding, Task
from referee.games.thrones.model.setup import Setup
from referee.games.thrones.rules.hands import hand
from referee.games.thrones.steps.battle.field import tallies
from referee.text import render
from tests.random_play import assert_reads

LETTERS = {"F": "footman", "K": "knight", "E": "siege_engine", "S": "ship"}
FIVE = ("stark", "lannister", "baratheon", "greyjoy", "tyrell")


def units(letters):
    return dict(Counter(LETTERS[letter] for letter in letters if letter in LETTERS))


class Field:
    def __init__(self, *variants, step="marches", options=None, **areas):
        players = (*FIVE, "martell") if "martell" in variants else FIVE
        facts = GAME.components()
        position = GAME.start(facts, Setup(players=players, variants=variants, options=options or {}))
        # A March order that nobody uses keeps the round open. Greyjoy is late in turn order, and Pyke out of the way.
        areas = {"the_arbor": "greyjoy F march-minus"} | areas if step == "marches" else areas
        holdings, orders = {}, {}
        for name, text in areas.items():
            area, (house, letters, *order) = name.replace("_", "-"), text.split()
            marks = {"token": "*" in letters, "fortification": "#" in letters}
            holdings[area] = Holding(house=house, units=units(letters), routed=units(letters.swapcase()), **marks)
            orders |= {area: order[0]} if order else {}
        for house in players:
            placed = [token for area, token in orders.items() if holdings[area].house == house and token != "unknown"]
            position = position.with_house(house, supply=6, placed=tuple(placed))
        stack = (Task(step=step, house="stark" if step == "marches" else None),)
        neutral = {area: force for area, force in position.neutral.items() if area not in holdings}
        self.table = Table(GAME, facts, position.but(areas=holdings, orders=orders, neutral=neutral, stack=stack))
        self.story = ""

    @property
    def position(self):
        return self.table.position

    @property
    def facts(self):
        return self.table.facts

    @property
    def step(self):
        return self.position.task.step

    def set(self, house=None, **changes):
        position = self.position.with_house(house, **changes) if house else self.position.but(**changes)
        self.table = Table(GAME, self.facts, position, self.table.answers)
        return self

    def rule(self, do, **fields):
        entry = GAME.entry_adapter.validate_python({"do": do, **fields})
        ruling = rule_on(self.table, entry)
        assert_reads(*(finding.text for finding in ruling.findings))
        return entry, ruling

    def do(self, do, **fields):
        entry, ruling = self.rule(do, **fields)
        assert ruling.after and not ruling.questions, [render(finding.text) for finding in ruling.findings]
        story = tell(self.table, entry, ruling)
        self.table, self.story = ruling.after, render(story)
        self.remarks = {remark.rule.removeprefix("thrones."): render(remark.text) for remark in ruling.remarks}
        assert_reads(story, GAME.status(self.facts, self.position).question)
        return self

    def refused(self, do, **fields):
        """The rules that refuse an entry, without `thrones.`."""
        return {finding.rule.removeprefix("thrones.") for finding in self.rule(do, **fields)[1].refusals}

    def marching(self, origin, target, letters=None):
        """The fields of a march, made the turn of its house."""
        house, order = self.position.areas[origin].house, self.position.turn_order
        self.set(stack=(Task(step="marches", house=order[order.index(house) - 1]),))
        return {"from": origin, "to": {target: units(letters) if letters else self.position.areas[origin].units}}

    def march(self, origin, target, letters=None, **fields):
        return self.do("march", **self.marching(origin, target, letters), **fields)

    def cards(self, attacker, defender):
        return self.do("cards", attacker=attacker, defender=defender)

    def totals(self):
        both = tallies(self.facts, self.position)
        assert_reads(*(term.label for tally in both.values() for term in tally.terms))
        return both["attacker"].total, both["defender"].total

    @property
    def winner(self):
        return self.position.verdict.houses[self.position.verdict.winner]

    def hand(self, house):
        return hand(self.facts, self.position, house)

    def power(self, house):
        return self.position.houses[house].power

    def offered(self, field):
        return {getattr(entry, field, None) for entry in GAME.offers(self.facts, self.position)} - {None}

    def __getitem__(self, area):
        """An area in the same short form."""
        if (holding := self.position.areas.get(area)) is None:
            return ""
        fresh, lying = (
            "".join(k * part.get(kind, 0) for k, kind in LETTERS.items()) for part in (holding.units, holding.routed)
        )
        letters = fresh + lying.lower() + "*" * holding.token + "#" * holding.fortification
        return " ".join(filter(None, (holding.house, letters, self.position.orders.get(area))))
