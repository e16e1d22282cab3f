"""A position at any step, in the short form of `battle.field`: `winterfell="stark FK march"`.

With no areas it is the start position. Otherwise houses have supply 6, and only the areas given are held. Five houses
take turns as Baratheon, Lannister, Stark, Tyrell, Greyjoy; at court Lannister and Stark have 3 stars, Baratheon 2,
Greyjoy 1 and Tyrell none.
"""

from referee.core.ruling import Table, rule_on
from referee.games.thrones.engine.jumps import jump
from referee.games.thrones.game import GAME
from referee.games.thrones.model.position import Task
from referee.text import render
from tests.games.thrones.setups import setup_with
from tests.games.thrones.steps.battle.field import Field
from tests.random_play import assert_reads, open_table

# A March order that nobody uses, out of the way and late in turn order, keeps the round from ending.
KEEPER = {"the_arbor": "greyjoy F march-minus"}


class Scene(Field):
    def __init__(self, *variants, step=None, players=5, options=None, **areas):
        if areas:
            keeper = KEEPER if step in ("raids", "marches") else {}
            super().__init__(*variants, step="planning", options=options, **keeper | areas)
            self.set(stack=(Task(step=step or "planning"),))
        else:
            self.table = open_table(GAME, setup_with(*variants, players=players, **options or {}))
            if step:
                self.jump(step)
        self.checklist = []

    def jump(self, step, *cards):
        self.table = Table(GAME, self.facts, GAME.settle(self.facts, jump(self.facts, self.position, step, cards)))
        return self

    def do(self, do, **fields):
        before = self.position
        super().do(do, **fields)
        lines = GAME.checklist(self.facts, before, self.position)
        assert_reads(*lines, *GAME.checklist(self.facts, self.position, before))
        self.checklist = [render(line) for line in lines]
        return self

    def overrule(self, do, **fields):
        rules = [finding.rule for finding in self.rule(do, **fields)[1].findings]
        assert rules
        return self.do(do, overrule=rules, **fields)

    def draw(self, first="last-days-of-summer", second="last-days-of-summer", third="last-days-of-summer", **fields):
        return self.do("westeros", cards=[first, second, third], **{"icons": 0} | fields)

    def said(self, do, **fields):
        return [render(finding.text) for finding in self._judged(do, **fields)]

    def _judged(self, do, **fields):
        ruling = self.rule(do, **fields)[1]
        return [finding for finding in ruling.findings if finding not in ruling.remarks]

    def question(self, do, **fields):
        """The one question that an entry raises. It must not be refused."""
        ruling = self.rule(do, **fields)[1]
        assert ruling.after
        (question,) = ruling.questions
        return question

    def reminded(self, do, **fields):
        return [render(f.text) for f in self._judged(do, **fields) if f.level == "reminder"]

    def doubts(self):
        """The rules that the audit finds broken."""
        return {f.rule.removeprefix("thrones.") for f in GAME.audit(self.facts, self.position)}

    def impossible(self, do, **fields):
        return {f.rule.removeprefix("thrones.") for f in self.rule(do, **fields)[1].refusals if f.final}

    def correct(self, **patch):
        ruling = rule_on(self.table, GAME.entry_adapter.validate_python({"do": "correct", "position": patch}))
        assert_reads(*(finding.text for finding in ruling.findings))
        self.table = ruling.after or self.table
        return ruling

    def supply(self, house):
        return self.position.houses[house].supply

    @property
    def status(self):
        return GAME.status(self.facts, self.position)
