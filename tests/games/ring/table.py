"""A game in a test's hands: set a scene, make entries as a record would, and look at the result."""

from referee.core.entries import Correct
from referee.core.patch import difference, merge, plain
from referee.core.ruling import rule_on, tell
from referee.games.ring.game import GAME
from referee.games.ring.model.ids import HOBBITS
from referee.games.ring.model.setup import Options, Setup
from referee.games.ring.queries.match import position_at
from referee.games.ring.queries.play import any_time_choices, open_question
from referee.text import render
from tests.random_play import assert_reads, open_table

FOES, SAURON, DARK = "friends-and-foes", "sauron", "dark-tiles"
EIGHT_FOES = ["wolves", "wargs", "lagduf", "snaga", "muzgash", "ugluk", "gothmog", "haradrim"]


class Scene:
    """Unless a test hands them out, nobody holds a feature card and the Ring has been worn, so nothing pauses."""

    def __init__(self, place="moria", step="tile", players=2, boxes=(), options=None, active="frodo", **patch):
        self.table = open_table(GAME, Setup(players=HOBBITS[:players], boxes=boxes, options=Options(**options or {})))
        self.before = self.table
        if place is None:
            return
        hobbits = {hobbit: patch.pop(hobbit) for hobbit in HOBBITS if hobbit in patch}
        powers = [name for name, card in self.facts.cards.items() if card.kind == "ability"]
        spent = {name: "gone" for name in powers if name not in patch.get("powers", ())}
        patch.pop("powers", None)
        there = position_at(self.facts, self.now.but(active=active), place, step).but(cards=spent, ring_used=True)
        wanted = merge(plain(there), {**patch, "hobbits": hobbits})
        self.enter(Correct(position=difference(plain(self.now), wanted)))

    facts = property(lambda self: self.table.facts)
    now = property(lambda self: self.table.position)
    question = property(lambda self: open_question(self.facts, self.now))
    step = property(lambda self: self.question.step)
    asked = property(lambda self: (self.question.step, self.question.who))
    outcome = property(lambda self: GAME.status(self.facts, self.now).outcome)
    spaces = property(lambda self: [self.now.hobbits[hobbit].space for hobbit in self.now.players])
    checklist = property(lambda self: [*map(render, GAME.checklist(self.facts, self.before.position, self.now))])

    def __getitem__(self, hobbit):
        return self.now.hobbits[hobbit]

    def ruling(self, do, **fields):
        ruling = rule_on(self.table, GAME.entry_adapter.validate_python({"do": do, **fields}))
        assert_reads(*(finding.text for finding in ruling.findings))
        return ruling

    def refusals(self, do, **fields):
        return [finding.rule for finding in self.ruling(do, **fields).refusals]

    def enter(self, entry):
        ruling = rule_on(self.table, entry)
        assert ruling.after and not ruling.questions, [render(finding.text) for finding in ruling.findings]
        self.before, self.table = self.table, ruling.after
        self.story = render(tell(self.before, entry, ruling))
        assert "⟦" not in self.story + "".join(self.checklist)
        return self

    def do(self, do, **fields):
        return self.enter(GAME.entry_adapter.validate_python({"do": do, **fields}))

    def tap(self, label):
        choices = [*self.question.choices, *any_time_choices(self.facts, self.now)]
        return self.enter(next(choice.entry for choice in choices if render(choice.label) == label))

    def tile(self, tile):
        return self.do("tile", tile=tile)

    def roll(self, *faces):
        for face in faces:
            self.do("roll", face=face)
        return self

    def reveal(self, *foes):
        for foe in foes:
            self.do("foe", foe=foe)
        return self

    def choose(self, option):
        return self.do("choose", option=option)


def event(place, number, **scene):
    """A sundial has just brought that event of the board."""
    return Scene(place, events=number - 1, **scene).tile("sundial")


def last_step(place="moria", **scene):
    """The active player is about to play cards, one space from the end of the main line."""
    board = GAME.components().boards[place]
    markers = {board.main: len(board.lines[board.main]) - 2, **scene.pop("markers", {})}
    return Scene(place, "action", markers=markers, **scene)


def finish(place="moria", **scene):
    """The main line has just been completed."""
    table = last_step(place, **scene)
    table.do("play", card="white", line=table.facts.boards[place].main)
    return table.do("shield", value=1) if table.step == "big-shield" else table


FULL_SET = {"hearts": 1, "suns": 1, "rings": 1}
